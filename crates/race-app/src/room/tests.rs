//! A class in a room, with the clock in the tests' hands.

use race_core::engine::answers::Given;
use race_core::{Board, Game, Outcome};

use super::*;
use crate::english;
use crate::results::Results;

const BOARD: &str = "finish = 40\nrules.rounds = 'q'\n\
    decks.q.cards = [{ ask = '7 × 8?', answer = '56', wrong_answers = ['54'], answer_position = 1 }]";
const RIGHT: usize = 0;
const WRONG: usize = 1;

impl HoldsSession for Session {
    fn session(&self) -> &Session {
        self
    }

    fn execute(&mut self, command: Command) -> std::result::Result<Reply, Refusal> {
        Session::execute(self, command)
    }
}

/// Two teams. Their pupils are dealt in turn, so the first and the third are in the same one.
struct Lesson {
    room: Room<Session>,
    guests: u8,
}

impl Lesson {
    fn with<const N: usize>(names: [&str; N]) -> (Self, [Caller; N]) {
        Self::on(BOARD, names)
    }

    fn on<const N: usize>(board: &str, names: [&str; N]) -> (Self, [Caller; N]) {
        let people = People::new(Secret::token([0; 32]), Secret::code([0; 6]));
        let mut lesson = Self { room: Room::new(people, Looks::default(), 0), guests: 0 };
        lesson.begin(board);
        let pupils = names.map(|name| lesson.join(name).unwrap());
        lesson.round(RoundCommand::Ask);
        (lesson, pupils)
    }

    fn begin(&mut self, board: &str) {
        let game = Game::new(Board::from_toml(board).unwrap(), ["Frogs", "Foxes"], 1).unwrap();
        self.room.begin(Session::new(game), &Looks::default(), Origin::New);
    }

    fn admit(&mut self) -> Result<Caller> {
        self.guests += 1;
        let token = Secret::token([self.guests; 32]);
        self.room.admit(&self.room.people().code().to_string(), token.clone())?;
        Ok(Caller::Guest(token))
    }

    fn join(&mut self, name: &str) -> Result<Caller> {
        let pupil = self.admit()?;
        self.room.enrol(&pupil, name, true, english()).map(|_| pupil)
    }

    fn game(&self) -> &Game {
        self.room.game().unwrap().game()
    }

    fn revision(&self) -> u64 {
        self.room.game().unwrap().revision()
    }

    fn command(&mut self, command: Command) {
        self.room.command(&Caller::Host, self.revision(), command, english()).unwrap();
    }

    fn round(&mut self, command: RoundCommand) {
        self.command(Command::Round(command));
    }

    fn close(&mut self) {
        self.round(RoundCommand::Close { silent: Vec::new() });
    }

    fn manage(&mut self, command: ClassCommand) -> Result<()> {
        self.room.manage_class(command, english())
    }

    fn pick(&mut self, pupil: &Caller, option: usize) -> Result<Viewers> {
        self.room.answer(pupil, self.revision(), Given::Picked(option), english())
    }

    /// Lets the seconds pass, while these pupils' pages report.
    fn wait(&mut self, seconds: u32, present: &[&Caller]) {
        for _ in 0..seconds {
            for pupil in present {
                self.room.note_present(pupil, self.revision()).unwrap();
            }
            self.room.pass_time(Duration::from_secs(1), Audience::WithHost);
        }
    }

    /// Each team's right answers and all its answers, once the question has closed.
    fn scores(&self) -> Option<Vec<(u16, u16)>> {
        let round = self.room.game().unwrap().game().round().filter(|round| round.is_closed)?;
        Some(round.scores.iter().map(|score| (score.right, score.of)).collect())
    }

    fn teams(&self) -> Vec<(&str, usize)> {
        let members = self.room.members().into_iter();
        members.map(|(guest, seat)| (guest.name.as_deref().unwrap(), seat)).collect()
    }
}

