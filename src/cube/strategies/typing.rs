//! Notation as people type it. The meaning is built alongside the text, never by reading it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cube::geometry::{Amount, Depth, Face, Layer, Move, Turn};
use crate::cube::state::Algorithm;

/// A text, and the moves that it means.
type Typed = (String, Algorithm);

pub(super) fn texts() -> impl Strategy<Value = Typed> {
    let moves = prop_oneof![9 => spelled_move(), 1 => joined_turns()];
    let words = moves.prop_recursive(3, 24, 4, |inner| bracket(sequence(inner, 4)));
    let starts = select(&["", "\u{feff}", "  ", "\n"][..]);
    let ends = select(&["", "\n", "\r\n", " // done", " (20f)"][..]);
    (starts, sequence(words, 12), ends)
        .prop_map(|(start, (text, meaning), end)| (format!("{start}{text}{end}"), meaning))
}

fn spelled_move() -> impl Strategy<Value = Typed> {
    any::<(Move, bool, Index)>().prop_map(|(mv, has_alias, suffix)| {
        let letter = char::from(mv.layer().letter());
        let name = match mv.layer().geometry() {
            (face, Depth::Wide) if has_alias => format!("{face}w"),
            (_, Depth::Slice) if has_alias => letter.to_ascii_lowercase().into(),
            (_, Depth::Whole) if has_alias => letter.to_ascii_uppercase().into(),
            _ => letter.into(),
        };
        let suffixes: &[&str] = match mv.amount() {
            Amount::Clockwise => &["", "", "1"],
            // After a bracket, or alone in one, a plain `x2` could be a repeat.
            Amount::Half if mv.layer() == Layer::X => &["2'", "'2", "²", "^2"],
            Amount::Half => &["2", "2'", "'2", "²", "^2"],
            Amount::Counterclockwise => &["'", "’", "′", "`", "´", "i", "-", "1'"],
        };
        (name + suffixes[suffix.index(suffixes.len())], Algorithm::from_iter([mv]))
    })
}

/// Two turns with no space, such as `RU'`.
fn joined_turns() -> impl Strategy<Value = Typed> {
    any::<(Face, Face)>().prop_map(|(first, last)| {
        let turns =
            [Turn::new(first, Amount::Clockwise), Turn::new(last, Amount::Counterclockwise)];
        (format!("{first}{last}'"), Algorithm::from_iter(turns))
    })
}

fn sequence(words: impl Strategy<Value = Typed>, most: usize) -> impl Strategy<Value = Typed> {
    const GAPS: [&str; 10] =
        [" ", " ", " ", "", "  ", "\u{a0}", "\r\n", " . ", " /* pause */ ", " // pair\n"];
    vec((select(&GAPS[..]), words), 0..=most).prop_map(|words: Vec<(&str, Typed)>| {
        let mut text = String::new();
        let mut meaning = Algorithm::new();
        for (gap, (word, moves)) in words {
            if !text.is_empty() {
                text += if gap.is_empty() && !may_touch(&text, &word) { " " } else { gap };
            }
            text += &word;
            meaning.extend(moves);
        }
        (text, meaning)
    })
}

/// Only a face in upper case may touch what came before, and a prime must show that the two are no
/// label.
fn may_touch(before: &str, word: &str) -> bool {
    word.starts_with(['U', 'R', 'F', 'D', 'L', 'B'])
        && !before.ends_with(|last: char| last.is_ascii_lowercase() || last == '-')
        && (before.ends_with(['\'', ')', ']']) || word.ends_with(['\'', '’']))
}

fn bracket(part: impl Strategy<Value = Typed>) -> impl Strategy<Value = Typed> {
    let kinds = 0..3;
    let parts = proptest::array::uniform2(part);
    let exponents = select(&[("", 1), ("2", 2), ("3", 3), ("*2", 2), ("'", -1), ("2'", -2)][..]);
    (kinds, parts, exponents).prop_map(|(kind, parts, (suffix, times))| {
        let (text, once) = bracketed(kind, parts);
        let once = if times < 0 { once.inverse() } else { once };
        let meaning = (0..i32::abs(times)).flat_map(|_| &once).collect();
        (text + suffix, meaning)
    })
}

/// A group, a commutator or a conjugate, for the `kind` 0, 1 or 2.
fn bracketed(kind: i32, [(a_text, a), (b_text, b)]: [Typed; 2]) -> Typed {
    let conjugate = a.then(&b).then(&a.inverse());
    match kind {
        0 => (format!("({a_text})"), a),
        1 => (format!("[{a_text}, {b_text}]"), conjugate.then(&b.inverse())),
        _ => (format!("[{a_text}: {b_text}]"), conjugate),
    }
}
