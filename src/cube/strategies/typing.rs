//! Notation as people type it. The meaning is built alongside the text, never by reading it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cube::geometry::{Amount, Depth, Face, Layer, Move, Turn};
use crate::cube::state::Algorithm;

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
    any::<(Move, bool, Index)>().prop_map(|(step, has_alias, suffix)| {
        let letter = char::from(step.layer().letter());
        let name = match step.layer().geometry() {
            (face, Depth::Wide) if has_alias => format!("{face}w"),
            (_, Depth::Slice) if has_alias => letter.to_ascii_lowercase().into(),
            (_, Depth::Whole) if has_alias => letter.to_ascii_uppercase().into(),
            _ => letter.into(),
        };
        let suffixes: &[&str] = match step.amount() {
            Amount::Clockwise => &["", "", "1"],
            // After a bracket, or alone in one, a plain `x2` could be a repeat.
            Amount::Half if step.layer() == Layer::X => &["2'", "'2", "²", "^2"],
            Amount::Half => &["2", "2'", "'2", "²", "^2"],
            Amount::Counterclockwise => &["'", "’", "′", "`", "´", "i", "-", "1'"],
        };
        (name + suffixes[suffix.index(suffixes.len())], Algorithm::from_iter([step]))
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
        let (mut text, mut meaning) = (String::new(), Algorithm::new());
        for (gap, (word, moves)) in words {
            // Only a face in upper case may touch what came before, and a prime must show that the
            // two are no label.
            let may_touch = word.starts_with(['U', 'R', 'F', 'D', 'L', 'B'])
                && !text.ends_with(|last: char| last.is_ascii_lowercase() || last == '-')
                && (text.ends_with(['\'', ')', ']']) || word.ends_with(['\'', '’']));
            if !text.is_empty() {
                text += if gap.is_empty() && !may_touch { " " } else { gap };
            }
            text += &word;
            meaning.extend(moves);
        }
        (text, meaning)
    })
}

fn bracket(part: impl Strategy<Value = Typed>) -> impl Strategy<Value = Typed> {
    let exponents = select(&[("", 1), ("2", 2), ("3", 3), ("*2", 2), ("'", -1), ("2'", -2)][..]);
    (0..3, proptest::array::uniform2(part), exponents).prop_map(
        |(kind, [(a_text, a), (b_text, b)], (suffix, times))| {
            let (text, once) = match kind {
                0 => (format!("({a_text})"), a),
                1 => (
                    format!("[{a_text}, {b_text}]"),
                    a.then(&b).then(&a.inverse()).then(&b.inverse()),
                ),
                _ => (format!("[{a_text}: {b_text}]"), a.then(&b).then(&a.inverse())),
            };
            let once = if times < 0 { once.inverse() } else { once };
            (text + suffix, (0..i32::abs(times)).flat_map(|_| &once).collect())
        },
    )
}
