//! The names of goals, and of the sets of cubes between two goals.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tumble::Rotation;
use tumble::cube::{Case, Cases, Goal, Layer, Net, Scheme};

use crate::Outcome;
use crate::output::{quote, wrong_flags};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum GoalName {
    Solved,
    Cross,
    /// The cross and the front right pair
    Xcross,
    F2l,
    Oll,
    /// Every edge oriented
    Eo,
    EoLine,
    /// The 2×2×2 block at DBL
    Block,
    RouxBlock,
    Domino,
    HalfTurns,
    Corners,
    Edges,
}

impl GoalName {
    pub(crate) fn goal(self) -> Goal {
        match self {
            Self::Solved => Goal::SOLVED,
            Self::Cross => Goal::CROSS,
            Self::Xcross => Goal::FIRST_PAIR,
            Self::F2l => Goal::F2L,
            Self::Oll => Goal::OLL,
            Self::Eo => Goal::EDGES_ORIENTED,
            Self::EoLine => Goal::EO_LINE,
            Self::Block => Goal::BLOCK_2X2X2,
            Self::RouxBlock => Goal::ROUX_FIRST_BLOCK,
            Self::Domino => Goal::DOMINO,
            Self::HalfTurns => Goal::HALF_TURNS,
            Self::Corners => Goal::CORNERS,
            Self::Edges => Goal::EDGES,
        }
    }

    /// As the user types it.
    pub(crate) fn text(self) -> String {
        self.to_possible_value().expect("no goal is hidden").get_name().to_owned()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum SetName {
    Oll,
    Pll,
    Coll,
    Zbll,
    Cmll,
    LastLayer,
    LastPair,
    LastSixEdges,
    F2l,
    Edges,
    Corners,
}

impl SetName {
    /// What is done already, and what is to be done.
    pub(crate) fn goals(self) -> (Goal, Goal) {
        match self {
            Self::Oll => (Goal::F2L, Goal::OLL),
            Self::Pll => (Goal::OLL, Goal::SOLVED),
            Self::Coll => (Goal::F2L.and(Goal::EDGES_ORIENTED), Goal::LAST_CORNERS),
            Self::Zbll => (Goal::F2L.and(Goal::EDGES_ORIENTED), Goal::SOLVED),
            Self::Cmll => (Goal::ROUX_BLOCKS, Goal::LAST_CORNERS),
            Self::LastLayer => (Goal::F2L, Goal::SOLVED),
            Self::LastPair => (three_pairs(), Goal::F2L),
            Self::LastSixEdges => (Goal::ROUX_BLOCKS.and(Goal::CORNERS), Goal::SOLVED),
            Self::F2l => (Goal::CROSS, Goal::F2L),
            Self::Edges => (Goal::CORNERS, Goal::SOLVED),
            Self::Corners => (Goal::EDGES, Goal::SOLVED),
        }
    }

    /// The layer that an algorithm may leave off.
    pub(crate) fn free_layer(self) -> Option<Layer> {
        matches!(self, Self::Cmll).then_some(Layer::M)
    }

    /// A picture with yellow on top, and grey for what does not matter.
    pub(crate) fn paint(self, net: Net) -> Net {
        let (start, end) = self.goals();
        net.with_scheme(Scheme::COMPETITION.rotate(Rotation::Z.pow(2))).with_mask(start.and(end))
    }

    pub(crate) fn is_seen_from_above(self) -> bool {
        use SetName::{Cmll, Coll, LastLayer, Oll, Pll, Zbll};
        matches!(self, Oll | Pll | Coll | Zbll | Cmll | LastLayer)
    }

    /// Takes only the sets whose cases are few enough to list.
    pub(crate) fn parser_of_listable() -> impl TypedValueParser<Value = Self> {
        let sets = Self::value_variants().iter();
        let listable = sets.filter(|set| !matches!(set, Self::F2l | Self::Edges | Self::Corners));
        PossibleValuesParser::new(listable.filter_map(Self::to_possible_value))
            .try_map(|name| Self::from_str(&name, true))
    }

    /// The case that the user named, with the name that it is listed under. A number may follow the
    /// set's own name, as in the `CMLL 30` that `explain` writes.
    pub(crate) fn find_case(self, cases: &Cases, asked: &str) -> Outcome<(String, Case)> {
        let usual = cases.named(asked);
        let number = match asked.split_once(' ') {
            Some((set, number)) if Self::from_str(set, true) == Ok(self) => number,
            _ => asked,
        };
        let named = cases.list_by_name().map_err(wrong_flags)?;
        let found = named.iter().find(|(name, case)| name == number || Some(*case) == usual);
        if let Some(found) = found {
            return Ok(found.clone());
        }
        let names: Vec<&str> = named.iter().map(|(name, _)| name.as_str()).collect();
        let choices =
            if names[0] == "1" { format!("1 to {}", names.len()) } else { names.join(", ") };
        Err(wrong_flags(format_args!("found case {}, expected one of {choices}", quote(asked))))
    }
}

/// The cross, and every pair but the front right one.
fn three_pairs() -> Goal {
    let mut goal = Goal::CROSS;
    for quarters in 1..4_u64 {
        goal = goal.and(Goal::FIRST_PAIR.rotate(Rotation::Y.pow(quarters)));
    }
    goal
}
