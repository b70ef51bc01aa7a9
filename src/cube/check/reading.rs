//! The check of a user's notation reader. Each text is written together with what it means.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::cube::check::mismatch::Mismatch;
use crate::cube::check::run::{Failure, run, scrambles};
use crate::cube::geometry::{Amount, Layer, Move, Turn};
use crate::cube::state::{Algorithm, Cube};

/// The scrambles that are written in each style: all of up to two turns, and some longer ones.
const SCRAMBLES: usize = 1024;

/// A way to write some face turns, as a text and the moves that it means.
type Writer = fn(&Algorithm) -> (String, Algorithm);

const STYLES: &[(&str, Writer)] = &[
    ("wide moves", |turns| plain(relayered(turns, &Layer::ALL[6..12]))),
    ("wide moves with `w`", |turns| {
        let moves = relayered(turns, &Layer::ALL[6..12]);
        let text = moves.competition().to_string();
        (text, moves)
    }),
    ("slices", |turns| plain(relayered(turns, &[Layer::M, Layer::E, Layer::S]))),
    ("rotations", |turns| plain(relayered(turns, &[Layer::X, Layer::Y, Layer::Z]))),
    ("rotations in brackets", |turns| {
        let moves = relayered(turns, &[Layer::X, Layer::Y, Layer::Z]);
        (moves.iter().map(|step| format!("({step})")).collect::<Vec<_>>().join(" "), moves)
    }),
    ("half turns with a prime", |turns| respelled(turns, "2", "2'")),
    ("three quarter turns", |turns| respelled(turns, "'", "3")),
    ("curly primes", |turns| respelled(turns, "'", "’")),
    ("moves with no spaces", |turns| respelled(turns, " ", "")),
    ("runs of white space", |turns| respelled(turns, " ", " \t ")),
    ("no-break spaces", |turns| respelled(turns, " ", "\u{a0}")),
    ("line endings", |turns| respelled(turns, " ", "\r\n")),
    ("spaces at the ends", |turns| (format!(" {turns} \n"), turns.clone())),
    ("a byte-order mark", |turns| (format!("\u{feff}{turns}"), turns.clone())),
    ("line comments", |turns| respelled(turns, " ", " // F2L\n")),
    ("block comments", |turns| respelled(turns, " ", " /* F2L */ ")),
    ("a length note", |turns| (format!("{turns} ({}f)", turns.len()), turns.clone())),
    ("groups", |turns| (format!("({turns})"), turns.clone())),
    ("repeated groups", |turns| (format!("({turns})3"), thrice(turns))),
    ("inverted groups", |turns| (format!("({turns})'"), turns.inverse())),
    ("commutators", |turns| {
        let (a, b) = halves(turns);
        (format!("[{a}, {b}]"), conjugate(&a, &b).then(&b.inverse()))
    }),
    ("conjugates", |turns| {
        let (a, b) = halves(turns);
        (format!("[{a}: {b}]"), conjugate(&a, &b))
    }),
    // This crate refuses these two. To read them as repeats is fair, but not as rotations.
    ("a repeat with `x`", |turns| (format!("({turns}) x3"), thrice(turns))),
    ("a repeat in brackets", |turns| (format!("{turns} (x3)"), thrice(turns))),
];

const NOT_NOTATION: &[(&str, &[&str])] = &[
    ("an unknown letter", &["T", "R T U"]),
    ("a stray character", &["R ? U", "R U$", "R é U"]),
    ("an amount with no move", &["2", "'"]),
    ("an unmatched bracket", &["(R U", "R U)", "[R, U", "[R, U)"]),
];

