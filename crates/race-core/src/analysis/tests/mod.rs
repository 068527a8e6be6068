//! Exact figures against ones worked out on paper, and against simulations.

mod format_2;

use proptest::prelude::*;

use super::Obstacle;
use super::budget::Budget;
use super::chain::Chain;
use super::figures::Figures;
use super::lineup::{Lineup, Skill};
use super::simulation::by_engine;
use super::study::{Effort, Method, Study};
use crate::engine::solver::best_strategy;
use crate::testing::{any_board, seeded};
use crate::{AnalysisError, Board};

const GAMES: u64 = 2_000;

/// A board with a two-sided die, unless its rules say otherwise.
fn coin_board(finish: u16, more: &str) -> Board {
    Board::from_toml(&format!("finish = {finish}\nrules.sides = 2\n{more}")).unwrap()
}

#[track_caller]
fn assert_close(found: &[f64], expected: &[f64]) {
    let is_close = |(found, expected): (&f64, &f64)| (found - expected).abs() < 1e-9;
    let all_close = found.len() == expected.len() && found.iter().zip(expected).all(is_close);
    assert!(all_close, "{found:?} is not {expected:?}");
}

fn state_count(board: &Board, players: usize, most: usize) -> Option<usize> {
    let strategy = best_strategy(board, 75);
    let chain = Chain::explore(board, &strategy, players, most, &mut { Budget::UNLIMITED });
    Some(chain.ok()?.state_count())
}

fn mean(figures: &Figures) -> f64 {
    figures.turns().unwrap().mean()
}

#[test]
fn independent_pawns_race_in_seat_order() {
    // Each seat has one even chance before the first is sure to finish.
    let figures = coin_board(2, "").analyze(3).unwrap();
    assert_close(figures.win(), &[0.625, 0.25, 0.125]);
    assert_close(&[mean(&figures), figures.draw()], &[1.875, 0.0]);
    assert_close(figures.visits(), &[0.0, 0.875, 1.0]);
}

#[test]
fn missed_turns_count_and_extra_throws_do_not() {
    let skipping = coin_board(2, "fields.1.skip = 2").analyze(1).unwrap();
    assert_eq!(skipping.turns().unwrap().shares().collect::<Vec<_>>(), [(1, 0.5), (4, 0.5)]);
    let looping = coin_board(2, "fields.1 = { goto = 0, again = true }").analyze(2).unwrap();
    assert_close(looping.win(), &[1.0, 0.0]);
    assert_close(&[mean(&looping)], &[1.0]);
    assert_close(looping.visits(), &[1.0, 1.0, 1.0]);
}

#[test]
fn cards_fall_by_weight() {
    let board = coin_board(2, "fields.1.chance = [{ goto = 2, weight = 3 }, { skip = 1 }]");
    let shares: Vec<_> = board.analyze(1).unwrap().turns().unwrap().shares().collect();
    assert_eq!(shares, [(1, 0.875), (3, 0.125)]);
}

#[test]
fn a_hold_is_a_draw_alone_and_a_wait_in_company() {
    let board = coin_board(2, "fields.1.hold = true");
    assert_close(&[board.analyze(1).unwrap().draw()], &[0.5]);
    let duel = board.analyze(2).unwrap();
    assert_close(&[duel.win()[0], duel.win()[1], duel.draw()], &[0.75, 0.25, 0.0]);
}

#[test]
fn a_swap_that_no_pawn_reaches_leaves_ten_players_exact() {
    let board = "finish = 60\nrules.dice = 2\nfields.1.swap = 'leader'";
    assert_eq!(Board::from_toml(board).unwrap().analyze(10).unwrap().games(), None);
}

#[test]
fn the_shortest_game_is_found_however_unlikely() {
    assert_eq!(coin_board(1_000, "").analyze(2).unwrap().turns().unwrap().min(), 999);
}

