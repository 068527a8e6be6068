//! Turns a photo or a drawing upright, scales it down, and leaves only its pixels.

use std::io::Cursor;
use std::panic;
use std::sync::{Arc, Mutex, PoisonError};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};
use race_core::board::limits;
use race_core::board::picture::{Image, NAME_DIGITS};
use race_core::validate::problem::PictureFault;
use sha2::{Digest, Sha256};

use crate::structure::{self, Structure};

/// The longer side, in pixels. It is enough for a projector, and for a card on paper.
const SIDE: u32 = 1280;
const SMALL_SIDE: u32 = 400;
/// With this much each, 30 photos make a PDF of under 5 MB.
const OPAQUE_BYTES: usize = 145_000;
/// A picture with transparent parts has to stay a PNG, which packs less well.
const TRANSPARENT_BYTES: usize = 400_000;
/// The qualities of JPEG that are tried before a picture is made smaller still.
const QUALITIES: [u8; 3] = [85, 72, 60];
/// The memory for the pixels of one picture: the most that are allowed, in three colours.
const DECODED_BYTES: u64 = 3 * limits::PICTURE_MEGAPIXELS * 1_000_000;
/// Two pictures with more pixels than this would take too much memory together.
const LARGE_PIXELS: u64 = 25_000_000;

/// How a document shows a picture that it holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Framing {
    /// What is cut off at the left, the top, the right and the bottom, in thousandths of a percent.
    pub crop: [u32; 4],
    /// Whether it is then mirrored from left to right, and from top to bottom.
    pub flips: [bool; 2],
    /// How far it is then turned clockwise.
    pub quarter_turns: u8,
}

/// The image in a PNG, a JPEG or a WebP. An image's own bytes give that image again.
pub fn prepare(bytes: &[u8]) -> Result<Image, PictureFault> {
    prepare_framed(bytes, Framing::default())
}

/// Like [`prepare`], but what was cropped is left out, since it may give an answer away.
pub fn prepare_framed(bytes: &[u8], framing: Framing) -> Result<Image, PictureFault> {
    static LARGE: Mutex<()> = Mutex::new(());
    if bytes.len() as u64 > limits::PICTURE_MIB << 20 {
        return Err(PictureFault::TooLarge);
    }
    let (format, structure) = match image::guess_format(bytes) {
        Ok(format @ ImageFormat::Jpeg) => (format, structure::of_jpeg(bytes)),
        Ok(format @ ImageFormat::Png) => (format, structure::of_png(bytes)),
        Ok(format @ ImageFormat::WebP) => (format, Structure::Annotated),
        _ => return Err(PictureFault::OtherFormat),
    };
    // The decoder would fill the rest of such a JPEG with grey.
    if structure == Structure::CutShort {
        return Err(PictureFault::Damaged);
    }
    let _alone =
        is_large(bytes, format).then(|| LARGE.lock().unwrap_or_else(PoisonError::into_inner));
    let decoded = panic::catch_unwind(|| decode(bytes, format));
    let (pixels, orientation) = decoded.unwrap_or(Err(PictureFault::Damaged))?;
    if structure == Structure::Bare
        && framing == Framing::default()
        && longer_side(&pixels) <= SIDE
        && bytes.len() <= if is_transparent(&pixels) { TRANSPARENT_BYTES } else { OPAQUE_BYTES }
    {
        return named(bytes.to_vec(), format, &pixels).map_err(damaged);
    }
    let pixels = framing.turn(shrunk(framing.crop(pixels)?, SIDE), orientation);
    encode(pixels, format != ImageFormat::Jpeg).map_err(damaged)
}

fn is_large(bytes: &[u8], format: ImageFormat) -> bool {
    let size = || ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().ok();
    let size = panic::catch_unwind(size).unwrap_or_default();
    size.is_some_and(|(width, height)| u64::from(width) * u64::from(height) > LARGE_PIXELS)
}

