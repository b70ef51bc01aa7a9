//! One thread's search: premoves, then first phases, then second phases.
//!
//! Every phase is the same depth-first search, which takes a batch of nodes at a time. It follows only
//! the runs that the tables name, and far outside their radius those are all of them.

use alloc::vec::Vec;
use core::ops::ControlFlow::{
    Continue, {self},
};

use super::batch::FULL;
use super::board::{Board, Callback, Task};
use super::keys::is_at_goal;
use super::lengths::Lengths;
use super::node::{Fan, Node, Side, Trail};
use super::rig::{Cost, Phase, Rig};
use super::run::{Run, RunSet};
use super::schedule::Schedule;
use super::tables::{Lookups, Tables};
use super::view::{Direction, View};
use crate::cube::packed::spread::best::product;
use crate::cube::packed::spread::spread;
use crate::cube::solve::rules::SymmetrySet;
use crate::cube::solve::threads::Lock;

/// A step of the budget is this many lookups: about as many as a cube has neighbours.
const LOOKUPS_PER_STEP: usize = 16;

/// This many take some tens of microseconds.
const LOOKUPS_PER_CHECK_IN: usize = 64 * LOOKUPS_PER_STEP;

/// This many fans of premoves have about a batch of children.
const PREMOVE_FANS: usize = FULL / 3;

/// What the threads of one solve are given.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) rig: &'a Rig,
    pub(super) tables: &'a Tables,
    pub(super) schedule: &'a Schedule,
    pub(super) views: &'a [View],
    pub(super) lengths: Lengths,
    pub(super) board: &'a Lock<Board>,
}

/// A finished first phase, and the lengths of solution that are still to be tried after it.
#[derive(Clone, Copy)]
struct Arrival {
    /// Its last run and its first premove are entries, or `NONE`.
    node: Node,
    next_length: Cost,
    last_length: Cost,
}

pub(super) struct Walk<'a, 'c> {
    problem: Problem<'a>,
    callback: Option<Callback<'c>>,
    round: Cost,
    /// The board's limit on length, as of the last check-in.
    limit: Cost,
    unpaid_lookups: usize,
    /// The search's stack. The children of a batch lie above it.
    fans: Vec<Fan>,
    /// What the first phase has left to the second, and to the direct search.
    arrivals: Vec<Arrival>,
    direct_fans: Vec<Fan>,
    lookups: Lookups,
}

impl<'a, 'c> Walk<'a, 'c> {
    pub(super) fn new(
        problem: Problem<'a>,
        lookups: Lookups,
        callback: Option<Callback<'c>>,
    ) -> Self {
        Self {
            problem,
            callback,
            round: 0,
            limit: 0,
            unpaid_lookups: 0,
            fans: Vec::with_capacity(FULL),
            arrivals: Vec::new(),
            direct_fans: Vec::new(),
            lookups,
        }
    }

    /// Works until the board has no task left. Here and below, it breaks if the solve is over.
    pub(super) fn do_tasks(&mut self, round: Cost) -> ControlFlow<()> {
        // A search that was cut short leaves some of its work behind.
        self.fans.clear();
        self.arrivals.clear();
        self.direct_fans.clear();
        self.round = round;
        self.check_in()?;
        loop {
            let task = self.problem.board.lock().take_task();
            match task {
                Some(task) => self.start_task(task)?,
                None => return self.search_first_phases(),
            }
            // Other threads may be idle, so a long round's tasks are not gathered into batches.
            if self.problem.schedule.is_long(round) {
                self.search_first_phases()?;
            }
        }
    }

    /// Pays the budget, calls the callback, and reads the limit, which other threads may have lowered.
    pub(super) fn check_in(&mut self) -> ControlFlow<()> {
        self.pay();
        if let Some(callback) = &mut self.callback {
            Board::report(self.problem.board, *callback);
        }
        self.limit = self.problem.lengths.round_down(self.problem.board.lock().limit()?);
        Continue(())
    }

    pub(super) fn pay(&mut self) {
        self.problem.board.lock().spend((self.unpaid_lookups / LOOKUPS_PER_STEP) as u64);
        self.unpaid_lookups %= LOOKUPS_PER_STEP;
    }

    fn start_task(&mut self, task: Task) -> ControlFlow<()> {
        let view = &self.problem.views[task.view];
        let mut trail = Trail::start(view.symmetries, self.round - view.lag);
        trail.view = task.view as u32;
        let root = Node { cube: spread(view.cube), trail };
        if task.premoves > 0 {
            // A forbidden entry may have a twin that is not. The answer is checked in the end.
            let last = self.problem.rig.with_entries(view.last);
            return self.try_premoves(&root, task.roots & last, task.premoves);
        }
        if task.roots == RunSet::ANY {
            self.fans.push(Fan::of_itself(root));
        } else {
            self.reach_in_first_phase(root, task.roots);
        }
        Continue(())
    }

