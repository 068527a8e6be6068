use termio::lang::Lang;

use super::*;
use crate::{samples, words};

const SEEDS: Seeds = Seeds { fresh: 77, daily: 20_261_225 };

fn form(options: &StartOptions) -> Form {
    Form::new(options, SEEDS, words::messages(Lang::English))
}

/// A tab in `text` goes to the next field.
fn fill(form: &mut Form, text: &str) {
    for c in text.chars() {
        assert_eq!(form.press(if c == '\t' { Key::Tab } else { Key::Char(c) }), None);
    }
}

#[test]
fn the_defaults_are_enough_to_set_out() {
    let plain = Plan::plain("Alex".parse().unwrap(), "Into the Unknown".parse().unwrap(), 77);
    assert_eq!(form(&StartOptions::default()).press(Key::Enter), Some(plain));
}

#[test]
fn every_field_reaches_the_plan() {
    let mut form = form(&StartOptions::default());
    fill(&mut form, "Łucja\tPółnoc 太郎\t150\t-100\t100\t\t  \t ");
    let expected = Plan {
        health: StartingHealth::MAX,
        start: Position::new(-100, 100),
        seed: 77,
        live: Some(Pace::clamped(1000)),
        assist: Assist::clamped(2),
        ..samples::plan()
    };
    assert_eq!(form.press(Key::Enter), Some(expected.clone()));
    assert_eq!(self::form(&StartOptions::from_plan(expected.clone())).plan(), Some(expected));
}

#[test]
fn enter_goes_to_the_first_problem_instead_of_setting_out() {
    let mistakes = [
        (" \t", Field::Hero),
        ("\t\t49\t", Field::Health),
        ("\t\t151\t", Field::Health),
        ("\t\t\t101\tx", Field::X),
        ("\t\t\t\t-101\t", Field::Y),
    ];
    for (text, faulty) in mistakes {
        let mut form = form(&StartOptions::default());
        fill(&mut form, text);
        assert_eq!((form.press(Key::Enter), form.focus), (None, faulty));
    }
}

#[test]
fn the_world_of_the_day_fixes_the_start_and_skips_its_fields() {
    let mut form = form(&StartOptions::default());
    fill(&mut form, "\t\t9\t5\t5\t ");
    form.press(Key::Up);
    assert_eq!(form.focus, Field::Title);
    let plan = form.press(Key::Enter).unwrap();
    assert_eq!((plan.seed, plan.daily), (SEEDS.daily, true));
    assert_eq!((plan.health.get(), plan.start), (100, Position::new(0, 0)));
}
