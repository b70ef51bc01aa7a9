//! Gravity.
