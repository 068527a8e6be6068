//! A lesson with 30 photos of 12 megapixels: the time and memory to make it, and its PDF's size.

mod process;

use std::fs;
use std::io::{self, Write};

use anyhow::Result;
use image::{Rgb, RgbImage};
use process::{peak_memory, time};
use rust_xlsxwriter::{Image, Workbook};

const PHOTOS: u32 = 30;
/// A debug build only shows that this runs.
const SIZE: (u32, u32) = if cfg!(debug_assertions) { (80, 60) } else { (4_000, 3_000) };

/// Patches of several sizes under a grain, so that it packs about as badly as a real photo, both as
/// it is and scaled down.
fn photo(number: u32) -> Vec<u8> {
    let noise = |x: u32, y: u32, salt: u32| {
        let mixed =
            (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b)) ^ (99 * number + salt);
        (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35) >> 24
    };
    let pixel = |x: u32, y: u32| {
        let detail =
            noise(x / 37, y / 37, 3) / 5 + noise(x / 9, y / 9, 4) / 9 + noise(x, y, 5) / 14;
        Rgb([0, 1, 2].map(|color| (noise(x / 301, y / 301, color) / 2 + detail) as u8))
    };
    race_image::testing::from_camera(&RgbImage::from_fn(SIZE.0, SIZE.1, pixel))
}

fn write_lesson(path: &str) -> Result<()> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().write_row(0, 0, ["Question", "Answer", "Picture"])?;
    for row in 1..=PHOTOS {
        sheet.write_row(row, 0, ["What is this?", &format!("Animal {row}")])?;
        sheet.embed_image(row, 2, &Image::new_from_buffer(&photo(row))?)?;
    }
    Ok(workbook.save(path)?)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    write_lesson("animals.xlsx")?;

    let mut out = io::stdout();
    let megabytes = |file: &str| anyhow::Ok(fs::metadata(file)?.len() as f64 / 1e6);
    writeln!(out, "{PHOTOS} photos in a workbook of {:.0} MB", megabytes("animals.xlsx")?)?;
    writeln!(out, "Targets: 10 s and 300 MB for generate, and a PDF of under 5 MB")?;
    for command in [
        "generate --questions animals.xlsx --class --multiple-choice --seed 1 --force -o animals.toml",
        "check animals.toml",
        "print animals.toml -o animals.pdf",
        "pack animals.toml --force",
    ] {
        let arguments: Vec<_> = command.split(' ').collect();
        let (time, memory) = (time(&arguments, 1, 0)?, peak_memory(&arguments)?);
        writeln!(out, "{time:6.2} s {memory:>9}  {}", arguments[0])?;
    }
    for file in ["animals.pdf", "animals.boardrace"] {
        writeln!(out, "{:6.2} MB  {file}", megabytes(file)?)?;
    }
    Ok(())
}
