//! Splits a search into *roots*: subtrees under its first few operators. Threads can share the
//! roots, the most promising can go first, and for a symmetric cube only one of each set of
//! equivalent roots is searched.

use alloc::vec::Vec;

use super::heuristic::{Node, Path};
use super::reach::Parities;
use crate::cube::solve::rules::{Operator, OperatorSet, Rules, SymmetrySet, stabilizer_if_least};

/// The most operators in a root's *prefix*, the path that leads to it.
const MAX_PREFIX: usize = 8;

/// Enough to split to a depth of four face turns, where a prefix's last run may go past that depth.
const MAX_ROOTS: usize = 110_000;

/// What the roots need to know of one cube and goal to search from.
pub(super) struct Start {
    /// No solution from here is shorter.
    bound: u8,
    parities: Parities,
    /// The cube's symmetries, other than the identity.
    symmetries: SymmetrySet,
}

impl Start {
    pub(super) fn new(bound: u8, parities: Parities) -> Self {
        Self { bound, parities, symmetries: SymmetrySet::default() }
    }

    pub(super) const fn with_symmetries(self, symmetries: SymmetrySet) -> Self {
        Self { symmetries, ..self }
    }

    pub(super) fn least_length(&self) -> usize {
        let bound = usize::from(self.bound);
        if self.parities.allow(bound) { bound } else { bound + 1 }
    }
}

#[derive(Clone, Copy)]
struct Root {
    start: u32,
    prefix: [Operator; MAX_PREFIX],
    len: u8,
    cost: u8,
    /// The nodes visited under it at the previous length, times 64, divided by the number of
    /// operators that may come next.
    density: u32,
}

impl Root {
    fn prefix(&self) -> &[Operator] {
        &self.prefix[..usize::from(self.len)]
    }

    fn child(mut self, operator: Operator, rules: &Rules) -> Self {
        self.prefix[usize::from(self.len)] = operator;
        self.len += 1;
        self.cost += rules.cost(operator);
        self
    }
}

pub(super) struct Roots<'a> {
    rules: &'a Rules,
    starts: Vec<Start>,
    /// The operators that may come first.
    first: OperatorSet,
    list: Vec<Root>,
    /// Every root that cost less than this has been replaced by its children.
    depth: u8,
}

impl<'a> Roots<'a> {
    /// One root for each start, with these operators allowed first.
    pub(super) fn new(rules: &'a Rules, starts: Vec<Start>, first: OperatorSet) -> Self {
        let prefix = [Operator::default(); MAX_PREFIX];
        let mut list = Vec::with_capacity(starts.len());
        for start in 0..starts.len() as u32 {
            list.push(Root { start, prefix, len: 0, cost: 0, density: 0 });
        }
        Self { rules, starts, first, list, depth: 0 }
    }

    pub(super) const fn len(&self) -> usize {
        self.list.len()
    }

    /// The index of a root's start.
    pub(super) fn start_of(&self, root: usize) -> usize {
        self.list[root].start as usize
    }

    pub(super) fn least_length(&self) -> usize {
        self.starts.iter().map(Start::least_length).min().unwrap_or(0)
    }

    /// Whether some start can have a solution with the parity of this length.
    pub(super) fn allow_parity_of(&self, length: usize) -> bool {
        self.starts.iter().any(|start| start.parities.allow(length))
    }

    /// The top of a root's subtree, unless the root can have no solution of this length.
    #[inline]
    pub(super) fn node(&self, root: usize, length: usize) -> Option<Node<()>> {
        let left = (length as u8).checked_sub(self.list[root].cost)?;
        if !self.starts[self.start_of(root)].parities.allow(length) {
            return None;
        }
        Some(Node { state: (), path: Path::new(self.list[root].prefix()), left, root: root as u32 })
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
            let count = self.count_one_deeper();
            if count > most {
                break;
            }
            self.split_one_deeper(count);
        }
    }

    fn count_one_deeper(&self) -> usize {
        let mut count = 0;
        for root in &self.list {
            count += if root.cost > self.depth { 1 } else { self.distinct_next(root).len() };
        }
        count
    }

    /// Replaces each root of the least cost by its children, which makes `count` roots.
    fn split_one_deeper(&mut self, count: usize) {
        let mut deeper = Vec::with_capacity(count);
        for root in &self.list {
            if root.cost > self.depth {
                deeper.push(*root);
                continue;
            }
            for operator in self.distinct_next(root) {
                deeper.push(root.child(operator, self.rules));
            }
        }
        self.list = deeper;
        self.depth += 1;
    }

    /// The operators that may follow a root's prefix.
    fn next(&self, root: &Root) -> OperatorSet {
        root.prefix().last().map_or(self.first, |&last| self.rules.successors(last))
    }

    /// Of the next operators, the least of each set that the symmetries of the root's cube exchange.
    fn distinct_next(&self, root: &Root) -> OperatorSet {
        let mut symmetries = SymmetrySet::default();
        for symmetry in self.starts[root.start as usize].symmetries {
            let is_fixed = |&operator: &Operator| self.rules.image(operator, symmetry) == operator;
            if root.prefix().iter().all(is_fixed) {
                symmetries.insert(symmetry);
            }
        }
        if symmetries.is_empty() {
            return self.next(root);
        }
        let image = |symmetry, operator| self.rules.image(operator, symmetry);
        self.next(root).keeping(|next| stabilizer_if_least(symmetries, next, image).is_some())
    }

    /// The images of a path under its start's symmetries, without the path itself. Of a set of
    /// symmetric paths, the roots always lead to the least, and may lead to others.
    pub(super) fn images(&self, start: usize, path: &[Operator]) -> Vec<Vec<Operator>> {
        let mut images = Vec::new();
        for symmetry in self.starts[start].symmetries {
            let image: Vec<Operator> =
                path.iter().map(|&operator| self.rules.image(operator, symmetry)).collect();
            if image != path && !images.contains(&image) {
                images.push(image);
            }
        }
        images
    }
}
