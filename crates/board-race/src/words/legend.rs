//! A board's special fields and house rules, spelt out.

use termio::lang::Messages;
use termio::{tr, width};

use super::{card, effect, fine_print, house_rules, sentences, sign, text};
use crate::board::deck::deck_size;
use crate::{Board, Effect, Field, Game};

/// The most special fields to list during a game.
const MAX_IN_PLAY: usize = 60;

/// The legend in lines of at most `columns`. Fields that are just the same share an entry.
pub fn legend(board: &Board, columns: usize, messages: Messages) -> Vec<String> {
    legend_of(board, board.fields(), columns, messages)
}

/// The legend for a game. Of a huge board it lists only what lies ahead of the pawn in play.
pub fn legend_in_play(game: &Game, columns: usize, messages: Messages) -> Vec<String> {
    let board = game.board();
    if board.fields().count() <= MAX_IN_PLAY {
        return legend(board, columns, messages);
    }
    let position = game.players()[game.next_seat().unwrap_or_default()].position();
    let ahead = board.fields().filter(|&(number, _)| number >= position).take(MAX_IN_PLAY);
    let mut lines = legend_of(board, ahead, columns, messages);
    lines.extend(hanging("  … ", &tr!(messages, "legend-partial"), columns));
    lines
}

fn legend_of<'a>(
    board: &Board,
    fields: impl Iterator<Item = (u16, &'a Field)>,
    columns: usize,
    messages: Messages,
) -> Vec<String> {
    let mut lines = vec![tr!(messages, "legend-rules")];
    for rule in [house_rules(board.rules(), messages), fine_print(board, messages)].concat() {
        lines.extend(hanging("  • ", &rule, columns));
    }

    let mut entries: Vec<(Vec<u16>, String, &Field)> = Vec::new();
    for (number, field) in fields {
        let sign =
            field.effect().map(|effect| sign(effect, number, board.finish())).unwrap_or_default();
        // Looking back only so far keeps a huge board quick.
        match entries
            .iter_mut()
            .rev()
            .take(50)
            .find(|(_, its_sign, its_field)| (its_sign.as_str(), *its_field) == (&sign, field))
        {
            Some((numbers, ..)) => numbers.push(number),
            None => entries.push((vec![number], sign, field)),
        }
    }
    if !entries.is_empty() {
        lines.extend([String::new(), tr!(messages, "legend-fields")]);
    }
    let sign_width = entries.iter().map(|(_, sign, _)| width::of(sign)).max().unwrap_or_default();
    for (numbers, sign, field) in entries {
        let numbers: Vec<String> = numbers.iter().map(u16::to_string).collect();
        let entry = format!("{}: {}", numbers.join(", "), describe(field, messages));
        lines.extend(hanging(&format!("  {}  ", width::fit(&sign, sign_width)), &entry, columns));
        if let Some(Effect::Chance(cards)) = field.effect() {
            for one in cards {
                let odds =
                    format!("{}{}/{} ", " ".repeat(sign_width + 6), one.weight(), deck_size(cards));
                lines.extend(hanging(&odds, &card(one, messages), columns));
            }
        }
    }
    lines
}

fn describe(field: &Field, messages: Messages) -> String {
    let [label, story] = [field.label(), field.text()].map(|it| Some(text(it?, messages)));
    sentences([label, story, field.effect().map(|it| effect(it, messages))])
}

/// The text wrapped to the right of a lead.
fn hanging(lead: &str, text: &str, columns: usize) -> Vec<String> {
    let indent = " ".repeat(width::of(lead));
    let lines = width::wrap(text, columns.saturating_sub(indent.len())).into_iter().enumerate();
    lines
        .map(|(index, line)| format!("{}{line}", if index == 0 { lead } else { &indent }))
        .collect()
}
