//! What an effect asks of players who have no computer. Nothing here gives an answer away.

use race_core::board::question::Consequences;
use race_core::{Action, Card, Effect, Movement, Question};
use race_words as words;
use termio::lang::Messages;
use termio::tr;

use super::photos;
use super::pile::{Form, Pile};
use super::typesetter::Item;
use crate::drawing::Paragraph;
use crate::question;

#[derive(Clone, Copy)]
pub struct Instructions<'a> {
    pub piles: &'a [Pile<'a>],
    pub messages: Messages,
}

impl Instructions<'_> {
    /// What to do for an effect. A question that `is_written` on its field is not repeated.
    pub fn of(self, effect: &Effect, is_written: bool) -> Item {
        let messages = self.messages;
        let (sentence, rows) = match effect {
            Effect::Act(_) | Effect::Hold => (words::effect(effect, messages), Vec::new()),
            Effect::Ask(asked) => {
                let lead = match (is_written, asked.answer()) {
                    (false, _) => run_together(&question::paragraphs(asked, messages)),
                    (true, Some(_)) => tr!(messages, "print-answer-field"),
                    (true, None) => tr!(messages, "print-do-field"),
                };
                let stakes = stakes(&asked.consequences, &[asked], |_| true, messages);
                let look = asked.picture.as_ref().map(|_| tr!(messages, "print-see-picture"));
                (words::sentences([look, Some(lead), Some(stakes)]), Vec::new())
            }
            Effect::Chance(_) => self.draw(effect, &Consequences::default()),
            Effect::Draw(draw) => self.draw(effect, &draw.consequences),
            Effect::Choose(options) => {
                let rows = options.iter().zip('A'..).flat_map(|(option, letter)| {
                    let Item { paragraph, rows } = match option.effect() {
                        Some(effect) => self.of(effect, false),
                        None => Item::plain(tr!(messages, "effect-stay"), Vec::new()),
                    };
                    let name = words::sentences([words::given_multiline(option.text(), messages)]);
                    let lead = format!("{letter}: {}", words::after_colon(&name));
                    [vec![Paragraph::new(lead.trim_end(), paragraph.plain)], rows].concat()
                });
                (tr!(messages, "print-choose"), rows.collect())
            }
        };
        Item::plain(sentence, rows)
    }

    /// How to draw a card, and the chart for it if a die does the drawing.
    fn draw(self, effect: &Effect, drawer: &Consequences) -> (String, Vec<Paragraph>) {
        let messages = self.messages;
        let Some(pile) = self.piles.iter().find(|pile| pile.serves(effect)) else {
            return (words::effect(effect, messages), Vec::new());
        };
        let (deck, mut rows) = (pile.title.as_str(), Vec::new());
        let how = match &pile.form {
            Form::Cards(_) if pile.put_back => tr!(messages, "print-draw-card", deck = deck),
            Form::Cards(_) => tr!(messages, "effect-draw", deck = deck),
            Form::Spinner if Pile::spinners(self.piles).count() == 1 => tr!(messages, "print-spin"),
            Form::Spinner => tr!(messages, "print-spin-named", deck = deck),
            Form::Chart(chart) => {
                let outcomes = pile.cards.iter().map(|card| {
                    let look = photos::of_card(card).map(|_| tr!(messages, "print-see-picture"));
                    words::sentences([look, Some(run_together(&card_words(card, messages)))])
                });
                let spare =
                    chart.spare.iter().map(|ways| (ways, tr!(messages, "print-throw-anew")));
                let all = chart.rows.iter().zip(outcomes).chain(spare);
                rows.extend(all.map(|(ways, outcome)| {
                    Paragraph::new(format!("{}:", chart.pips(ways)), outcome)
                }));
                match chart.throws {
                    1 => tr!(messages, "print-throw-once"),
                    throws => tr!(messages, "print-throw-often", throws = throws),
                }
            }
        };
        let asked: Vec<_> = pile.cards.iter().filter_map(Card::question).collect();
        let leaves_open = |right| asked.iter().any(|one| one.consequences.given(right).is_none());
        let mut stakes = stakes(drawer, &asked, leaves_open, messages);
        if !stakes.is_empty() && asked.iter().any(|one| one.consequences != Consequences::default())
        {
            stakes = tr!(messages, "print-unless-card", stakes = stakes);
        }
        (words::sentences([Some(how), Some(stakes)]), rows)
    }
}

/// All that a card says: its story, then in bold what it asks or does.
pub fn card_words(card: &Card, messages: Messages) -> Vec<Paragraph> {
    let mut paragraphs = super::prose(card.text(), messages);
    if let Some(asked) = card.question() {
        paragraphs.extend(question::paragraphs(asked, messages));
        let is_given = |is_right| asked.consequences.given(is_right).is_some();
        paragraphs.push(Paragraph::plain(stakes(
            &asked.consequences,
            &[asked],
            is_given,
            messages,
        )));
    } else if (paragraphs.is_empty() && card.picture.is_none()) || !does_nothing(card.action()) {
        paragraphs.push(Paragraph::bold(words::action(card.action(), messages)));
    }
    paragraphs
}

/// What follows from a right and from a wrong answer. `is_wanted` says which of the two to tell.
fn stakes(
    consequences: &Consequences,
    questions: &[&Question],
    is_wanted: impl Fn(bool) -> bool,
    messages: Messages,
) -> String {
    let is_task = questions.iter().all(|question| question.answer().is_none());
    let follows = |is_right: bool| {
        let (given, action) = (consequences.given(is_right), consequences.action(is_right));
        let story = words::given_multiline(given.and_then(|given| given.text.as_ref()), messages);
        let does = if does_nothing(action) {
            (given.is_some() && story.is_none()).then(|| tr!(messages, "effect-stay"))
        } else {
            Some(words::action(action, messages))
        };
        let does = Some(words::sentences([story, does])).filter(|does| !does.is_empty())?;
        is_wanted(is_right)
            .then(|| words::consequence(words::after_colon(&does), is_task, is_right, messages))
    };
    words::sentences([follows(true), follows(false)])
}

fn does_nothing(Action { movement, skip, again }: Action) -> bool {
    matches!(movement, None | Some(Movement::Move(0))) && skip == 0 && !again
}

/// The paragraphs as the sentences of one.
pub fn run_together(paragraphs: &[Paragraph]) -> String {
    words::sentences(paragraphs.iter().map(|paragraph| Some(paragraph.text())))
}
