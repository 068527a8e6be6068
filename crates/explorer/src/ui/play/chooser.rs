//! The screen on which a relic, or the next land, is chosen.

use explorer::rules::{Choice, Direction, Expedition, Journey, Phase, REST_HEALTH, Relic, Way};
use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{Key, theme, widgets};
use termio::tr;

use super::commands::{Command, Commands};
use crate::keymap::Keymap;
use crate::ui::hints::{self, Hint};
use crate::ui::style;
use crate::words;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Chooser {
    selected: usize,
    /// The relic that waits for another to be dropped.
    taking: Option<Relic>,
}

/// One option, in words.
struct Card {
    name: String,
    /// Shown beside the name.
    note: String,
    text: String,
}

impl Chooser {
    /// `None` if there is nothing to choose.
    pub fn begin(expedition: &Expedition) -> Option<Self> {
        matches!(expedition.phase(), Phase::Offered(_) | Phase::Crossroads(_)).then(Self::default)
    }

    fn choices(self, expedition: &Expedition) -> Vec<Choice> {
        match (expedition.phase(), self.taking, expedition.journey()) {
            (_, Some(relic), Some(journey)) => journey
                .relics
                .iter()
                .map(|&old| Choice::Take { relic, dropped: Some(old) })
                .collect(),
            (Phase::Offered(relics), ..) => {
                let takes = relics.map(|relic| Choice::Take { relic, dropped: None });
                takes.into_iter().chain([Choice::Rest]).collect()
            }
            (Phase::Crossroads(ways), ..) => ways.map(Choice::Enter).into(),
            _ => Vec::new(),
        }
    }

    /// Gives the choice once it is whole.
    pub fn press(&mut self, key: Key, keymap: Keymap, expedition: &Expedition) -> Option<Choice> {
        let choices = self.choices(expedition);
        let is_full = expedition.journey()?.is_full();
        match (key, keymap.direction(key)) {
            (Key::BackTab, _) | (_, Some(Direction::North)) => {
                self.selected = self.selected.saturating_sub(1);
            }
            (Key::Tab, _) | (_, Some(Direction::South)) => {
                self.selected = (self.selected + 1).min(choices.len() - 1);
            }
            (Key::Esc, _) => *self = Self::default(),
            (Key::Enter, _) => match choices[self.selected] {
                Choice::Take { relic, dropped: None } if is_full => {
                    *self = Self { selected: 0, taking: Some(relic) };
                }
                choice => return Some(choice),
            },
            _ => {}
        }
        None
    }

    fn title(self, expedition: &Expedition, messages: Messages) -> String {
        match (expedition.phase(), self.taking) {
            (_, Some(relic)) => tr!(messages, "choose-drop", relic = words::relic(relic, messages)),
            (Phase::Crossroads(_), _) => tr!(messages, "choose-land"),
            _ => {
                let (count, goal) = (expedition.tally().treasures, expedition.plan().goal());
                tr!(messages, "choose-relic", count = count, goal = goal)
            }
        }
    }

    fn cards(self, expedition: &Expedition, journey: &Journey, messages: Messages) -> Vec<Card> {
        let owned = [&journey.relics[..], self.taking.as_slice()].concat();
        let relic = |relic: Relic| {
            let partners: Vec<_> =
                owned.iter().copied().filter(|&own| own.goes_with(relic)).collect();
            let names = words::relics(&partners, messages);
            Card {
                name: words::relic(relic, messages),
                note: if names.is_empty() {
                    names
                } else {
                    tr!(messages, "goes-with", names = names)
                },
                text: words::relic_rule(relic, messages),
            }
        };
        let card = |choice| match choice {
            Choice::Take { relic: new, dropped } => relic(dropped.unwrap_or(new)),
            Choice::Rest => Card {
                name: tr!(messages, "choose-rest"),
                note: String::new(),
                text: tr!(messages, "about-rest", health = REST_HEALTH),
            },
            Choice::Enter(Way { land, reward }) => Card {
                name: words::land(land, messages),
                note: tr!(messages, "reward", reward = words::reward(reward, messages)),
                text: words::land_character(land, messages),
            },
        };
        self.choices(expedition).into_iter().map(card).collect()
    }

