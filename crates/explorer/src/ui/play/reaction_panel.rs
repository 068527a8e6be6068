//! The panel of a reaction test. Nothing in it moves during the wait, so the first change that
//! the eye catches is the signal.

use std::time::{Duration, Instant};

use explorer::rules::{Answer, Attack, Expedition, Foe, Reaction, Relic, Round, Stage, Test};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use termio::lang::Messages;
use termio::screen::{theme, widgets};
use termio::tr;

use super::{scenes, signal};
use crate::keymap::Keymap;
use crate::ui::style;
use crate::words;

/// The rounds, a scene, a gap and six lines of words.
const ROWS: u16 = 13;

#[derive(Debug)]
pub struct ReactionPanel {
    pub reaction: Reaction,
    /// These are kept here, since the expedition has moved on while the verdict is shown.
    test: Test,
    foe: Option<Foe>,
    attack: Attack,
    last_round: Round,
    damage: i32,
    has_rope: bool,
    is_journey: bool,
    follows_false_start: bool,
}

impl ReactionPanel {
    /// `None` if no test is due.
    pub fn begin(expedition: &mut Expedition, now: Instant) -> Option<Self> {
        let test = expedition.test()?;
        Some(Self {
            reaction: expedition.attempt(now)?,
            test,
            foe: expedition.opponent(),
            attack: expedition.attack(),
            last_round: expedition.last_round(),
            damage: expedition.damage(test),
            has_rope: expedition.is_ready(Relic::Rope),
            is_journey: expedition.plan().is_journey(),
            follows_false_start: false,
        })
    }

    /// Whether this attempt may be answered otherwise than the one before.
    pub fn is_changing(&self) -> bool {
        self.foe == Some(Foe::Guardian)
            || (self.follows_false_start && self.reaction.cue().is_some())
    }

    pub fn after_false_start(self) -> Self {
        Self { follows_false_start: true, ..self }
    }

    pub fn draw(
        &self,
        frame: &mut Frame<'_>,
        area: Rect,
        expedition: &Expedition,
        keymap: Keymap,
        messages: Messages,
    ) {
        let health = format!("{} {}", tr!(messages, "health"), expedition.health());
        let panel = widgets::panel(&self.title(messages))
            .border_style(Style::new().fg(theme::RED))
            .title(style::caption(&health, theme::STRONG.fg(Color::Reset)).right_aligned());
        let area = style::draw_panel(frame, panel, area);
        let (answer, words) = match self.reaction.stage() {
            Stage::Signal { .. } => {
                return signal::draw(frame, area, &self.reaction, keymap, messages);
            }
            Stage::Feint { .. } => return signal::draw_feint(frame, area, messages),
            Stage::Verdict { answer, taken, .. } => {
                (Some(answer), self.verdict(answer, taken, expedition, keymap, messages))
            }
            stage => (None, self.prompt(stage, expedition, messages)),
        };
        let mut lines = vec![self.rounds(answer)];
        lines.extend(scenes::lines(
            self.test,
            self.foe,
            answer,
            self.test == Test::Fight(self.last_round),
        ));
        lines.push(Line::default());
        lines.extend(words);
        frame.render_widget(
            Paragraph::new(lines).centered(),
            area.centered_vertically(Constraint::Length(ROWS)),
        );
    }

