//! One thread's depth-first search of endings, prefixes and middles.

use alloc::vec::Vec;
use core::{
    mem,
    ops::ControlFlow::{self, Break, Continue},
};

use super::{
    board::{self, Board, Callback},
    path::PackedPath,
    pruning::{Depths, Pruning},
    runs::{Runs, Twin, is_in_subgroup},
    task::Task,
    view::View,
};
use crate::cube::{
    packed::Cubies,
    solve::{
        rules::{Step, StepSet},
        threads::Lock,
    },
};

/// This many cubes are looked up together, so that their cache misses overlap.
const BATCH: usize = 256;

/// This many budget steps take some tens of microseconds.
const STEPS_PER_CHECK_IN: u64 = 128;

/// A cube near the subgroup has thousands of tails, whose middles are much alike. Past this many
/// they get only a shallow search, so that the other views have their turn.
const MOST_DEEP_TAILS: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) runs: &'a Runs,
    pub(super) tables: &'a dyn Pruning,
    pub(super) depths: Depths,
    pub(super) views: &'a [View],
    pub(super) board: &'a Lock<Board>,
}

/// The parts of a solution that are chosen before its tail.
#[derive(Clone, Copy, Default)]
struct Ends {
    /// Its last step is on top.
    prefix: PackedPath,
    /// Its first step is on top.
    ending: PackedPath,
}

pub(super) struct Walk<'a, 'c> {
    shared: Shared<'a>,
    callback: Option<Callback<'c>>,
    task: Task,
    /// A copy of the board's length limit, from the last check-in.
    limit: usize,
    has_answer: bool,
    unpaid_steps: u64,
    /// The batch to look up. Each cube is the ending, then the view's cube, then the prefix.
    cubes: Vec<Cubies>,
    ends: Vec<Ends>,
    passed: Vec<usize>,
    /// Of the cube in the batch that is being tried.
    tails_tried: usize,
    /// The solution so far, and the ending that is to follow it.
    steps: Vec<Step>,
    ending: PackedPath,
}

impl<'a, 'c> Walk<'a, 'c> {
    pub(super) fn new(shared: Shared<'a>, callback: Option<Callback<'c>>) -> Self {
        Self {
            shared,
            callback,
            task: Task::default(),
            limit: 0,
            has_answer: false,
            unpaid_steps: 0,
            cubes: Vec::with_capacity(BATCH),
            ends: Vec::with_capacity(BATCH),
            passed: Vec::new(),
            tails_tried: 0,
            steps: Vec::new(),
            ending: PackedPath::EMPTY,
        }
    }

    /// Works until the board has no task left, or the solve is over.
    pub(super) fn do_tasks(&mut self) {
        while self.check_in().is_continue() {
            let Some(task) = self.shared.board.lock().tasks.next() else { return };
            if self.do_task(task).is_break() {
                return;
            }
        }
    }

    /// Charges the unpaid steps to the budget, calls the callback, and reads the length limit,
    /// which other threads may have lowered.
    pub(super) fn check_in(&mut self) -> ControlFlow<()> {
        self.shared.board.lock().spend(mem::take(&mut self.unpaid_steps));
        if let Some(callback) = &mut self.callback {
            board::report(self.shared.board, *callback);
        }
        let board = self.shared.board.lock();
        self.has_answer = board.best_length().is_some();
        self.limit = board.limit().map_or(Break(()), Continue)?;
        Continue(())
    }

    #[inline]
    fn spend_step(&mut self) -> ControlFlow<()> {
        self.unpaid_steps += 1;
        if self.unpaid_steps < STEPS_PER_CHECK_IN { Continue(()) } else { self.check_in() }
    }