    /// What the choice is made against: the relic to be taken, or else the hero's state.
    fn context(self, expedition: &Expedition, journey: &Journey, messages: Messages) -> String {
        match self.taking {
            Some(relic) => {
                format!("{}: {}", words::relic(relic, messages), words::relic_rule(relic, messages))
            }
            None => format!(
                "{} {}, {} {}. {}",
                tr!(messages, "health"),
                expedition.health(),
                tr!(messages, "hunger").to_lowercase(),
                expedition.hunger(),
                words::carried(journey, messages),
            ),
        }
    }

    fn hints(self, arrows: String, commands: &Commands, messages: Messages) -> Vec<Hint> {
        let mut hints = vec![
            (arrows, tr!(messages, "key-choose")),
            ("Enter".into(), tr!(messages, "key-confirm")),
        ];
        if self.taking.is_some() {
            hints.push(("Esc".into(), tr!(messages, "key-back")));
        } else {
            hints.extend(commands.hints(Command::works_while_choosing, messages));
        }
        hints
    }

    pub fn draw(
        self,
        frame: &mut Frame<'_>,
        expedition: &Expedition,
        commands: &Commands,
        messages: Messages,
    ) {
        let Some(journey) = expedition.journey() else { return };
        let area = hints::draw(frame, &self.hints("↑↓".into(), commands, messages));
        let panel = style::text_panel(&self.title(expedition, messages))
            .border_style(Style::new().fg(theme::AMBER));
        let area = style::draw_panel(frame, panel, area);
        let columns = area.width.min(100);
        let card = |(index, Card { name, note, text })| {
            let is_selected = index == self.selected;
            let (pointer, style) =
                if is_selected { ("› ", theme::SELECTED) } else { ("  ", theme::TITLE) };
            let name = Span::styled(format!(" {name} "), style);
            let head = Line::from(vec![
                pointer.into(),
                name,
                Span::styled(format!(" {note}"), theme::GOOD),
            ]);
            let body = widgets::wrapped(&text, columns.saturating_sub(4), Style::new());
            [head]
                .into_iter()
                .chain(body.into_iter().map(|line| format!("   {line}").into()))
                .collect()
        };
        let mut parts: Vec<Vec<Line>> =
            self.cards(expedition, journey, messages).into_iter().enumerate().map(card).collect();
        let context = self.context(expedition, journey, messages);
        parts.insert(0, widgets::wrapped(&context, columns, theme::STRONG));
        let spaced = parts.join(&Line::default());
        let lines = if spaced.len() <= area.height.into() { spaced } else { parts.concat() };
        frame.render_widget(Paragraph::new(lines), area);
    }

    /// The selected option, after all the rest unless that was told `before`.
    pub fn describe(
        self,
        before: Option<Self>,
        expedition: &Expedition,
        commands: &Commands,
        messages: Messages,
    ) -> Vec<String> {
        let Some(journey) = expedition.journey() else { return Vec::new() };
        let cards = self.cards(expedition, journey, messages);
        let mut lines = Vec::new();
        if before.is_none_or(|before| before.taking != self.taking) {
            let names: Vec<_> = cards.iter().map(|card| card.name.as_str()).collect();
            lines.extend([
                self.title(expedition, messages),
                names.join(", ") + ".",
                self.context(expedition, journey, messages),
                hints::sentence(&self.hints(tr!(messages, "plain-up-down"), commands, messages)),
            ]);
        }
        let Card { name, note, text } = &cards[self.selected];
        lines.push(format!("{}. {name}. {text} {note}", self.selected + 1).trim_end().to_owned());
        lines
    }
}
