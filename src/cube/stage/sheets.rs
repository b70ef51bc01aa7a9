//! The names that algorithm sheets give to the cases of OLL and PLL, each with its picture in words.

use alloc::vec::Vec;

use crate::cube::geometry::{Slot, Sticker};
use crate::cube::open::Pieces;
use crate::cube::stage::{Goal, Subgroup};
use crate::cube::state::Cube;

/// The top layer from above, row by row from the back: the way that each piece's U sticker faces.
#[rustfmt::skip]
const OLL: [(&str, &str); 57] = [
    ("1", "LBR LUR LFR"), ("2", "BBB LUR LFR"), ("3", "UBR LUR LFF"), ("4", "LBU LUR FFR"),
    ("5", "BBR LUU LUU"), ("6", "LUU LUU FFR"), ("7", "BUR UUR UFF"), ("8", "UBB UUR FUR"),
    ("9", "LUB UUR FFU"), ("10", "BBU UUR LUF"), ("11", "BBR LUU UUF"), ("12", "UUB LUU FFR"),
    ("13", "BBR UUU UFF"), ("14", "LBB UUU FFU"), ("15", "UBR UUU LFF"), ("16", "LBU UUU FFR"),
    ("17", "UBR LUR FFU"), ("18", "LBU LUR LFU"), ("19", "BBU LUR FFU"), ("20", "UBU LUR UFU"),
    ("21", "LUR UUU LUR"), ("22", "LUB UUU LUF"), ("23", "UUU UUU FUF"), ("24", "BUU UUU FUU"),
    ("25", "LUU UUU UUF"), ("26", "LUU UUU FUR"), ("27", "BUR UUU UUF"), ("28", "UUU UUR UFU"),
    ("29", "UBU UUR LUR"), ("30", "UUB LUU UFF"), ("31", "BUU LUU FFU"), ("32", "BBU LUU FUU"),
    ("33", "BBU UUU FFU"), ("34", "BUU LUR FUU"), ("35", "UBR LUU FUU"), ("36", "UUB LUU LFU"),
    ("37", "UUR UUR FFU"), ("38", "BUU UUR UFR"), ("39", "LBU UUU UFF"), ("40", "UBB UUU LFU"),
    ("41", "BUB UUR UFU"), ("42", "UBU UUR FUF"), ("43", "UUU UUR FFF"), ("44", "UUR UUR UFR"),
    ("45", "LBU UUU LFU"), ("46", "UUR LUR UUR"), ("47", "BUR LUU FFR"), ("48", "LUB UUR LFF"),
    ("49", "LUB LUU LFF"), ("50", "LBB LUU LUF"), ("51", "BBR UUU FFR"), ("52", "LUB LUR LUF"),
    ("53", "LBR LUU LUR"), ("54", "LUR LUU LFR"), ("55", "BBB UUU FFF"), ("56", "LBR UUU LFR"),
    ("57", "UUU LUR UUU"),
];

/// The names of cases of OLL that mean one case wherever they are used.
const NICKNAMES: [(&str, &str); 6] = [
    ("pi", "22"),
    ("headlights", "23"),
    ("chameleon", "24"),
    ("bowtie", "25"),
    ("antisune", "26"),
    ("sune", "27"),
];

/// The arrows: the piece in each slot of a cycle goes to the next.
const PLL: [(&str, &str); 21] = [
    ("Aa", "ULB UBR URF"),
    ("Ab", "ULB URF UBR"),
    ("E", "ULB UFL, UBR URF"),
    ("F", "UB UF, UBR URF"),
    ("Ga", "ULB UBR UFL, UB UL UR"),
    ("Gb", "ULB UBR UFL, UL UF UR"),
    ("Gc", "UB UL UF, UBR URF UFL"),
    ("Gd", "ULB UBR UFL, UB UL UF"),
    ("H", "UB UF, UL UR"),
    ("Ja", "UB UR, UBR URF"),
    ("Jb", "UBR URF, UR UF"),
    ("Na", "UBR UFL, UL UR"),
    ("Nb", "UB UF, UBR UFL"),
    ("Ra", "UB UL, UBR URF"),
    ("Rb", "ULB UBR, UR UF"),
    ("T", "UBR URF, UL UR"),
    ("Ua", "UL UF UR"),
    ("Ub", "UL UR UF"),
    ("V", "ULB URF, UB UR"),
    ("Y", "ULB URF, UB UL"),
    ("Z", "UB UR, UL UF"),
];