    /// Adds premoves, from the last to the first, until they cost exactly `left` more. The next is one
    /// of `runs`.
    fn try_premoves(&mut self, node: &Node, runs: RunSet, left: Cost) -> ControlFlow<()> {
        let rig = self.problem.rig;
        let cheaper = rig.affordable(left - 1);

        // The first premove is an entry. A run of the subgroup would belong to the second phase.
        let entries = runs & rig.entries & rig.affordable(left) & !cheaper;
        self.push(Fan::new(rig, *node, entries, Side::Before));
        if self.fans.len() >= PREMOVE_FANS {
            self.search_first_phases()?;
        }

        for run in node.trail.worth_trying(rig, runs & cheaper, Side::After) {
            let info = &rig[run];
            let cube = product(&info.pieces, &node.cube);
            let trail = node.trail.with(rig, run, Side::After);
            self.try_premoves(&Node { cube, trail }, info.successors, left - info.cost)?;
        }
        Continue(())
    }

    fn search_first_phases(&mut self) -> ControlFlow<()> {
        self.search(Phase::One, 0)?;
        self.finish_first_phases()
    }

    /// Searches all that is below the fans from `start`, and removes them.
    fn search(&mut self, phase: Phase, start: usize) -> ControlFlow<()> {
        let end = self.fans.len();
        let mut next = start;
        while next < end {
            let taken = self.look_up(phase, next);
            let was_full = self.lookups.batch.is_full();
            for at in 0..self.lookups.passed.len() {
                let (child, runs) = self.lookups.passed[at];
                let node = self.lookups.batch.node(self.problem.rig, &self.fans[next..], child);
                match phase {
                    Phase::One => self.reach_in_first_phase(node, runs),
                    Phase::Two | Phase::Direct => self.reach_in_last_phase(phase, node, runs)?,
                }
            }
            if self.unpaid_lookups >= LOOKUPS_PER_CHECK_IN {
                self.check_in()?;
            }
            self.search(phase, end)?;
            if phase == Phase::One && was_full {
                self.finish_first_phases()?;
            }
            next += taken;
        }
        self.fans.truncate(start);
        Continue(())
    }

    /// Looks up a batch of the fans from `start`, and returns how many that took.
    fn look_up(&mut self, phase: Phase, start: usize) -> usize {
        let Problem { rig, tables, .. } = self.problem;
        tables.look_up(rig, phase, &self.fans[start..], &mut self.lookups);
        self.unpaid_lookups += self.lookups.batch.len();
        self.lookups.batch.fans_taken()
    }

    /// `runs` are those that the tables name for the node.
    #[inline(always)]
    fn reach_in_first_phase(&mut self, mut node: Node, mut runs: RunSet) {
        let rig = self.problem.rig;
        let last = node.trail.last();
        let may_end = last == Run::NONE || rig.entries.contains(last);
        if may_end && runs.contains(Run::NONE) && is_at_goal(Phase::One, &node.cube) {
            self.arrive(node);
        }
        let Some(less) = node.trail.left.checked_sub(1) else { return };

        // Only an entry may use up what is left.
        runs = runs & rig.all() & (rig.affordable(less) | rig.entries);
        if last == Run::NONE {
            runs = runs & rig.with_entries(self.view(node.trail.view).first);
        }
        // Near the limit, a table of whole cubes prunes far better. That matters for a cube near the
        // subgroup, which has a great many first phases.
        let room = self.limit.saturating_sub(node.trail.spent);
        // The direct search tries no twin of the first premove. Near the phase's end, that loses more
        // than it saves.
        let loses_twins = node.trail.premove_cost > 0 && node.trail.left <= 2;
        if room <= self.radius(Phase::Direct) + 1 && !loses_twins {
            // If this node is a head, the twins that have other heads are reached from those.
            let twins = rig.with_twins(runs & rig.affordable(node.trail.left));
            node.trail.left = room;
            runs = twins & (rig[last].successors | rig[last].completions);
            self.direct_fans.push(self.fan(Phase::Direct, node, runs));
        } else {
            self.push(self.fan(Phase::One, node, runs));
        }
    }

    #[inline(always)]
    fn reach_in_last_phase(
        &mut self,
        phase: Phase,
        mut node: Node,
        mut runs: RunSet,
    ) -> ControlFlow<()> {
        // The search continues past a solved node: with forbidden moves, the shortest solution may too.
        let Trail { spent, view, .. } = node.trail;
        if runs.contains(Run::NONE) && spent <= self.limit && is_at_goal(phase, &node.cube) {
            self.offer(view, node.trail.solution())?;
        }
        if node.trail.last() == Run::NONE {
            runs = runs & self.view(view).first;
        }
        // The limit may have fallen since this phase began.
        node.trail.left = node.trail.left.min(self.limit.saturating_sub(spent));
        self.push(self.fan(phase, node, runs & self.problem.rig.allowed(phase)));
        Continue(())
    }