#[test]
fn a_question_closes_when_all_have_answered_and_until_then_an_answer_can_be_changed() {
    let (mut lesson, [ola, jan, ewa]) = Lesson::with(["Ola", "Jan", "Ewa"]);
    for (pupil, option) in [(&ola, WRONG), (&ola, RIGHT), (&ola, RIGHT), (&jan, RIGHT)] {
        assert_eq!(lesson.pick(pupil, option), Ok(Viewers::Host));
    }
    assert_eq!(lesson.pick(&ewa, WRONG), Ok(Viewers::Everybody));
    assert_eq!(lesson.pick(&ewa, RIGHT).ok(), None);
    assert_eq!(lesson.scores(), Some(vec![(1, 2), (1, 1)]));
}

#[test]
fn an_absent_pupil_neither_holds_the_round_up_nor_counts_against_the_team() {
    let (mut lesson, [ola, jan, ewa]) = Lesson::with(["Ola", "Jan", "Ewa"]);
    lesson.wait(1, &[&ola, &jan, &ewa]);
    lesson.pick(&ola, RIGHT).and(lesson.pick(&jan, RIGHT)).unwrap();
    lesson.wait(8, &[&ola, &jan]);
    assert_eq!(lesson.scores(), None);
    lesson.wait(1, &[&ola, &jan]);
    assert_eq!(lesson.scores(), Some(vec![(1, 1), (1, 1)]));
}

#[test]
fn silence_is_wrong_only_for_one_who_was_there_for_the_question_and_saw_it() {
    let (mut lesson, [ola, jan, ewa, _unseeing]) = Lesson::with(["Ola", "Jan", "Ewa", "Max"]);
    let late = lesson.join("Iza").unwrap();
    lesson.wait(1, &[&ewa, &late]);
    lesson.pick(&ola, RIGHT).and(lesson.pick(&jan, RIGHT)).unwrap();
    lesson.close();
    assert_eq!(lesson.scores(), Some(vec![(1, 2), (1, 1)]));
}

#[test]
fn the_first_pupil_back_after_an_outage_does_not_close_the_question() {
    let (mut lesson, [ola, _]) = Lesson::with(["Ola", "Jan"]);
    lesson.wait(60, &[]);
    assert_eq!(lesson.pick(&ola, RIGHT), Ok(Viewers::Host));
}

#[test]
fn there_is_no_time_limit_unless_set_and_a_pause_stops_it_and_the_answers() {
    let (mut lesson, [ola]) = Lesson::with(["Ola"]);
    lesson.wait(600, &[&ola]);
    let limited = ClassSettings { seconds: Some(20), ..ClassSettings::default() };
    lesson.manage(ClassCommand::Set(limited)).unwrap();
    lesson.wait(15, &[&ola]);
    lesson.manage(ClassCommand::Set(ClassSettings { paused: true, ..limited })).unwrap();
    lesson.wait(60, &[&ola]);
    assert!(lesson.pick(&ola, RIGHT).is_err());
    lesson.manage(ClassCommand::Set(limited)).unwrap();
    lesson.wait(5, &[&ola]);
    assert_eq!(lesson.scores(), None);
    lesson.wait(1, &[&ola]);
    assert_eq!(lesson.scores(), Some(vec![(0, 1), (0, 0)]));
}

#[test]
fn with_no_devices_only_the_teacher_closes_a_question() {
    let (mut lesson, []) = Lesson::with([]);
    lesson.round(RoundCommand::Answer { seat: 1, pupil: None, given: Given::Picked(RIGHT) });
    lesson.wait(60, &[]);
    lesson.close();
    assert_eq!(lesson.scores(), Some(vec![(0, 1), (1, 1)]));
}

#[test]
fn names_are_tidy_and_differ_and_a_closed_door_lets_nobody_in() {
    let (mut lesson, _) = Lesson::with([" Ola \n K "]);
    for refused in ["ola k", " ", "\u{200b}", &"a".repeat(21)] {
        assert!(matches!(lesson.join(refused), Err(Denial::Refused(_))), "{refused}");
    }
    for _ in 0..2 {
        lesson.join(&lesson.room.offer_name(0, english())).unwrap();
    }
    assert_eq!(lesson.teams(), [("Ola K", 0), ("Comet", 1), ("Acorn", 0)]);
    let locked = ClassSettings { locked: true, ..ClassSettings::default() };
    lesson.manage(ClassCommand::Set(locked)).unwrap();
    assert_eq!(lesson.join("Jan"), Err(Denial::DoorClosed));
}

