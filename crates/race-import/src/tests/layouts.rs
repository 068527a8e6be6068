//! The cases of `layouts.txt`, and what the options do.

use super::*;

fn outcome(list: &str, options: &Options) -> String {
    let lines = match read(list.as_bytes(), options, Lang::ENGLISH) {
        Ok(reading) => {
            let left_out =
                reading.left_out.iter().map(|it| format!("row {}: {:?}", it.row, it.reason));
            reading.entries.iter().map(written).chain(left_out).collect::<Vec<_>>()
        }
        Err(Error::Ambiguous(readings)) => {
            let examples = telling_entries(&readings).into_iter();
            examples.map(|entry| format!("either {}", written(entry))).collect()
        }
        Err(Error::NoQuestions(_)) => vec!["no questions".to_owned()],
        Err(error) => vec![format!("{error:?}")],
    };
    lines.join("\n")
}

#[test]
fn every_list_is_read_as_its_author_meant() {
    let cases = String::from_utf8(fixture("layouts.txt")).unwrap();
    let mut failures = Vec::new();
    for case in cases.split("\n=== ").skip(1) {
        let (title, case) = case.split_once('\n').unwrap();
        let (list, expected) = case.split_once("---\n").unwrap();
        let found = outcome(list, &Options::default());
        if found != expected.trim_end() {
            failures.push(format!("=== {title}\n{found}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn options_keep_their_order_unless_it_gives_the_answer_away() {
    let places = |rows: &str| {
        let reading = read_in_english(format!("Question;A;B;C;D;Correct\n{rows}").as_bytes());
        let entries = reading.unwrap().entries;
        entries.iter().map(|entry| entry.answer_position).collect::<Vec<_>>()
    };
    assert_eq!(places("Red?;sky;sky;;rose;D\nBlue?;sea;mud;;;A"), [Some(2), Some(1)]);
    assert_eq!(places("Red?;sky;rose;;;B\nBlue?;mud;sea;;;B"), [None, None]);
    assert_eq!(places("Pets?;cat;dog;Both A and B;;C\nRed?;a;b;rose;;C"), [Some(3), None]);
}

#[test]
fn the_options_settle_what_is_open() {
    use Role::*;
    let (list, usual) = ("Red?,sky,rose,leaf,1\n", Options::default);
    let from_zero = Options { pointer: Some(Pointer::NumberFromZero), ..usual() };
    assert_eq!(outcome(list, &from_zero), "Red? = rose / sky / leaf");
    assert_eq!(outcome("cat;kot", &from_zero), "ImpossibleColumns");

    let told = |roles: &[Role]| Options { roles: Some(roles.to_vec()), ..usual() };
    assert_eq!(outcome(list, &told(&[Question, Wrong, Answer])), "Red? = rose / sky");
    assert_eq!(outcome(list, &told(&[Question, Option, Option])), "ImpossibleColumns");
    assert_eq!(outcome(list, &told(&[Answer])), "ImpossibleColumns");

    let header = |has_one| Options { has_header: Some(has_one), ..usual() };
    assert_eq!(outcome("Land;Capital\nPeru;Lima", &header(true)), "Peru = Lima");
    assert_eq!(outcome("question;answer", &header(false)), "question = answer");
    let whole_lines = Options { delimiter: Some(Delimiter::None), ..usual() };
    assert_eq!(outcome("Hop,skip", &whole_lines), "Hop,skip");
}

#[test]
fn what_no_heading_vouches_for_is_doubted() {
    let doubt = |list: &str, options| read(list.as_bytes(), options, Lang::ENGLISH).unwrap().doubt;
    let (by_place, points) = (Doubt::RightByPlace(Column(1)), Doubt::MayBePoints(Column(3)));
    let usual = Options::default();
    for (list, expected) in [
        ("Red?;sky;rose;leaf", Some(by_place)),
        ("Question;First;Second\nRed?;sky;rose", Some(by_place)),
        ("Question;Answers;;\nRed?;sky;rose;leaf", Some(by_place)),
        ("Question;Answers: correct in bold;\nRed?;sky;rose", Some(by_place)),
        ("Pytanie;Odpowiedzi: poprawna pogrubiona;\nCzerwone?;niebo;róża", Some(by_place)),
        ("Red?;rose;sky;2\nBlue?;sea;mud;1", Some(points)),
        ("Red?;rose", None),
        ("Red?;sky;rose;B", None),
        ("Question;Answer;Topic\nRed?;rose;plants", None),
        ("Question;Answer;Wrong\nRed?;rose;sky", None),
        ("Question;Correct answer;\nRed?;rose;see page 4", None),
        ("Question;Correct;Option 1;Option 2\nRed?;rose;sky;leaf", None),
        ("Question;A;B;Correct\nRed?;sky;rose;2", None),
    ] {
        assert_eq!(doubt(list, &usual), expected, "{list}");
    }
    let roles = Some(vec![Role::Question, Role::Answer, Role::Wrong]);
    let told = Options { roles, ..Options::default() };
    assert_eq!(doubt("Red?;rose;sky;2", &told), None);
}

#[test]
fn a_list_may_reach_each_limit_but_not_pass_it() {
    let list = |count| {
        (0..count).map(|number| format!("Twice {number}?;{}\n", 2 * number)).collect::<String>()
    };
    assert_eq!(read_in_english(list(1_000).as_bytes()).unwrap().entries.len(), 1_000);
    assert_eq!(read_in_english(list(1_001).as_bytes()), Err(Error::TooManyQuestions(1_001)));
    assert_eq!(read_in_english(list(MOST_ROWS + 1).as_bytes()), Err(Error::TooManyCells));
    let commas = Options { delimiter: Some(Delimiter::Comma), ..Options::default() };
    assert_eq!(outcome(&",".repeat(MOST_ROWS * MOST_COLUMNS + 1), &commas), "TooManyCells");
    assert_eq!(read_in_english(&vec![b'a'; FILE_BYTES + 1]), Err(Error::TooLarge));

    let long = format!("{};a\n{};b", "ż".repeat(500), "ż".repeat(501));
    let reading = read_in_english(long.as_bytes()).unwrap();
    assert_eq!(
        (reading.entries.len(), &reading.left_out[0].reason),
        (1, &Reason::TooLong(Column(0)))
    );
}

#[test]
fn columns_have_the_letters_of_a_spreadsheet() {
    assert_eq!([0, 25, 26, 16_383].map(|it| Column(it).to_string()), ["A", "Z", "AA", "XFD"]);
}
