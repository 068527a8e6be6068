use termio::lang::Lang;

use super::*;
use crate::{samples, words};

impl Context {
    /// No history, seed 77 for a new world, and Christmas Day of 2026.
    pub fn sample() -> Self {
        let (keymap, history) = Default::default();
        Self { fresh_seed: 77, today: jiff::civil::date(2026, 12, 25), keymap, history }
    }
}

fn form(options: &StartOptions) -> Form {
    Form::new(options, Context::sample(), words::messages(Lang::ENGLISH))
}

/// A tab in `text` goes to the next field.
fn fill(form: &mut Form, text: &str) {
    for c in text.chars() {
        assert_eq!(form.press(if c == '\t' { Key::Tab } else { Key::Char(c) }), None);
    }
}

#[test]
fn the_defaults_are_enough_to_set_out() {
    let standard = Plan::standard("Alex".parse().unwrap(), "Into the Unknown".parse().unwrap(), 77);
    assert_eq!(form(&StartOptions::default()).press(Key::Enter), Some(standard));
}

#[test]
fn every_field_reaches_the_plan() {
    let mut form = form(&StartOptions::default());
    fill(&mut form, "Łucja\tPółnoc 太郎\t150\t-100\t100\t\t77\t \t  \t \tZQSD");
    let expected = Plan {
        health: StartingHealth::MAX,
        start: Position::new(-100, 100),
        seed: 77,
        live: Some(Pace::clamped(1000)),
        assist: Assist::clamped(2),
        challenges: Challenge::Hunters.into(),
        ..samples::plan()
    };
    assert_eq!(form.press(Key::Enter), Some(expected.clone()));
    assert_eq!(form.keymap(), "zqsd".parse().unwrap());
    assert_eq!(self::form(&StartOptions::from_plan(expected.clone())).plan(), Some(expected));
}

#[test]
fn enter_goes_to_the_first_problem_instead_of_setting_out() {
    let mistakes = [
        (" \t", Text::Hero),
        ("\t\t49\t", Text::Health),
        ("\t\t151\t", Text::Health),
        ("\t\t\t101\tx", Text::X),
        ("\t\t\t\t-101\t", Text::Y),
        ("\t\t\t\t\t\t-1\t", Text::Seed),
        ("\t\t\t\t\t\t\t\t\t\twwww\t", Text::Keys),
    ];
    for (text, faulty) in mistakes {
        let mut form = form(&StartOptions::default());
        fill(&mut form, text);
        assert_eq!((form.press(Key::Enter), form.focus), (None, Field::Text(faulty)));
    }
}

#[test]
fn the_world_of_the_day_fixes_the_start_and_skips_its_fields() {
    let mut form = form(&StartOptions::default());
    fill(&mut form, "\t\t9\t5\t5\t ");
    form.press(Key::Up);
    assert_eq!(form.focus, Field::Text(Text::Title));
    let plan = form.press(Key::Enter).unwrap();
    assert_eq!((plan.seed, plan.daily), (20_261_225, true));
    assert_eq!((plan.health.get(), plan.start), (100, Position::new(0, 0)));
}

#[test]
fn the_form_takes_a_seed_and_any_mix_of_challenges() {
    let mut form = form(&StartOptions::default());
    fill(&mut form, "\t\t\t\t\t\t18446744073709551615\t");
    for key in [Key::Right, Key::Char(' '), Key::Left, Key::Left, Key::Char(' ')] {
        form.press(key);
    }
    let plan = form.press(Key::Enter).unwrap();
    assert_eq!(
        (plan.seed, plan.challenges),
        (u64::MAX, vec![Challenge::Fog, Challenge::Peace].into())
    );
}
