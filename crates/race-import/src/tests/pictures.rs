//! Pictures in an `.xlsx`, floating and placed in cells.

use race_core::validate::problem::PictureFault;
use race_image::testing::drawing;
use rust_xlsxwriter::{Image, Workbook, Worksheet};

use super::*;

/// A sheet whose rows are 40 pixels high, and whose columns are 64 wide.
fn sheet(rows: &[&str]) -> Worksheet {
    let mut sheet = Worksheet::new();
    for (row, cells) in (0..).zip(rows) {
        sheet.write_row(row, 0, cells.split('|')).unwrap().set_row_height_pixels(row, 40).unwrap();
    }
    sheet
}

/// Its width tells it from the others.
fn image(width: u32, height: u32) -> Image {
    Image::new_from_buffer(&drawing(width, height, 0)).unwrap()
}

fn read_sheet(sheet: Worksheet, options: &Options) -> Reading {
    let mut workbook = Workbook::new();
    workbook.push_worksheet(sheet);
    read(&workbook.save_to_buffer().unwrap(), options, Lang::ENGLISH).unwrap()
}

/// Each question after the width and the description of its picture.
fn pictured(reading: &Reading) -> Vec<String> {
    let line = |entry: &Entry| match &entry.picture {
        Some(Illustration { image, description }) => {
            format!("[{}{}] {}", image.width, description.as_deref().unwrap_or(""), written(entry))
        }
        None => written(entry),
    };
    reading.entries.iter().map(line).collect()
}

#[test]
fn a_picture_comes_with_its_row_and_its_alternative_text() {
    let mut sheet = sheet(&["Question|Answer", "Who?|猫", "Who?|犬", "|鳥", "2 + 2?|4"]);
    sheet.insert_image(1, 2, &image(11, 30).set_alt_text("cat.png")).unwrap();
    // It pokes into the row above.
    sheet.insert_image_with_offset(1, 2, &image(12, 36), 0, 36).unwrap();
    sheet.embed_image(3, 0, &image(13, 30).set_alt_text(" wings & a beak")).unwrap();
    let typed = Options { answering: Answering::Typed, ..Options::default() };
    assert_eq!(
        pictured(&read_sheet(sheet, &typed)),
        [
            "[11] Who? = 猫, typed",
            "[12] Who? = 犬, typed",
            "[13wings & a beak]  = 鳥, typed",
            "2 + 2? = 4, typed"
        ]
    );
}

#[test]
fn a_description_that_could_give_the_answer_away_is_left_out() {
    let mut sheet = sheet(&["Question|Answer", "Who?|Robin", "Who?|Wren", "Who?|Owl"]);
    let guess = "A red bird\n\nDescription automatically generated";
    for (row, text) in (1..).zip([guess, "A wren, singing", "On a bowl"]) {
        sheet.embed_image(row, 2, &image(row, 30).set_alt_text(text)).unwrap();
    }
    assert_eq!(
        pictured(&read_sheet(sheet, &Options::default())),
        ["[1] Who? = Robin", "[2] Who? = Wren", "[3On a bowl] Who? = Owl"]
    );
}

#[test]
fn a_column_of_pictures_is_asked_if_nothing_else_can_be() {
    for (rows, column) in
        [(["Picture|Word", "|cat", "|dog"], 0), (["Answer|Photo", "cat", "dog"], 1)]
    {
        let mut sheet = sheet(&rows);
        // The first is taller than its row, and lies under the second.
        sheet.insert_image(1, column, &image(11, 70)).unwrap();
        sheet.insert_image(2, column, &image(12, 70)).unwrap();
        let choice = Options {
            answering: Answering::MultipleChoice,
            is_both_ways: true,
            ..Options::default()
        };
        assert_eq!(
            pictured(&read_sheet(sheet, &choice)),
            ["[11]  = cat / dog", "[12]  = dog / cat"]
        );
    }
}

#[test]
fn a_row_is_left_out_if_its_picture_is_in_any_doubt() {
    let mut sheet = sheet(&["Question|Answer", "A?|1", "B?|2", "C?|3", "D?|4", "E?|5", "F?|6"]);
    let mut cut_short = drawing(9, 9, 0);
    cut_short.truncate(cut_short.len() - 20);
    sheet.insert_image_with_offset(1, 2, &image(9, 40), 0, 20).unwrap();
    sheet.insert_image(3, 2, &image(9, 9)).unwrap().insert_image(3, 3, &image(9, 9)).unwrap();
    sheet.insert_image(4, 1, &image(9, 9)).unwrap();
    sheet.insert_image(5, 2, &Image::new_from_buffer(&cut_short).unwrap()).unwrap();
    sheet.insert_image(9, 2, &image(9, 9)).unwrap();

    let reading = read_sheet(sheet, &Options::default());
    assert_eq!(pictured(&reading), ["F? = 6"]);
    let reasons: Vec<_> = reading.left_out.into_iter().map(|row| (row.row, row.reason)).collect();
    use Obstacle::*;
    let damaged = Unusable(PictureFault::Damaged);
    let expected = [
        (2, UnclearRow),
        (3, UnclearRow),
        (4, Several),
        (5, AmongAnswers),
        (6, damaged),
        (10, UnclearRow),
    ];
    assert_eq!(reasons, expected.map(|(row, obstacle)| (row, Reason::Picture(obstacle))));
}