#[test]
fn a_pupil_keeps_their_answers_when_moved_renamed_or_back_on_another_device() {
    let (mut lesson, [ola, jan]) = Lesson::with(["Ola", "Jan"]);
    let guest = ola.guest().unwrap().clone();
    lesson.manage(ClassCommand::Move { guest: guest.clone(), seat: 1 }).unwrap();
    lesson.pick(&ola, RIGHT).unwrap();
    let rename = |name: &str| ClassCommand::Rename { guest: guest.clone(), name: name.into() };
    assert!(lesson.manage(rename("jan")).is_err() && lesson.manage(rename("Alex")).is_ok());
    lesson.manage(ClassCommand::Remove { guest, erases: false }).unwrap();
    assert_eq!(lesson.pick(&ola, WRONG), Err(Denial::NotYourSeat));

    let again = lesson.join("ALEX").unwrap();
    assert_eq!(lesson.teams(), [("Jan", 1), ("Alex", 1)]);
    lesson.pick(&jan, WRONG).unwrap();
    assert_eq!(lesson.scores(), Some(vec![(0, 0), (1, 2)]));
    let guest = again.guest().unwrap().clone();
    lesson.manage(ClassCommand::Remove { guest, erases: true }).unwrap();
    assert_eq!(lesson.scores(), Some(vec![(0, 0), (0, 1)]));
}

#[test]
fn a_new_question_waits_for_phones_that_have_locked_since_the_last() {
    let (mut lesson, [ola, jan]) = Lesson::with(["Ola", "Jan"]);
    lesson.pick(&ola, RIGHT).and(lesson.pick(&jan, RIGHT)).unwrap();
    lesson.command(Command::Roll);
    lesson.wait(60, &[&ola]);
    lesson.round(RoundCommand::Ask);
    assert_eq!(lesson.pick(&ola, RIGHT), Ok(Viewers::Host));
    lesson.wait(10, &[&ola]);
    assert_eq!(lesson.scores(), Some(vec![(1, 1), (0, 0)]));
}

#[test]
fn an_empty_team_is_not_awaited_for_having_once_been_silent() {
    let (mut lesson, []) = Lesson::with([]);
    lesson.close();
    lesson.command(Command::Roll);
    let ola = lesson.join("Ola").unwrap();
    lesson.round(RoundCommand::Ask);
    assert_eq!(lesson.pick(&ola, RIGHT), Ok(Viewers::Everybody));
}

#[test]
fn after_a_spoken_question_every_team_that_is_there_needs_a_mark() {
    let board = "finish = 40\nrules.rounds = 'q'\ndecks.q.cards = [{ ask = '?' }]";
    let mark = |seat| RoundCommand::Mark { seat, pupil: None, is_right: true };
    for mut lesson in [Lesson::on(board, []).0, Lesson::on(board, ["Ola", "Jan"]).0] {
        lesson.close();
        lesson.round(mark(0));
        let early = lesson.room.command(&Caller::Host, lesson.revision(), Command::Roll, english());
        assert_eq!(early, Err(Denial::Refused("Mark each team".into())));
        lesson.round(mark(1));
        lesson.command(Command::Roll);
    }
    let (mut lesson, _) = Lesson::on(board, ["Ola"]);
    lesson.close();
    lesson.round(mark(0));
    lesson.command(Command::Roll);
}

#[test]
fn a_team_of_a_class_shares_only_one_device() {
    let (mut lesson, _) = Lesson::with([]);
    let mut sit = |team: &str| {
        let device = lesson.admit().unwrap();
        lesson.room.sit(&device, team.into(), english()).is_ok()
    };
    assert_eq!([sit("Frogs"), sit("Frogs"), sit("Foxes")], [true, false, true]);
}

