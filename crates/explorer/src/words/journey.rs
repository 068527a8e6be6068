//! Relics, enemies, lands and ranks.

use explorer::rules::{
    Attack, BAIT_PRICE, Discovery, FOG_MEMORY, FOX_MEAL, Foe, HUNTING_RANGE, Hardship, Journey,
    LANDS, Land, Rank, Relic, Reward,
};
use termio::lang::Messages;
use termio::tr;

pub fn relic(relic: Relic, messages: Messages) -> String {
    match relic {
        Relic::Compass => tr!(messages, "relic-compass"),
        Relic::Spyglass => tr!(messages, "relic-spyglass"),
        Relic::Lantern => tr!(messages, "relic-lantern"),
        Relic::Piglet => tr!(messages, "relic-piglet"),
        Relic::Raven => tr!(messages, "relic-raven"),
        Relic::Pick => tr!(messages, "relic-pick"),
        Relic::Pole => tr!(messages, "relic-pole"),
        Relic::Boots => tr!(messages, "relic-boots"),
        Relic::Cloak => tr!(messages, "relic-cloak"),
        Relic::Hourglass => tr!(messages, "relic-hourglass"),
        Relic::Bait => tr!(messages, "relic-bait"),
        Relic::Rope => tr!(messages, "relic-rope"),
        Relic::Sling => tr!(messages, "relic-sling"),
        Relic::Spear => tr!(messages, "relic-spear"),
        Relic::Shield => tr!(messages, "relic-shield"),
        Relic::Monocle => tr!(messages, "relic-monocle"),
        Relic::Knife => tr!(messages, "relic-knife"),
        Relic::Fang => tr!(messages, "relic-fang"),
        Relic::Knapsack => tr!(messages, "relic-knapsack"),
        Relic::Kettle => tr!(messages, "relic-kettle"),
        Relic::Feather => tr!(messages, "relic-feather"),
    }
}

pub fn relics(list: &[Relic], messages: Messages) -> String {
    list.iter().map(|&each| relic(each, messages)).collect::<Vec<_>>().join(", ")
}

/// As a sentence.
pub fn carried(journey: &Journey, messages: Messages) -> String {
    let (count, room) = (journey.relics.len(), journey.room.get());
    tr!(messages, "carried", count = count, room = room, names = relics(&journey.relics, messages))
}

/// What it does, in two lines.
pub fn relic_rule(relic: Relic, messages: Messages) -> String {
    let power = relic.power();
    match relic {
        Relic::Compass => tr!(messages, "rule-compass", power = power),
        Relic::Spyglass => tr!(messages, "rule-spyglass", power = power),
        Relic::Lantern => tr!(messages, "rule-lantern", power = power),
        Relic::Piglet => tr!(messages, "rule-piglet", power = power),
        Relic::Raven => tr!(messages, "rule-raven", power = power),
        Relic::Pick => tr!(messages, "rule-pick", power = power),
        Relic::Pole => tr!(messages, "rule-pole", power = power),
        Relic::Boots => tr!(messages, "rule-boots", power = power),
        Relic::Cloak => tr!(messages, "rule-cloak", power = power),
        Relic::Hourglass => tr!(messages, "rule-hourglass", power = power),
        Relic::Bait => tr!(messages, "rule-bait", price = BAIT_PRICE),
        Relic::Rope => tr!(messages, "rule-rope"),
        Relic::Sling => tr!(messages, "rule-sling", power = power),
        Relic::Spear => tr!(messages, "rule-spear"),
        Relic::Shield => tr!(messages, "rule-shield"),
        Relic::Monocle => tr!(messages, "rule-monocle", power = power),
        Relic::Knife => tr!(messages, "rule-knife", power = power),
        Relic::Fang => tr!(messages, "rule-fang", power = power),
        Relic::Knapsack => tr!(messages, "rule-knapsack", power = power),
        Relic::Kettle => tr!(messages, "rule-kettle", power = power),
        Relic::Feather => tr!(messages, "rule-feather", power = power),
    }
}

/// What it has just done.
pub fn relic_deed(relic: Relic, amount: i32, messages: Messages) -> String {
    match relic {
        Relic::Spyglass => tr!(messages, "deed-spyglass"),
        Relic::Raven => tr!(messages, "deed-raven"),
        Relic::Pick => tr!(messages, "deed-pick", amount = amount),
        Relic::Pole => tr!(messages, "deed-pole", amount = amount),
        Relic::Hourglass => tr!(messages, "deed-hourglass", amount = amount),
        Relic::Bait => tr!(messages, "deed-bait", amount = amount),
        Relic::Rope => tr!(messages, "deed-rope"),
        Relic::Sling => tr!(messages, "deed-sling"),
        Relic::Shield => tr!(messages, "deed-shield"),
        Relic::Knife => tr!(messages, "deed-knife", amount = amount),
        Relic::Feather => tr!(messages, "deed-feather", amount = amount),
        Relic::Fang | Relic::Kettle => {
            tr!(messages, "deed-heals", relic = self::relic(relic, messages), amount = amount)
        }
        // These work without an event.
        Relic::Compass
        | Relic::Lantern
        | Relic::Piglet
        | Relic::Boots
        | Relic::Cloak
        | Relic::Spear
        | Relic::Monocle
        | Relic::Knapsack => self::relic(relic, messages),
    }
}