    /// The rounds won, lost and to come.
    fn rounds(&self, answer: Option<Answer>) -> Line<'static> {
        let Test::Fight(now) = self.test else { return Line::default() };
        let pip = |round: Round| match answer {
            _ if round < now => Span::styled(" ● ", theme::GOOD),
            _ if round > now => Span::styled(" · ", theme::FAINT),
            None => Span::styled(" ○ ", theme::STRONG),
            Some(Answer::InTime(_)) => Span::styled(" ● ", theme::GOOD),
            Some(_) => Span::styled(" × ", theme::BAD),
        };
        Round::ALL.into_iter().filter(|&round| round <= self.last_round).map(pip).collect()
    }

    pub fn title(&self, messages: Messages) -> String {
        match self.test {
            Test::Fight(round) if let Some(foe) = self.foe.filter(|_| self.is_journey) => {
                let (foe, rounds) =
                    (words::capitalized(&words::foe(foe, messages)), self.last_round as u8);
                tr!(messages, "reaction-foe", foe = foe, round = round as u8, rounds = rounds)
            }
            Test::Fight(round) => tr!(messages, "reaction-fight", round = round as u8),
            Test::Void => tr!(messages, "reaction-void"),
        }
    }

    /// What to do now, and what to do at the signal.
    pub fn instructions(&self, messages: Messages) -> [String; 2] {
        let now = match self.reaction.stage() {
            Stage::Wait { .. } if self.reaction.is_halfway() => tr!(messages, "reaction-again"),
            Stage::Wait { .. } => tr!(messages, "reaction-wait"),
            _ if self.follows_false_start => tr!(messages, "reaction-false-start"),
            _ => tr!(messages, "reaction-ready"),
        };
        let is_cued = self.reaction.cue().is_some();
        let how = if is_cued {
            tr!(messages, "reaction-how-cued")
        } else {
            tr!(messages, "reaction-how")
        };
        match words::attack(self.attack, messages) {
            Some(warning) if self.attack == Attack::Mirrored => [now, warning],
            Some(warning) => [now, format!("{warning}\n{how}")],
            None => [now, how],
        }
    }

    fn prompt(
        &self,
        stage: Stage,
        expedition: &Expedition,
        messages: Messages,
    ) -> Vec<Line<'static>> {
        let [now, how] = self.instructions(messages);
        let style =
            if matches!(stage, Stage::Wait { .. }) { theme::STRONG } else { theme::WARNING };
        let (limit, damage) = (self.reaction.limit().as_millis(), self.damage);
        let stakes = if self.has_rope {
            tr!(messages, "reaction-stakes-roped", limit = limit).into()
        } else if damage >= expedition.health().get() && !expedition.carries(Relic::Feather) {
            Line::styled(tr!(messages, "reaction-stakes-fatal", limit = limit), theme::BAD)
        } else {
            tr!(messages, "reaction-stakes", limit = limit, damage = damage).into()
        };
        let mut lines = vec![Line::styled(now, style), Line::default()];
        lines.extend(how.lines().map(|line| Line::from(line.to_owned())));
        if !matches!(self.attack, Attack::Plain | Attack::Named) {
            lines[2].style = theme::WARNING;
        }
        lines.push(stakes);
        lines
    }

    fn verdict(
        &self,
        answer: Answer,
        taken: Option<Duration>,
        expedition: &Expedition,
        keymap: Keymap,
        messages: Messages,
    ) -> Vec<Line<'static>> {
        let time = match (answer, taken) {
            (Answer::InTime(taken), _) => format!("{} ms", taken.as_millis()),
            (Answer::TooSlow, Some(taken)) => {
                tr!(messages, "reaction-late", millis = taken.as_millis())
            }
            (Answer::TooSlow, None) => tr!(messages, "reaction-slow"),
            (Answer::WrongKey, _) => tr!(messages, "wrong-key"),
            (Answer::Fooled, _) => tr!(messages, "fooled"),
        };
        let (result, style) = if answer.is_passed() {
            (words::success(self.test, messages), theme::GOOD)
        } else if self.has_rope {
            (tr!(messages, "deed-rope"), theme::WARNING)
        } else {
            (words::failure(self.test, self.damage, messages), theme::BAD)
        };
        let is_over = !answer.is_passed() || self.test == Test::Fight(self.last_round);
        let consequence = match (expedition.outcome(), self.foe.filter(|_| is_over)) {
            (Some(outcome), _) => words::headline(outcome, expedition, messages),
            (None, Some(_)) if answer.is_passed() => tr!(messages, "defeated-enemy"),
            (None, Some(Foe::Guardian)) if !self.has_rope => tr!(messages, "thrown-back"),
            (None, Some(_)) if !self.has_rope => tr!(messages, "drove-off"),
            (None, _) => String::new(),
        };
        let missed_cue = self.reaction.wanted().filter(|_| answer == Answer::WrongKey);
        let wanted = missed_cue.map(|cue| signal::wanted(cue, keymap, messages));
        let hint = expedition.outcome().is_none().then(|| tr!(messages, "reaction-hands-off"));
        vec![
            style::caption(&time, style.reversed()),
            Line::styled(wanted.unwrap_or_default(), theme::STRONG),
            Line::styled(result, style),
            Line::styled(consequence, theme::STRONG),
            Line::default(),
            Line::styled(hint.unwrap_or_default(), theme::FAINT),
        ]
    }
}
