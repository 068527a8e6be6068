use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use race_core::engine::answers::Given;

use super::*;
use crate::english;
use crate::session::{Command, RoundCommand, Session};

const BOARD: &str = "name = 'Monday'\nfinish = 90\nrules.rounds = 'q'\ndecks.q.cards = [
    { ask = 'Capital?', answer = 'Paris', typed = true },
    { ask = '2 + 2?', answer = 4, wrong_answers = [5, 22], answer_position = 1 },
]";

/// Both questions are asked once. Żaneta is away for the capital, and Łucja gives no sum.
fn played() -> Game {
    let game = Game::new(Board::from_toml(BOARD).unwrap(), ["Owls", "Foxes"], 1).unwrap();
    let mut session = Session::new(game);
    let typed = |text: &str| Given::Typed(text.to_owned());
    for _ in 0..2 {
        session.execute(Command::Roll).unwrap();
        let answers = if session.game().round().unwrap().question.is_typed() {
            vec![
                (0, "=Ola", typed("=1+1")),
                (0, "Łucja", typed("Lyon")),
                (1, "Marek", typed("lyon")),
            ]
        } else {
            let [right, wrong] = [0, 2].map(Given::Picked);
            vec![
                (0, "=Ola", right.clone()),
                (1, "Marek", right.clone()),
                (1, "Żaneta", right),
                (1, "Jan", wrong),
            ]
        };
        for (seat, pupil, given) in answers {
            let answer = RoundCommand::Answer { seat, pupil: Some(pupil.into()), given };
            session.execute(Command::Round(answer)).unwrap();
        }
        let silent = vec![(0, Some("Łucja".into()))];
        session.execute(Command::Round(RoundCommand::Close { silent })).unwrap();
        session.execute(Command::Roll).unwrap();
    }
    Game::from_toml(&session.game().to_toml()).unwrap()
}

#[test]
fn the_hardest_question_comes_first_and_an_absence_counts_against_nobody() {
    let results = Results::of(&played(), english());
    let questions = results.questions.iter().map(|question| {
        let mistake = question.mistake.as_ref().unwrap();
        (&*question.ask, question.right, question.of, &*mistake.answer, mistake.count)
    });
    assert_eq!(
        questions.collect::<Vec<_>>(),
        [("Capital?", 0, 3, "Lyon", 2), ("2 + 2?", 3, 5, "22", 1)]
    );
    let pupils = results.pupils.iter().map(|pupil| (&*pupil.name, pupil.right, pupil.of));
    let expected =
        [("=Ola", 1, 2), ("Jan", 0, 1), ("Łucja", 0, 2), ("Marek", 1, 2), ("Żaneta", 1, 1)];
    assert_eq!(pupils.collect::<Vec<_>>(), expected);
    let owls = results.teams.iter().find(|team| team.name == "Owls").unwrap();
    assert_eq!((owls.right, owls.of), (1, 4));
}

#[test]
fn a_name_or_an_answer_that_begins_with_an_equals_sign_stays_text() {
    let results = Results::of(&played(), english());
    let file = |format| results.file(format, NoFonts, english()).unwrap();
    let mut workbook = Xlsx::new(Cursor::new(file(Format::Xlsx))).unwrap();
    assert_eq!(workbook.sheet_names(), ["Pupils", "Teams", "Questions"]);
    assert!(workbook.worksheet_formula("Pupils").unwrap().is_empty());
    let pupils = workbook.worksheet_range("Pupils").unwrap();
    assert_eq!((&pupils[1][0], &pupils[1][4]), (&Data::String("=Ola".into()), &Data::Float(0.5)));
    assert!(pupils[1].contains(&Data::String("=1+1".into())));

    let csv = String::from_utf8(file(Format::Csv)).unwrap();
    assert!(csv.contains("\n'=Ola,Owls,1,2,50%,") && csv.contains("✗ =1+1"), "{csv}");
    assert!(csv.split([',', '\n', '"']).all(|field| !field.starts_with('=')), "{csv}");
    assert!(file(Format::Pdf).starts_with(b"%PDF"));
}

#[test]
fn a_practice_board_has_the_questions_that_went_badly() {
    let mut game = played();
    let cards = |board: Board| (board.has_rounds(), board.decks[0].cards.len());
    assert_eq!(practice_board(&game, 1, english()).map(cards), Some((true, 2)));
    assert_eq!(
        practice_board(&game, 1, english()).unwrap().name().unwrap().get("en"),
        "Monday: practice"
    );
    while game.undo() {}
    assert_eq!(practice_board(&game, 1, english()), None);
}

#[test]
fn on_an_ordinary_board_the_picked_option_is_kept_until_it_is_undone() {
    let board = "finish = 90\n[rules.throw]\nask = '?'\nanswer = 'a'\nwrong_answers = ['b', 'c']\n\
                 answer_position = 1\nif_right.move = 1";
    let mut session =
        Session::new(Game::new(Board::from_toml(board).unwrap(), ["A", "B"], 1).unwrap());
    for command in [Command::Pick(0), Command::Pick(1), Command::Undo, Command::Pick(2)] {
        session.execute(command).unwrap();
    }
    let results = Results::of(&Game::from_toml(&session.game().to_toml()).unwrap(), english());
    let given = |cells: &[Option<Cell>]| cells[0].clone().unwrap().given.unwrap();
    assert_eq!([0, 1].map(|place| given(&results.teams[place].answers)), ["a", "c"]);
}

#[test]
fn a_teams_row_never_shows_what_one_pupil_answered() {
    let teams = Results::of(&played(), english()).teams;
    let cells: Vec<_> = teams.iter().flat_map(|team| team.answers.iter().flatten()).collect();
    assert!(cells.iter().any(|cell| cell.of == 1) && cells.iter().all(|cell| cell.given.is_none()));
}

#[test]
fn on_paper_the_number_of_a_question_stands_apart_from_its_answer() {
    let listed = |given: Option<&str>, right, of| {
        let cell = Cell { given: given.map(str::to_owned), right, of };
        cell.numbered(2, english()).replace('\u{a0}', " ")
    };
    assert_eq!(listed(Some("1410"), 0, 1), "Q2: ✗ 1410");
    assert_eq!(listed(None, 1, 2), "Q2: 1 of 2");
    assert_eq!(listed(None, 1, 1), "Q2: ✓");
}

struct NoFonts;

impl race_draw::FontSource for NoFonts {
    fn find(&mut self, wanted: &race_draw::Wanted) -> Option<race_draw::FontFile> {
        panic!("the built-in font has {}", wanted.letters)
    }
}
