//! Games that wait: questions, decks, streaks, computer players and playing on.

use std::collections::BTreeSet;

use super::games::game;
use crate::{DiceMode, Event, Game, GameError, Outcome, Response, Waiting};

const QUIZ: &str =
    "finish = 30\nfields.2 = { ask = '6 × 9?', answer = 54, wrong_answers = [56, 63] }";

fn positions(game: &Game) -> Vec<u16> {
    game.players().iter().map(|player| player.position()).collect()
}

fn throw_all(game: &mut Game, throws: &[u8]) {
    throws.iter().for_each(|&pips| drop(game.throw(&[pips]).unwrap()));
}

fn answers(game: &Game) -> Vec<String> {
    let Some(Waiting::Answer { answers, .. }) = game.waiting_for() else { panic!("no question") };
    answers.iter().map(|answer| answer.get("en").to_owned()).collect()
}

/// The indices of the cards that so many throws draw from named decks.
fn cards(game: &mut Game, throws: usize) -> Vec<u16> {
    let card = |event| if let Event::Dealt { source, .. } = event { source.card } else { None };
    (0..throws).flat_map(|_| game.roll().unwrap()).filter_map(card).collect()
}

#[test]
fn multiple_choice_is_judged_in_any_order() {
    let (mut game, mut orders) = (game(QUIZ, 1), BTreeSet::new());
    for _ in 0..60 {
        game.respond(&Response::Dice(vec![2])).unwrap();
        orders.insert(answers(&game));
        let wrong = answers(&game).iter().position(|answer| answer != "54").unwrap();
        game.respond(&Response::Pick(wrong)).unwrap();
    }
    assert_eq!((orders.len(), positions(&game)), (6, vec![0]));
    game.respond(&Response::Dice(vec![2])).unwrap();
    let right = answers(&game).iter().position(|answer| answer == "54").unwrap();
    game.respond(&Response::Pick(right)).unwrap();
    assert_eq!(positions(&game), [2]);
}

#[test]
fn a_response_that_is_not_awaited_costs_nothing() {
    let mut game = game(QUIZ, 2);
    assert_eq!(game.respond(&Response::Judged(true)), Err(GameError::NotAwaited));
    game.respond(&Response::Dice(vec![2])).unwrap();
    let before = game.clone();
    for response in [Response::Roll, Response::Pick(3), Response::Choice(0), Response::Card(0)] {
        assert_eq!(game.respond(&response), Err(GameError::NotAwaited));
    }
    assert_eq!((game.throw(&[1]), &game), (Err(GameError::NotAwaited), &before));
    assert!(matches!(game.roll().unwrap()[0], Event::Answered { seat: 0, .. }));
    assert_eq!((game.seat_in_play(), game.throw_count()), (Some(1), 1));
}

#[test]
fn the_computer_is_right_as_often_as_it_is_told() {
    let mut game = game("finish = 10000\nrules.throw = { ask = '?', if_right.move = 1 }", 1);
    game.set_right(30);
    assert_eq!(game.throw(&[1]), Err(GameError::ImpossibleDice));
    (0..2_000).for_each(|_| drop(game.roll()));
    // 600 are expected, and the deviation is 20.
    assert!((520..=680).contains(&positions(&game)[0]));
}

