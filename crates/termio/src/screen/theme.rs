//! The common look. Colours are mid-tones that read on dark and on light backgrounds, no style
//! sets a background, and each highlight is also bold or reversed, so it survives `NO_COLOR`.

use ratatui::style::{Color, Style};

/// Danger and loss.
pub const RED: Color = Color::Indexed(167);
/// Safety and gain.
pub const GREEN: Color = Color::Indexed(35);
/// Caution, and things of value.
pub const AMBER: Color = Color::Indexed(172);
/// Keys and titles.
pub const BLUE: Color = Color::Indexed(33);
/// Surprises.
pub const PURPLE: Color = Color::Indexed(134);
/// A calm tone for whatever else must stand apart.
pub const TEAL: Color = Color::Indexed(37);

/// A heading.
pub const TITLE: Style = Style::new().fg(BLUE).bold();
/// The name of a key.
pub const KEY: Style = Style::new().fg(BLUE).bold();
/// Text that matters more than its neighbours.
pub const STRONG: Style = Style::new().bold();
/// Frames, hints and the past.
pub const FAINT: Style = Style::new().dim();
/// The chosen item.
pub const SELECTED: Style = Style::new().reversed().bold();
/// Good news.
pub const GOOD: Style = Style::new().fg(GREEN).bold();
/// A warning.
pub const WARNING: Style = Style::new().fg(AMBER).bold();
/// Bad news, or an error.
pub const BAD: Style = Style::new().fg(RED).bold();
