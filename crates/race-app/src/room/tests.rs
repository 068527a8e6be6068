//! A class in a room, with the clock in the tests' hands.

use race_core::engine::answers::Given;
use race_core::{Board, Game};
use termio::lang::Lang;

use super::*;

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

fn english() -> Messages {
    race_words::CATALOG.messages(Lang::ENGLISH)
}

/// Two teams. Their pupils are dealt in turn, so the first and the third are in the same one.
struct Lesson {
    room: Room<Session>,
    guests: u8,
}

impl Lesson {
    fn with<const N: usize>(names: [&str; N]) -> (Self, [Caller; N]) {
        let people = People::new(Secret::token([0; 32]), Secret::code([0; 6]));
        let mut lesson = Self { room: Room::new(people, Looks::default(), 0), guests: 0 };
        let game = Game::new(Board::from_toml(BOARD).unwrap(), ["Frogs", "Foxes"], 1).unwrap();
        lesson.room.begin(Session::new(game), &Looks::default(), Origin::New);
        let pupils = names.map(|name| lesson.join(name).unwrap());
        lesson.round(RoundCommand::Ask);
        (lesson, pupils)
    }

    fn join(&mut self, name: &str) -> Result<Caller> {
        self.guests += 1;
        let token = Secret::token([self.guests; 32]);
        self.room.admit(&self.room.people().code().to_string(), token.clone())?;
        let pupil = Caller::Guest(token);
        self.room.enrol(&pupil, name, english()).map(|()| pupil)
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