pub fn foe(foe: Foe, messages: Messages) -> String {
    match foe {
        Foe::Wanderer => tr!(messages, "foe-wanderer"),
        Foe::Fox => tr!(messages, "foe-fox"),
        Foe::Wolf => tr!(messages, "foe-wolf"),
        Foe::Snake => tr!(messages, "foe-snake"),
        Foe::Shade => tr!(messages, "foe-shade"),
        Foe::Guardian => tr!(messages, "foe-guardian"),
    }
}

/// Its name, and how it moves and fights.
pub fn foe_rule(foe: Foe, messages: Messages) -> String {
    match foe {
        Foe::Wanderer => tr!(messages, "rule-wanderer"),
        Foe::Fox => tr!(messages, "rule-fox", meal = FOX_MEAL),
        Foe::Wolf => tr!(messages, "rule-wolf", range = HUNTING_RANGE),
        Foe::Snake => tr!(messages, "rule-snake"),
        Foe::Shade => tr!(messages, "rule-shade"),
        Foe::Guardian => tr!(messages, "rule-guardian"),
    }
}

/// What to beware of in a round, if anything.
pub fn attack(attack: Attack, messages: Messages) -> Option<String> {
    match attack {
        Attack::Plain | Attack::Named => None,
        Attack::Mirrored => Some(tr!(messages, "attack-mirrored")),
        Attack::Feint => Some(tr!(messages, "attack-feint")),
        Attack::Double => Some(tr!(messages, "attack-double")),
    }
}

pub fn land(land: Land, messages: Messages) -> String {
    match land {
        Land::Meadows => tr!(messages, "land-meadows"),
        Land::Orchards => tr!(messages, "land-orchards"),
        Land::Forest => tr!(messages, "land-forest"),
        Land::Marsh => tr!(messages, "land-marsh"),
        Land::Desert => tr!(messages, "land-desert"),
        Land::Sanctuary => tr!(messages, "land-sanctuary"),
        Land::Ruins => tr!(messages, "land-ruins"),
    }
}

/// As in "Meadows, land 1 of 3".
pub fn whereabouts(journey: &Journey, messages: Messages) -> String {
    let name = land(journey.land(), messages);
    tr!(messages, "whereabouts", land = name, number = journey.lands.len(), lands = LANDS)
}

pub fn land_character(land: Land, messages: Messages) -> String {
    match land {
        Land::Meadows => tr!(messages, "about-meadows"),
        Land::Orchards => tr!(messages, "about-orchards"),
        Land::Forest => tr!(messages, "about-forest"),
        Land::Marsh => tr!(messages, "about-marsh", turns = FOG_MEMORY),
        Land::Desert => tr!(messages, "about-desert"),
        Land::Sanctuary => tr!(messages, "about-sanctuary"),
        Land::Ruins => tr!(messages, "about-ruins"),
    }
}

pub fn reward(reward: Reward, messages: Messages) -> String {
    match reward {
        Reward::Spring => tr!(messages, "reward-spring", health = Reward::SPRING_HEALTH),
        Reward::Satchel => tr!(messages, "reward-satchel"),
        Reward::Chart => tr!(messages, "reward-chart", count = Reward::CHARTED_TREASURES),
    }
}

/// What makes the rank harder than the first, if anything does.
pub fn hardships(rank: Rank, messages: Messages) -> Option<String> {
    let name = |hardship| match hardship {
        Hardship::MoreEnemies => tr!(messages, "hardship-enemies"),
        Hardship::LessFood => tr!(messages, "hardship-food"),
        Hardship::HarderBlows => tr!(messages, "hardship-blows"),
        Hardship::QuickerSignals => tr!(messages, "hardship-signals"),
    };
    let names: Vec<_> =
        Hardship::ALL.into_iter().filter(|&each| rank.has(each)).map(name).collect();
    (!names.is_empty())
        .then(|| tr!(messages, "hardships", rank = rank.get(), names = names.join(", ")))
}

pub fn discovery(discovery: Discovery, messages: Messages) -> String {
    match discovery {
        Discovery::Land(new) => land(new, messages),
        Discovery::Foe(new) => foe(new, messages),
        Discovery::Relic(new) => relic(new, messages),
    }
}

#[test]
fn every_rule_of_a_relic_fits_in_two_lines() {
    for &lang in termio::lang::Lang::ALL {
        for each in Relic::ALL {
            let rule = relic_rule(each, super::messages(lang));
            assert!(termio::width::wrap(&rule, 72).len() <= 2, "{rule}");
        }
    }
}