    fn view(&self) -> &'a View {
        &self.shared.views[self.task.view]
    }

    fn do_task(&mut self, task: Task) -> ControlFlow<()> {
        self.task = task;
        let view = self.view();
        if task.ending == 0 {
            self.start_prefixes(view.cube, PackedPath::EMPTY, task.roots)?;
        } else if view.symmetries() == 0 {
            self.try_endings(view.cube, PackedPath::EMPTY, task.roots, task.ending)?;
        }
        self.look_up_batch()
    }

    /// Builds endings from the last step to the first, until they cost exactly `left` more. By
    /// conjugation, a solution of `ending.then(cube)` followed by the ending solves `cube`.
    fn try_endings(
        &mut self,
        cube: Cubies,
        ending: PackedPath,
        allowed: StepSet,
        left: u8,
    ) -> ControlFlow<()> {
        self.spend_step()?;
        let (runs, rules) = (self.shared.runs, &self.shared.runs.rules);
        let before = |step: Step| runs.pieces[step.index()].then(cube);
        for step in (allowed & runs.entering).filter(|&step| rules.cost(step) == left) {
            self.start_prefixes(before(step), ending.with(step), rules.all())?;
        }
        // The twins of an entry differ in what they allow, so `join` checks an ending of one step.
        let allowed =
            if ending == PackedPath::EMPTY { allowed & self.view().last } else { allowed };
        for step in allowed & rules.affordable(left - 1) {
            let left = left - rules.cost(step);
            self.try_endings(before(step), ending.with(step), rules.successors(step), left)?;
        }
        Continue(())
    }

    fn start_prefixes(
        &mut self,
        cube: Cubies,
        ending: PackedPath,
        roots: StepSet,
    ) -> ControlFlow<()> {
        let ends = Ends { prefix: PackedPath::EMPTY, ending };
        match self.task.prefix {
            0 => self.add_to_batch(cube, ends),
            left => self.try_prefixes(
                cube,
                ends,
                roots & self.view().first,
                self.view().symmetries(),
                left,
            ),
        }
    }

    fn try_prefixes(
        &mut self,
        cube: Cubies,
        ends: Ends,
        allowed: StepSet,
        symmetries: u32,
        left: u8,
    ) -> ControlFlow<()> {
        self.spend_step()?;
        let rules = &self.shared.runs.rules;
        for step in allowed & rules.affordable(left) {
            let Some(fixing) = self.view().fixing_if_least(symmetries, step) else { continue };
            let (cube, ends) =
                (rules.turn(cube, step), Ends { prefix: ends.prefix.with(step), ..ends });
            match left - rules.cost(step) {
                0 => self.add_to_batch(cube, ends)?,
                left => self.try_prefixes(cube, ends, rules.successors(step), fixing, left)?,
            }
        }
        Continue(())
    }

    #[inline]
    fn add_to_batch(&mut self, cube: Cubies, ends: Ends) -> ControlFlow<()> {
        self.cubes.push(cube);
        self.ends.push(ends);
        if self.cubes.len() < BATCH { Continue(()) } else { self.look_up_batch() }
    }

    fn look_up_batch(&mut self) -> ControlFlow<()> {
        let Shared { runs, tables, depths, .. } = self.shared;
        tables.sift(&self.cubes, &mut self.passed);
        while let Some(at) = self.passed.pop() {
            self.spend_step()?;
            let (cube, ends) = (self.cubes[at], self.ends[at]);
            self.tails_tried = 0;
            let before = ends.prefix.pop(runs).map(|(step, _)| step);
            if before.is_none() && is_in_subgroup(cube) {
                self.steps.clear();
                self.join(cube, None, ends.ending, self.task.ending)?;
            }
            let least = before.map_or(0, |step| depths.of_every_tail(runs) - runs.rules.cost(step));
            let most = self.limit.saturating_sub((self.task.prefix + self.task.ending).into());
            let costs = usize::from(least) + 1..=most;
            tables.visit_tails(runs, cube, costs, &mut |tail| self.try_tail(cube, ends, tail))?;
        }
        self.cubes.clear();
        self.ends.clear();
        Continue(())
    }

    fn try_tail(&mut self, mut cube: Cubies, ends: Ends, tail: PackedPath) -> ControlFlow<()> {
        self.spend_step()?;
        let Shared { runs, depths, .. } = self.shared;
        let rules = &runs.rules;
        self.steps.clear();
        self.steps.extend(ends.prefix.steps(runs));
        self.steps.reverse();
        let before = self.steps.last().copied();
        let (mut cost, mut allowed) =
            (0, before.map_or(rules.all(), |step| rules.successors(step)));
        for step in tail.steps(runs) {
            if !allowed.contains(step) {
                return Continue(());
            }
            self.steps.push(step);
            (cube, cost) = (rules.turn(cube, step), cost + rules.cost(step));
            allowed = rules.successors(step);
        }
        let Some(entry) = self.steps.pop().and_then(|last| runs.entry_of(last)) else {
            return Continue(());
        };
        // If the prefix's last step and the tail together are within the tables' depth, this first
        // phase was already found from a shorter prefix.
        let is_new = before.is_none_or(|step| cost + rules.cost(step) > depths.tails[entry]);
        let is_allowed = self.steps.first().is_none_or(|&step| self.view().first.contains(step));
        if is_new && is_allowed && is_in_subgroup(cube) {
            self.tails_tried += 1;
            self.join(cube, Some(entry), ends.ending, self.task.prefix + cost + self.task.ending)?;
        }
        Continue(())
    }

    /// Looks for a middle for each pair of a twin of `entry` and a twin of the ending's first step.
    /// `entry` is the first phase's last step, and is not yet in `self.steps`.
    fn join(
        &mut self,
        cube: Cubies,
        entry: Option<usize>,
        ending: PackedPath,
        spent: u8,
    ) -> ControlFlow<()> {
        let (runs, view) = (self.shared.runs, self.view());
        let twins = |entry: Option<usize>| {
            let twins = entry.into_iter().flat_map(|entry| &runs.entries[entry].twins).map(Some);
            twins.chain(entry.is_none().then_some(None))
        };
        let extra = |twin: Option<&Twin>| twin.map_or(0, |twin| twin.extra);
        let (opening, rest) = ending.pop(runs).unzip();
        for after in twins(opening.and_then(|step| runs.entry_of(step))) {
            if rest == Some(PackedPath::EMPTY)
                && after.is_some_and(|it| !view.last.contains(it.step))
            {
                continue;
            }
            self.spend_step()?;
            let cube = after.map_or(cube, |twin| twin.half_turns.then(cube));
            self.ending =
                after.zip(rest).map_or(PackedPath::EMPTY, |(twin, rest)| rest.with(twin.step));
            for before in twins(entry) {
                if self.steps.is_empty() && before.is_some_and(|it| !view.first.contains(it.step)) {
                    continue;
                }
                let (cube, len) =
                    (before.map_or(cube, |it| cube.then(it.half_turns)), self.steps.len());
                self.steps.extend(before.map(|twin| twin.step));
                self.start_middles(cube, (spent + extra(before) + extra(after)).into())?;
                self.steps.truncate(len);
            }
        }
        Continue(())
    }

    /// The greatest cost of middle that is worth trying in this round, with so much `spent` on the
    /// other parts.
    fn deepest_middle(&self, spent: usize) -> usize {
        let (depths, Task { most_middle, sure_length, .. }) = (self.shared.depths, self.task);
        if self.tails_tried > MOST_DEEP_TAILS {
            usize::from(sure_length).saturating_sub(spent).max(depths.middles.into())
        } else if self.has_answer {
            most_middle.into()
        } else {
            (most_middle + depths.extra_until_answer).into()
        }
    }

    /// Tries the middles by rising cost.
    fn start_middles(&mut self, cube: Cubies, spent: usize) -> ControlFlow<()> {
        let (Shared { runs, tables, .. }, view) = (self.shared, self.view());
        let Some(room) = self.limit.checked_sub(spent) else { return Continue(()) };
        let mut most = room.min(self.deepest_middle(spent)) as u8;
        if self.ending == PackedPath::EMPTY && (view.last & runs.inside).len() == 0 {
            most = 0;
        }
        if tables.may_have_middle(cube, most) {
            let allowed = self.steps.last().map_or(view.first, |&last| runs.rules.successors(last));
            for cost in (0..=most).filter(|&cost| tables.may_have_middle(cube, cost)) {
                self.try_middles(cube, allowed, cost, spent + usize::from(cost))?;
            }
        }
        Continue(())
    }

    /// Tries the middles that cost exactly `left` more. Each would give a solution of this
    /// `length`.
    fn try_middles(
        &mut self,
        cube: Cubies,
        allowed: StepSet,
        left: u8,
        length: usize,
    ) -> ControlFlow<()> {
        let (Shared { runs, tables, board, .. }, rules) = (self.shared, &self.shared.runs.rules);
        if length > self.limit || (left == 0 && cube != Cubies::HOME) {
            return Continue(());
        }
        self.spend_step()?;
        if left == 0 {
            let steps = self.steps.iter().copied().chain(self.ending.steps(runs)).collect();
            let Some(answer) = self.view().translate(runs, steps) else { return Continue(()) };
            board.lock().offer(answer, length);
            return self.check_in();
        }
        let is_promising =
            |step| tables.may_have_middle(rules.turn(cube, step), left - rules.cost(step));
        for step in (allowed & runs.inside & rules.affordable(left)).keeping(is_promising) {
            self.steps.push(step);
            let (cube, left) = (rules.turn(cube, step), left - rules.cost(step));
            self.try_middles(cube, rules.successors(step), left, length)?;
            self.steps.pop();
        }
        Continue(())
    }
}
