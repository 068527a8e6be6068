//! The editor, in a pseudo-terminal.