#[derive(Clone, Copy)]
enum Question {
    Plain,
    Styled(&'static str, Writer),
    Nonsense(&'static str, &'static str),
}

/// Checks a closure that reads notation. It gives the moves that it read, in plain notation with
/// spaces between them, or `None` if it refuses the text.
///
/// It must read plain face turns, and refuse what is not notation at all. Other spellings it may
/// refuse, but not misread: wide moves, slices, rotations, primes, spaces, comments, groups, repeats,
/// commutators and conjugates. Moves are compared by their effect, grip included.
///
/// # Errors
///
/// For each spelling that it misreads, and each kind of nonsense that it accepts, with the shortest
/// text found. If it fails on plain face turns, the rest is not tried.
///
/// # Examples
///
/// ```
/// use tumble::cube::{Move, check};
///
/// // This reader skips the words that it does not know.
/// let read = |text: &str| {
///     let words = text.split(' ').filter(|word| word.parse::<Move>().is_ok());
///     Some(words.collect::<Vec<_>>().join(" "))
/// };
/// assert!(check::notation(read).unwrap_err().to_string().contains("misread commutators"));
/// ```
pub fn notation(read: impl Fn(&str) -> Option<String>) -> Result<(), Mismatch> {
    let turns = Turn::ALL.map(Move::from);
    let samples = || scrambles(&turns).skip(1).take(SCRAMBLES);
    let judge = |case: &Mismatch, &question: &Question| {
        judge(question, &case.scramble, read(case.text.as_deref()?))
    };
    run(samples().map(|turns| (turns, Question::Plain)), pose, judge)?;

    let styled = STYLES.iter().flat_map(|&(style, write)| {
        samples().map(move |turns| (turns, Question::Styled(style, write)))
    });
    let nonsense = NOT_NOTATION.iter().flat_map(|&(kind, texts)| {
        texts.iter().map(move |text| (Algorithm::new(), Question::Nonsense(kind, text)))
    });
    run(styled.chain(nonsense), pose, judge)
}

fn pose(turns: Algorithm, &question: &Question) -> Mismatch {
    let (text, meaning) = match question {
        Question::Nonsense(_, text) => (text.into(), turns),
        // Shrinking may drop every turn, and no style is defined for none.
        _ if turns.is_empty() => return Mismatch::on(turns, Cube::SOLVED.to_string()),
        Question::Plain => plain(turns),
        Question::Styled(_, write) => write(&turns),
    };
    let stickers = Cube::SOLVED.apply(&meaning).to_string();
    Mismatch { text: Some(text), ..Mismatch::on(meaning, stickers) }
}

fn judge(question: Question, meaning: &Algorithm, answer: Option<String>) -> Option<Failure> {
    let effect = |moves: &Algorithm| Cube::SOLVED.apply(moves);
    let is_right =
        |answer: &str| answer.parse().is_ok_and(|moves| effect(&moves) == effect(meaning));
    let misread = |style: &str, answer: String| {
        (format!("misread {style}"), format!("found {answer:?}, expected \"{meaning}\""))
    };
    let (kind, details) = match (question, answer) {
        (Question::Plain, None) => ("refused face turns".into(), format!("expected \"{meaning}\"")),
        (_, None) => return None,
        (Question::Nonsense(kind, _), Some(answer)) => {
            (format!("accepted {kind}"), format!("found {answer:?}, expected a refusal"))
        }
        (_, Some(answer)) if is_right(&answer) => return None,
        (Question::Plain, Some(answer)) => misread("face turns", answer),
        (Question::Styled(style, _), Some(answer)) => misread(style, answer),
    };
    Some(Failure { kind, details })
}

fn plain(moves: Algorithm) -> (String, Algorithm) {
    (moves.to_string(), moves)
}

/// The same amounts, on these layers in place of the faces.
fn relayered(turns: &Algorithm, layers: &[Layer]) -> Algorithm {
    let layer = |turn: Move| layers[turn.layer().index() % layers.len()];
    turns.iter().map(|turn| Move::new(layer(turn), turn.amount())).collect()
}

fn respelled(turns: &Algorithm, usual: &str, other: &str) -> (String, Algorithm) {
    (turns.to_string().replace(usual, other), turns.clone())
}

/// Two parts, neither empty: a lone turn is paired with `R`.
fn halves(turns: &Algorithm) -> (Algorithm, Algorithm) {
    let (first, second) = turns.as_slice().split_at(turns.len().div_ceil(2));
    let other = [Move::new(Layer::R, Amount::Clockwise)];
    (Algorithm(first.into()), Algorithm(if second.is_empty() { &other } else { second }.into()))
}

fn conjugate(setup: &Algorithm, body: &Algorithm) -> Algorithm {
    setup.then(body).then(&setup.inverse())
}

fn thrice(turns: &Algorithm) -> Algorithm {
    turns.then(turns).then(turns)
}
