//! How soon a key press is on screen, and in how much memory, on the largest boards.
//!
//! It runs the real program in a pseudo-terminal: `cargo bench -p board-race --bench screens`.
#![expect(clippy::print_stdout, reason = "the figures are the point")]

fn main() -> std::io::Result<()> {
    #[cfg(unix)]
    return screens::measure();
    #[cfg(not(unix))]
    Ok(println!("This benchmark needs a Unix pseudo-terminal."))
}

#[cfg(unix)]
mod screens {
    use std::path::Path;
    use std::time::{Duration, Instant};
    use std::{fs, io, thread};

    use termio::testing::{Launch, Pty, keys};

    const FIELDS: u16 = 10_000;
    /// The longest that a key may take.
    const PLAY_MS: f64 = 16.0;
    const QUIZ_EDITOR_MS: f64 = 50.0;
    const LARGE_EDITOR_MS: f64 = 200.0;
    const PLAY_MB: f64 = 50.0;
    /// `toml_edit` holds the whole file as a tree.
    const EDITOR_MB: f64 = 120.0;
    const ROUNDS: usize = 50;
    /// As fast as a held key repeats, so that work in the background overlaps the next press.
    const PAUSE: Duration = Duration::from_millis(33);
    const BOARD: &str = "large.toml";

    /// Keys, and the text that shows their effect and was not on screen before.
    type Press<'a> = (&'a str, &'a str);

    pub fn measure() -> io::Result<()> {
        for spacing in [5, 1] {
            let home = tempfile::tempdir()?;
            fs::write(home.path().join(BOARD), board(spacing))?;
            println!("\n{FIELDS} fields, 1 in {spacing} with an effect and a label");
            println!("{:<32}{:>9}{:>9}{:>9}{:>9}", "", "median", "p95", "worst", "target");
            play(home.path());
            editor(home.path());
        }
        let home = tempfile::tempdir()?;
        fs::write(home.path().join(BOARD), board_with_choices())?;
        println!("\n200 fields, 50 with a choice, and a deck of 1,000 questions");
        choices(home.path());
        Ok(())
    }

