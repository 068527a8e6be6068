//! Games in which every team answers the same question.

use proptest::prelude::*;

use crate::board::draft::{Draft, Value};
use crate::board::schema::Key;
use crate::board::text::{Text, Wording};
use crate::testing::{any_board, seeded};
use crate::validate::validate;
use crate::{Board, DiceMode, Event, Game, GameError, Outcome, ProblemKind, Response, Score};

const DECK: &str =
    "rules.rounds = 'q'\ndecks.q.cards = [{ ask = 'a' }, { ask = 'b' }, { ask = 'c' }]";

/// A game with real dice.
fn game(track: &str, teams: usize) -> Game {
    let board = Board::from_toml(&format!("{track}\n{DECK}")).unwrap();
    let mut game = Game::new(board, (0..teams).map(|seat| seat.to_string()), 7).unwrap();
    game.set_dice_mode(DiceMode::Manual);
    game
}

/// Asks a question, and gives the scores and then the throws.
fn round(game: &mut Game, scores: &[(u16, u16)], throws: &[u8]) {
    game.respond(&Response::Roll).unwrap();
    let scores = scores.iter().map(|&(right, of)| Score { right, of });
    game.respond(&Response::Scores(scores.collect())).unwrap();
    for &pips in throws {
        game.respond(&Response::Dice(vec![pips])).unwrap();
    }
}

fn fields(game: &Game) -> Vec<u16> {
    game.players().iter().map(|player| player.position()).collect()
}

#[test]
fn a_team_walks_its_share_of_the_throw_and_saves_up_parts_of_a_step() {
    let mut game = game("finish = 50", 5);
    let scores = [(4, 4), (2, 4), (0, 4), (0, 0), (1, 3)];
    round(&mut game, &scores, &[5, 5, 2]);
    assert_eq!(fields(&game), [5, 2, 0, 0, 0]);
    round(&mut game, &scores, &[1, 1, 1]);
    assert_eq!(fields(&game), [6, 3, 0, 0, 1]);
}

#[test]
fn a_field_does_not_act_again_on_a_pawn_that_has_not_moved() {
    let mut game =
        game("finish = 50\nrules.chain = false\nfields = { 2.goto = 9, 9.goto = 20 }", 1);
    round(&mut game, &[(1, 1)], &[2]);
    round(&mut game, &[(1, 5)], &[1]);
    assert_eq!(fields(&game), [9]);
}

#[test]
fn the_round_is_finished_and_the_larger_share_of_the_whole_game_wins() {
    let mut game = game("finish = 6", 3);
    round(&mut game, &[(1, 2), (0, 0), (4, 5)], &[2, 1]);
    round(&mut game, &[(2, 2), (5, 5), (5, 5)], &[6]);
    assert_eq!(game.outcome(), None);
    for _ in 0..2 {
        game.respond(&Response::Dice(vec![6])).unwrap();
    }
    assert_eq!((game.outcome(), game.standings()), (Some(Outcome::Won(1)), vec![3, 1, 2]));
    assert!(!game.can_play_on());
}

#[test]
fn equal_shares_share_the_place() {
    let mut game = game("finish = 3", 3);
    round(&mut game, &[(1, 1), (2, 4), (3, 6)], &[2, 6, 6]);
    assert_eq!((game.outcome(), game.standings()), (Some(Outcome::Tied), vec![3, 1, 1]));
}

#[test]
fn finishing_now_completes_the_round_and_can_be_undone() {
    let mut game = game("finish = 50", 2);
    round(&mut game, &[(1, 1), (1, 1)], &[1]);
    game.finish_now().unwrap();
    assert!(fields(&game)[1] > 0 && game.is_ranked());
    assert_eq!(game.finish_now(), Err(GameError::Over));
    let before = fields(&game);
    assert!(game.undo() && game.outcome().is_none() && fields(&game) == before);
}

