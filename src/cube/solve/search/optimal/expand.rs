//! Finds the children of a batch of nodes.
//!
//! The table is read along three axes, for a cube and for its inverse. Each such view is one pass
//! over all the children that are still alive: first every address, and then every entry. So the
//! reads wait for memory together, and no branch depends on what they find.

use alloc::vec::Vec;

use crate::cube::{
    geometry::Move,
    packed::{
        Arrangement,
        spread::{Planes, Shuffler, Spread, spread},
    },
    solve::{
        members,
        search::{
            grammar::Grammar,
            optimal::{
                index::Entry,
                near::Near,
                point::Point,
                table::Table,
                turns::{AXES, SLOTS, TurnBits, Turns},
                upright::Upright,
            },
            walk::{End, Node, Work},
        },
    },
};

/// Addresses are worked out this many at a time. That is about as many reads as a core can have
/// under way, so they wait for memory while the next ones are worked out.
const RUN: usize = 16;

/// The cube at the end that grows, and the one at the other.
const OWN: usize = 0;
const OTHER: usize = 1;

/// Each cube, and a place in its order of axes. This order needs the fewest reads.
const VIEWS: [(usize, usize); 2 * AXES] =
    [(OWN, 0), (OTHER, 0), (OTHER, 1), (OTHER, 2), (OWN, 1), (OWN, 2)];

/// A node, made ready to give each view of each child with one shuffle.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Parent {
    /// For each cube and each axis, half of the way to the view.
    halves: [[Spread; 4]; 2],
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Child {
    /// For each cube, the turns that may end its solution.
    endings: [TurnBits; 2],
    /// For each cube and each axis.
    bounds: [[u8; 4]; 2],
    /// For each cube, the axes in the order that they are read.
    axes: [[u8; 4]; 2],
    parent: u8,
    turn: u8,
    left: u8,
}

#[derive(Default)]
pub(crate) struct Scratch {
    parents: Vec<Parent>,
    ends: Vec<End>,
    children: Vec<Child>,
    /// The places of the children that are still alive.
    alive: Vec<u16>,
    entries: Vec<Entry>,
}

pub(super) struct Expansion<'a, S> {
    pub(super) shuffler: S,
    pub(super) table: &'a Table,
    pub(super) near: &'a Near,
    pub(super) turns: &'a Turns,
    pub(super) grammar: &'a Grammar,
}

