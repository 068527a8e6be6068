//! A deliberately simple solution for clean input, which shares no code with the program.
//! On request it has one of the bugs that real solutions have.

use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    SpaceAfterMask,
    DashOnlyInFirstTurn,
    NoEmptyLineAfterLoss,
    BracketIsALetter,
    LeavesLeftovers,
    SkipsSpaces,
    ListsOnlyHits,
    BareSecret,
    MaskWithoutSpaces,
    CollapsedGallows,
    RepeatIsAMiss,
}

impl Bug {
    pub const ALL: [Self; 11] = [
        Self::SpaceAfterMask,
        Self::DashOnlyInFirstTurn,
        Self::NoEmptyLineAfterLoss,
        Self::BracketIsALetter,
        Self::LeavesLeftovers,
        Self::SkipsSpaces,
        Self::ListsOnlyHits,
        Self::BareSecret,
        Self::MaskWithoutSpaces,
        Self::CollapsedGallows,
        Self::RepeatIsAMiss,
    ];
}

/// The sample's last game is lost, so it shows all eight pictures in order.
static GALLOWS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let sample = include_str!("../../../../fixtures/hangman-judge/sample.out");
    let lost_game = sample.split("Welcome").last().expect("a game");
    let rows: Vec<&str> = lost_game.lines().filter(|row| row.starts_with(['+', '|'])).collect();
    rows.chunks(14).map(|picture| picture.join("\n") + "\n").collect()
});

pub fn transcript(input: &str) -> String {
    buggy_transcript(input, None)
}

pub fn buggy_transcript(input: &str, bug: Option<Bug>) -> String {
    let mut lines = input.lines().filter(|&line| bug != Some(Bug::SkipsSpaces) || line != " ");
    let mut out = String::new();
    for _ in 0..lines.next().and_then(|line| line.parse().ok()).expect("a number of games") {
        let Some(heading) = lines.next() else { break };
        let (word, count) = heading.split_once(' ').unwrap_or((heading, "0"));
        let mut guesses = lines.by_ref().take(count.parse().unwrap_or(0));
        out += &game(word, &mut guesses, bug);
        if bug != Some(Bug::LeavesLeftovers) {
            guesses.for_each(drop);
        }
    }
    while bug == Some(Bug::CollapsedGallows) && out.contains("|  ") {
        out = out.replace("|  ", "| ");
    }
    out
}

fn game(word: &str, guesses: &mut dyn Iterator<Item = &str>, bug: Option<Bug>) -> String {
    let has = |this: Bug| bug == Some(this);
    let secret = |tried: &str| {
        let shown = word.chars().map(|c| if tried.contains(c) { c.into() } else { "_".into() });
        let end = if has(Bug::SpaceAfterMask) { " " } else { "" };
        let gap = if has(Bug::MaskWithoutSpaces) { "" } else { " " };
        format!("Secret word:\n{}{end}\n", shown.collect::<Vec<String>>().join(gap))
    };
    let label = if has(Bug::BareSecret) { "" } else { "Secret: " };
    let mut out = format!("Welcome to the Hangman Game!\n{}{}\n", GALLOWS[0], secret(""));
    let mut tried = String::new();
    let mut mistakes = 0;

    for (turn, guess) in guesses.enumerate() {
        let mut listed = tried.clone();
        listed.retain(|c| word.contains(c) || !has(Bug::ListsOnlyHits));
        let dash = listed.is_empty() && (turn == 0 || !has(Bug::DashOnlyInFirstTurn));
        out += &format!("Number of mistakes left: {}\n", 7 - mistakes);
        out += &format!("Guesses: {}\n", if dash { "-" } else { &listed });
        out += &format!("Please guess a letter!\nYour choice: {guess}\n");

        let letter = guess.to_ascii_uppercase();
        let is_letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".contains(&letter)
            || (guess == "[" && has(Bug::BracketIsALetter));
        let mistake = if !is_letter {
            Some("Only Latin alphabet letters!")
        } else if tried.contains(&letter) {
            Some(if has(Bug::RepeatIsAMiss) {
                "Nope!"
            } else {
                "You've already guessed that letter!"
            })
        } else {
            tried += &letter;
            if word.contains(&letter) { None } else { Some("Nope!") }
        };

        if let Some(mistake) = mistake {
            mistakes += 1;
            out += &format!("{mistake}\n{}\n", GALLOWS[mistakes]);
        } else if word.chars().all(|c| tried.contains(c)) {
            return out + &format!("\nYou won!\n{label}{word}\n\n");
        } else {
            out += &format!("Nice!\n{}\n", secret(&tried));
        }
        if mistakes == 7 {
            let gap = if has(Bug::NoEmptyLineAfterLoss) { "" } else { "\n" };
            return out + &format!("Game Over!\n{label}{word}\n{gap}");
        }
    }
    out + "\n"
}