    /// A costly run can skip the largest filter and land in a smaller one. So only its head is made,
    /// which lands exactly on the radius, and the filter then names the completions worth trying.
    #[inline(always)]
    fn fan(&self, phase: Phase, node: Node, runs: RunSet) -> Fan {
        let rig = self.problem.rig;
        let mut fan = Fan::new(rig, node, runs, Side::After);
        let excess = node.trail.left.saturating_sub(self.radius(phase));
        if excess > 0 && node.trail.symmetries.is_empty() {
            let last = node.trail.last();
            let split = fan.runs & rig[last].successors & rig.splittable(phase, excess);
            fan.runs = fan.runs & !split;
            // In the other cases `runs` already holds each split run's head.
            if phase == Phase::Direct || last == Run::NONE {
                fan.runs = fan.runs | rig.heads(split, excess);
            }
        }
        fan
    }

    #[inline(always)]
    fn push(&mut self, fan: Fan) {
        if !fan.runs.is_empty() {
            self.fans.push(fan);
        }
    }

    /// Keeps a finished first phase, if this round has some second phase to try after it.
    #[inline(always)]
    fn arrive(&mut self, mut node: Node) {
        let Problem { schedule, lengths, .. } = self.problem;
        let Trail { spent, premove_cost, view, .. } = node.trail;
        let view = self.view(view);
        // With no other part, the inverse's second phase is only the cube's own, backwards.
        if spent == 0 && view.direction == Direction::Inverse {
            return;
        }
        let costs = schedule.second_phases(self.round - view.lag, spent, premove_cost);
        let last_length = lengths.round_down(spent + costs.end()).min(self.limit);
        if spent + costs.start() <= last_length {
            // One lookup tries every cost within the radius.
            let least = self.radius(Phase::Two).max(*costs.start());
            let next_length = lengths.round_up(spent + least).min(last_length);
            // A symmetry of the entries need not keep their twins.
            node.trail.symmetries = SymmetrySet::default();
            self.arrivals.push(Arrival { node, next_length, last_length });
        }
    }

    /// Does the work that the first phase has left. Second phases are tried by rising cost, since the
    /// short ones are the likelier to succeed for their work.
    fn finish_first_phases(&mut self) -> ControlFlow<()> {
        let start = self.fans.len();
        self.fans.append(&mut self.direct_fans);
        self.search(Phase::Direct, start)?;

        self.drop_hopeless_arrivals();
        while !self.arrivals.is_empty() {
            for at in 0..self.arrivals.len() {
                let Arrival { node, next_length, .. } = self.arrivals[at];
                self.start_second_phases(&node, next_length);
                self.arrivals[at].next_length = self.problem.lengths.round_up(next_length + 1);
            }
            self.search(Phase::Two, start)?;
            let limit = self.limit;
            self.arrivals.retain(|arrival| arrival.next_length <= arrival.last_length.min(limit));
        }
        Continue(())
    }

    /// An arrival stands for up to 16 pairs of twins. If any pair has a short enough second phase, then
    /// the arrival's own cube has one that costs at most `saving` more. So one lookup can rule out all.
    fn drop_hopeless_arrivals(&mut self) {
        let rig = self.problem.rig;
        let start = self.fans.len();
        for Arrival { node: Node { cube, trail }, last_length, .. } in &self.arrivals {
            let saving = rig[trail.last()].merge_saving + rig[trail.first_premove].merge_saving;
            self.fans.push(Fan::asking(*cube, last_length - trail.spent + saving));
        }
        let mut next = 0;
        let mut kept = 0;
        while next < self.arrivals.len() {
            let taken = self.look_up(Phase::Two, start + next);
            for &(child, _) in &self.lookups.passed {
                self.arrivals[kept] = self.arrivals[next + child];
                kept += 1;
            }
            next += taken;
        }
        self.arrivals.truncate(kept);
        self.fans.truncate(start);
    }

    /// Adds a fan for each twin of the first premove. Its children are the twins of the first phase's
    /// last run, and have what is left of `length`.
    fn start_second_phases(&mut self, arrived: &Node, length: Cost) {
        let rig = self.problem.rig;
        let entry = &rig[arrived.trail.last()];
        let premove = &rig[arrived.trail.first_premove];
        let before_entry = product(&arrived.cube, &rig[entry.inverse].pieces);
        for twin in premove.twins {
            let mut trail = arrived.trail.without_last(rig);
            trail.first_premove = twin;
            trail.spent += rig[twin].cost - premove.cost;
            let Some(left) = length.checked_sub(trail.spent) else { continue };
            trail.left = left;
            let cube = product(&rig[rig[twin].half_turns].pieces, &before_entry);
            self.push(Fan::new(rig, Node { cube, trail }, entry.twins, Side::After));
        }
    }

    #[cold]
    fn offer(&mut self, view: u32, runs: Vec<Run>) -> ControlFlow<()> {
        let rig = self.problem.rig;
        let length = runs.iter().map(|&run| rig[run].cost).sum();
        if let Some(algorithm) = self.view(view).translate(rig, runs) {
            self.pay();
            self.problem.board.lock().offer(algorithm, length);
        }
        self.check_in()
    }

    fn view(&self, position: u32) -> &'a View {
        &self.problem.views[position as usize]
    }

    const fn radius(&self, phase: Phase) -> Cost {
        self.problem.tables.layout().radius(phase)
    }
}
