//! The rules of `explorer`, a survival expedition in the terminal.
//!
//! This library is **not a public API**. It exists so that the program, its tests and its balance
//! bot play by one set of rules, and any release may change it.

#[doc(hidden)]
pub mod rules;
