//! Names of stages and pieces that happen to be spelt with the letters of moves.

use alloc::string::String;

use crate::cube::geometry::Slot;
use crate::cube::text::notation::dialect::Dialect;
use crate::cube::text::notation::frame::Opener;
use crate::cube::text::notation::gaps::{LINE_ENDINGS, PAUSES, PRIMES, TIMES_SIGNS, is_word_start};
use crate::cube::text::notation::grammar::Reader;
use crate::cube::text::notation::words::Cursor;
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

impl Reader<'_> {
    /// Refuses the word that is next if it is a name, such as `F2L` or `UB`.
    pub(super) fn check_label(&self) -> Result<(), ParseError> {
        let (source, start, rest) = (self.cursor.source, self.cursor.at, self.cursor.rest());
        let len = rest.bytes().take(LONGEST_NAME + 1).take_while(u8::is_ascii_alphanumeric).count();
        let (word, after) = rest.split_at(len);
        let has_two_letters = word.bytes().filter(u8::is_ascii_alphabetic).nth(1).is_some();
        let has_amount = after.starts_with(|next| PRIMES.contains(next) || "²³^".contains(next));
        if !has_two_letters
            || has_amount
            || self.dialect == Dialect::MoveSet
            || !is_word_start(&source.0[..start])
            || self.is_in_square_brackets()
            || (is_few_faces(word) && self.is_between_moves(after))
        {
            return Ok(());
        }
        let singular = word.strip_suffix('s').unwrap_or(word);
        // `f2l` is caught here, and a word such as `Full` by its lower-case letters.
        let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
        let is_named = |name: &str| {
            if has_digit { name.eq_ignore_ascii_case(singular) } else { name == singular }
        };
        let is_name = NAMES.split(' ').any(is_named);
        let is_faces = || MOVE_GROUPS.contains(&word) || word.parse::<Slot>().is_ok();
        if is_name || (self.may_label_faces(word, after) && is_faces()) {
            let moves = spaced(word);
            let message = format_args!(
                "found `{word}`, which could mean a label, which goes after `//`, or the moves `{moves}`"
            );
            return Err(source.error(ParseErrorKind::Ambiguous, start..start + len, message));
        }
        Ok(())
    }

    fn is_in_square_brackets(&self) -> bool {
        self.outer.iter().chain([&self.frame]).any(|frame| frame.opener == Opener::Square)
    }

    /// Whether the word that is next has a move on each side of it, on its own line.
    fn is_between_moves(&self, after: &str) -> bool {
        let source = self.cursor.source;
        let has_earlier = self.outer.iter().chain([&self.frame]).any(|frame| frame.items > 0);
        // `(UB)` and `(UF UB)` are notes wherever they stand, and `(RU R')` is not.
        let opens_bracket = source.0[..self.cursor.at].trim_end().ends_with('(');
        let next = after.trim_start_matches(|next: char| {
            let is_space = next.is_whitespace() && !LINE_ENDINGS.contains(&next);
            is_space || PAUSES.contains(&next) || (!opens_bracket && "()[+,".contains(next))
        });
        let mut ahead = Cursor { source, at: source.offset_of(next) };
        let has_later = ahead.layer().is_some();
        let is_later_a_word = ahead.rest().starts_with(|next: char| next.is_ascii_uppercase());
        has_earlier && has_later && !(opens_bracket && is_later_a_word)
    }

    /// `RU` is surely moves in `(RU)3`, and as a whole text, which has nothing to label.
    fn may_label_faces(&self, word: &str, after: &str) -> bool {
        let is_exponent = |next: char| {
            next.is_ascii_digit() || PRIMES.contains(next) || TIMES_SIGNS.contains(&next)
        };
        let is_raised = after.strip_prefix(')').is_some_and(|next| next.starts_with(is_exponent));
        let is_whole_text = self.is_at_text_start() && after.trim_start().is_empty();
        let has_capitals = word.bytes().all(|letter| letter.is_ascii_uppercase());
        has_capitals && !is_raised && !is_whole_text
    }

    fn is_at_text_start(&self) -> bool {
        let source = self.cursor.source;
        source.0[source.start()..self.cursor.at].trim_end().is_empty()
    }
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