/// Looks at the size in the header before it takes any memory for the pixels.
fn decode(bytes: &[u8], format: ImageFormat) -> Result<(DynamicImage, Orientation), PictureFault> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut allowed = Limits::default();
    allowed.max_alloc = Some(DECODED_BYTES);
    reader.limits(allowed);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let count = u64::from(width) * u64::from(height);
    if count > limits::PICTURE_MEGAPIXELS * 1_000_000 || decoder.total_bytes() > DECODED_BYTES {
        return Err(PictureFault::TooManyPixels(width, height));
    } else if count == 0 {
        return Err(PictureFault::Damaged);
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

/// What a decoder says about a broken file would mean nothing to its owner.
fn damaged(_: ImageError) -> PictureFault {
    PictureFault::Damaged
}

impl Framing {
    fn crop(self, pixels: DynamicImage) -> Result<DynamicImage, PictureFault> {
        if self.crop == [0; 4] {
            return Ok(pixels);
        }
        let kept = |length: u32, before: u32, after: u32| {
            let [before, after] = [before, after]
                .map(|share| (u64::from(length) * u64::from(share.min(100_000)) / 100_000) as u32);
            let left = length.checked_sub(before + after).filter(|&left| left > 0);
            Ok((before, left.ok_or(PictureFault::Damaged)?))
        };
        let [left, top, right, bottom] = self.crop;
        let (_, across) = kept(pixels.width(), left, right)?;
        let (_, down) = kept(pixels.height(), top, bottom)?;
        // Cropping copies what is kept, so a large part is first made about as small as it will be.
        let pixels = match across.max(down) / SIDE {
            0 | 1 => pixels,
            times => {
                let side = longer_side(&pixels) / times;
                shrunk(pixels, side)
            }
        };
        let (x, width) = kept(pixels.width(), left, right)?;
        let (y, height) = kept(pixels.height(), top, bottom)?;
        Ok(pixels.crop_imm(x, y, width, height))
    }

    /// A document that turns a picture does so in place of the camera's note, and not on top of it.
    fn turn(self, mut pixels: DynamicImage, by_camera: Orientation) -> DynamicImage {
        use Orientation::*;
        let [across, down] = self.flips;
        let usual = if across || down { NoTransforms } else { by_camera };
        let turn = [usual, Rotate90, Rotate180, Rotate270][usize::from(self.quarter_turns % 4)];
        let steps = [across.then_some(FlipHorizontal), down.then_some(FlipVertical), Some(turn)];
        steps.into_iter().flatten().for_each(|step| pixels.apply_orientation(step));
        pixels
    }
}

fn longer_side(pixels: &DynamicImage) -> u32 {
    pixels.width().max(pixels.height())
}

fn shrunk(pixels: DynamicImage, side: u32) -> DynamicImage {
    match longer_side(&pixels) {
        longer if longer <= side => pixels,
        // Averaging blocks is quick and takes no more memory, but is uneven if they are small.
        longer if longer >= 2 * side => match &pixels {
            DynamicImage::ImageRgb8(photo) => averaged(photo, side).into(),
            other => other.thumbnail(side, side),
        },
        _ => pixels.resize(side, side, FilterType::CatmullRom),
    }
}

/// What `thumbnail` does, but by whole rows, which is much quicker than pixel by pixel.
fn averaged(photo: &RgbImage, side: u32) -> RgbImage {
    let (width, height) = photo.dimensions();
    let scale = f64::from(side) / f64::from(width.max(height));
    // Where each block begins, and where the last one ends.
    let [across, down] = [width, height].map(|length| -> Vec<usize> {
        let blocks = (f64::from(length) * scale).round().max(1.0) as u64;
        (0..=blocks).map(|block| (block * u64::from(length) / blocks) as usize).collect()
    });
    let mut small = RgbImage::new(across.len() as u32 - 1, down.len() as u32 - 1);
    let stride = 3 * width as usize;
    let mut sums = vec![0_u32; stride];
    for (new_row, rows) in small.rows_mut().zip(down.windows(2)) {
        sums.fill(0);
        for row in photo.as_raw()[rows[0] * stride..rows[1] * stride].chunks_exact(stride) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
        }
        for (pixel, columns) in new_row.zip(across.windows(2)) {
            let block = &sums[3 * columns[0]..3 * columns[1]];
            let count = ((rows[1] - rows[0]) * (columns[1] - columns[0])) as u32;
            for (color, level) in pixel.0.iter_mut().enumerate() {
                let sum: u32 = block[color..].iter().step_by(3).sum();
                *level = ((sum + count / 2) / count) as u8;
            }
        }
    }
    small
}

fn is_transparent(pixels: &DynamicImage) -> bool {
    pixels.has_alpha() && pixels.to_rgba8().pixels().any(|pixel| pixel[3] < u8::MAX)
}

/// The best file that is small enough. Lines and letters are sharper in a PNG.
fn encode(pixels: DynamicImage, may_be_drawing: bool) -> Result<Image, ImageError> {
    let is_transparent = is_transparent(&pixels);
    let most = if is_transparent { TRANSPARENT_BYTES } else { OPAQUE_BYTES };
    let mut pixels: DynamicImage =
        if is_transparent { pixels.into_rgba8().into() } else { pixels.into_rgb8().into() };
    loop {
        let mut bytes = Vec::new();
        if is_transparent || may_be_drawing {
            pixels.write_with_encoder(png_encoder(&mut bytes))?;
            if bytes.len() <= most {
                return named(bytes, ImageFormat::Png, &pixels);
            }
        }
        for quality in QUALITIES.into_iter().filter(|_| !is_transparent) {
            bytes.clear();
            pixels.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality))?;
            if bytes.len() <= most {
                return named(bytes, ImageFormat::Jpeg, &pixels);
            }
        }
        // The bytes grow about as the area does, so one step is mostly enough.
        let scale = 0.9 * (most as f64 / bytes.len() as f64).sqrt();
        let side = (f64::from(longer_side(&pixels)) * scale) as u32;
        pixels = shrunk(pixels, side);
    }
}

