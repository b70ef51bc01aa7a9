//! The check of a user's notation reader. Each text is written together with what it means.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::cube::check::run::{Failure, Mismatch, Report, scrambles};
use crate::cube::geometry::{Amount, Layer, Move, Turn};
use crate::cube::state::{Algorithm, Cube};

/// The scrambles that are written in each style: all of up to two turns, and some longer ones.
const SCRAMBLES: usize = 1024;

/// A way to write some face turns, as a text and the moves that it means.
type Writer = fn(&Algorithm) -> (String, Algorithm);

const WIDE_LAYERS: [Layer; 6] = [Layer::Uw, Layer::Rw, Layer::Fw, Layer::Dw, Layer::Lw, Layer::Bw];

const STYLES: &[(&str, Writer)] = &[
    ("wide moves", |turns| plain(relayered(turns, &WIDE_LAYERS))),
    ("wide moves with `w`", |turns| {
        let moves = relayered(turns, &WIDE_LAYERS);
        let text = moves.competition().to_string();
        (text, moves)
    }),
    ("slices", |turns| plain(relayered(turns, &[Layer::M, Layer::E, Layer::S]))),
    ("rotations", |turns| plain(relayered(turns, &[Layer::X, Layer::Y, Layer::Z]))),
    ("rotations in brackets", |turns| {
        let moves = relayered(turns, &[Layer::X, Layer::Y, Layer::Z]);
        let words: Vec<String> = moves.iter().map(|mv| format!("({mv})")).collect();
        (words.join(" "), moves)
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
    /// The name of a style, and how to write in it.
    Styled(&'static str, Writer),
    /// A kind of nonsense, and a text of that kind.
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
    check_notation(&read)
}

/// The user's closure.
type Read<'a> = &'a dyn Fn(&str) -> Option<String>;

fn check_notation(read: Read<'_>) -> Result<(), Mismatch> {
    let scrambles = scrambles(&Turn::ALL.map(Move::from));
    // The first is empty.
    let samples = &scrambles[1..=SCRAMBLES];

    let mut report = Report::default();
    for turns in samples {
        ask(&mut report, Question::Plain, turns, read);
    }
    report.into_result()?;

    let mut report = Report::default();
    for &(style, write) in STYLES {
        for turns in samples {
            ask(&mut report, Question::Styled(style, write), turns, read);
        }
    }
    for &(kind, texts) in NOT_NOTATION {
        for text in texts {
            ask(&mut report, Question::Nonsense(kind, text), &Algorithm::new(), read);
        }
    }
    report.into_result()
}

fn ask(report: &mut Report, question: Question, turns: &Algorithm, read: Read<'_>) {
    report.try_case(turns, &|turns| pose(turns, question), &|case| {
        let answer = read(case.text.as_deref()?);
        judge(question, &case.scramble, answer)
    });
}

fn pose(turns: Algorithm, question: Question) -> Mismatch {
    let (text, meaning) = match question {
        Question::Nonsense(_, text) => (text.into(), turns),
        // Shrinking may drop every turn, and no style is defined for none.
        _ if turns.is_empty() => return Mismatch::on(turns, Cube::SOLVED.to_string()),
        Question::Plain => plain(turns),
        Question::Styled(_, write) => write(&turns),
    };
    let stickers = Cube::SOLVED.apply(&meaning).to_string();
    let mut case = Mismatch::on(meaning, stickers);
    case.text = Some(text);
    case
}

fn judge(question: Question, meaning: &Algorithm, answer: Option<String>) -> Option<Failure> {
    let Some(answer) = answer else {
        let Question::Plain = question else { return None };
        return Some(Failure::new("refused face turns".into(), format!("expected \"{meaning}\"")));
    };
    let style = match question {
        Question::Plain => "face turns",
        Question::Styled(style, _) => style,
        Question::Nonsense(kind, _) => {
            let details = format!("found {answer:?}, expected a refusal");
            return Some(Failure::new(format!("accepted {kind}"), details));
        }
    };
    let expected = Cube::SOLVED.apply(meaning);
    if answer.parse().is_ok_and(|moves| Cube::SOLVED.apply(&moves) == expected) {
        return None;
    }
    let details = format!("found {answer:?}, expected \"{meaning}\"");
    Some(Failure::new(format!("misread {style}"), details))
}

fn plain(moves: Algorithm) -> (String, Algorithm) {
    (moves.to_string(), moves)
}

/// The same amounts, on these layers in place of the faces.
fn relayered(turns: &Algorithm, layers: &[Layer]) -> Algorithm {
    let moves = turns.iter().map(|turn| {
        let layer = layers[turn.layer().index() % layers.len()];
        Move::new(layer, turn.amount())
    });
    moves.collect()
}

fn respelled(turns: &Algorithm, usual: &str, other: &str) -> (String, Algorithm) {
    (turns.to_string().replace(usual, other), turns.clone())
}

/// Two parts, neither empty: a lone turn is paired with `R`.
fn halves(turns: &Algorithm) -> (Algorithm, Algorithm) {
    let (first, second) = turns.as_slice().split_at(turns.len().div_ceil(2));
    let just_r = [Move::new(Layer::R, Amount::Clockwise)];
    let second = if second.is_empty() { &just_r } else { second };
    (Algorithm(first.into()), Algorithm(second.into()))
}

fn conjugate(setup: &Algorithm, body: &Algorithm) -> Algorithm {
    setup.then(body).then(&setup.inverse())
}

fn thrice(turns: &Algorithm) -> Algorithm {
    turns.then(turns).then(turns)
}
