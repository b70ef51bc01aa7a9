//! The ways to write a cube, and the flags that choose among them.

use std::fmt::Write;

use clap::{Args, ValueEnum};
use serde_json::json;
use tumble::cube::{
    Algorithm, Cube, HeldCube, Metric, Notation, ParseCubeError, StickerOrder, Stickers,
};

use crate::input::{Input, Line, Lines};
use crate::output::{Format, quote};
use crate::{Failure, Outcome, number, stickers};

/// The arguments of a subcommand that answers for each of some cubes.
#[derive(Args)]
pub(crate) struct Cubes {
    /// The cube. Without it, or for `-`, each line of standard input is one
    cube: Vec<String>,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    form: Form,
}

impl Cubes {
    pub(crate) fn form(&self) -> Form {
        self.form
    }

    /// Whether the cube is on the command line, and so the only one.
    pub(crate) fn is_one(&self) -> bool {
        !self.cube.is_empty() && self.cube != ["-"]
    }

    /// An entry for each cube, for [`Form::read`].
    pub(crate) fn lines(&self) -> Outcome<Lines> {
        const EXPECTED: &str = "one cube a line";
        match self.form.kind() {
            None => self.input.lines(&self.cube, EXPECTED).map(stickers::refuse_nets),
            Some(Kind::Stickers) => {
                let lines = self.input.lines_with_data(&self.cube, EXPECTED, stickers::is_row)?;
                Ok(stickers::gather_nets(lines))
            }
            Some(_) => self.input.lines(&self.cube, EXPECTED),
        }
    }
}

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "How cubes are written")]
pub(crate) struct Form {
    /// A cube is the moves that reach it from solved
    #[arg(long, group = "kind")]
    scramble: bool,
    /// A cube is a net or 54 stickers, in any six symbols
    #[arg(long, group = "kind", visible_alias = "scan")]
    stickers: bool,
    /// A cube is a Reid string, such as "UF UR UB ..."
    #[arg(long, group = "kind")]
    reid: bool,
    /// A cube is its number, from 1
    #[arg(long, group = "kind")]
    number: bool,
    /// Read scrambles in this dialect
    #[arg(long, ignore_case = true, conflicts_with_all = ["stickers", "reid", "number", "order"])]
    dialect: Option<Dialect>,
    /// Read stickers in this order
    #[arg(long, ignore_case = true, conflicts_with_all = ["scramble", "reid", "number"])]
    order: Option<Order>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Scramble,
    Stickers,
    Reid,
    Number,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dialect {
    /// Round brackets group moves
    Standard,
    /// Moves in round brackets are on the inverse cube
    FewestMoves,
    /// Commutators need no square brackets
    Blindfolded,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    /// Face by face, as Kociemba's solver has them
    Urfdlb,
    /// Face by face, as they lie in the net
    Ulfrbd,
    /// The net, row by row
    NetRows,
}

impl From<Order> for StickerOrder {
    fn from(order: Order) -> Self {
        match order {
            Order::Urfdlb => Self::Urfdlb,
            Order::Ulfrbd => Self::Ulfrbd,
            Order::NetRows => Self::NetRows,
        }
    }
}

impl Form {
    /// The kind that the flags name, if any.
    pub(crate) fn kind(self) -> Option<Kind> {
        if self.scramble || self.dialect.is_some() {
            Some(Kind::Scramble)
        } else if self.stickers || self.order.is_some() {
            Some(Kind::Stickers)
        } else if self.reid {
            Some(Kind::Reid)
        } else {
            self.number.then_some(Kind::Number)
        }
    }

    /// The cube, and its text in standard form, which has no tab or line ending. Without a flag it
    /// is a scramble.
    pub(crate) fn read(self, line: &Line) -> Outcome<(HeldCube, String)> {
        if self.kind().is_none() {
            refuse_other_forms(line.text()?)?;
        }
        let kind = self.kind().unwrap_or(Kind::Scramble);
        if kind == Kind::Scramble {
            let scramble = self.read_scramble(line.text()?)?;
            return Ok((Cube::SOLVED.apply(&scramble), scramble.to_string()));
        }
        let cube = self.cube_of(kind, line)?;
        let text = match kind {
            Kind::Reid => cube.as_seen().reid().to_string(),
            Kind::Number => cube.as_seen().number().to_string(),
            _ => cube.to_string(),
        };
        Ok((cube, text))
    }

