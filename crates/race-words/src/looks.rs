//! The names of themes and tracks.

use race_core::board::look::{Theme, TrackShape};
use termio::lang::Messages;
use termio::tr;

pub fn theme_name(theme: Theme, m: Messages) -> String {
    match theme {
        Theme::Meadow => tr!(m, "theme-meadow"),
        Theme::Forest => tr!(m, "theme-forest"),
        Theme::Jungle => tr!(m, "theme-jungle"),
        Theme::Sea => tr!(m, "theme-sea"),
        Theme::Mountain => tr!(m, "theme-mountain"),
        Theme::Cave => tr!(m, "theme-cave"),
        Theme::Castle => tr!(m, "theme-castle"),
        Theme::Space => tr!(m, "theme-space"),
        Theme::Party => tr!(m, "theme-party"),
    }
}

/// What is drawn in a theme.
pub fn theme_about(theme: Theme, m: Messages) -> String {
    match theme {
        Theme::Meadow => tr!(m, "theme-about-meadow"),
        Theme::Forest => tr!(m, "theme-about-forest"),
        Theme::Jungle => tr!(m, "theme-about-jungle"),
        Theme::Sea => tr!(m, "theme-about-sea"),
        Theme::Mountain => tr!(m, "theme-about-mountain"),
        Theme::Cave => tr!(m, "theme-about-cave"),
        Theme::Castle => tr!(m, "theme-about-castle"),
        Theme::Space => tr!(m, "theme-about-space"),
        Theme::Party => tr!(m, "theme-about-party"),
    }
}

/// The emoji that stands for a theme.
pub fn theme_icon(theme: Theme) -> &'static str {
    match theme {
        Theme::Meadow => "🌼",
        Theme::Forest => "🌲",
        Theme::Jungle => "🌴",
        Theme::Sea => "⛵",
        Theme::Mountain => "🏔️",
        Theme::Cave => "💎",
        Theme::Castle => "🏰",
        Theme::Space => "🚀",
        Theme::Party => "🎈",
    }
}

pub fn track_name(shape: TrackShape, m: Messages) -> String {
    match shape {
        TrackShape::Rows => tr!(m, "track-rows"),
        TrackShape::Path => tr!(m, "track-path"),
        TrackShape::Spiral => tr!(m, "track-spiral"),
    }
}