#[test]
fn an_endless_game_is_given_up_after_ten() {
    let board = coin_board(4, "rules.collision = 'send-home'\nfields.1.goto = 2");
    assert_eq!(board.analyze(2), Err(AnalysisError::TooLong));
    for figures in [board.simulate(2, u64::MAX, 1).unwrap(), by_engine(&board, 2, u64::MAX, true)] {
        assert_eq!((figures.games(), figures.unfinished(), figures.turns()), (Some(10), 10, None));
    }
}

/// Half the throws go back to START, and so do the others, but for one card in `deck`, which wins.
fn lottery(deck: u16, losing_card: &str) -> Board {
    let losers = format!("{{ weight = {}, goto = 0, {losing_card} }}", deck - 1);
    coin_board(3, &format!("fields.1.goto = 0\nfields.2.chance = [{{ goto = 3 }}, {losers}]"))
}

#[test]
fn long_games_are_exact_up_to_the_limit_of_turns() {
    // A mean of m turns leaves 1e-12 of the games open after 27.6 m.
    assert!((mean(&lottery(1_000, "").analyze(1).unwrap()) / 2_000.0 - 1.0).abs() < 1e-9);
    assert_eq!(lottery(1_000, "skip = 2").analyze(1), Err(AnalysisError::TooLong));
}

/// A game of about a hundred turns, in which it takes `2_000 * thousands` throws to win on average.
fn restless(thousands: usize) -> Board {
    let again = "{ goto = 0, again = true, weight = 1000 },".repeat(thousands);
    let cards = format!("[{{ goto = 3 }}, {{ goto = 0, weight = 100 }}, {again}]");
    coin_board(3, &format!("fields.1 = {{ goto = 0, again = true }}\nfields.2.chance = {cards}"))
}

#[test]
fn figures_are_not_exact_if_games_run_out_of_throws_in_few_turns() {
    // Of games with a mean of m throws, e^(-100,000 / m) are stopped.
    assert_eq!(restless(2).analyze(1), Err(AnalysisError::TooLong));
    assert_close(&[mean(&restless(1).analyze(1).unwrap()) / 101.0], &[1.0]);
}

#[test]
fn three_geese_have_about_100_000_states_and_ten_have_too_many() {
    let goose = Board::built_in("goose").unwrap();
    let states = state_count(&goose, 3, 1_000_000).unwrap();
    assert!((80_000..125_000).contains(&states), "{states}");
    assert_eq!(goose.analyze(10), Err(AnalysisError::TooManyStates));
}

#[test]
fn a_game_of_missed_turns_is_too_long_but_can_be_simulated() {
    let waits: String = (1..2_400).map(|field| format!("{field}.skip = 99\n")).collect();
    let board = coin_board(2_400, &format!("[fields]\n{waits}"));
    assert_eq!(board.analyze(1), Err(AnalysisError::TooLong));
    // Some 1,600 throws, and a hundred turns for each.
    assert!((mean(&board.simulate(1, 10, 1).unwrap()) / 160_000.0 - 1.0).abs() < 0.02);
}

#[test]
fn a_chain_is_given_up_past_its_limit_of_states() {
    let board = coin_board(10, "");
    assert!(state_count(&board, 1, 10).is_some() && state_count(&board, 1, 9).is_none());
}

#[test]
fn every_stage_of_an_exact_analysis_stops_when_the_budget_is_spent() {
    let within_a_million = |board: &Board, players| {
        let lineup = Lineup::new(board, &Skill::alike(players, 75));
        super::exact::analyze(board, &lineup, Budget::millions(1), &mut |_| {}).err()
    };
    let goose = Board::built_in("goose").unwrap();
    assert_eq!(within_a_million(&goose, 1), None);
    // Long trial games, many states, and many turns of few states.
    for (board, players) in [(&lottery(1_000, ""), 1), (&goose, 3), (&coin_board(700, ""), 1)] {
        assert_eq!(within_a_million(board, players), Some(Obstacle::TooSlow));
    }
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    let on_threads = |count, board: &Board, players| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap();
        pool.install(|| board.simulate(players, 1_000, 5).unwrap())
    };
    let goose = Board::built_in("goose").unwrap();
    // By the table, by the engine, and giving up part of the way through.
    let sometimes_endless = restless(12);
    let given_up = on_threads(1, &sometimes_endless, 1);
    assert!(given_up.unfinished() == 10 && given_up.games() > Some(16), "{:?}", given_up.games());
    for (board, players) in [(&goose, 1), (&goose, 5), (&sometimes_endless, 1)] {
        assert_eq!(on_threads(1, board, players), on_threads(3, board, players));
    }
    assert_ne!(goose.simulate(1, 1_000, 5), goose.simulate(1, 1_000, 6));
}

