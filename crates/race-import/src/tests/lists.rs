//! The cases of `layouts.txt`, `formats.txt` and the folder `lists`, and what the options do.

use super::*;

/// A line for each question and each row that is left out, or else for the doubt or the error.
fn outcome(list: &str, options: &Options) -> String {
    let left_out = |rows: &[LeftOut]| -> Vec<_> {
        rows.iter()
            .map(|row| {
                format!("row {}: {:?}", row.row, row.reason)
                    .replace("Picture(OtherKind)", "Picture")
            })
            .collect()
    };
    let lines = match read(list.as_bytes(), options, Lang::ENGLISH) {
        Ok(reading) => {
            reading.entries.iter().map(written).chain(left_out(&reading.left_out)).collect()
        }
        Err(Error::Doubt(doubt)) => vec![format!("ask: {:?}", doubt.cause)],
        Err(Error::NoQuestions(rows)) => {
            [vec!["no questions".to_owned()], left_out(&rows)].concat()
        }
        Err(error) => vec![format!("{error:?}")],
    };
    lines.join("\n")
}

#[test]
fn every_list_is_read_as_its_author_meant_or_asked_about() {
    let failure = |(title, list, expected): (String, String, String)| {
        let found = outcome(&list, &Options::default());
        (found != expected).then(|| format!("=== {title}\n{found}"))
    };
    let failures: Vec<_> = cases().into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_sample_file_has_its_expected_outcome() {
    let expected: serde_json::Value =
        serde_json::from_slice(&fixture("lists/expected.json")).unwrap();
    for (name, expected) in expected.as_object().unwrap() {
        let outcome = expected["outcome"].as_str().unwrap();
        match read_in_english(&fixture(&format!("lists/{name}"))) {
            Ok(reading) if outcome.contains("read") => {
                let questions = reading.entries.iter().map(|entry| {
                    let Entry { ask, answer, wrong_answers, .. } = entry;
                    serde_json::json!({ "ask": ask, "answer": answer, "wrong_answers": wrong_answers })
                });
                assert_eq!(
                    questions.collect::<serde_json::Value>(),
                    expected["questions"],
                    "{name}"
                );
            }
            Err(Error::Doubt(_) | Error::NoQuestions(_)) if outcome.contains("ask") => {}
            other => panic!("{name}: {other:?}"),
        }
    }
}

#[test]
fn a_doubt_has_its_cause_the_first_rows_and_a_sample_of_each_reading() {
    let cause = |name: &str| doubt(&fixture(&format!("lists/{name}"))).cause;
    assert_eq!(cause("no-key-a.csv"), Cause::NoKey);
    assert_eq!(cause("sentences.txt"), Cause::TasksOrPairs);
    assert_eq!(cause("options-cell-a.csv"), Cause::OptionsInOneCell(Column(2)));
    assert_eq!(cause("right-wrong-cell-a.csv"), Cause::OptionsInOneCell(Column(2)));
    assert_eq!(cause("two-tables.xlsx"), Cause::UnknownColumns(vec![Column(3), Column(4)]));
    let contradiction = Cause::Contradiction { key: Column(4), answer: Column(2) };
    assert_eq!(cause("key-number-header-a.csv"), contradiction);

    let doubt = doubt(b"Red?,sky,rose,leaf,1\nGreen?,mud,leaf,ink,2");
    assert_eq!(doubt.cause, Cause::MayBePoints(Column(4)));
    assert_eq!(
        doubt.preview.rows[1],
        (2, ["Green?", "mud", "leaf", "ink", "2"].map(String::from).into())
    );
    let expected =
        ["Green? = leaf / mud / ink", "Green? = ink / mud / leaf", "Green? = mud / leaf / ink"];
    assert_eq!(samples(&doubt)[..3], expected);
}

#[test]
fn the_usual_word_lists_that_prove_nothing_have_a_suggestion_that_fits() {
    for (list, meant) in [
        (
            "fjord,a long, deep inlet\ndune,a hill, of sand\noasis,wet, green",
            "fjord = a long, deep inlet",
        ),
        ("cat, kot\ndog, pies", "cat = kot"),
        ("Wheels?,2,6,8,10\nSides?,3,7,8,9\nMoons?,1,5,7,12", "Wheels? = 2 / 6 / 8 / 10"),
        (
            "Question,Answer 1,Answer 2,Answer 3,Correct\nGreen?,sky,,leaf,3\nBlue?,sky,,leaf,1\nRed?,sky,,leaf,2",
            "Green? = leaf / sky",
        ),
        ("cat=kot\ndog=pies", "cat = kot"),
        ("Hop, then sit\nSing, loudly", "Hop, then sit"),
        ("Country,Capital\nPeru,Lima", "Peru = Lima"),
        ("English,Polish,Correct,Wrong\ncat,kot,0,1\ndog,pies,2,0", "cat = kot [en, pl]"),
        (
            r#"[{"question": "Red?", "answers": ["sky", "rose"], "correct": 1}]"#,
            "Red? = rose / sky",
        ),
    ] {
        let samples = samples(&doubt(list.as_bytes()));
        assert!(samples.contains(&meant.to_owned()), "{samples:?}");
    }
}

#[test]
fn a_checklist_with_one_tick_under_each_title_is_not_taken_for_a_quiz() {
    let lists = |title: &str, count| format!("{title}\n- [x] milk\n- [ ] eggs\n\n").repeat(count);
    for (title, count) in [("Shopping:", 1), ("# To buy", 1), ("## Shop", 3), ("Today:", 7)] {
        assert_eq!(doubt(lists(title, count).as_bytes()).cause, Cause::MayBeChecklist, "{title}");
    }
    for (title, count) in [("What do cows give?", 1), ("Cows give ___.", 1), ("Cows give:", 8)] {
        assert_eq!(read_in_english(lists(title, count).as_bytes()).unwrap().entries.len(), count);
    }
}

#[test]
fn only_a_leading_star_marks_the_answer_of_a_lone_question() {
    let outcome = |list| outcome(list, &Options::default());
    assert_eq!(outcome("1. Peru?\na) Quito\n*b) Lima"), "Peru? = Lima / Quito");
    assert_eq!(outcome("1. Which is no SQL?\na) SELECT *\nb) SELECT ALL"), "ask: NoKey");
    assert_eq!(outcome("1. A number?\na) int\nb) int *"), "ask: NoKey");
}

#[test]
fn options_keep_their_order_unless_it_gives_the_answer_away() {
    let places = |rows: &str| -> Vec<_> {
        let reading = read_in_english(format!("Question;A;B;C;D;Correct\n{rows}").as_bytes());
        reading.unwrap().entries.iter().map(|entry| entry.answer_position).collect()
    };
    assert_eq!(places("Red?;sky;sky;;rose;D\nBlue?;sea;mud;;;A"), [Some(2), Some(1)]);
    assert_eq!(places("Red?;sky;rose;;;B\nBlue?;mud;sea;;;B"), [None, None]);
    assert_eq!(places("Pets?;cat;dog;Both A and B;;C\nRed?;sky;mud;rose;;C"), [Some(3), None]);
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
    assert_eq!(
        outcome(list, &told(&[Question, Also, Answer, Explanation])),
        "Red? = rose, typed or sky (leaf)"
    );
    assert_eq!(outcome(list, &told(&[Question, Option, Option])), "ImpossibleColumns");
    assert_eq!(outcome(list, &told(&[Answer])), "ImpossibleColumns");
    assert_eq!(outcome("Hop, skip", &told(&[Question])), "Hop, skip");

    let header = |has_one| Options { has_header: Some(has_one), ..usual() };
    assert_eq!(outcome("Land;Capital\nPeru;Lima", &header(true)), "Peru = Lima");
    assert_eq!(outcome("question;answer", &header(false)), "question = answer");
    let split = |at: &str| Options { delimiter: Some(at.into()), ..usual() };
    assert_eq!(outcome("Hop,skip", &split("none")), "Hop,skip");
    assert_eq!(outcome("cat, kitten => kot", &split("=>")), "cat, kitten = kot");
    let html = |is_html| Options { is_html: Some(is_html), ..usual() };
    assert_eq!(outcome("a<br>b\tc", &html(true)), "a\\nb = c");
    assert_eq!(outcome("a<br>b\tc", &html(false)), "a<br>b = c");
}

#[test]
fn what_is_printed_as_json_is_read_back_unchanged() {
    for (title, list, _) in cases() {
        let Ok(Reading { mut entries, .. }) = read_in_english(list.as_bytes()) else { continue };
        let again = read_in_english(&serde_json::to_vec(&entries).unwrap()).unwrap().entries;
        (1..).zip(&mut entries).for_each(|(number, entry)| entry.row = number);
        assert_eq!(again, entries, "{title}");
    }
}

#[test]
fn a_list_may_reach_each_limit_but_not_pass_it() {
    let list = |count| -> String {
        (0..count).map(|number| format!("Twice {number}?;{}\n", 2 * number)).collect()
    };
    assert_eq!(read_in_english(list(1_000).as_bytes()).unwrap().entries.len(), 1_000);
    assert_eq!(read_in_english(list(1_001).as_bytes()), Err(Error::TooManyQuestions(1_001)));
    let both_ways = Options { is_both_ways: true, ..Options::default() };
    assert_eq!(outcome(&list(501), &both_ways), "TooManyQuestions(1002)");
    assert_eq!(read_in_english(list(MOST_ROWS + 1).as_bytes()), Err(Error::TooManyCells));
    let commas = Options { delimiter: Some(Delimiter::Comma), ..Options::default() };
    assert_eq!(outcome(&",".repeat(MOST_ROWS * MOST_COLUMNS + 1), &commas), "TooManyCells");
    assert_eq!(read_in_english(&vec![b'a'; TEXT_BYTES + 1]), Err(Error::TooLarge(10)));

    let long = format!("{};a\n{};b", "ż".repeat(500), "ż".repeat(501));
    assert!(outcome(&long, &Options::default()).ends_with("ż = a\nrow 2: TooLong"));
}

#[test]
fn columns_have_the_letters_of_a_spreadsheet() {
    assert_eq!([0, 25, 26, 16_383].map(|index| Column(index).to_string()), ["A", "Z", "AA", "XFD"]);
}