fn png_encoder(bytes: &mut Vec<u8>) -> PngEncoder<&mut Vec<u8>> {
    use image::codecs::png::{CompressionType, FilterType};
    PngEncoder::new_with_quality(bytes, CompressionType::Default, FilterType::Adaptive)
}

fn named(bytes: Vec<u8>, format: ImageFormat, pixels: &DynamicImage) -> Result<Image, ImageError> {
    let digest = Sha256::digest(&bytes);
    let digits: String =
        digest[..NAME_DIGITS / 2].iter().map(|byte| format!("{byte:02x}")).collect();
    let name = format!("{digits}.{}", if format == ImageFormat::Png { "png" } else { "jpg" });
    let shrink = || encode(pixels.thumbnail(SMALL_SIDE, SMALL_SIDE), false).map(Arc::new);
    let small = (longer_side(pixels) > SMALL_SIDE).then(shrink).transpose()?;
    Ok(Image { name, width: pixels.width(), height: pixels.height(), bytes: bytes.into(), small })
}

#[cfg(test)]
mod tests {
    use image::codecs::webp::WebPEncoder;
    use image::{Rgb, Rgba, RgbaImage};

    use super::*;
    use crate::testing::{PLACE, drawing, photo};

    fn pixels(image: &Image) -> RgbaImage {
        image::load_from_memory(&image.bytes).unwrap().into_rgba8()
    }

    #[test]
    fn a_photo_is_turned_upright_once_and_loses_its_camera_data() {
        let image = prepare(&photo(32, 16)).unwrap();
        assert_eq!((image.width, image.height), (16, 32));
        // Its left half was the dark one, and a quarter turn clockwise brings that to the top.
        assert!(pixels(&image)[(8, 4)][0] < 50 && pixels(&image)[(8, 28)][0] > 200);
        assert!(!image.bytes.windows(PLACE.len()).any(|bytes| bytes == PLACE));
        assert!(Image::is_name(&image.name));
        assert_eq!(prepare(&image.bytes).unwrap().bytes, image.bytes);
    }

    #[test]
    fn what_follows_the_end_of_a_picture_is_dropped() {
        for bare in [prepare(&photo(8, 8)).unwrap().bytes.to_vec(), drawing(8, 8, 0)] {
            let image = prepare(&[&bare, PLACE].concat()).unwrap();
            assert!(!image.bytes.ends_with(PLACE));
        }
    }

    #[test]
    fn a_wide_drawing_is_scaled_down_and_stays_transparent() {
        let (wide, mut webp) = (RgbaImage::from_pixel(2600, 4, Rgba([9, 9, 9, 100])), Vec::new());
        wide.write_with_encoder(WebPEncoder::new_lossless(&mut webp)).unwrap();
        let image = prepare(&webp).unwrap();
        assert_eq!((image.width, image.height, pixels(&image)[(5, 0)][3]), (1280, 2, 100));
    }

    #[test]
    fn each_block_of_a_photo_becomes_its_mean_colour() {
        let photo = RgbImage::from_fn(7, 4, |x, y| Rgb([10 * x as u8, 10 * y as u8, 255]));
        // The blocks are three and four pixels wide, and four high.
        assert_eq!(averaged(&photo, 2).into_raw(), [10, 15, 255, 45, 15, 255]);
    }

    #[test]
    fn a_cropped_part_of_a_large_photo_keeps_its_detail() {
        let framing = Framing { crop: [50_000, 0, 0, 0], ..Framing::default() };
        let image = prepare_framed(&drawing(5120, 8, 0), framing).unwrap();
        assert_eq!((image.width, image.height), (1280, 4));
    }

    #[test]
    fn a_cropped_part_is_left_out() {
        let framing = Framing { crop: [50_000, 0, 0, 0], quarter_turns: 2, ..Framing::default() };
        let image = prepare_framed(&photo(64, 16), framing).unwrap();
        assert_eq!((image.width, image.height), (32, 16));
        assert!(pixels(&image).pixels().all(|pixel| pixel[0] > 200));
    }

    #[test]
    fn a_bad_file_is_refused_with_its_cause() {
        for whole in [photo(32, 16), drawing(32, 16, 0)] {
            assert_eq!(prepare(&whole[..whole.len() - 20]), Err(PictureFault::Damaged));
        }
        assert_eq!(prepare(b"GIF89a"), Err(PictureFault::OtherFormat));
        let mut bomb = photo(8, 8);
        let frame = bomb.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        bomb[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
        assert_eq!(prepare(&bomb), Err(PictureFault::TooManyPixels(60_000, 60_000)));
    }
}
