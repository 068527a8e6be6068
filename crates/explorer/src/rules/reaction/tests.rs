use super::*;

const LIMIT: Duration = Duration::from_millis(500);
const WAIT: Duration = Duration::from_millis(1000);

fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// Lets the present stage run out, and gives the moment at which it did.
fn run_out(reaction: &mut Reaction) -> Instant {
    let deadline = reaction.deadline().unwrap();
    reaction.tick(deadline);
    deadline
}

/// A round whose signal is due but not yet on screen, and the moment it fell due.
fn signal_due() -> (Reaction, Instant) {
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, Instant::now());
    run_out(&mut reaction);
    let due = run_out(&mut reaction);
    assert_eq!(reaction.stage(), Stage::Signal { shown: None });
    (reaction, due)
}

fn signal_shown() -> (Reaction, Instant) {
    let (mut reaction, due) = signal_due();
    reaction.flushed(due);
    (reaction, due)
}

#[test]
fn limits_and_damage_are_those_of_the_table() {
    let tests = Round::ALL.map(Test::Fight).into_iter().chain([Test::Void]);
    for (test, (millis, damage)) in tests.zip([(1000, 60), (750, 40), (500, 20), (500, 80)]) {
        assert_eq!((test.limit(Assist::MIN), test.damage()), (ms(millis), damage));
        assert_eq!(test.limit(Assist::MAX), ms(10 * millis));
    }
}

#[test]
fn the_signal_follows_getting_ready_and_the_whole_wait() {
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, Instant::now());
    let ready = run_out(&mut reaction);
    reaction.tick(ready + WAIT - ms(1));
    assert_eq!(reaction.stage(), Stage::Wait { until: ready + WAIT });
}

#[test]
fn the_clock_starts_at_the_first_flush_of_the_signal() {
    let (mut reaction, due) = signal_due();
    assert_eq!(reaction.deadline(), None);
    reaction.flushed(due + ms(80));
    reaction.flushed(due + ms(200));
    assert_eq!(reaction.key(None, due + ms(311)), Some(Answer::InTime(ms(231))));
}

#[test]
fn an_answer_counts_up_to_the_limit_itself() {
    for (taken, answer) in [(LIMIT, Answer::InTime(LIMIT)), (LIMIT + ms(1), Answer::TooSlow)] {
        let (mut reaction, shown) = signal_shown();
        assert_eq!(reaction.key(None, shown + taken), Some(answer));
    }
}

#[test]
fn the_limit_ends_the_round_and_the_verdict_ends_by_itself() {
    let (mut reaction, shown) = signal_shown();
    assert_eq!(reaction.tick(shown + LIMIT - ms(1)), None);
    assert_eq!(reaction.tick(shown + LIMIT + KEY_DELIVERY), Some(Answer::TooSlow));
    run_out(&mut reaction);
    assert_eq!(reaction.stage(), Stage::Over);
}

#[test]
fn a_key_read_in_time_counts_though_it_is_handed_over_after_the_limit() {
    let (mut reaction, shown) = signal_shown();
    assert_eq!(reaction.tick(shown + ms(470 + 80)), None);
    assert_eq!(reaction.key(None, shown + ms(470)), Some(Answer::InTime(ms(470))));
}

#[test]
fn keys_left_over_from_walking_are_dropped() {
    let start = Instant::now();
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, start + ms(50));
    for millis in [0, 10, 20, 400] {
        assert_eq!(reaction.key(None, start + ms(millis)), None);
    }
    run_out(&mut reaction);
    assert!(matches!(reaction.stage(), Stage::Wait { .. }));
}

#[test]
fn a_key_in_the_wait_is_a_false_start() {
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, Instant::now());
    let ready = run_out(&mut reaction);
    assert_eq!(reaction.key(None, ready + ms(999)), None);
    assert_eq!(reaction.stage(), Stage::FalseStart);
}

#[test]
fn a_key_read_before_the_flush_is_a_false_start_however_late_it_is_handled() {
    let (mut reaction, due) = signal_due();
    reaction.flushed(due + ms(5));
    assert_eq!(reaction.key(None, due + ms(4)), None);
    assert_eq!(reaction.stage(), Stage::FalseStart);
}

