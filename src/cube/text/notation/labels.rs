//! Names of stages and pieces that happen to be spelt with the letters of moves.

use alloc::string::String;

use crate::cube::geometry::Slot;
use crate::cube::text::notation::cursor::Cursor;
use crate::cube::text::notation::syntax::{PAUSES, PRIMES, TIMES_SIGNS, is_space, is_word_start};
use crate::{ParseError, ParseErrorKind};

/// Stages, methods and the other words of algorithm sheets. Any word with a letter that is no move,
/// such as `OLL`, is refused without being listed.
const NAMES: &str = "\
    F2L F2L1 F2L2 F2L3 F2L4 F3L L2L LL ELL LS LSLL ELS MLS RLS BLE \
    ZB ZBLL ZBLS ZBF2L ZZ ZZLL ZZF2L \
    FB SB F2B FS SS FBDR LSE LR ULUR DFDB L2E L3E L4E L5E L6E L7E L8E L9E \
    DR BLD MBLD BUFFER FULL FREE SEXY SLED SUB RED BLUE";

/// How sheets say which layers an algorithm turns, where that is not also the name of a piece.
const MOVE_GROUPS: [&str; 7] = ["MU", "RUD", "RUL", "RUS", "RUM", "LUD", "RUFD"];

/// No name is longer, even in the plural.
const LONGEST_NAME: usize = 7;

/// A word of two letters or more, which could be a label.
pub(super) struct Word<'a> {
    /// At its start.
    cursor: Cursor<'a>,
    letters: &'a str,
    /// The rest of the text.
    after: &'a str,
}

impl<'a> Word<'a> {
    /// The word that starts here, unless it has an amount, which shows that it is moves.
    #[inline]
    pub(super) fn at(cursor: Cursor<'a>) -> Option<Self> {
        let rest = cursor.rest();
        let len = rest.bytes().take(LONGEST_NAME + 1).take_while(u8::is_ascii_alphanumeric).count();
        let (letters, after) = rest.split_at(len);
        let has_two_letters = letters.bytes().filter(u8::is_ascii_alphabetic).nth(1).is_some();
        if !has_two_letters || !is_word_start(cursor.since(0)) {
            return None;
        }
        let has_amount = after.starts_with(|next| PRIMES.contains(next) || "²³^".contains(next));
        (!has_amount).then_some(Self { cursor, letters, after })
    }

    /// Whether it is a few plain turns with no spaces, and another move follows on its line.
    pub(super) fn is_turns_before_move(&self) -> bool {
        if !is_few_faces(self.letters) {
            return false;
        }
        // `(UB)` and `(UF UB)` are notes wherever they stand, and `(RU R')` is not.
        let opens_bracket = self.cursor.since(0).trim_end().ends_with('(');
        let next = self.after.trim_start_matches(|next: char| {
            is_space(next) || PAUSES.contains(&next) || (!opens_bracket && "()[+,".contains(next))
        });
        let Some(after_layer) = self.cursor.after_layer(next) else { return false };
        let is_another_word = after_layer.starts_with(|next: char| next.is_ascii_uppercase());
        !(opens_bracket && is_another_word)
    }

    /// Refuses it if it is a name, such as `F2L` or `UB`.
    pub(super) fn check(&self) -> Result<(), ParseError> {
        if !self.is_listed_name() && !self.names_faces() {
            return Ok(());
        }
        let word = self.letters;
        let moves = spaced(word);
        let message = format_args!(
            "found `{word}`, which could mean a label, which goes after `//`, or the moves `{moves}`"
        );
        let start = self.cursor.at();
        Err(self.cursor.source().error(
            ParseErrorKind::Ambiguous,
            start..start + word.len(),
            message,
        ))
    }

    fn is_listed_name(&self) -> bool {
        let singular = self.letters.strip_suffix('s').unwrap_or(self.letters);
        let mut names = NAMES.split(' ');
        // `f2l` is caught here, and a word such as `Full` by its lower-case letters.
        if self.letters.bytes().any(|byte| byte.is_ascii_digit()) {
            names.any(|name| name.eq_ignore_ascii_case(singular))
        } else {
            names.any(|name| name == singular)
        }
    }

    /// Whether it names a piece or a group of moves. `RU` is surely moves in `(RU)3`, and as a whole
    /// text, which has nothing to label.
    fn names_faces(&self) -> bool {
        let has_capitals = self.letters.bytes().all(|letter| letter.is_ascii_uppercase());
        let has_exponent = self.after.strip_prefix(')').is_some_and(starts_exponent);
        if !has_capitals || has_exponent || self.is_whole_text() {
            return false;
        }
        MOVE_GROUPS.contains(&self.letters) || self.letters.parse::<Slot>().is_ok()
    }

    fn is_whole_text(&self) -> bool {
        let before = self.cursor.since(self.cursor.source().start());
        before.trim_end().is_empty() && self.after.trim_start().is_empty()
    }
}

fn starts_exponent(text: &str) -> bool {
    text.starts_with(|next: char| {
        next.is_ascii_digit() || PRIMES.contains(next) || TIMES_SIGNS.contains(&next)
    })
}

/// Whether the word is what a slip of the space bar makes of a few plain turns, such as `RU` or
/// `FB`. `F2L` and `ZBLL` are far more often names.
fn is_few_faces(word: &str) -> bool {
    let has_repeat = word.as_bytes().windows(2).any(|pair| pair[0] == pair[1]);
    let has_only_faces = word.chars().all(|letter| "URFDLB".contains(letter));
    MOVE_GROUPS.contains(&word) || (word.len() <= 3 && has_only_faces && !has_repeat)
}

/// The word with a space before each letter but the first.
fn spaced(word: &str) -> String {
    let mut moves = String::new();
    for character in word.chars() {
        if character.is_ascii_alphabetic() && !moves.is_empty() {
            moves.push(' ');
        }
        moves.push(character);
    }
    moves
}