impl<S: Shuffler> Expansion<'_, S> {
    #[inline(always)]
    pub(super) fn expand(
        &self,
        batch: &[Node<Point>],
        stack: &mut Vec<Node<Point>>,
        scratch: &mut Scratch,
    ) -> Work {
        scratch.parents.clear();
        scratch.ends.clear();
        scratch.children.clear();
        for node in batch {
            self.branch(node, scratch, stack);
        }
        scratch.alive.clear();
        scratch.alive.extend(0..scratch.children.len() as u16);

        let mut work = Work { steps: (batch.len() + scratch.children.len()) as u64, reads: 0 };
        for view in VIEWS {
            match view {
                (OWN, pass) => work.reads += self.sift::<OWN>(scratch, pass),
                (_, 0) => self.inherit(batch, scratch),
                (_, pass) => work.reads += self.sift::<OTHER>(scratch, pass),
            }
        }
        for &place in &scratch.alive {
            let child = &scratch.children[usize::from(place)];
            let parent = usize::from(child.parent);
            stack.push(self.node(&batch[parent], scratch.ends[parent], child));
        }
        work
    }

    /// Lists a node's children. Those that end a path need no table.
    #[inline(always)]
    fn branch(&self, node: &Node<Point>, scratch: &mut Scratch, stack: &mut Vec<Node<Point>>) {
        const SOLVED: Spread = spread(Arrangement::HOME);
        let Point { cubes, next, .. } = &node.point;
        let end = node.point.better_end(self.grammar.affordable(1) as TurnBits);
        let (own, other) = (end as usize, 1 - end as usize);
        let mut child = Child {
            endings: [next[other], 0],
            axes: [node.point.axes_by_bound(end), [0; 4]],
            parent: scratch.parents.len() as u8,
            ..Child::default()
        };
        let left = if self.near.rules_out(&cubes[0], node.left) { 0 } else { node.left };
        for turn in members(next[own] & self.grammar.affordable(left) as TurnBits) {
            (child.turn, child.left) = (turn as u8, left - self.turns.costs[turn % SLOTS]);
            if child.left > 0 {
                scratch.children.push(child);
            } else {
                let last = self.node(node, end, &child);
                stack.extend((last.point.cubes[0] == SOLVED).then_some(last));
            }
        }

        let ([_, second, third], shuffler) = (&self.turns.axes, self.shuffler);
        let (own, other) = (&cubes[own], &cubes[other]);
        let halves = [
            [*own, shuffler.then(&second.before, own), shuffler.then(&third.before, own), *own],
            [
                *other,
                shuffler.then(other, &second.after),
                shuffler.then(other, &third.after),
                *other,
            ],
        ];
        scratch.parents.push(Parent { halves });
        scratch.ends.push(end);
    }

    /// Along its own axis a turn leaves the other cube's view as it was, so that needs no read.
    #[inline(always)]
    fn inherit(&self, batch: &[Node<Point>], scratch: &mut Scratch) {
        for &place in &scratch.alive {
            let child = &mut scratch.children[usize::from(place)];
            let (parent, turn) = (usize::from(child.parent), usize::from(child.turn) % SLOTS);
            let (own, axis) =
                (scratch.ends[parent] as usize, usize::from(self.turns.axis_of[turn]));
            let bound = batch[parent].point.bounds[1 - own][axis];
            child.axes[OTHER] = [[0, 1, 2, 0], [1, 2, 0, 0], [2, 0, 1, 0]][axis];
            child.bounds[OTHER][axis] = bound;
            child.endings[OTHER] =
                self.turns.neighbours[own][turn] & self.turns.axes[axis].endings(bound, child.left);
        }
    }

    /// Reads one more view of one cube of each child, and keeps the children that can still end.
    #[inline(always)]
    fn sift<const CUBE: usize>(&self, scratch: &mut Scratch, pass: usize) -> u64 {
        let Self { shuffler, table, turns, .. } = *self;
        let Scratch { parents, children, alive, entries, .. } = scratch;
        let (parents, children) = (&parents[..], &mut children[..]);
        entries.resize(alive.len(), 0);
        // Each step waits for the one before. In loops of their own, many children's steps overlap.
        let (mut views, mut rows) = ([Planes::default(); RUN], [(0, Upright::IDENTITY); RUN]);
        for (alive, entries) in alive.chunks(RUN).zip(entries.chunks_mut(RUN)) {
            for (view, &place) in views.iter_mut().zip(alive) {
                let child = &children[usize::from(place)];
                let (axis, turn) = (usize::from(child.axes[CUBE][pass]), usize::from(child.turn));
                let half = &parents[usize::from(child.parent)].halves[CUBE][axis % 4];
                *view = shuffler.planes(&match CUBE {
                    OWN => shuffler.then(half, &turns.axes[axis].appended[turn % SLOTS]),
                    _ => shuffler.then(&turns.axes[axis].prepended[turn % SLOTS], half),
                });
            }
            for (row, view) in rows.iter_mut().zip(&views[..alive.len()]) {
                *row = table.index.rows.find(view.twisted(), view.slice());
            }
            for ((entry, &view), &row) in entries.iter_mut().zip(&views).zip(&rows) {
                *entry = table.index.entry_in(row, view);
            }
            // Each may wait for its page to be found. Side by side, those waits overlap too.
            entries.iter().for_each(|&entry| shuffler.prefetch(table.byte(entry)));
        }

        let (places, mut kept) = (&mut alive[..], 0);
        for (at, &entry) in entries.iter().enumerate() {
            let place = places[at];
            let child = &mut children[usize::from(place)];
            let (axis, bound) =
                (usize::from(child.axes[CUBE][pass]), table.bound(entry, child.left));
            child.bounds[CUBE][axis % 4] = bound;
            child.endings[CUBE] &= turns.axes[axis].endings(bound, child.left);
            places[kept] = place;
            kept += usize::from(child.endings[CUBE] != 0);
        }
        alive.truncate(kept);
        entries.len() as u64
    }

    #[inline(always)]
    fn node(&self, parent: &Node<Point>, end: End, child: &Child) -> Node<Point> {
        let (own, other, turn) = (end as usize, 1 - end as usize, usize::from(child.turn) % SLOTS);
        let (upright, cubes) = (&self.turns.axes[0], &parent.point.cubes);
        let mut node = Node { left: child.left, ..*parent };
        node.point.cubes[own] = self.shuffler.then(&cubes[own], &upright.appended[turn]);
        node.point.cubes[other] = self.shuffler.then(&upright.prepended[turn], &cubes[other]);
        // What ends a solution of one cube starts a solution of its inverse.
        (node.point.next[other], node.point.next[own]) = child.endings.into();
        (node.point.bounds[own], node.point.bounds[other]) = child.bounds.into();
        let step = Move::ALL[turn];
        node.path.push(end, if end == End::Front { step } else { step.inverse() });
        node
    }
}
