//! The tables for a whole target, as a space to search in.

use alloc::vec::Vec;

use crate::{
    Rotation,
    cube::{
        geometry::{Move, MoveBits, moves_in},
        solve::search::{
            errors::BuildError,
            general::{
                frame::Step,
                homes::{Home, share_out},
                orbit::State,
                plan::{MOST_TABLES, Plan},
                table::{Fill, UNREACHED},
            },
            grammar::Grammar,
            memory::{self, Block},
            progress::{BuildCallback, BuildProgress},
            threads,
            walk::{End, Node, Space, Work},
        },
        stage::Target,
        state::HeldCube,
    },
};

/// Covers the search's own fields, and what planning and filling need for a moment.
const BASE_BYTES: usize = 96 << 10;

/// Covers a goal, its homes and its place among the others.
const BYTES_PER_GOAL: usize = 1024;

/// A plan, and the distances for each of its shapes.
struct Guide {
    plan: Plan,
    distances: Vec<Block>,
}

pub(crate) struct General {
    homes: Vec<[Option<Home>; 24]>,
    guides: Vec<Guide>,
    memory: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Point {
    guide: u32,
    grip: Rotation,
    states: [[State; 2]; MOST_TABLES],
    next: MoveBits,
}

impl General {
    pub(crate) fn allocate(
        target: &Target,
        grammar: &Grammar,
        allowed: usize,
    ) -> Result<Self, BuildError> {
        let endings = target.endings();
        let fixed = BASE_BYTES + target.goals().len() * BYTES_PER_GOAL;
        let (mut least, mut frames) = (fixed, Vec::new());
        let homes = share_out(target, grammar, |goal, frame| {
            least = least.saturating_add(Plan::least_bytes(&frame, endings));
            frames.extend((least <= allowed).then_some((goal, frame)));
        });
        let spare =
            allowed.checked_sub(least).ok_or(BuildError::TooLittleMemory { allowed, least })?;

        // Most cubes come in the first grip, so the plans for all other grips share a quarter.
        let in_first_grip =
            homes.iter().flat_map(|grips| grips[0]).map(|home| home.place + 1).max();
        let usual = in_first_grip.unwrap_or(0) as usize;
        let others = frames.len() - usual;
        let for_others = if others == 0 { 0 } else { spare / 4 };
        let plans = frames.into_iter().enumerate().map(|(at, (goal, frame))| {
            let share = if at < usual { (spare - for_others) / usual } else { for_others / others };
            Plan::new(goal, frame, endings, share)
        });
        // Planning borrows the memory that the distances take afterwards.
        let plans: Vec<Plan> = plans.collect();
        let memory = fixed + plans.iter().map(|plan| plan.bytes).sum::<usize>();
        let guides = plans.into_iter().map(|plan| {
            let blocks = plan.shapes.iter().map(|shape| memory::allocate(shape.entries()));
            Ok(Guide { distances: blocks.collect::<Result<_, _>>()?, plan })
        });
        Ok(Self { homes, guides: guides.collect::<Result<_, _>>()?, memory })
    }

    pub(crate) fn fill(&mut self, callback: BuildCallback<'_>) -> Result<(), BuildError> {
        let entries =
            self.guides.iter().flat_map(|guide| &guide.distances).map(|block| block.len());
        let mut progress = BuildProgress { done: 0, total: 1 + entries.sum::<usize>() as u64 };
        for Guide { plan, distances } in &mut self.guides {
            let tables = plan.shapes.iter().zip(distances);
            let mut fills: Vec<Fill> =
                tables.map(|(shape, block)| Fill::new(shape, &plan.frame, block)).collect();
            let before = progress.done;
            while !fills.iter().all(Fill::is_done) {
                threads::for_each(&mut fills, Fill::advance);
                progress.done = before + fills.iter().map(|fill| fill.settled as u64).sum::<u64>();
                progress.report(callback)?;
            }
        }
        BuildProgress { done: progress.total, ..progress }.report(callback)
    }

    pub(crate) const fn memory(&self) -> usize {
        self.memory
    }

    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks(&self) -> impl Iterator<Item = &[u8]> {
        self.guides.iter().flat_map(|guide| &guide.distances).map(|block| &block[..])
    }

    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        self.guides.iter_mut().flat_map(|guide| &mut guide.distances).map(|block| &mut block[..])
    }

