//! The die.
