//! What line mode, the full screen and the commands share to write to a terminal.

pub mod report;
pub mod stdout;
pub mod track;