/// A stage whose cases have names that sheets agree on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sheet {
    Oll,
    Pll,
}

impl Sheet {
    /// The sheet for the stage from one group of cubes to the other, however its goals are painted.
    pub(super) fn of(started: &Subgroup, finished: &Subgroup) -> Option<Self> {
        const LAST_LAYERS: u128 = 62_208;
        const ORIENTED_LAST_LAYERS: u128 = 288;
        if is_group_of(started, Goal::F2L, LAST_LAYERS)
            && is_group_of(finished, Goal::OLL, ORIENTED_LAST_LAYERS)
        {
            Some(Self::Oll)
        } else if is_group_of(started, Goal::OLL, ORIENTED_LAST_LAYERS)
            && is_group_of(finished, Goal::SOLVED, 1)
        {
            Some(Self::Pll)
        } else {
            None
        }
    }

    /// Each name, with the picture that [`cube`](Self::cube) reads.
    pub(super) const fn entries(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Oll => &OLL,
            Self::Pll => &PLL,
        }
    }

    /// The picture of the case that people write in this way.
    pub(super) fn picture_of(self, written: &str) -> Option<&'static str> {
        let joined = written.replace(|next: char| next.is_whitespace() || "-_#".contains(next), "");
        let written = joined.to_ascii_lowercase();
        let name = match self {
            Self::Oll => oll_number(&written),
            Self::Pll => pll_letters(&written),
        };
        let &(_, picture) =
            self.entries().iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(picture)
    }

    pub(super) fn cube(self, picture: &str) -> Cube {
        let mut pieces = Pieces::default();
        match self {
            Self::Oll => orient(&mut pieces, picture),
            Self::Pll => picture.split(',').for_each(|cycle| permute(&mut pieces, cycle)),
        }
        pieces.legal().expect("each picture is of a legal cube")
    }
}

/// Whether a group is that of all the cubes that meet a goal, of which there are `count`.
fn is_group_of(group: &Subgroup, goal: Goal, count: u128) -> bool {
    group.count() == count && group.generators().into_iter().all(|cube| goal.is_met_by(cube))
}

/// The `7` of `oll07`, or the `27` of `sune`.
fn oll_number(written: &str) -> &str {
    let name = written.strip_prefix("oll").unwrap_or(written);
    match NICKNAMES.iter().find(|&&(nickname, _)| nickname == name) {
        Some(&(_, number)) => number,
        None => name.trim_start_matches('0'),
    }
}

/// The `t` of `pllt` or `tperm`.
fn pll_letters(written: &str) -> &str {
    let name = written.strip_prefix("pll").unwrap_or(written);
    name.strip_suffix("permutation").or(name.strip_suffix("perm")).unwrap_or(name)
}

fn orient(pieces: &mut Pieces, picture: &str) {
    for (letter, top) in picture.bytes().filter(u8::is_ascii_alphabetic).zip(Sticker::ALL) {
        let Some(slot) = top.slot() else { continue };
        let turned = slot.faces().take_while(|face| face.letter() != letter).count() as u8;
        match slot {
            Slot::Corner(corner) => pieces.twists[corner.index()] = turned,
            Slot::Edge(edge) => pieces.flips[edge.index()] = turned,
        }
    }
}

fn permute(pieces: &mut Pieces, cycle: &str) {
    let slots: Vec<Slot> = cycle.split_whitespace().flat_map(str::parse).collect();
    for (at, &from) in slots.iter().enumerate() {
        let to = slots[(at + 1) % slots.len()];
        match (from, to) {
            (Slot::Corner(from), Slot::Corner(to)) => pieces.corners[from.index()] = to as u8,
            (Slot::Edge(from), Slot::Edge(to)) => pieces.edges[from.index()] = to as u8,
            _ => unreachable!("a cycle has one kind of piece"),
        }
    }
}
