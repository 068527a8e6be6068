//! Messages during play that are not events of the journal, such as why a key did nothing.

use explorer::rules::{Cell, Foe, Relic, Stop};
use termio::lang::Messages;
use termio::tr;

use super::commands::{Command, Commands};
use crate::words;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// A key did nothing.
    WhichKeys,
    /// A key was ignored, since it would have bumped again.
    StillBlocked,
    RunWhere,
    NoFighting,
    Stopped(Stop),
    NewEnemy(Foe),
    Spent(Relic),
    NoTarget(Relic),
    HuntBegan,
    HuntEnded,
    ClockNotStarted,
    Paused,
    Unpaused,
}

impl Notice {
    pub fn text(self, commands: &Commands, messages: Messages) -> Option<String> {
        Some(match self {
            Self::WhichKeys => {
                let help = tr!(messages, "help-key", key = commands.help_key());
                format!("{} {help}", words::movement_keys(commands.keymap, messages))
            }
            Self::StillBlocked | Self::Stopped(Stop::Blocked(Cell::Obstacle)) => {
                tr!(messages, "stop-obstacle")
            }
            Self::RunWhere => tr!(messages, "run-where"),
            Self::NoFighting => {
                tr!(messages, "no-fighting", key = commands.label(Command::Whistle))
            }
            Self::Stopped(Stop::NoneKnown(Cell::Food)) => tr!(messages, "no-food-known"),
            Self::Stopped(Stop::NoneKnown(_)) => tr!(messages, "no-treasure-known"),
            Self::Stopped(Stop::NoPath(Cell::Food)) => tr!(messages, "no-path-to-food"),
            Self::Stopped(Stop::NoPath(_)) => tr!(messages, "no-path-to-treasure"),
            Self::Stopped(Stop::Blocked(Cell::Enemy(_))) => tr!(messages, "stop-enemy"),
            Self::Stopped(Stop::Blocked(_)) => tr!(messages, "stop-void"),
            Self::Stopped(Stop::Threatened) => tr!(messages, "stop-threatened"),
            Self::Stopped(Stop::Sighted(cell)) => {
                tr!(messages, "stop-sighted", what = words::kind_of_cell(cell, messages))
            }
            // The status and the journal tell these.
            Self::Stopped(Stop::Hunted | Stop::Hungry | Stop::Event) => return None,
            Self::Stopped(Stop::NoWay) => tr!(messages, "no-way"),
            Self::NewEnemy(foe) => format!("{}: {}", foe.symbol(), words::foe_rule(foe, messages)),
            Self::Spent(tool) => tr!(messages, "tool-spent", relic = words::relic(tool, messages)),
            Self::NoTarget(tool) => {
                tr!(messages, "tool-no-target", relic = words::relic(tool, messages))
            }
            Self::HuntBegan => tr!(messages, "hunt-began"),
            Self::HuntEnded => tr!(messages, "hunt-ended"),
            Self::ClockNotStarted => tr!(messages, "clock-not-started"),
            Self::Paused => tr!(messages, "paused", key = commands.label(Command::Pause)),
            Self::Unpaused => tr!(messages, "unpaused"),
        })
    }
}