#[test]
fn impossible_requests_are_errors() {
    let board = coin_board(2, "");
    for players in [0, 11] {
        assert_eq!(board.analyze(players), Err(AnalysisError::PlayerCount));
        assert_eq!(board.simulate(players, 1, 0), Err(AnalysisError::PlayerCount));
    }
    assert_eq!(board.simulate(1, 0, 0), Err(AnalysisError::NoGames));
}

/// Fails if a simulated figure is some five standard errors off the exact one.
fn assert_agrees(exact: &Figures, played: &Figures) {
    let games = GAMES as f64;
    let assert_chance = |exact: f64, played: f64| {
        let error = (exact * (1.0 - exact) / games).abs().sqrt();
        assert!((played - exact).abs() <= 5.0 * error + 3.0 / games, "{played} for {exact}");
    };
    assert_eq!((played.games(), played.unfinished()), (Some(GAMES), 0));
    exact.win().iter().zip(played.win()).for_each(|(&exact, &played)| assert_chance(exact, played));
    assert_chance(exact.draw(), played.draw());

    let [truth, sample] = [exact, played].map(|figures| figures.turns().unwrap());
    assert!(truth.min() <= sample.min());
    for share in [0.1, 0.5, 0.9] {
        let [exact, played] = [truth, sample].map(|turns| {
            let over = turns.shares().filter(|&(length, _)| length <= truth.quantile(share));
            over.map(|(_, share)| share).sum()
        });
        assert_chance(exact, played);
    }
    let squares =
        truth.shares().map(|(turns, share)| (turns as f64 - truth.mean()).powi(2) * share);
    let error = (squares.sum::<f64>() / games).sqrt();
    assert!((sample.mean() - truth.mean()).abs() <= 5.0 * error + 0.01);
    for count in [Figures::throws, Figures::questions] {
        let [exact, played] = [exact, played].map(|figures| count(figures).unwrap());
        assert!((played - exact).abs() <= 0.1 + 0.15 * exact, "{played} for {exact}");
    }
    for (exact, played) in exact.visits().iter().zip(played.visits()) {
        assert!((played - exact).abs() <= 0.1 + 0.15 * exact, "{played} visits for {exact}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn simulations_agree_with_the_exact_figures(board in any_board(), players in 1..=3_usize) {
        // Long games are left to the tests above, to keep this one quick.
        let pilot = by_engine(&board, players, 3, false);
        prop_assume!(pilot.unfinished() == 0 && mean(&pilot) < 60.0);
        let exact = board.analyze(players);
        prop_assume!(!matches!(exact, Err(AnalysisError::TooLong | AnalysisError::ShuffledDeck)));
        let exact = exact.unwrap();
        assert_agrees(&exact, &board.simulate(players, GAMES, 1).unwrap());
        for is_sped_up in [false, true] {
            assert_agrees(&exact, &by_engine(&board, players, GAMES, is_sped_up));
        }

        if players == 1 && exact.draw() == 0.0 {
            prop_assert!((super::expected_turns(&board).unwrap() / mean(&exact) - 1.0).abs() < 1e-8);
            let study = Study::analyze(&board, &Skill::alike(1, 75), Effort::QUICK, &mut |_| {}).unwrap();
            prop_assert_eq!(study.method, Method::Exact);
            let quickest = study.quickest_win().unwrap().unwrap();
            prop_assert_eq!(u64::from(quickest.turns), exact.turns().unwrap().min());
        }
    }
}
