//! From a list of questions to a board: seeing what was read, saying how to read it, and ordering a
//! board for it. None of this keeps a state. A page sends all its choices each time.

mod choices;
mod order;
mod review;
mod sheet;

#[cfg(test)]
mod tests;

pub use choices::Choices;
pub(crate) use choices::swapped;
pub use order::{Order, Proposal};
pub use review::Review;
