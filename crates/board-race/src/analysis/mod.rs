//! How long games on a board take and who wins them. Every move here comes from the one engine.

mod expected;
pub(crate) mod generate;

pub(crate) use expected::expected_turns;
