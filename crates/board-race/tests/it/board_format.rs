//! The built-in boards, and the examples in the guide to the format.
