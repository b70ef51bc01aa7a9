//! Splits a search into roots by its first moves. Threads can share the roots, the most promising
//! can go first, and for a symmetric cube only one of each set of equivalent roots is searched.

use alloc::vec::Vec;

use crate::cube::geometry::Symmetry;
use crate::cube::solve::rules::{Operator, OperatorSet, Rules, SymmetrySet, stabilizer_if_least};

const MAX_PREFIX: usize = 8;

/// Enough to split to a depth of four face turns, where a prefix's last run may go past that depth.
const MAX_ROOTS: usize = 110_000;

/// What the roots need to know of one of a query's starts.
pub(super) struct Start {
    /// The cube's symmetries, other than the identity.
    pub(super) symmetries: Vec<Symmetry>,
    /// Whether a solution can have an even length, and whether it can have an odd one.
    pub(super) parities: [bool; 2],
    /// No solution from here is shorter.
    pub(super) bound: u8,
}

impl Start {
    pub(super) const fn new(bound: u8, parities: [bool; 2]) -> Self {
        Self { symmetries: Vec::new(), parities, bound }
    }

    pub(super) fn least_length(&self) -> usize {
        usize::from(self.bound) + usize::from(!self.parities[usize::from(self.bound) % 2])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Root {
    pub(super) start: u32,
    prefix: [Operator; MAX_PREFIX],
    len: u8,
    pub(super) cost: u8,
    /// The nodes visited under it at the previous length, times 64, divided by the number of operators
    /// that may come next.
    density: u32,
}

impl Root {
    pub(super) fn prefix(&self) -> &[Operator] {
        &self.prefix[..usize::from(self.len)]
    }
}

pub(super) struct Roots<'a> {
    rules: &'a Rules,
    pub(super) starts: Vec<Start>,
    first: OperatorSet,
    pub(super) list: Vec<Root>,
    /// Every root that cost less than this has been replaced by its children.
    depth: u8,
}

impl<'a> Roots<'a> {
    /// One root for each start, with these operators allowed first.
    pub(super) fn new(rules: &'a Rules, starts: Vec<Start>, first: OperatorSet) -> Self {
        let prefix = [Operator::default(); MAX_PREFIX];
        let root = |start| Root { start, prefix, len: 0, cost: 0, density: 0 };
        Self { rules, list: (0..starts.len() as u32).map(root).collect(), starts, first, depth: 0 }
    }

    pub(super) fn least_length(&self) -> usize {
        self.starts.iter().map(Start::least_length).min().unwrap_or(0)
    }

    /// The operators that may follow a root's prefix.
    fn next(&self, root: &Root) -> OperatorSet {
        root.prefix().last().map_or(self.first, |&last| self.rules.successors(last))
    }

    /// Puts first the roots that had the most nodes under them. The heuristic prunes less near a
    /// solution, so a large subtree is more likely to hold one.
    pub(super) fn order_by(&mut self, visits: &dyn Fn(usize) -> u32) {
        for at in 0..self.list.len() {
            let breadth = self.next(&self.list[at]).len().max(1) as u32;
            self.list[at].density = visits(at).saturating_mul(64) / breadth;
        }
        // The key has no ties, so the order does not depend on the sorting algorithm.
        self.list.sort_unstable_by_key(|root| (!root.density, root.start, root.prefix, root.len));
    }

    /// Lengthens the prefixes while that leaves at most so many roots, for a search of `length`.
    pub(super) fn split(&mut self, most: u64, length: usize) {
        let most = most.min(MAX_ROOTS as u64) as usize;
        while usize::from(self.depth) < length.min(MAX_PREFIX) && self.list.len() < most {
            let count = |root: &Root| match root.cost == self.depth {
                true => self.distinct_next(root).len(),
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
        longer.extend(self.distinct_next(root).map(|operator| {
            let cost = root.cost + self.rules.cost(operator);
            let mut child = Root { len: root.len + 1, cost, ..*root };
            child.prefix[usize::from(root.len)] = operator;
            child
        }));
    }

    /// Of the next operators, the least of each set that the symmetries of the root's cube exchange.
    fn distinct_next(&self, root: &Root) -> OperatorSet {
        let image = |symmetry: Symmetry, operator: Operator| self.rules.image(operator, symmetry);
        let of_start = self.starts[root.start as usize].symmetries.iter().copied();
        let kept: SymmetrySet = of_start
            .filter(|&symmetry| {
                root.prefix().iter().all(|&operator| image(symmetry, operator) == operator)
            })
            .collect();
        let is_least = |operator: Operator| stabilizer_if_least(kept, operator, image).is_some();
        if kept.is_empty() { self.next(root) } else { self.next(root).keeping(is_least) }
    }

    /// The other paths that the symmetries of its start make of a path. The roots always lead to
    /// the least of them all, and may lead to others.
    pub(super) fn images(&self, start: usize, path: &[Operator]) -> Vec<Vec<Operator>> {
        let image = |&symmetry: &Symmetry| {
            path.iter().map(|&operator| self.rules.image(operator, symmetry)).collect()
        };
        let mut images: Vec<Vec<Operator>> = Vec::new();
        for other in self.starts[start].symmetries.iter().map(image) {
            if other != path && !images.contains(&other) {
                images.push(other);
            }
        }
        images
    }
}