#[test]
fn an_ordinary_game_can_be_finished_now_too() {
    let mut game = Game::new(Board::from_toml("finish = 9").unwrap(), ["A", "B", "C"], 1).unwrap();
    [2, 5, 2].into_iter().for_each(|pips| _ = game.throw(&[pips]));
    game.finish_now().unwrap();
    assert_eq!((game.outcome(), game.standings()), (Some(Outcome::Won(1)), vec![2, 1, 2]));
    assert!(!game.can_play_on());
    assert_eq!(Game::from_toml(&game.to_toml()), Ok(game));
}

#[test]
fn questions_are_dealt_without_repeats_and_one_that_is_thrown_out_never_returns() {
    let mut game = game("finish = 50", 1);
    let [Event::Asked { source: faulty }] = game.respond(&Response::Roll).unwrap()[..] else {
        panic!("no question");
    };
    game.respond(&Response::ThrowOut).unwrap();
    (0..8).for_each(|_| round(&mut game, &[(0, 1)], &[]));
    let asked: Vec<_> = game.asked().iter().map(|asked| asked.source).collect();
    assert!(asked.len() == 8 && !asked.contains(&faulty));
    assert!(asked.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn impossible_scores_are_refused_and_change_nothing() {
    let mut game = game("finish = 50", 2);
    game.respond(&Response::Roll).unwrap();
    let (before, sound) = (game.clone(), Score::of_one(true));
    for scores in [vec![], vec![sound], vec![sound; 3], vec![sound, Score { right: 2, of: 1 }]] {
        assert_eq!(game.respond(&Response::Scores(scores)), Err(GameError::NotAwaited));
    }
    assert_eq!(game, before);
}

#[test]
fn rounds_need_dice_and_a_deck_of_plain_questions() {
    for rest in [
        "decks.q.cards = [{ ask = 'a' }, { move = 1 }]",
        "decks.q.cards = [{ ask = 'a', if_right.move = 1 }]",
        "decks.q.cards = [{ ask = 'a' }]\nrules.throw.chance = [{ move = 1 }]",
    ] {
        let problems = Board::check_toml(&format!("finish = 9\nrules.rounds = 'q'\n{rest}"));
        let kinds: Vec<_> = problems.iter().map(|problem| problem.kind()).collect();
        assert_eq!(kinds, [ProblemKind::Conflict], "{rest}");
    }
}

/// Any board with dice, given a deck for its rounds.
fn any_class_board() -> impl Strategy<Value = Board> {
    any_board().prop_filter_map("it has no dice", |board| {
        let draft = board.to_draft();
        let card = Draft::default().with(Key::Ask, Text(Wording::Shared("?".into())));
        let deck = ("all".to_owned(), Draft::default().with_items(Key::Cards, [card]));
        let decks = draft.decks().map(|(name, deck)| (name.to_owned(), deck.clone())).chain([deck]);
        let rules = draft.table(Key::Rules).clone().with(Key::Rounds, Value::Name("all".into()));
        let draft = draft.clone().with(Key::Decks, Value::decks(decks)).with(Key::Rules, rules);
        validate(&draft, Vec::new()).board
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_game_of_rounds_on_any_board_survives_saving_undoing_and_redoing(
        board in any_class_board(),
        teams in 1..=10_usize,
        whims in prop::collection::vec(0..6_usize, 0..40),
    ) {
        let mut game = Game::new(board, (0..teams).map(|seat| seat.to_string()), 1).unwrap();
        whims.iter().for_each(|&whim| _ = super::properties::respond(&mut game, whim));
        if whims.len().is_multiple_of(2) {
            _ = game.finish_now();
        }
        prop_assert_eq!(&Game::from_toml(&game.to_toml()).unwrap(), &game);
        let mut again = game.clone();
        while again.undo() {}
        prop_assert!(fields(&again).iter().all(|&field| field == game.board().start()));
        while again.redo().is_some() {}
        prop_assert_eq!(again, game);
    }
}
