//! Checks a cube of your own against this one, through closures over strings.
//!
//! A sticker string is 54 of the letters URFDLB, in that order of faces. The cases are the same on
//! every run, and no environment variable changes them. Each kind of failure is reported once, with
//! the smallest case that was found for it.
//!
//! A panic in your closure counts as a failure, and prints nothing. For that the first check wraps
//! the process's panic hook, and passes on to it every panic from anywhere else.
//!
//! # Examples
//!
//! ```
//! use tumble::cube::check;
//!
//! // This validator only counts colours.
//! let is_legal = |stickers: &str| "URFDLB".chars().all(|face| stickers.matches(face).count() == 9);
//!
//! let mismatch = check::validation(is_legal).unwrap_err();
//! assert!(mismatch.scramble.is_empty());
//! assert!(is_legal(&mismatch.stickers));
//! assert!(mismatch.to_string().contains("a mirrored corner was accepted"));
//! assert!(mismatch.to_string().contains("a flipped edge was accepted"));
//! ```

mod moves;
mod reading;
mod run;
mod scans;

pub use moves::{moving, turning};
pub use reading::notation;
pub use run::Mismatch;
pub use scans::validation;
