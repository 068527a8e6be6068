//! The board editor.
