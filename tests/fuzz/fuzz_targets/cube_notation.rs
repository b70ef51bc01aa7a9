#![cfg_attr(not(test), no_main)]

use tumble::cube::{Algorithm, Cube, Face, Move, Turn};
use tumble_fuzz::check_text;

const SEEDS: &[&str] = &["R", "U2", "M'", "x [R, U]2 (r U’)3 // a comment\r\n[F: D2]"];

tumble_fuzz::target!(SEEDS, |text: &str| {
    check_text::<Face>(text);
    check_text::<Move>(text);
    check_text::<Turn>(text);
    // Printing millions of moves would use up the run. The limit tests do that once.
    if text.parse::<Algorithm>().is_ok_and(|moves| moves.len() > 10_000) {
        return;
    }
    if let Some(moves) = check_text::<Algorithm>(text) {
        assert_eq!(Cube::SOLVED.apply(&moves), Cube::SOLVED.apply(&moves.simplify()));
    }
});