#[test]
fn finishing_now_keeps_the_answers_that_were_sent_and_they_break_a_tie() {
    let (mut lesson, [ola, jan, ewa]) = Lesson::with(["Ola", "Jan", "Ewa"]);
    lesson.wait(1, &[&ewa]);
    lesson.pick(&ola, WRONG).and(lesson.pick(&jan, RIGHT)).unwrap();
    lesson.command(Command::Finish);
    let saved = Game::from_toml(&lesson.game().to_toml()).unwrap();
    assert_eq!((&saved, saved.outcome()), (lesson.game(), Some(Outcome::Won(1))));
    let Results { teams, pupils, .. } = Results::of(&saved, english());
    let teams: Vec<_> =
        teams.iter().map(|team| (team.place, team.field, team.right, team.of)).collect();
    assert_eq!((teams, pupils.len()), (vec![(1, 0, 1, 1), (2, 0, 0, 1)], 2));

    lesson.command(Command::Undo);
    lesson.pick(&ewa, RIGHT).unwrap();
    assert_eq!(lesson.scores(), Some(vec![(1, 2), (1, 1)]));
}

#[test]
fn undo_opens_a_closed_question_again_with_its_answers() {
    let (mut lesson, [ola, jan]) = Lesson::with(["Ola", "Jan"]);
    lesson.wait(1, &[&jan]);
    lesson.pick(&ola, RIGHT).unwrap();
    lesson.close();
    lesson.command(Command::Undo);
    assert_eq!(lesson.room.awaited(), [(1, Some("Jan".to_owned()))]);
    lesson.pick(&jan, RIGHT).unwrap();
    assert_eq!(lesson.scores(), Some(vec![(1, 1), (1, 1)]));

    lesson.command(Command::Roll);
    let played = lesson.game().clone();
    lesson.command(Command::Undo);
    lesson.command(Command::Undo);
    lesson.wait(3, &[&ola, &jan]);
    assert_eq!(lesson.scores(), None);
    for command in [Command::Undo, Command::Redo, Command::Redo] {
        lesson.command(command);
    }
    assert_eq!(lesson.game(), &played);
}

#[test]
fn a_name_that_has_answers_is_not_given_away_unasked() {
    let (mut lesson, [ola]) = Lesson::with(["Ola"]);
    lesson.pick(&ola, RIGHT).unwrap();
    lesson.room.people_mut().dismiss_guests(Secret::code([1; 6]));
    let namesake = lesson.admit().unwrap();
    let greeting = lesson.room.enrol(&namesake, "ola", false, english());
    assert_eq!(greeting, Ok(Some("Welcome back, Ola of team Frogs!".into())));
    assert_eq!(lesson.room.enrol(&namesake, "Ola K", false, english()), Ok(None));
    assert_eq!(lesson.teams(), [("Ola K", 0)]);
}

#[test]
fn an_absent_pupil_comes_back_on_another_device_and_the_old_one_is_dismissed() {
    let (mut lesson, [ola, anna, ewa]) = Lesson::with(["Ola", "Anna", "Ewa"]);
    let tablet = lesson.admit().unwrap();
    assert!(matches!(lesson.room.enrol(&tablet, "Anna", true, english()), Err(Denial::Refused(_))));
    lesson.wait(10, &[&ola, &ewa]);
    let greeting = lesson.room.enrol(&tablet, " anna ", false, english());
    assert_eq!(greeting, Ok(Some("Welcome back, Anna of team Foxes!".into())));
    assert!(lesson.room.people().guest(anna.guest().unwrap()).is_ok());

    assert_eq!(lesson.room.enrol(&tablet, " anna ", true, english()), Ok(None));
    assert_eq!(lesson.teams(), [("Ola", 0), ("Ewa", 0), ("Anna", 1)]);
    assert_eq!(lesson.room.people().guest(anna.guest().unwrap()), Err(Denial::NoToken));
    lesson.pick(&tablet, RIGHT).unwrap();
    lesson.close();
    assert_eq!(lesson.scores(), Some(vec![(0, 2), (1, 1)]));
}

#[test]
fn an_ordinary_game_keeps_the_guests_but_not_their_names() {
    let (mut lesson, _) = Lesson::with(["Ola"]);
    lesson.begin("finish = 9");
    assert!(matches!(lesson.room.people().guests(), [Guest { name: None, .. }]));
}
