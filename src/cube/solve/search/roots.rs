//! Splits a search by its first moves. The parts share out among threads, can be put in order of
//! promise, and let a symmetric cube skip all but one of each set of equal parts.

use alloc::vec::Vec;

use super::grammar::Grammar;
use crate::cube::geometry::{Move, MoveBits, Symmetry, bits_of, moves_in};

const MAX_PREFIX: usize = 8;

/// Enough for the 43,254 sequences of four face turns.
const MAX_ROOTS: usize = 48_000;

/// What the roots need to know of one of a query's starts.
pub(super) struct Start {
    /// The cube's own, but for the identity.
    pub(super) symmetries: Vec<Symmetry>,
    /// By a length's remainder of two: whether a solution can have such a length.
    pub(super) parities: [bool; 2],
    /// No solution from here is shorter.
    pub(super) bound: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Root {
    pub(super) start: u32,
    prefix: [Move; MAX_PREFIX],
    len: u8,
    pub(super) cost: u8,
    /// Whether it stands for its images under a symmetry too.
    has_images: bool,
    /// The nodes under it at the last length, for each move that may come next.
    density: u32,
}

impl Root {
    pub(super) fn prefix(&self) -> &[Move] {
        &self.prefix[..usize::from(self.len)]
    }
}

pub(super) struct Roots<'a> {
    grammar: &'a Grammar,
    pub(super) starts: Vec<Start>,
    first: MoveBits,
    pub(super) list: Vec<Root>,
    /// No root that costs this much has been split.
    depth: u8,
}

impl<'a> Roots<'a> {
    /// One root for each start, with these moves allowed first.
    pub(super) fn new(grammar: &'a Grammar, starts: Vec<Start>, first: MoveBits) -> Self {
        let prefix = [Move::ALL[0]; MAX_PREFIX];
        let root = |start| Root { start, prefix, len: 0, cost: 0, has_images: false, density: 0 };
        Self {
            grammar,
            list: (0..starts.len() as u32).map(root).collect(),
            starts,
            first,
            depth: 0,
        }
    }

    pub(super) fn least_length(&self) -> usize {
        self.starts.iter().map(|start| start.bound.into()).min().unwrap_or(0)
    }

    /// The moves that may follow a root's prefix.
    pub(super) fn next(&self, root: &Root) -> MoveBits {
        match root.prefix().last() {
            None => self.first,
            // In an image, the rest of the last run may have come in either order.
            Some(&last) if root.has_images => {
                self.grammar.successors(last) | self.grammar.predecessors(last)
            }
            Some(&last) => self.grammar.successors(last),
        }
    }

    /// Puts first the roots that had the most nodes under them. Near a solution the tables' bounds
    /// are low and prune less, so it is likelier to be there.
    pub(super) fn order_by(&mut self, visits: impl Fn(usize) -> u32) {
        for at in 0..self.list.len() {
            let breadth = self.next(&self.list[at]).count_ones().max(1);
            self.list[at].density = visits(at).saturating_mul(64) / breadth;
        }
        // The whole key makes the order the same with any sorting routine.
        self.list.sort_unstable_by_key(|root| (!root.density, root.start, root.prefix, root.len));
    }

    /// Lengthens the prefixes while that leaves at most so many roots, for a search of `length`.
    pub(super) fn split(&mut self, most: u64, length: usize) {
        let most = most.min(MAX_ROOTS as u64) as usize;
        while usize::from(self.depth) < length.min(MAX_PREFIX) && self.list.len() < most {
            let count = |root: &Root| match root.cost == self.depth {
                true => self.distinct_next(root).0.count_ones() as usize,
                false => 1,
            };
            let len = self.list.iter().map(count).sum();
            if len > most {
                break;
            }
            let mut longer = Vec::with_capacity(len);
            for root in &self.list {
                self.extend(root, &mut longer);
            }
            (self.list, self.depth) = (longer, self.depth + 1);
        }
    }

    fn extend(&self, root: &Root, longer: &mut Vec<Root>) {
        if root.cost > self.depth {
            return longer.push(*root);
        }
        let (next, has_images) = self.distinct_next(root);
        longer.extend(moves_in(next).map(|step| {
            let cost = root.cost + self.grammar.cost(step);
            let mut child = Root { len: root.len + 1, cost, has_images, ..*root };
            child.prefix[usize::from(root.len)] = step;
            child
        }));
    }

    /// Of the next moves, the least of each set that the symmetries of the root's cube exchange,
    /// and whether it has any symmetry.
    fn distinct_next(&self, root: &Root) -> (MoveBits, bool) {
        let keeps_prefix = |&&symmetry: &&Symmetry| {
            root.prefix().iter().all(|&step| step.transform(symmetry) == step)
        };
        let symmetries = &self.starts[root.start as usize].symmetries;
        let kept: Vec<&Symmetry> = symmetries.iter().filter(keeps_prefix).collect();
        let is_least =
            |&step: &Move| kept.iter().all(|&&symmetry| step.transform(symmetry) >= step);
        (bits_of(moves_in(self.next(root)).filter(is_least)), !kept.is_empty())
    }
}
