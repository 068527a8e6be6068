//! The journal's events.

use explorer::rules::{Event, Round, Sky, Test};
use termio::lang::Messages;
use termio::tr;

use super::journey::{foe, land, relic, relic_deed, reward};

pub fn event(event: Event, messages: Messages) -> String {
    match event {
        Event::HitObstacle { damage } => tr!(messages, "hit-obstacle", damage = damage),
        Event::Ate { gain } => tr!(messages, "ate", gain = gain),
        Event::FoundTreasure { count } => tr!(messages, "found-treasure", count = count),
        Event::Starved { damage } => tr!(messages, "starved", damage = damage),
        Event::MetEnemy => tr!(messages, "met-enemy"),
        Event::DefeatedEnemy => tr!(messages, "defeated-enemy"),
        Event::MetVoid => tr!(messages, "met-void"),
        Event::InTime { test, millis } => format!("{} ({millis} ms)", success(test, messages)),
        Event::TooSlow { test, damage } => failure(test, damage, messages),
        Event::WeatherBegan { sky: Sky::Fog, turns } => tr!(messages, "fog-began", turns = turns),
        Event::WeatherBegan { sky: Sky::Clear, turns } => {
            tr!(messages, "clear-began", turns = turns)
        }
        Event::WeatherEnded { sky: Sky::Fog } => tr!(messages, "fog-ended"),
        Event::WeatherEnded { sky: Sky::Clear } => tr!(messages, "clear-ended"),
        Event::Toughened { gain } => tr!(messages, "toughened", gain = gain),
        Event::Ambushed { damage } => tr!(messages, "ambushed", damage = damage),
        Event::HitAndRun { damage } => tr!(messages, "hit-and-run", damage = damage),
        Event::WrongKey { test, damage } => {
            format!("{} {}", tr!(messages, "wrong-key"), failure(test, damage, messages))
        }
        Event::Whistled { lured } => tr!(messages, "whistled", lured = lured),
        Event::DroveOff => tr!(messages, "drove-off"),
        Event::Fooled { test, damage } => {
            format!("{} {}", tr!(messages, "fooled"), failure(test, damage, messages))
        }
        Event::Sighted { foe: new } => tr!(messages, "sighted", foe = foe(new, messages)),
        Event::Faced { foe: faced } => tr!(messages, "faced", foe = foe(faced, messages)),
        Event::FoundTracks => tr!(messages, "found-tracks"),
        Event::RobbedFox { gain } => tr!(messages, "robbed-fox", gain = gain),
        Event::FoodStolen => tr!(messages, "food-stolen"),
        Event::TookRelic { relic: new, dropped: None } => {
            tr!(messages, "took-relic", relic = relic(new, messages))
        }
        Event::TookRelic { relic: new, dropped: Some(old) } => {
            let (new, old) = (relic(new, messages), relic(old, messages));
            tr!(messages, "swapped-relic", relic = new, dropped = old)
        }
        Event::Rested { gain } => tr!(messages, "rested", gain = gain),
        Event::RelicWorked { relic, amount } => relic_deed(relic, amount, messages),
        Event::Entered { land: new, reward: gift } => {
            tr!(messages, "entered", land = land(new, messages), reward = reward(gift, messages))
        }
        Event::LairRose => tr!(messages, "lair-rose"),
        Event::ThrownBack => tr!(messages, "thrown-back"),
    }
}

pub fn success(test: Test, messages: Messages) -> String {
    match test {
        Test::Fight(Round::First) => tr!(messages, "won-first"),
        Test::Fight(Round::Second) => tr!(messages, "won-second"),
        Test::Fight(Round::Third) => tr!(messages, "won-third"),
        Test::Void => tr!(messages, "won-void"),
    }
}

pub fn failure(test: Test, damage: i32, messages: Messages) -> String {
    match test {
        Test::Fight(Round::First) => tr!(messages, "lost-first", damage = damage),
        Test::Fight(Round::Second) => tr!(messages, "lost-second", damage = damage),
        Test::Fight(Round::Third) => tr!(messages, "lost-third", damage = damage),
        Test::Void => tr!(messages, "lost-void", damage = damage),
    }
}
