//! Times `import`, its refusals, and the way from a spreadsheet to a PDF, as whole processes.

mod process;

use std::fs::{self, File};
use std::io::{self, Write};

use anyhow::Result;
use process::{peak_memory, time};

const RUNS: u32 = 5;
const ODS: &str = "application/vnd.oasis.opendocument.spreadsheet";
const REFUSED: i32 = 2;

/// A header, and questions with four options and the letter of the right one.
fn rows(questions: usize) -> Vec<[String; 6]> {
    let header = ["Question", "A", "B", "C", "D", "Correct"].map(str::to_owned);
    let row = |number: usize| {
        let ask = format!("A box holds {number} pencils. How many are there in seven such boxes?");
        let [a, b, c, d] = [6, 7, 8, 9].map(|times| format!("{} pencils", times * number));
        [ask, a, b, c, d, "B".to_owned()]
    };
    [header].into_iter().chain((1..=questions).map(row)).collect()
}

fn write_csv(name: &str, questions: usize) -> Result<()> {
    Ok(fs::write(
        name,
        rows(questions).iter().map(|row| row.join(";") + "\r\n").collect::<String>(),
    )?)
}

/// Each part is its text so many times over.
fn write_zip(name: &str, parts: &[(&str, &str, usize)]) -> Result<()> {
    let mut archive = zip::ZipWriter::new(File::create(name)?);
    for &(name, text, times) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default())?;
        (0..times).try_for_each(|_| archive.write_all(text.as_bytes()))?;
    }
    Ok(archive.finish().map(drop)?)
}

/// The least that counts as a workbook.
fn write_xlsx(name: &str, questions: usize) -> Result<()> {
    let cell = |text: &String| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let row =
        |row: &[String; 6]| format!("<row>{}</row>", row.iter().map(cell).collect::<String>());
    let rows: String = rows(questions).iter().map(row).collect();
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    let parts = [
        (
            "[Content_Types].xml",
            "<Types><Default ContentType='spreadsheetml.worksheet'/></Types>",
            1,
        ),
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml"), 1),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>", 1),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml"), 1),
        ("xl/worksheets/sheet1.xml", &sheet, 1),
    ];
    write_zip(name, &parts)
}

/// The same questions in each of the text formats, and as an `.ods`.
fn write_formats(questions: usize) -> Result<()> {
    let all = |write: fn(&[String; 6]) -> String| {
        rows(questions)[1..].iter().map(write).collect::<String>()
    };
    let json = all(|[ask, a, b, c, d, _]| {
        format!(
            r#",{{"question":"{ask}","correct_answer":"{b}","incorrect_answers":["{a}","{c}","{d}"]}}"#
        )
    });
    let anki = all(|[ask, _, b, ..]| format!("<b>{ask}</b>\t{b}\n"));
    let texts = [
        (
            "aiken",
            all(|[ask, a, b, c, d, _]| {
                format!("{ask}\nA. {a}\nB. {b}\nC. {c}\nD. {d}\nANSWER: B\n")
            }),
        ),
        ("gift", all(|[ask, a, b, c, d, _]| format!("{ask} {{~{a} ={b} ~{c} ~{d}}}\n\n"))),
        (
            "md",
            all(|[ask, a, b, c, d, _]| {
                format!("## {ask}\n- [ ] {a}\n- [x] {b}\n- [ ] {c}\n- [ ] {d}\n")
            }),
        ),
        ("json", format!("[{}]", &json[1..])),
        ("anki", format!("#separator:tab\n#html:true\n{anki}")),
    ];
    texts.iter().try_for_each(|(ending, text)| fs::write(format!("{questions}.{ending}"), text))?;
    let cell =
        |text: &String| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let row = |row: &[String; 6]| {
        format!("<table:table-row>{}</table:table-row>", row.iter().map(cell).collect::<String>())
    };
    let table = format!(
        "<table:table>{}</table:table>",
        rows(questions).iter().map(row).collect::<String>()
    );
    write_zip(&format!("{questions}.ods"), &[("mimetype", ODS, 1), ("content.xml", &table, 1)])
}

fn write_files() -> Result<()> {
    write_formats(1_000)?;
    write_formats(19_000)?;
    write_csv("1000.csv", 1_000)?;
    write_xlsx("1000.xlsx", 1_000)?;
    write_xlsx("40.xlsx", 40)?;
    write_xlsx("19000.xlsx", 19_000)?;
    write_csv("70000.csv", 70_000)?;
    File::create("1-GiB.csv")?.set_len(1 << 30)?;
    let types = ("[Content_Types].xml", "<Types>spreadsheetml.worksheet</Types>", 1);
    let empty_cells = "<c r='A1' s='1'/>".repeat(1 << 16);
    write_zip(
        "1-GiB-unpacked.xlsx",
        &[types, ("xl/worksheets/sheet1.xml", &empty_cells, 1 << 10)],
    )?;
    let every_cell = "<table:table><table:table-row table:number-rows-repeated='1048576'>\
        <table:table-cell table:number-columns-repeated='16384'><text:p>x</text:p>\
        </table:table-cell></table:table-row></table:table>";
    write_zip("every-cell.ods", &[("mimetype", ODS, 1), ("content.xml", every_cell, 1)])
}

/// Prints the time and the peak memory of a command, and gives its seconds.
fn measure(command: &str, status: i32) -> Result<f64> {
    let arguments: Vec<_> = command.split(' ').collect();
    let seconds = time(&arguments, RUNS, status)?;
    writeln!(io::stdout(), "{:7.1} ms {:>9}  {command}", seconds * 1e3, peak_memory(&arguments)?)?;
    Ok(seconds)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    write_files()?;

    let mut out = io::stdout();
    writeln!(out, "Means of {RUNS} runs\n1,000 questions (target: 200 ms)")?;
    for ending in ["csv", "xlsx", "ods", "aiken", "gift", "md", "json", "anki"] {
        measure(&format!("import 1000.{ending} --json"), 0)?;
    }
    measure("import 1000.anki --multiple-choice --json", 0)?;
    writeln!(out, "Refusals (target: 1 s)")?;
    for ending in ["xlsx", "aiken", "gift", "md", "json"] {
        measure(&format!("import 19000.{ending}"), REFUSED)?;
    }
    for file in ["70000.csv", "1-GiB.csv", "1-GiB-unpacked.xlsx", "every-cell.ods"] {
        measure(&format!("import {file}"), REFUSED)?;
    }
    for file in ["40.xlsx", "1000.xlsx"] {
        writeln!(out, "From {file} to a PDF (target: 3 s and 200 MB)")?;
        let generate = format!("generate --questions {file} --players 4 --minutes 15 --seed 1");
        let seconds = measure(&format!("{generate} -o board.toml --force"), 0)?
            + measure("print board.toml -o board.pdf", 0)?;
        writeln!(out, "{:7.1} ms in all", seconds * 1e3)?;
    }
    Ok(())
}