#[test]
fn holding_or_mashing_never_reaches_the_signal() {
    for gap in [1, 30, 100, 249, 251, 400, 660, 999] {
        let start = Instant::now();
        let mut reaction = Reaction::begin(LIMIT, WAIT, None, start);
        for millis in 0..20_000 {
            let now = start + ms(millis);
            if millis % gap == 0 {
                reaction.key(None, now);
            }
            reaction.tick(now);
            match reaction.stage() {
                Stage::FalseStart => reaction = Reaction::begin(LIMIT, WAIT, None, now),
                Stage::GetReady { .. } | Stage::Wait { .. } => {}
                stage => panic!("a key every {gap} ms reached {stage:?}"),
            }
        }
    }
}

#[test]
fn a_stalled_program_skips_no_stage() {
    let start = Instant::now();
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, start);
    let much_later = start + ms(60_000);
    assert_eq!(reaction.tick(much_later), None);
    assert_eq!(reaction.stage(), Stage::Wait { until: much_later + WAIT });
}

#[test]
fn a_late_or_held_answer_is_swallowed_by_the_verdict() {
    let (mut reaction, shown) = signal_shown();
    run_out(&mut reaction);
    for millis in (2000..9000).step_by(30) {
        reaction.tick(shown + ms(millis));
        assert_eq!(reaction.key(None, shown + ms(millis)), None);
    }
    let Stage::Verdict { answer, taken, .. } = reaction.stage() else { panic!("{reaction:?}") };
    assert_eq!((answer, taken), (Answer::TooSlow, Some(ms(2000))));
}

#[test]
fn a_signal_that_names_a_key_takes_no_other() {
    let answers = [
        (Some(Direction::West), 300, Answer::InTime(ms(300))),
        (Some(Direction::East), 300, Answer::WrongKey),
        (None, 300, Answer::WrongKey),
        (Some(Direction::West), 501, Answer::TooSlow),
    ];
    for (pressed, millis, answer) in answers {
        let (mut reaction, shown) = signal_shown();
        reaction.cue = Some(Direction::West);
        assert_eq!(reaction.key(pressed, shown + ms(millis)), Some(answer));
    }
}

#[test]
fn an_answer_within_100_ms_is_a_false_start() {
    for (millis, answer) in [(99, None), (100, Some(Answer::InTime(ms(100))))] {
        let (mut reaction, shown) = signal_shown();
        assert_eq!(reaction.key(None, shown + ms(millis)), answer);
        assert_eq!(reaction.stage() == Stage::FalseStart, answer.is_none());
    }
}

#[test]
fn a_feint_must_be_waited_out() {
    let feint = Some(Trick::Feint(ms(400)));
    let mut reaction = Reaction::begin(LIMIT, WAIT, None, Instant::now()).with_trick(feint);
    run_out(&mut reaction);
    let shown = run_out(&mut reaction);
    assert_eq!({ reaction }.key(None, shown + ms(300)), Some(Answer::Fooled));
    run_out(&mut reaction);
    run_out(&mut reaction);
    assert_eq!(reaction.stage(), Stage::Signal { shown: None });
}

#[test]
fn a_double_signal_needs_two_answers_and_a_mirrored_one_the_opposite_key() {
    let (mut reaction, shown) = signal_shown();
    reaction.trick = Some(Trick::Double(ms(400)));
    assert_eq!(reaction.key(None, shown + ms(300)), None);
    let again = run_out(&mut reaction);
    reaction.flushed(again);
    assert_eq!(reaction.key(None, again + ms(250)), Some(Answer::InTime(ms(250))));

    let (mut reaction, shown) = signal_shown();
    (reaction.cue, reaction.trick) = (Some(Direction::West), Some(Trick::Mirror));
    assert_eq!({ reaction }.key(Some(Direction::West), shown + ms(300)), Some(Answer::WrongKey));
    assert!(reaction.key(Some(Direction::East), shown + ms(300)).unwrap().is_passed());
}
