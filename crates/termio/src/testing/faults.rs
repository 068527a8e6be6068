//! The faults that terminal programs are known for, as checks to run on any full-screen program.

use std::path::Path;
use std::thread;
use std::time::Duration;

use tempfile::TempDir;
use vt100::{Cell, Color};

use super::{Launch, Pty, Signal, keys};

/// A full-screen program to put through the checks.
pub struct Subject {
    /// The command, for a home folder.
    pub launch: fn(&Path) -> Launch,
    /// Does some work that must not be lost, and waits for a screen that stays still.
    pub work: fn(&mut Pty),
    /// Asserts that the work is stored in the home folder.
    pub assert_kept: fn(&Path),
}

/// Defines one test for each check of a [`Subject`](crate::testing::faults::Subject).
#[macro_export]
macro_rules! terminal_fault_tests {
    ($subject:expr) => {
        $crate::terminal_fault_tests!($subject =>
            sigterm_saves_and_restores
            a_closed_terminal_saves_and_exits
            a_closed_terminal_is_noticed_without_a_signal
            ctrl_z_does_nothing_where_no_shell_could_continue
            too_small_says_so_and_play_goes_on
            a_lone_esc_loses_nothing
            a_paste_is_no_command
            alt_with_a_letter_is_no_command
            an_unknown_key_holds_up_nothing
            a_job_started_in_the_background_can_be_killed
            a_job_sent_to_the_background_saves_when_killed
            nothing_is_drawn_while_nothing_happens
            highlights_survive_no_color_and_the_background_is_left_alone
        );
    };
    ($subject:expr => $($check:ident)+) => {
        $(#[test] fn $check() { $subject.$check(); })+
    };
}

/// Longer than the programs' timers. A pause alone proves nothing, as a stalled program is quiet
/// too, so a check that has one goes on to make the program answer.
const PAUSE: Duration = Duration::from_millis(600);

/// Shell commands that wait for job 1 to stop, kill it as bash's `kill` does, and wait for its end.
const KILL_THE_STOPPED_JOB: &str = "
    has_job() { jobs >jobs.txt; grep -Eq \"$1\" jobs.txt; }
    until has_job Stopped; do sleep 0.05; done
    kill %1; kill -CONT %1
    while has_job 'Stopped|Running'; do sleep 0.05; done
    echo the job has ended";

#[expect(missing_docs, reason = "each name is the claim that it checks")]
impl Subject {
    pub fn sigterm_saves_and_restores(&self) {
        let (home, mut pty) = self.start(|launch| launch);
        pty.signal(Signal::TERM);
        self.assert_clean_exit(&home, &mut pty);
    }

    pub fn a_closed_terminal_saves_and_exits(&self) {
        self.assert_survives_hang_up(|launch| launch);
    }

    pub fn a_closed_terminal_is_noticed_without_a_signal(&self) {
        // Only the shell is sent SIGHUP, and it ignores it.
        self.assert_survives_hang_up(|launch| launch.through_shell("trap '' HUP; \"$@\"; exit $?"));
    }

    pub fn ctrl_z_does_nothing_where_no_shell_could_continue(&self) {
        self.assert_answers_after(|pty| pty.send(keys::CTRL_Z));
    }

    pub fn a_job_started_in_the_background_can_be_killed(&self) {
        let home = tempfile::tempdir().unwrap();
        let script = format!("set -m; \"$@\" & {KILL_THE_STOPPED_JOB}");
        let pty = (self.launch)(home.path()).through_shell(&script).spawn();
        pty.wait_for("the job has ended");
        assert!(pty.is_restored());
    }

    pub fn a_job_sent_to_the_background_saves_when_killed(&self) {
        let (home, mut pty) = self.start(|launch| {
            launch
                .through_shell(&format!("set -m; \"$@\"; echo stopped; bg; {KILL_THE_STOPPED_JOB}"))
        });
        pty.send(keys::CTRL_Z);
        pty.wait_for("stopped");
        // Meant for the shell: a background job that reads it is stopped again.
        pty.send("ls\r");
        pty.wait_for("the job has ended");
        self.assert_clean_exit(&home, &mut pty);
    }

    pub fn too_small_says_so_and_play_goes_on(&self) {
        self.assert_answers_after(|pty| {
            for (columns, rows) in [(0, 0), (1, 1), (200, 2), (3, 60), (250, 70)] {
                pty.resize(columns, rows);
                thread::sleep(Duration::from_millis(50));
            }
        });
    }

    pub fn a_lone_esc_loses_nothing(&self) {
        self.assert_changes_nothing(|pty| pty.send(keys::ESC));
    }

    pub fn a_paste_is_no_command(&self) {
        self.assert_changes_nothing(|pty| pty.paste("wasd 123\ruq"));
    }

    pub fn alt_with_a_letter_is_no_command(&self) {
        self.assert_changes_nothing(|pty| pty.send("\x1bd\x1bx\x1bu\x1b1\x1bq"));
    }

    pub fn an_unknown_key_holds_up_nothing(&self) {
        const KEYPAD_5: &str = "\x1b[E";
        const ALT_BRACKET: &str = "\x1b[";
        self.assert_answers_after(|pty| pty.send(KEYPAD_5));
        self.assert_changes_nothing(|pty| pty.send(ALT_BRACKET));
    }

    pub fn nothing_is_drawn_while_nothing_happens(&self) {
        self.assert_answers_after(|pty| {
            let written = pty.output().len();
            thread::sleep(PAUSE);
            assert_eq!(pty.output().len(), written);
        });
    }

    pub fn highlights_survive_no_color_and_the_background_is_left_alone(&self) {
        let highlights = |cells: &[Cell]| -> Vec<(bool, bool)> {
            cells.iter().map(|cell| (cell.bold(), cell.inverse())).collect()
        };
        let colored = cells(&self.start(|launch| launch).1);
        let plain = cells(&self.start(|launch| launch.env("NO_COLOR", "1")).1);
        assert!(colored.iter().any(|cell| cell.fgcolor() != Color::Default));
        assert!(colored.iter().all(|cell| cell.bgcolor() == Color::Default));
        assert!(plain.iter().all(|cell| cell.fgcolor() == Color::Default));
        assert!(highlights(&plain).iter().any(|&(bold, inverse)| bold || inverse));
        assert!(highlights(&plain) == highlights(&colored), "the highlights differ");
    }

    /// Asserts that the program still draws the same screen, and that Ctrl-C then saves the
    /// work and restores the terminal.
    fn assert_answers_after(&self, disturb: fn(&mut Pty)) {
        let (home, mut pty) = self.start(|launch| launch);
        let before = pty.text();
        disturb(&mut pty);
        pty.resize(30, 8);
        pty.wait_for("small");
        pty.resize(80, 24);
        pty.wait_until("the screen as it was", |text| text == before);
        pty.send(keys::CTRL_C);
        self.assert_clean_exit(&home, &mut pty);
    }

    fn start(&self, adapt: fn(Launch) -> Launch) -> (TempDir, Pty) {
        let home = tempfile::tempdir().unwrap();
        let mut pty = adapt((self.launch)(home.path())).spawn();
        (self.work)(&mut pty);
        pty.wait_until_idle(PAUSE / 2);
        (home, pty)
    }

    /// Also checks that Ctrl-Z restores the terminal, and that `fg` draws the screen again.
    ///
    /// Keys are handled in order, so the frame drawn after Ctrl-Z and `fg` shows all that the
    /// keys before it have done, however late the program got to them.
    fn assert_changes_nothing(&self, disturb: fn(&mut Pty)) {
        let (home, mut pty) = self.start(Launch::as_job);
        let before = pty.text();
        disturb(&mut pty);
        thread::sleep(PAUSE);
        assert_eq!(pty.text(), before);
        pty.suspend_and_resume();
        pty.wait_until("the screen as it was", |text| text == before);
        pty.send(keys::CTRL_C);
        self.assert_clean_exit(&home, &mut pty);
    }

    fn assert_survives_hang_up(&self, adapt: fn(Launch) -> Launch) {
        let (home, mut pty) = self.start(adapt);
        pty.hang_up();
        let status = pty.wait_for_exit();
        assert!(status.success(), "{status}");
        (self.assert_kept)(home.path());
    }

    fn assert_clean_exit(&self, home: &TempDir, pty: &mut Pty) {
        let status = pty.wait_for_exit();
        assert!(status.success(), "{status}\n{}", pty.text());
        assert!(pty.is_restored());
        (self.assert_kept)(home.path());
    }
}

fn cells(pty: &Pty) -> Vec<Cell> {
    let screen = pty.screen();
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    places.filter_map(|(row, column)| screen.cell(row, column).cloned()).collect()
}