    pub(crate) fn cube_of(self, kind: Kind, line: &Line) -> Outcome<HeldCube> {
        Ok(match kind {
            Kind::Scramble => Cube::SOLVED.apply(&self.read_scramble(line.text()?)?),
            Kind::Stickers => self.read_stickers(line.text()?)?.into(),
            Kind::Reid => Cube::parse_reid(line.text()?).map_err(unwrap_text_error)?.into(),
            Kind::Number => read_number(line)?.into(),
        })
    }

    /// The symbols of the centres of a cube that is written as stickers.
    pub(crate) fn centres(self, line: &Line) -> Outcome<[char; 6]> {
        let order = self.sticker_order();
        let stickers = Stickers::parse_ordered(line.text()?, order)?;
        Ok(std::array::from_fn(|face| stickers.as_array()[9 * face + 4]))
    }

    fn sticker_order(self) -> StickerOrder {
        self.order.map_or(StickerOrder::Urfdlb, StickerOrder::from)
    }

    fn read_scramble(self, text: &str) -> Outcome<Algorithm> {
        let notation = match self.dialect {
            None | Some(Dialect::Standard) => Notation::STANDARD,
            Some(Dialect::FewestMoves) => Notation::FEWEST_MOVES,
            Some(Dialect::Blindfolded) => Notation::BLINDFOLDED,
        };
        let scramble = notation.parse(text)?;
        // `R4` is a way to ask for the solved cube. A stray comma or a solver's `(19f)` is not.
        let mut words = text.split(|next: char| !next.is_alphanumeric());
        if scramble.is_empty()
            && !text.is_empty()
            && !words.any(|word| word.starts_with(char::is_alphabetic))
        {
            return Err(format!("found no moves in {}", quote(text.trim())).into());
        }
        Ok(scramble)
    }

    /// If the cube is illegal, the error names a better order or the stickers most likely misread.
    fn read_stickers(self, text: &str) -> Outcome<Cube> {
        let order = self.sticker_order();
        // This reader is the fastest, and its errors name the user's own symbols.
        let cube = match order {
            StickerOrder::Urfdlb => text.parse(),
            _ => Stickers::parse_ordered(text, order)?.to_string().parse(),
        };
        let illegal = match cube {
            Err(ParseCubeError::Illegal(illegal)) => illegal,
            cube => return cube.map_err(unwrap_text_error),
        };
        let mut message = illegal.to_string();
        for &other in Order::value_variants() {
            if Stickers::parse_ordered(text, other.into())?.to_cube().is_ok() {
                let name = other.to_possible_value().expect("no order is hidden");
                write!(message, "\nit is legal with --order {}", name.get_name())?;
            }
        }
        for repair in Stickers::parse_ordered(text, order)?.repairs() {
            write!(message, "\nlook again at {:?}", repair.changed)?;
        }
        Err(message.into())
    }
}

/// A cube, the length of a solution, and the solution.
pub(crate) fn answer(cube: &str, solution: &Algorithm, metric: Metric, format: Format) -> String {
    let length = solution.count(metric);
    format.choose(
        format_args!("{cube}\t{length}\t{solution}"),
        || json!({ "cube": cube, "length": length, "solution": solution.to_string() }),
    )
}

/// [`Line::check`] looks for a bare `ParseError`, to give its place in the whole input.
fn unwrap_text_error(error: ParseCubeError) -> Failure {
    match error {
        ParseCubeError::Text(error) => error.into(),
        _ => error.into(),
    }
}

fn read_number(line: &Line) -> Outcome<Cube> {
    let expected = format_args!("one whole number from 1 to {}", Cube::COUNT);
    let number = number::read_entry(line, expected)?;
    let Ok(number) = u128::try_from(&number) else {
        return Err(format!("found {}, expected {expected}", quote(&number.to_string())).into());
    };
    Ok(Cube::from_number(number)?)
}

/// Sticker strings and Reid strings are valid scrambles too, but of another cube. So text in the
/// shape of either needs a flag, even if it shows an illegal cube.
fn refuse_other_forms(text: &str) -> Outcome<()> {
    if !text.chars().all(|next| next.is_alphabetic() || next.is_whitespace()) {
        return Ok(());
    }
    let word_lengths = text.split_whitespace().map(str::len);
    let (name, flag) = if word_lengths.clone().sum::<usize>() == stickers::COUNT {
        ("54 stickers", "--stickers")
    } else if word_lengths.eq([2; 12].into_iter().chain([3; 8])) {
        ("a Reid string", "--reid")
    } else {
        return Ok(());
    };
    Err(format!("this could be {name} or a scramble; choose with {flag} or --scramble").into())
}
