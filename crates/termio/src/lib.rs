//! What the programs share.

pub mod exit;
pub mod text;
