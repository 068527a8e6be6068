//! What holds on any board.

use proptest::prelude::*;

use crate::engine::odds::Odds;
use crate::engine::position::{Position, Turn};
use crate::engine::solver::best_strategy;
use crate::engine::state::State;
use crate::testing::{any_board, seeded};
use crate::{DiceMode, Event, Game, Outcome, Response, Waiting};

fn any_game() -> impl Strategy<Value = Game> {
    (any_board(), 1..=10_usize, any::<u64>()).prop_map(|(board, players, seed)| {
        Game::new(board, (0..players).map(|seat| seat.to_string()), seed).unwrap()
    })
}

fn play(game: &mut Game, throws: usize) -> Vec<Vec<Event>> {
    (0..throws).map_while(|_| game.roll().ok()).collect()
}

/// Responds as a person might, with `whim` to pick among the cards, the options and the answers.
pub(super) fn respond(game: &mut Game, whim: usize) -> Vec<Event> {
    let response = match game.waiting_for() {
        None => return game.play_on().unwrap_or_default(),
        Some(Waiting::Throw | Waiting::Round) => Response::Roll,
        Some(Waiting::Scores { .. }) if whim == 0 => Response::ThrowOut,
        Some(Waiting::Scores { .. }) => {
            let score = |seat| crate::Score { right: ((whim + seat) % 4) as u16, of: 3 };
            Response::Scores((0..game.players().len()).map(score).collect())
        }
        Some(Waiting::Card(cards)) => Response::Card(whim % cards.len()),
        Some(Waiting::Choice(options)) => Response::Choice(whim % options.len()),
        Some(Waiting::Answer { answers, .. }) if answers.is_empty() => Response::Judged(whim > 2),
        Some(Waiting::Answer { answers, .. }) => Response::Pick(whim % answers.len()),
    };
    game.respond(&response).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_throw_ends_with_all_pawns_on_the_board(mut game in any_game()) {
        let finish = game.board().finish();
        while game.throw_count() < 200 && game.roll().is_ok() {
            for (seat, player) in game.players().iter().enumerate() {
                let has_won = game.outcome() == Some(Outcome::Won(seat));
                prop_assert!(player.position() <= finish);
                prop_assert_eq!(player.position() == finish, has_won);
            }
        }
    }

    #[test]
    fn saving_and_resuming_equals_playing_on(mut game in any_game(), throws in 0..30_usize, undos in 0..3) {
        play(&mut game, throws);
        for _ in 0..undos {
            game.undo();
        }
        let mut resumed = Game::from_toml(&game.to_toml()).unwrap();
        prop_assert_eq!(&resumed, &game);
        prop_assert_eq!(play(&mut resumed, 50), play(&mut game, 50));
    }

    #[test]
    fn undo_gives_no_other_dice_or_cards(mut game in any_game()) {
        let first_time = play(&mut game, 30);
        prop_assert_eq!(&game.history().collect::<Vec<_>>(), &first_time);
        while game.undo() {}
        prop_assert!(game.players().iter().all(|player| player.position() == game.board().start()));
        prop_assert_eq!(&play(&mut game, 30), &first_time);
        while game.undo() {}
        prop_assert_eq!(std::iter::from_fn(|| game.redo()).collect::<Vec<_>>(), first_time);
    }

    #[test]
    fn a_game_saved_at_any_moment_waits_for_the_same(
        mut game in any_game(),
        whims in proptest::collection::vec(0..13_usize, 0..60),
        is_manual: bool,
    ) {
        game.set_dice_mode(if is_manual { DiceMode::Manual } else { DiceMode::Computer });
        for whim in whims {
            if whim == 12 { game.undo(); } else { respond(&mut game, whim); }
        }
        let mut resumed = Game::from_toml(&game.to_toml()).unwrap();
        prop_assert_eq!(&resumed, &game);
        prop_assert_eq!(resumed.waiting_for(), game.waiting_for());
        for whim in 0..10 {
            prop_assert_eq!(respond(&mut resumed, whim), respond(&mut game, whim));
        }
    }

    #[test]
    fn the_history_is_what_was_told_and_redo_returns_to_it(mut game in any_game()) {
        let told: Vec<_> = (0..80).flat_map(|whim| respond(&mut game, whim % 7)).collect();
        prop_assert_eq!(game.history().flatten().collect::<Vec<_>>(), told);
        let before = game.clone();
        while game.undo() {}
        while game.redo().is_some() {}
        prop_assert_eq!(game, before);
    }

    #[test]
    fn the_branches_of_a_throw_add_up_to_one(board in any_board()) {
        let strategy = best_strategy(&board, 75);
        let mut odds = Odds::new(&board, &strategy);
        for field in board.start()..board.finish() {
            let mut sum = 0.0;
            let state = State::throwing(&board, Position::alone(field, Turn::default()));
            odds.each_branch(&state, |branch| sum += branch.probability);
            prop_assert!((sum - 1.0).abs() < 1e-12);
        }
    }
}
