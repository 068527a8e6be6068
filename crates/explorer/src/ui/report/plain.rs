//! The report in lines of text, for a screen reader.

use explorer::rules::Position;
use termio::lang::Messages;
use termio::tr;

use super::{Report, story, summary};
use crate::ui::{hints, style};
use crate::words;

impl Report<'_> {
    pub(super) fn describe_summary(&self, messages: Messages) -> Vec<String> {
        let (expedition, tally) = (self.expedition, self.expedition.tally());
        let figures = tr!(
            messages,
            "plain-figures",
            treasures = tally.treasures,
            enemies = tally.enemies,
            steps = tally.steps,
            score = words::score(tally.score(), messages),
            health = expedition.health().get(),
        );
        let mut lines = vec![words::headline(self.debrief.outcome, self.expedition, messages)];
        let marks = Some(words::marks(expedition.plan(), messages))
            .filter(|marks| !marks.is_empty())
            .map(|marks| format!("({marks})"));
        let facts = summary::facts(expedition, self.debrief, messages)
            .map(|(label, value)| format!("{label}: {value}."));
        if let Some(journey) = expedition.journey() {
            let story =
                story::paragraphs(expedition, journey, self.stored.ranking.as_ref().ok(), messages);
            lines.extend(story.into_iter().map(|(text, _)| text));
            lines.push(words::seed_and_marks(expedition.plan(), messages));
        } else {
            lines.extend([figures, facts.into_iter().chain(marks).collect::<Vec<_>>().join(" ")]);
        }
        if let Ok(ranking) = &self.stored.ranking {
            lines.push(summary::ranking(ranking, messages));
            lines.extend(summary::share_line(expedition, ranking, messages));
            if self.has_won_expedition() {
                lines.extend(words::trophies_won(ranking.trophies, messages));
            }
        }
        lines.extend(self.suggestion_text(messages));
        lines.extend(self.error_text(messages));
        lines.push(hints::sentence(&self.hints(messages)));
        lines
    }

    pub(super) fn describe_events(&self, messages: Messages) -> Vec<String> {
        let journal = self.expedition.journal();
        journal.iter().map(|entry| style::entry(entry, messages).to_string()).collect()
    }

    /// What the layers of the map would show.
    pub(super) fn describe_map(&self, messages: Messages) -> Vec<String> {
        let route: Vec<_> = self.expedition.route().collect();
        let missed = |&treasure: &Position| {
            let (step, &nearest) =
                route.iter().enumerate().min_by_key(|(_, at)| at.distance(treasure))?;
            let offset = words::offset(nearest, treasure, messages);
            Some((step, tr!(messages, "plain-missed", step = step, offset = offset)))
        };
        let mut missed: Vec<_> = self.debrief.missed.iter().filter_map(missed).collect();
        missed.sort();
        let legs = |route| words::directions(route, messages);
        let par_route = tr!(messages, "plain-par-route", legs = legs(&self.debrief.par_route));
        let mut lines: Vec<_> = self.debrief.par().map(|_| par_route).into_iter().collect();
        lines.extend(self.debrief.par_starves().then(|| tr!(messages, "par-starves")));
        lines.extend(missed.into_iter().map(|(_, line)| line));
        // The player's own route comes last, since it can take minutes to hear.
        lines.push(tr!(messages, "plain-route", legs = legs(&route)));
        lines
    }
}