    /// A cube as one goal's tables see it, and its bound, unless they show that goal to be out of reach.
    pub(crate) fn locate(&self, goal: usize, cube: HeldCube) -> Option<(Point, u8)> {
        let home = self.homes[goal][cube.grip().index()].expect("every goal and grip has a home");
        let (guide, cube) = (&self.guides[home.place as usize], home.recoloured(cube));
        let states = guide.plan.locate(guide.plan.frame.class(cube.grip()), cube.at_home().0)?;
        let point = Point { guide: home.place, grip: cube.grip(), states, next: 0 };
        Some((point, guide.bound(&point))).filter(|&(_, bound)| bound != UNREACHED)
    }

    pub(crate) fn space<'a>(&'a self, grammar: &'a Grammar, starts: Vec<Point>) -> impl Space + 'a {
        Starts { guides: &self.guides, grammar, starts }
    }
}

impl Guide {
    fn bound(&self, point: &Point) -> u8 {
        let class = self.plan.frame.class(point.grip);
        let tables = self.plan.shapes.iter().zip(&self.distances).zip(point.states);
        tables
            .map(|((shape, distances), states)| distances[shape.entry(class, states)])
            .fold(0, u8::max)
    }

    #[inline]
    fn turn(&self, point: &Point, step: Move, next: MoveBits) -> Point {
        let Step { effect, grip } = self.plan.frame.steps(point.grip)[step.index()];
        let (class, mut states) = (self.plan.frame.class(point.grip), point.states);
        for (states, shape) in states.iter_mut().zip(&self.plan.shapes) {
            for (state, part) in states.iter_mut().zip(&shape.parts) {
                *state = part.orbit.turned(class, *state)[usize::from(effect)];
            }
        }
        Point { grip, states, next, ..*point }
    }

    /// Those of the moves that no table rules out. No branch waits for an entry, so the reads of
    /// one table overlap.
    #[inline]
    fn sift(
        &self,
        node: &Node<Point>,
        mut moves: MoveBits,
        grammar: &Grammar,
        work: &mut Work,
    ) -> MoveBits {
        let (frame, point) = (&self.plan.frame, &node.point);
        let (class, steps) = (frame.class(point.grip), frame.steps(point.grip));
        for ((shape, distances), states) in
            self.plan.shapes.iter().zip(&self.distances).zip(point.states)
        {
            let [outer, inner] = [0, 1].map(|at| shape.parts[at].orbit.turned(class, states[at]));
            work.reads += u64::from(moves.count_ones());
            for step in moves_in(moves) {
                let Step { effect, grip } = steps[step.index()];
                let turned = [outer[usize::from(effect)], inner[usize::from(effect)]];
                let bound = distances[shape.entry(frame.class(grip), turned)];
                moves ^= MoveBits::from(bound > node.left - grammar.cost(step)) << step.index();
            }
        }
        moves
    }
}

struct Starts<'a> {
    guides: &'a [Guide],
    grammar: &'a Grammar,
    starts: Vec<Point>,
}

impl Space for Starts<'_> {
    type Point = Point;
    type Scratch = Vec<MoveBits>;

    fn root(&self, start: usize, prefix: &[Move], next: MoveBits, left: u8) -> Option<Point> {
        let start = Point { next, ..self.starts[start] };
        let guide = &self.guides[start.guide as usize];
        let point = prefix.iter().fold(start, |point, &step| guide.turn(&point, step, next));
        (guide.bound(&point) <= left).then_some(point)
    }

    fn expand(
        &self,
        batch: &[Node<Point>],
        stack: &mut Vec<Node<Point>>,
        kept: &mut Vec<MoveBits>,
    ) -> Work {
        let (grammar, mut work) = (self.grammar, Work::default());
        let guide = |node: &Node<Point>| &self.guides[node.point.guide as usize];
        kept.clear();
        kept.extend(batch.iter().map(|node| {
            let moves = node.point.next & grammar.affordable(node.left);
            work.steps += 1 + u64::from(moves.count_ones());
            guide(node).sift(node, moves, grammar, &mut work)
        }));
        for (node, &moves) in batch.iter().zip(kept.iter()) {
            for step in moves_in(moves) {
                let point = guide(node).turn(&node.point, step, grammar.successors(step));
                stack.push(Node { point, left: node.left - grammar.cost(step), ..*node });
                stack.last_mut().expect("it was just pushed").path.push(End::Front, step);
            }
        }
        work
    }
}
