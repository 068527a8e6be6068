//! A deliberately simple solution for clean input, which shares no code with the program.
//! On request it has one of the bugs that real solutions have.

use std::sync::LazyLock;

use crate::support::fixture;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    SpaceAfterMask,
    DashOnlyInFirstTurn,
    NoEmptyLineAfterLoss,
    BracketIsALetter,
    LeavesLeftovers,
    SkipsSpaces,
}

impl Bug {
    pub const ALL: [Self; 6] = [
        Self::SpaceAfterMask,
        Self::DashOnlyInFirstTurn,
        Self::NoEmptyLineAfterLoss,
        Self::BracketIsALetter,
        Self::LeavesLeftovers,
        Self::SkipsSpaces,
    ];
}

/// The sample's last game is lost, so it shows all eight pictures in order.
static GALLOWS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let sample = fixture("sample.out");
    let lost_game = sample.split("Welcome").last().unwrap();
    let rows: Vec<&str> = lost_game.lines().filter(|row| row.starts_with(['+', '|'])).collect();
    rows.chunks(14).map(|picture| picture.join("\n") + "\n").collect()
});

pub fn transcript(input: &str) -> String {
    buggy_transcript(input, None)
}

pub fn buggy_transcript(input: &str, bug: Option<Bug>) -> String {
    let mut lines = input.lines().filter(|&line| bug != Some(Bug::SkipsSpaces) || line != " ");
    let mut out = String::new();
    for _ in 0..lines.next().unwrap().parse().unwrap() {
        let Some(heading) = lines.next() else { break };
        let (word, count) = heading.split_once(' ').unwrap_or((heading, "0"));
        let mut guesses = lines.by_ref().take(count.parse().unwrap_or(0));
        out += &game(word, &mut guesses, bug);
        if bug != Some(Bug::LeavesLeftovers) {
            guesses.for_each(drop);
        }
    }
    out
}

fn game(word: &str, guesses: &mut dyn Iterator<Item = &str>, bug: Option<Bug>) -> String {
    let has = |this: Bug| bug == Some(this);
    let secret = |tried: &str| {
        let shown = word.chars().map(|c| if tried.contains(c) { c.into() } else { "_".into() });
        let end = if has(Bug::SpaceAfterMask) { " " } else { "" };
        format!("Secret word:\n{}{end}\n", shown.collect::<Vec<String>>().join(" "))
    };
    let mut out = format!("Welcome to the Hangman Game!\n{}{}\n", GALLOWS[0], secret(""));
    let mut tried = String::new();
    let mut mistakes = 0;

    for (turn, guess) in guesses.enumerate() {
        let dash = tried.is_empty() && (turn == 0 || !has(Bug::DashOnlyInFirstTurn));
        out += &format!("Number of mistakes left: {}\n", 7 - mistakes);
        out += &format!("Guesses: {}\n", if dash { "-" } else { &tried });
        out += &format!("Please guess a letter!\nYour choice: {guess}\n");

        let letter = guess.to_ascii_uppercase();
        let is_letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".contains(&letter)
            || (guess == "[" && has(Bug::BracketIsALetter));
        let mistake = if !is_letter {
            Some("Only Latin alphabet letters!")
        } else if tried.contains(&letter) {
            Some("You've already guessed that letter!")
        } else {
            tried += &letter;
            if word.contains(&letter) { None } else { Some("Nope!") }
        };

        if let Some(mistake) = mistake {
            mistakes += 1;
            out += &format!("{mistake}\n{}\n", GALLOWS[mistakes]);
        } else if word.chars().all(|c| tried.contains(c)) {
            return out + &format!("\nYou won!\nSecret: {word}\n\n");
        } else {
            out += &format!("Nice!\n{}\n", secret(&tried));
        }
        if mistakes == 7 {
            let gap = if has(Bug::NoEmptyLineAfterLoss) { "" } else { "\n" };
            return out + &format!("Game Over!\nSecret: {word}\n{gap}");
        }
    }
    out + "\n"
}

#[test]
fn the_model_gives_the_known_transcripts() {
    assert_eq!(transcript(&fixture("sample.in")), fixture("sample.out"));
    assert_eq!(transcript(&fixture("edges.in")), fixture("edges.out"));
}
