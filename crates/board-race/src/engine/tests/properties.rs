//! What holds on any board.

use proptest::prelude::*;

use crate::engine::odds::Odds;
use crate::engine::turn::Pawn;
use crate::testing::{any_board, seeded};
use crate::{Event, Game, Outcome};

fn any_game() -> impl Strategy<Value = Game> {
    (any_board(), 1..=10_usize, any::<u64>()).prop_map(|(board, players, seed)| {
        Game::new(board, (0..players).map(|seat| seat.to_string()), seed).unwrap()
    })
}

fn play(game: &mut Game, throws: usize) -> Vec<Vec<Event>> {
    (0..throws).map_while(|_| game.roll().ok()).collect()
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
        prop_assert!(game.players().iter().all(|player| player.position() == 0));
        prop_assert_eq!(&play(&mut game, 30), &first_time);
        while game.undo() {}
        prop_assert_eq!(std::iter::from_fn(|| game.redo()).collect::<Vec<_>>(), first_time);
    }

    #[test]
    fn the_branches_of_a_throw_add_up_to_one(board in any_board()) {
        let mut odds = Odds::new(&board);
        for field in 0..board.finish() {
            let mut sum = 0.0;
            odds.each_branch(&[Pawn { field, skip: 0 }], 0, |branch| sum += branch.probability);
            prop_assert!((sum - 1.0).abs() < 1e-12);
        }
    }
}