    fn choices(home: &Path) {
        let mut pty = start(home, &["edit", BOARD]);
        pty.wait_for("players: ");
        pty.send("99");
        pty.wait_for("Field 99 ");
        let rows: [(&str, &[Press<'_>]); 4] = [
            ("jump", &[(keys::HOME, "\nSTART"), ("99", "Field 99 ")]),
            ("open a form", &[(keys::ENTER, "What happens"), (keys::LEFT, "Enter change")]),
            ("cut and paste", &[("x", "99  Nothing"), ("v", "99  Choose")]),
            ("remove and insert", &[("-", "199 fields"), ("+", "200 fields")]),
        ];
        for (name, presses) in rows {
            time(&format!("editor: {name}"), &mut pty, presses, QUIZ_EDITOR_MS);
        }
        pty.send(&["d", keys::ENTER].concat());
        pty.wait_for("Put it on the board");
        let open = [(keys::ENTER, "1 + 1?"), (keys::LEFT, "Put it on the board")];
        time("editor: list the cards", &mut pty, &open, QUIZ_EDITOR_MS);
        pty.send(keys::ENTER);
        pty.wait_for("1 + 1?");
        let delete = [("x", "Copied"), ("u", "Undone")];
        time("editor: delete a card and undo", &mut pty, &delete, QUIZ_EDITOR_MS);
        memory("editor", &pty, EDITOR_MB);
    }

    fn board_with_choices() -> String {
        let field = |at: u16| {
            let options = "{ move = 2 }, { draw = 'sums', if_right.move = 5 }, { again = true }";
            format!("{at} = {{ choose = [{options}] }}\n")
        };
        let card =
            |number: u16| format!("    {{ ask = '{number} + 1?', answer = {} }},\n", number + 1);
        let fields: String = (3..200).step_by(4).map(field).collect();
        let cards: String = (1..=1_000).map(card).collect();
        format!("finish = 200\n\n[fields]\n{fields}\n[decks.sums]\ncards = [\n{cards}]\n")
    }

    fn play(home: &Path) {
        let mut pty = start(home, &["play", BOARD, "--players", "10", "--dice", "manual"]);
        pty.wait_for("Turn: Player 1");
        let rows: [(&str, &[Press<'_>]); 3] = [
            ("throw and undo", &[("3", "throws 3"), ("u", "taken back")]),
            ("redo and undo", &[("r", "throws 3"), ("u", "taken back")]),
            ("open the help", &[("?", "How to play"), ("q", "Turn: Player 1")]),
        ];
        for (name, presses) in rows {
            time(&format!("play: {name}"), &mut pty, presses, PLAY_MS);
        }
        memory("play", &pty, PLAY_MB);
    }

    fn editor(home: &Path) {
        let mut pty = start(home, &["edit", BOARD]);
        pty.wait_for("turns to finish");
        pty.send("5000");
        pty.wait_for("Field 5000 ");
        let rows: [(&str, &[Press<'_>]); 6] = [
            ("move", &[(keys::RIGHT, "Field 4999 "), (keys::LEFT, "Field 5000 ")]),
            ("jump", &[(keys::HOME, "\nSTART"), ("5000", "Field 5000 ")]),
            ("open a form", &[("b", "Board and rules"), (keys::LEFT, "Enter change")]),
            ("cut and paste", &[("x", "5000  Nothing"), ("v", "5000  Stop")]),
            ("undo and redo", &[("u", "5000  Nothing"), ("r", "5000  Stop")]),
            ("remove and insert", &[("-", "9999 fields"), ("+", "10000 fields")]),
        ];
        for (name, presses) in rows {
            time(&format!("editor: {name}"), &mut pty, presses, LARGE_EDITOR_MS);
        }
        memory("editor", &pty, EDITOR_MB);
    }

    /// A valid board on which every `spacing`th field is special.
    fn board(spacing: u16) -> String {
        let line = |field: u16| {
            let effect = match field / spacing % 6 {
                0 => format!("goto = {}", FIELDS.min(field + 13)),
                1 => "move = -3".to_owned(),
                2 => "skip = 1".to_owned(),
                3 => "chance = [{ move = 2 }, { skip = 1 }]".to_owned(),
                _ => "again = true".to_owned(),
            };
            format!("{field} = {{ {effect}, label = \"Stop {field}\" }}\n")
        };
        let fields: String = (spacing..FIELDS).step_by(spacing.into()).map(line).collect();
        format!("finish = {FIELDS}\ncolumns = 4\n\n[fields]\n{fields}")
    }

    fn start(home: &Path, arguments: &[&str]) -> Pty {
        Launch::new(env!("CARGO_BIN_EXE_board-race"), home).args(arguments).spawn()
    }

    /// Prints a row for presses that are made in turn, over and over.
    fn time(name: &str, pty: &mut Pty, presses: &[Press<'_>], target: f64) {
        let mut millis = Vec::new();
        for &(keys, effect) in presses.iter().cycle().take(ROUNDS * presses.len()) {
            thread::sleep(PAUSE);
            assert!(!pty.text().contains(effect), "{effect:?} is there before the key");
            let pressed = Instant::now();
            pty.send(keys);
            pty.wait_for(effect);
            millis.push(pressed.elapsed().as_secs_f64() * 1e3);
        }
        millis.sort_by(f64::total_cmp);
        let [median, p95, worst] =
            [50, 95, 100].map(|rank| millis[(millis.len() - 1) * rank / 100]);
        println!("{name:<32}{median:>9.1}{p95:>9.1}{worst:>9.1}{target:>9} ms");
    }

    fn memory(screen: &str, pty: &Pty, target: f64) {
        if let Some(peak) = pty.peak_megabytes() {
            let name = format!("{screen}: peak memory");
            println!("{name:<32}{peak:>27.1}{target:>9} MB");
        }
    }
}
