//! Spreadsheets. LibreOffice saved the `cells`, `scripts` and `outline` files, and shows them as is expected
//! here.

use super::*;

#[rustfmt::skip]
const SHOWN: [&str; 18] = [
    "56", "2.5", "3.10", "25%", "12.5%", "3/4", "1,234,567", "12 cm", "007", "20.07.1969",
    "1 September 1939", "14:30", "26:05", "TRUE", "56", "0.3", "Łódź", "żółć",
];

fn answers(reading: &Reading) -> Vec<&str> {
    reading.entries.iter().filter_map(|entry| entry.answer.as_deref()).collect()
}

const CONTENT_TYPES: (&str, &[u8]) = ("[Content_Types].xml", b"spreadsheetml.worksheet");

/// A workbook of so many sheets, which all name one part.
fn xlsx(sheets: usize, rows: &str) -> Vec<u8> {
    let sheets: String =
        (0..sheets).map(|name| format!("<sheet name='{name}' r:id='a'/>")).collect();
    let relationship = |kind: &str, target: &str| {
        format!(
            "<Relationships><Relationship Id='a' Target='{target}' Type='http://schemas.\
             openxmlformats.org/officeDocument/2006/relationships/{kind}'/></Relationships>"
        )
    };
    zipped(&[
        CONTENT_TYPES,
        ("_rels/.rels", relationship("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>").as_bytes()),
        ("xl/_rels/workbook.xml.rels", relationship("worksheet", "s.xml").as_bytes()),
        ("xl/s.xml", format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes()),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!("<table:table table:name='S'>{rows}</table:table>");
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("content.xml", content.as_bytes())])
}

fn ods_row(rows: u32, columns: u32, text: &str) -> String {
    format!(
        "<table:table-row table:number-rows-repeated='{rows}'><table:table-cell \
         table:number-columns-repeated='{columns}'><text:p>{text}</text:p></table:table-cell>\
         </table:table-row>"
    )
}

#[test]
fn cells_are_as_the_spreadsheet_shows_them_on_the_first_visible_sheet_of_questions() {
    for name in ["cells.xlsx", "cells.xls", "cells.ods"] {
        let reading = read_in_english(&fixture(name)).unwrap();
        assert_eq!(answers(&reading), SHOWN, "{name}");
        assert_eq!(reading.entries[17].ask, "Two\nlines & <signs>?");
        assert_eq!(
            reading.origin,
            Origin::Sheet { name: "Quiz".into(), others: vec!["Read me".into()] }
        );
        let [LeftOut { row: 21, reason: Reason::FormulaError(Column(2)), .. }] =
            reading.left_out[..]
        else {
            panic!("{name}: {:?}", reading.left_out);
        };
    }
}

#[test]
fn a_polish_computer_shows_commas_and_its_own_months() {
    let reading =
        read(&fixture("cells.xlsx"), &Options::default(), termio::testing::polish()).unwrap();
    let shown = [1, 4, 6, 9, 10, 13].map(|index| answers(&reading)[index]);
    assert_eq!(shown, ["2,5", "12,5%", "1 234 567", "20.07.1969", "1 września 1939", "PRAWDA"]);
}

#[test]
fn a_sheet_is_chosen_by_its_name_or_number() {
    let sheet = |name: &str| {
        let options = Options { sheet: Some(name.into()), ..Options::default() };
        let options =
            Options { roles: Some(vec![Role::Question]).filter(|_| name != "2"), ..options };
        read(&fixture("cells.ods"), &options, Lang::ENGLISH).map(|reading| reading.entries.len())
    };
    assert_eq!(["read ME", "1", "2"].map(sheet), [Ok(2), Ok(2), Ok(18)]);
    assert_eq!(sheet("3"), Err(Error::UnknownSheet(vec!["Read me".into(), "Quiz".into()])));
}

#[test]
fn the_zero_that_stands_in_for_a_result_is_not_taught() {
    let Err(Error::NoQuestions(rows)) = read_in_english(&fixture("uncomputed.xlsx")) else {
        panic!()
    };
    assert_eq!(
        rows.into_iter().map(|row| row.reason).collect::<Vec<_>>(),
        vec![Reason::Uncomputed(Column(1)); 3]
    );
}

#[test]
fn cells_far_apart_are_read_or_refused_without_filling_the_gap() {
    assert_eq!(answers(&read_in_english(&fixture("sparse.xlsx")).unwrap()), ["56"]);
    assert_eq!(read_in_english(&fixture("sparse.xls")), Err(Error::TooManyCells));
    let far_down = ods(&(ods_row(1_000_000, 16_384, "") + &ods_row(1, 1, "Hop!")));
    assert_eq!(doubt(&far_down).preview.rows[0].0, 1_000_001);
}