#[test]
fn a_deck_is_dealt_whole_and_never_begins_with_its_last_card() {
    let deck = "decks.d.cards = [{ move = 1, weight = 2 }, {}, {}]";
    let mut game = game(&format!("finish = 1000\nrules.throw.draw = 'd'\n{deck}"), 3);
    let dealt = cards(&mut game, 400);
    let rounds: Vec<_> = dealt.chunks(4).collect();
    let copies =
        |round: &[u16]| [0, 1, 2].map(|card| round.iter().filter(|&&drawn| drawn == card).count());
    assert!(rounds.iter().all(|round| copies(round) == [2, 1, 1]));
    assert!(rounds.windows(2).all(|pair| pair[0][3] != pair[1][0]));
    assert_eq!(rounds.into_iter().collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn undo_brings_the_same_cards_whatever_is_thrown() {
    let deck = format!("decks.d.cards = [{}]", "{ back = true },".repeat(50));
    let mut game =
        game(&format!("finish = 9\nfields = {{ 1.draw = 'd', 2.draw = 'd' }}\n{deck}"), 1);
    let mut card_after = |throws: &[u8]| {
        throw_all(&mut game, throws);
        let last = game.record().last().unwrap()[1];
        while game.undo() {}
        last
    };
    assert_eq!(card_after(&[1, 1, 1]), card_after(&[2, 1, 2]));
}

#[test]
fn a_real_spinner_is_waited_for_only_with_manual_dice() {
    let text = "finish = 9\nrules.throw.choose = [{}, { chance = [{ move = 1 }, { move = 1 }] }]
        fields.1.chance = [{ move = 3 }]";
    let mut game = game(text, 1);
    game.respond(&Response::Choice(1)).unwrap();
    assert_eq!(positions(&game), [4]);
    game.undo();
    game.set_dice_mode(DiceMode::Manual);
    game.respond(&Response::Choice(1)).unwrap();
    assert!(matches!(game.waiting_for(), Some(Waiting::Card([_, _]))));
    game.respond(&Response::Card(1)).unwrap();
    assert_eq!(positions(&game), [4]);
}

#[test]
fn the_third_six_in_a_row_is_penalized() {
    let after = |penalty: &str, throws: &[u8]| {
        let rules = format!("again_on = [6], streak = {{ throws = 3, penalty = '{penalty}' }}");
        let mut game =
            game(&format!("finish = 99\nrules = {{ {rules} }}\nfields.9.again = true"), 2);
        throw_all(&mut game, &[&[2, 1], throws].concat());
        (positions(&game)[0], game.seat_in_play().unwrap())
    };
    assert_eq!(after("lose-throw", &[6, 6, 6]), (14, 1));
    assert_eq!(after("undo-turn", &[6, 6, 6]), (2, 1));
    assert_eq!(after("send-home", &[6, 6, 6]), (0, 1));
    // The 1 earns a throw by its field, which resets the count but does not begin a turn.
    assert_eq!(after("undo-turn", &[6, 1, 6, 6]), (21, 0));
    assert_eq!(after("undo-turn", &[6, 1, 6, 6, 6]), (2, 1));
}

#[test]
fn undo_takes_the_computers_throws_back_with_a_persons() {
    let mut game = game(QUIZ, 3);
    [0, 2].into_iter().for_each(|seat| game.set_computer(seat));
    throw_all(&mut game, &[1, 3, 4, 5]);
    game.respond(&Response::Dice(vec![1])).unwrap();
    game.undo();
    assert_eq!(positions(&game), [6, 3, 4]);
    game.undo();
    assert_eq!((positions(&game), game.undo()), (vec![1, 0, 0], false));
    game.redo();
    assert_eq!((positions(&game), game.seat_in_play()), (vec![6, 3, 4], Some(1)));
}

#[test]
fn playing_on_gives_places_and_leaves_the_outcome() {
    let mut game = game("finish = 5\nfields.1.swap = 'leader'", 4);
    throw_all(&mut game, &[2, 5]);
    game.play_on().unwrap();
    assert_eq!(game.seat_in_play(), Some(2));
    // The winner has left the board, so the leader is the pawn on 2.
    game.respond(&Response::Dice(vec![1])).unwrap();
    assert_eq!(positions(&game), [1, 5, 2, 0]);
    for pips in [6, 1, 3] {
        game.respond(&Response::Dice(vec![pips])).unwrap();
    }
    assert_eq!((game.places(), game.outcome()), (&[1, 3, 2, 0][..], Some(Outcome::Won(1))));
    assert_eq!((game.waiting_for(), game.can_play_on()), (None, false));
}

#[test]
fn playing_on_ends_when_all_the_others_are_held() {
    let mut game = game("finish = 6\nfields = { 2.hold = true, 3.hold = true }", 3);
    throw_all(&mut game, &[6]);
    game.play_on().unwrap();
    for pips in [2, 3] {
        game.respond(&Response::Dice(vec![pips])).unwrap();
    }
    assert_eq!((game.waiting_for(), game.places(), game.has_played_on()), (None, &[0][..], true));
}

#[test]
fn a_rematch_lets_the_second_player_begin() {
    let mut game = game(QUIZ, 3);
    game.set_computer(0);
    let rematch = game.rematch();
    let seats: Vec<_> =
        rematch.players().into_iter().map(|player| (player.name(), player.is_computer())).collect();
    assert_eq!(seats, [("P2", false), ("P3", false), ("P1", true)]);
}
