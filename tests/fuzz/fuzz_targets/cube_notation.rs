#![no_main]

use tumble::cube::{Algorithm, Cube};
use tumble_fuzz::check_text;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Printing millions of moves would use up the run. The limit tests do that once.
    if text.parse::<Algorithm>().is_ok_and(|moves| moves.len() > 10_000) {
        return;
    }
    if let Some(moves) = check_text::<Algorithm>(text) {
        assert_eq!(Cube::SOLVED.apply(&moves), Cube::SOLVED.apply(&moves.simplify()));
    }
});
