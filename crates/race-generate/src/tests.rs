use std::collections::BTreeSet;

use super::*;
use race_core::analysis::expected_turns;
use race_core::board::effect::Effect;
use race_core::board::keyword::Keyword;
use race_core::board::text::{Text, Wording};

#[test]
fn a_board_is_clean_and_as_long_as_was_asked() {
    let requests = [(12, 4.0), (30, 8.0), (40, 40.0), (100, 10.0), (100, 150.0), (500, 90.0)];
    for (seed, (finish, turns)) in (0..).zip(requests) {
        let board = generate(finish, Some(turns), seed).unwrap();
        assert_eq!(board.finish(), finish);
        assert_eq!(Board::check_toml(&board.to_toml()), []);
        assert!((expected_turns(&board).unwrap() / turns - 1.0).abs() <= 0.05);
    }
}

#[test]
fn every_small_size_has_a_board() {
    for finish in 1..=30 {
        assert!(generate(finish, None, finish.into()).is_some(), "{finish}");
    }
}

#[test]
fn the_seed_decides_the_board() {
    let file = |seed| generate(50, None, seed).unwrap().to_toml();
    assert_eq!(file(1), file(1));
    assert_eq!((0..10).map(file).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn the_impossible_is_not_found() {
    assert_eq!(generate(0, None, 1), None);
    for turns in [0.5, -3.0, f64::NAN, f64::INFINITY] {
        assert_eq!(generate(3, Some(turns), 1), None);
    }
}

fn cards(count: usize) -> Vec<Draft> {
    let text = |number: usize| Text(Wording::Shared(number.to_string()));
    let card =
        |number| Draft::default().with(Key::Ask, text(number)).with(Key::Answer, text(2 * number));
    (0..count).map(card).collect()
}

#[test]
fn a_game_takes_the_minutes_that_were_asked_for_and_a_third_of_the_fields_ask() {
    let slow = Group { players: 3, right: 40, pace: Pace { throw: 15.0, question: 45.0 } };
    let requests = [
        (Group::of(4), 15.0, 30),
        (Group::of(2), 10.0, 0),
        (Group::of(8), 12.0, 1),
        (slow, 45.0, 9),
    ];
    for (seed, (group, minutes, count)) in (0..).zip(requests) {
        let request =
            Request { cards: cards(count), ..Request::new(Length::Minutes(minutes), group) };
        let board = request.search(seed, &mut |_| {}).unwrap();
        assert_eq!(Board::check_toml(&board.to_toml()), []);
        assert_eq!(board.decks.iter().map(|deck| deck.cards.len()).sum::<usize>(), count);

        let games = Study::simulate(
            &board,
            &Skill::alike(group.players, group.right),
            2_000,
            99,
            &mut |_| {},
        )
        .unwrap()
        .figures;
        assert!((games.minutes(group.pace).unwrap() / minutes - 1.0).abs() <= 0.1, "{seed}");
        let asking = board.effects().filter(|effect| Effect::asks(effect)).count();
        let expected = if count == 0 { 0.0..0.01 } else { 0.28..0.38 };
        assert!(expected.contains(&(asking as f64 / f64::from(board.finish()))), "{seed}");
    }
}

#[test]
fn a_lesson_has_full_rows_the_usual_rules_and_a_picture_for_each_name() {
    let usual = Board::from_toml("finish = 9").unwrap();
    let mut names = BTreeSet::new();
    for (seed, &theme) in (0..).zip(Theme::ALL) {
        let length = Length::Minutes(10.0 + seed as f64);
        let request =
            Request { cards: cards(1), theme: Some(theme), ..Request::new(length, Group::of(4)) };
        let board = request.search(seed, &mut |_| {}).unwrap();
        assert_eq!(board.theme, Some(theme));
        assert_eq!(board.finish() % usual_columns(board.finish()), 0, "{seed}");
        assert_eq!(board.rules(), usual.rules(), "{seed}");
        let file = board.to_toml();
        for line in file.lines().filter(|line| line.contains("text = ")) {
            assert!(line.contains("icon = "), "{line}");
        }
        names.extend(file.lines().find(|line| line.starts_with("name")).map(str::to_owned));
    }
    assert_eq!(names.len(), Theme::ALL.len());
}

#[test]
fn a_size_is_rounded_to_whole_rows() {
    assert_eq!([12, 13, 43, 47, 82, 196].map(with_full_rows), [12, 12, 42, 49, 81, 196]);
}

#[test]
fn every_icon_has_a_picture() {
    for story in &features::STORIES {
        let features = story.helps.iter().chain(story.hindrances);
        for icon in features.filter_map(features::Feature::icon).chain(story.icon) {
            assert!(race_draw::Icon::of(icon).is_some(), "{icon}");
        }
    }
}

#[test]
fn every_story_has_a_jump_that_is_drawn_as_more_than_an_arrow() {
    for story in features::STORIES.iter().filter(|story| story.theme != Theme::Party) {
        let is_drawn = |(features, to): (&[features::Feature], u16)| {
            let fields = features.iter().filter_map(|each| each.draft(5, 3, |_| Some(to.into())));
            fields.filter(|field| field.has(Key::Goto)).any(|field| {
                let board = Draft::default().with(Key::Finish, 9_u16).with(Key::Theme, story.theme);
                let board = clean_board(&board.with(Key::Fields, Value::fields([(5, field)])));
                !"⏩⏪".contains(race_draw::jump_icon(&board.unwrap(), 5, to))
            })
        };
        assert!(
            [(story.helps, 8), (story.hindrances, 2)].into_iter().any(is_drawn),
            "{}",
            story.name
        );
    }
}

#[test]
fn on_a_class_board_knowledge_counts_and_neither_the_seat_nor_the_teams_size_does() {
    let usual = Request::new(Length::Minutes(20.0), Group::of(6));
    let request = Request { cards: cards(40), has_rounds: true, ..usual };
    let board = request.search(7, &mut |_| {}).unwrap();
    let actions = board.effects().flat_map(Effect::actions);
    assert!(
        board.has_rounds() && actions.map(|action| action.skip()).eq(board.effects().map(|_| 0))
    );

    let study = |seats: [(u8, u8); 6]| {
        let skills = seats.map(|(right, pupils)| Skill { right, pupils });
        Study::simulate(&board, &skills, 4_000, 1, &mut |_| {}).unwrap().figures
    };
    let unequal = study([90, 65, 65, 65, 65, 65].map(|right| (right, 1)));
    assert!(unequal.win()[0] >= 0.6 && unequal.questions().unwrap() >= 18.0, "{unequal:?}");

    // So few games tell only halves of the class apart. The benchmark compares single seats.
    let share_of_first_three = |seats| study(seats).win()[..3].iter().sum::<f64>();
    assert!((share_of_first_three([(75, 1); 6]) - 0.5).abs() < 0.025);
    let of_fours = share_of_first_three([4, 4, 4, 5, 5, 5].map(|pupils| (75, pupils)));
    assert!((0.8..1.25).contains(&(of_fours / (1.0 - of_fours))), "{of_fours}");
}