#[test]
fn a_small_file_that_unpacks_to_a_huge_one_is_refused() {
    assert_eq!(read_in_english(&ods(&ods_row(1_000_000, 16_384, "x"))), Err(Error::TooManyCells));
    let repeated = ods(&ods_row(10_000, 2, &"x".repeat(1 << 20)));
    assert_eq!(read_in_english(&repeated), Err(Error::TooLargeUnpacked));
    let half = vec![b' '; TEXT_BYTES / 2 + 1];
    let parts: [(_, &[u8]); 3] = [CONTENT_TYPES, ("a.xml", &half), ("b.xml", &half)];
    assert_eq!(read_in_english(&zipped(&parts)), Err(Error::TooLargeUnpacked));
}

#[test]
fn a_broken_or_locked_workbook_is_called_that() {
    for name in ["cells.xlsx", "cells.xls", "cells.ods"] {
        assert_eq!(read_in_english(&fixture(name)[..3_000]), Err(Error::Damaged), "{name}");
    }
    let mut locked = cfb::CompoundFile::create(std::io::Cursor::new(Vec::new())).unwrap();
    locked.create_stream("EncryptedPackage").unwrap();
    assert_eq!(read_in_english(locked.into_inner().get_ref()), Err(Error::Password));
}

#[test]
fn sheets_that_all_name_one_part_are_refused() {
    assert_eq!(read_in_english(&xlsx(1, "<row/>")), Err(Error::NoQuestions(Vec::new())));
    assert_eq!(read_in_english(&xlsx(200, "<row/>")), Err(Error::Damaged));
}

#[test]
fn formatted_empty_rows_count_against_no_limit() {
    let cell = |text| format!("<c t='inlineStr'><is><t>{text}</t></is></c>");
    let padding = "x".repeat(1_000);
    let empty =
        (2..12_000).map(|row| format!("<row r='{row}' x='{padding}'><c r='A{row}' s='0'/></row>"));
    let rows = format!("<row>{}{}</row>{}", cell("Red?"), cell("rose"), empty.collect::<String>());
    assert!(rows.len() > TEXT_BYTES);
    assert_eq!(answers(&read_in_english(&xlsx(1, &rows)).unwrap()), ["rose"]);
}

#[test]
fn what_is_hidden_merged_underlined_or_pictured_is_seen_in_every_format() {
    for name in ["outline.xlsx", "outline.xls", "outline.ods"] {
        let reading = read_in_english(&fixture(name)).unwrap();
        let expected = ["cow = mammal", "bat = mammal", "the underlined h̲e̲n̲ = bird"];
        let (pictured, plain): (Vec<_>, Vec<_>) =
            reading.entries.iter().partition(|entry| entry.picture.is_some());
        assert_eq!(plain.into_iter().map(written).collect::<Vec<_>>(), expected, "{name}");
        assert_eq!(reading.hidden, Hidden { rows: 1, columns: 1 }, "{name}");
        assert_eq!(reading.header_row, Some(1), "{name}");
        if name == "outline.xlsx" {
            assert_eq!((&*pictured[0].ask, &reading.left_out[..]), ("this one", &[][..]));
        } else {
            let reason = Reason::Picture(Obstacle::OtherKind);
            assert_eq!(reading.left_out, [LeftOut { row: 6, text: "this one".into(), reason }]);
        }
    }
}

#[test]
fn the_instructions_in_a_template_are_no_question() {
    let reading = read_in_english(&fixture("quizizz-fill.xlsx")).unwrap();
    assert_eq!((reading.entries.len(), &reading.left_out[..]), (10, &[][..]));
    assert_eq!(written(&reading.entries[0]), "2 x 7 = ___ = 14, typed");
}

#[test]
fn a_date_without_its_year_is_asked_about() {
    let doubt = doubt(&fixture("lists/fractions-as-dates.xlsx"));
    assert_eq!(doubt.cause, Cause::Dates(2));
    assert_eq!(samples(&doubt)[1], "1/4 + 1/4 = ? = 1/2 / 2/8 / 1/8");
}

#[test]
fn formats_that_follow_the_computer_follow_the_language() {
    let list = fixture("lists/polish-formats.xlsx");
    let reading = read(&list, &Options::default(), termio::testing::polish()).unwrap();
    assert_eq!(answers(&reading), ["piątek, 1 września 1939", "14:30:00", "15%", "1,01", "5,5 cm"]);
}

#[test]
fn raised_and_lowered_characters_are_kept() {
    for name in ["scripts.xlsx", "scripts.xls", "scripts.ods"] {
        let reading = read_in_english(&fixture(name)).unwrap();
        let expected = ["2³? = 8 / 23", "Woda, ściśle? = H₂O", "4^(0.5) & 10⁻² m? = xⁿ⁺¹ y"];
        assert_eq!(reading.entries.iter().map(written).collect::<Vec<_>>(), expected, "{name}");
    }
}
