//! One thread's search: premoves, then first phases, then second phases.
//!
//! Every phase is the same depth-first search, which takes a batch of nodes at a time. It follows only
//! the runs that the tables name, and far outside their radius those are all of them.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::batch::FULL_BATCH;
use super::keys::is_at_goal;
use super::node::{Join, Parent, PhaseNode, Trail};
use super::rig::{Cost, Phase, Rig};
use super::run::{RunId, RunSet};
use super::schedule::{Lengths, Round, Schedule};
use super::state::{SolveCallback, SolveState, Task};
use super::tables::{LookupBatch, PruningTables};
use super::view::View;
use crate::cube::packed::spread::best::product;
use crate::cube::solve::threads::Lock;

/// A step of the budget is this many lookups: about as many as a cube has neighbours.
const LOOKUPS_PER_STEP: usize = 16;

/// This many take some tens of microseconds.
const LOOKUPS_PER_SYNC: usize = 64 * LOOKUPS_PER_STEP;

/// This many parents of premoves have about a batch of children.
const PREMOVE_PARENTS: usize = FULL_BATCH / 3;

/// What the threads of one solve are given.
#[derive(Clone, Copy)]
pub(super) struct Problem<'a> {
    pub(super) rig: &'a Rig,
    pub(super) tables: &'a PruningTables,
    pub(super) schedule: &'a Schedule,
    pub(super) views: &'a [View],
    pub(super) lengths: Lengths,
    pub(super) state: &'a Lock<SolveState>,
}

/// A finished first phase, and the lengths of solution that are still to be tried after it.
#[derive(Clone, Copy)]
struct SubgroupArrival {
    /// Its last run and its first premove are entries, or `NONE`.
    node: PhaseNode,
    next_length: Cost,
    last_length: Cost,
}

pub(super) struct Searcher<'a, 'c> {
    problem: Problem<'a>,
    callback: Option<SolveCallback<'c>>,
    round: Round,
    /// The round's limit on length, as of the last `sync`.
    limit: Cost,
    uncharged_lookups: usize,
    /// The search's stack. The children of a batch lie above it.
    parents: Vec<Parent>,
    /// What the first phase has left to the second, and to the direct search.
    arrivals: Vec<SubgroupArrival>,
    direct_parents: Vec<Parent>,
    lookups: LookupBatch,
}

impl<'a, 'c> Searcher<'a, 'c> {
    pub(super) fn new(
        problem: Problem<'a>,
        lookups: LookupBatch,
        callback: Option<SolveCallback<'c>>,
    ) -> Self {
        Self {
            problem,
            callback,
            round: Round::default(),
            limit: 0,
            uncharged_lookups: 0,
            parents: Vec::with_capacity(FULL_BATCH),
            arrivals: Vec::new(),
            direct_parents: Vec::new(),
            lookups,
        }
    }

    /// Works until no task is left. Here and below, it breaks if the solve is over.
    pub(super) fn do_tasks(&mut self, round: Round) -> ControlFlow<()> {
        // A search that was cut short leaves some of its work behind.
        self.parents.clear();
        self.arrivals.clear();
        self.direct_parents.clear();
        self.round = round;
        self.sync()?;
        loop {
            let task = self.problem.state.lock().take_task();
            match task {
                Some(task) => self.start_task(task)?,
                None => return self.search_first_phases(),
            }
            // Other threads may be idle, so a long round's tasks are not gathered into batches.
            if self.problem.schedule.is_long(round.cost) {
                self.search_first_phases()?;
            }
        }
    }

    /// Charges the budget, calls the callback, and reads the limit, which other threads may have lowered.
    pub(super) fn sync(&mut self) -> ControlFlow<()> {
        self.charge_budget();
        if let Some(callback) = &mut self.callback {
            SolveState::report(self.problem.state, *callback);
        }
        let limit = self.problem.state.lock().limit()?;
        let limit = limit.min(self.round.only_up_to.unwrap_or(limit));
        self.limit = self.problem.lengths.round_down(limit);
        Continue(())
    }

    pub(super) fn charge_budget(&mut self) {
        self.problem.state.lock().spend((self.uncharged_lookups / LOOKUPS_PER_STEP) as u64);
        self.uncharged_lookups %= LOOKUPS_PER_STEP;
    }

    fn start_task(&mut self, task: Task) -> ControlFlow<()> {
        let view = &self.problem.views[task.view];
        let root = view.root(task.view, self.round.cost);
        if task.premoves > 0 {
            // A forbidden entry may have a twin that is not. The answer is checked in the end.
            let last = self.problem.rig.with_entries(view.last_runs());
            return self.try_premoves(&root, task.choices & last, task.premoves);
        }
        if task.choices == RunSet::ANY {
            self.parents.push(Parent::of_itself(root));
        } else {
            self.visit_in_first_phase(root, task.choices);
        }
        Continue(())
    }

    /// Adds premoves, from the last to the first, until they cost exactly `left` more. The next is one
    /// of `runs`.
    fn try_premoves(&mut self, node: &PhaseNode, runs: RunSet, left: Cost) -> ControlFlow<()> {
        let rig = self.problem.rig;
        let cheaper = rig.affordable(left - 1);

        // The first premove is an entry. A run of the subgroup would belong to the second phase.
        let entries = runs & rig.entries() & rig.affordable(left) & !cheaper;
        Parent::new(rig, *node, entries, Join::Before).push_to(&mut self.parents);
        if self.parents.len() >= PREMOVE_PARENTS {
            self.search_first_phases()?;
        }

        for run in node.trail.worth_trying(rig, runs & cheaper, Join::After) {
            let info = &rig[run];
            let cube = product(&info.pieces, &node.cube);
            let trail = node.trail.with(rig, run, Join::After);
            self.try_premoves(&PhaseNode { cube, trail }, info.successors, left - info.cost)?;
        }
        Continue(())
    }

    fn search_first_phases(&mut self) -> ControlFlow<()> {
        self.search(Phase::One, 0)?;
        self.finish_first_phases()
    }

    /// Searches all that is below the parents from `start`, and removes them.
    fn search(&mut self, phase: Phase, start: usize) -> ControlFlow<()> {
        let end = self.parents.len();
        let mut next = start;
        while next < end {
            let taken = self.look_up(phase, next);
            let was_full = self.lookups.batch().is_full();
            for at in 0..self.lookups.passed().len() {
                let (child, runs) = self.lookups.passed()[at];
                let node =
                    self.lookups.batch().node(self.problem.rig, &self.parents[next..], child);
                match phase {
                    Phase::One => self.visit_in_first_phase(node, runs),
                    Phase::Two | Phase::Direct => self.visit_in_last_phase(phase, node, runs)?,
                }
            }
            if self.uncharged_lookups >= LOOKUPS_PER_SYNC {
                self.sync()?;
            }
            self.search(phase, end)?;
            if phase == Phase::One && was_full {
                self.finish_first_phases()?;
            }
            next += taken;
        }
        self.parents.truncate(start);
        Continue(())
    }

    /// Looks up a batch of the parents from `start`, and returns how many that took.
    fn look_up(&mut self, phase: Phase, start: usize) -> usize {
        let Problem { rig, tables, .. } = self.problem;
        tables.look_up(rig, phase, &self.parents[start..], &mut self.lookups);
        self.uncharged_lookups += self.lookups.batch().len();
        self.lookups.batch().parents_taken()
    }

    /// Notes if the node ends the phase, and stacks it as a parent. `runs` are those that the tables
    /// name for it.
    #[inline(always)]
    fn visit_in_first_phase(&mut self, mut node: PhaseNode, mut runs: RunSet) {
        let rig = self.problem.rig;
        let last = node.trail.last();
        let may_end = last == RunId::NONE || rig.entries().contains(last);
        if may_end && runs.contains(RunId::NONE) && is_at_goal(Phase::One, &node.cube) {
            self.arrive(node);
        }
        let Some(one_less) = node.trail.left().checked_sub(1) else { return };

        // Only an entry may use up what is left.
        runs = runs & rig.all() & (rig.affordable(one_less) | rig.entries());
        if last == RunId::NONE {
            runs = runs & rig.with_entries(self.view(&node.trail).first_runs());
        }
        // Near the limit, a table of whole cubes prunes far better. That matters for a cube near the
        // subgroup, which has a great many first phases.
        let room = self.limit.saturating_sub(node.trail.spent());
        // The direct search tries no twin of the first premove. Near the phase's end, that loses more
        // than it saves.
        let loses_twins = node.trail.premove_cost() > 0 && node.trail.left() <= 2;
        if room <= self.radius(Phase::Direct) + 1 && !loses_twins {
            // If this node is a head, the twins that have other heads are reached from those.
            let twins = rig.with_twins(runs & rig.affordable(node.trail.left()));
            node.trail.set_left(room);
            runs = twins & (rig[last].successors | rig[last].completions);
            self.direct_parents.push(self.as_parent(Phase::Direct, node, runs));
        } else {
            self.as_parent(Phase::One, node, runs).push_to(&mut self.parents);
        }
    }

    /// As `visit_in_first_phase`, for the second phase or the direct search.
    #[inline(always)]
    fn visit_in_last_phase(
        &mut self,
        phase: Phase,
        mut node: PhaseNode,
        mut runs: RunSet,
    ) -> ControlFlow<()> {
        // The search continues past a solved node: with forbidden moves, the shortest solution may too.
        let spent = node.trail.spent();
        if runs.contains(RunId::NONE) && spent <= self.limit && is_at_goal(phase, &node.cube) {
            self.offer(node.trail)?;
        }
        if node.trail.last() == RunId::NONE {
            runs = runs & self.view(&node.trail).first_runs();
        }
        // The limit may have fallen since this phase began.
        node.trail.set_left(node.trail.left().min(self.limit.saturating_sub(spent)));
        self.as_parent(phase, node, runs & self.problem.rig.allowed(phase))
            .push_to(&mut self.parents);
        Continue(())
    }

    /// The node, with those of `runs` that are worth making.
    ///
    /// A costly run can skip the largest filter and land in a smaller one. So only its head is made,
    /// which lands exactly on the radius, and the filter then names the completions worth trying.
    #[inline(always)]
    fn as_parent(&self, phase: Phase, node: PhaseNode, runs: RunSet) -> Parent {
        let rig = self.problem.rig;
        let mut parent = Parent::new(rig, node, runs, Join::After);
        // A run that costs this much lands exactly on the radius.
        let excess = node.trail.left().saturating_sub(self.radius(phase));
        if excess > 0 && !node.trail.is_symmetric() {
            let last = node.trail.last();
            let split = parent.runs & rig[last].successors & rig.splittable(phase, excess);
            parent.runs = parent.runs & !split;
            // Otherwise each head is among the runs already, as a run of its own.
            if phase == Phase::Direct || last == RunId::NONE {
                parent.runs = parent.runs | rig.heads(split, excess);
            }
        }
        parent
    }

    /// Keeps a finished first phase, if this round has some second phase to try after it.
    #[inline(always)]
    fn arrive(&mut self, mut node: PhaseNode) {
        let Problem { schedule, lengths, .. } = self.problem;
        let spent = node.trail.spent();
        let view = self.view(&node.trail);
        // With no other part, the inverse's second phase is only the cube's own, backwards.
        if spent == 0 && !view.is_forward() {
            return;
        }
        let own_round = self.round.cost - view.lag();
        let costs = match self.round.only_up_to {
            Some(length) => 0..=length - spent,
            None => schedule.second_phases(own_round, spent, node.trail.premove_cost()),
        };
        let last_length = lengths.round_down(spent + costs.end()).min(self.limit);
        if spent + costs.start() <= last_length {
            // One lookup tries every cost within the radius.
            let least = self.radius(Phase::Two).max(*costs.start());
            let next_length = lengths.round_up(spent + least).min(last_length);
            // A symmetry of the entries need not keep their twins. An empty first phase has no entry.
            if spent > 0 {
                node.trail.forget_symmetries();
            }
            self.arrivals.push(SubgroupArrival { node, next_length, last_length });
        }
    }

    /// Does the work that the first phase has left. Second phases are tried by rising cost, since the
    /// short ones are the likelier to succeed for their work.
    fn finish_first_phases(&mut self) -> ControlFlow<()> {
        let start = self.parents.len();
        self.parents.append(&mut self.direct_parents);
        self.search(Phase::Direct, start)?;

        self.drop_hopeless_arrivals();
        while !self.arrivals.is_empty() {
            for at in 0..self.arrivals.len() {
                let SubgroupArrival { node, next_length, .. } = self.arrivals[at];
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
        let start = self.parents.len();
        for SubgroupArrival { node: PhaseNode { cube, trail }, last_length, .. } in &self.arrivals {
            let saving = rig[trail.last()].merge_saving + rig[trail.first_premove()].merge_saving;
            self.parents.push(Parent::probe(*cube, last_length - trail.spent() + saving));
        }
        let mut next = 0;
        let mut kept = 0;
        while next < self.arrivals.len() {
            let taken = self.look_up(Phase::Two, start + next);
            for &(child, _) in self.lookups.passed() {
                self.arrivals[kept] = self.arrivals[next + child];
                kept += 1;
            }
            next += taken;
        }
        self.arrivals.truncate(kept);
        self.parents.truncate(start);
    }

    /// Adds a parent for each twin of the first premove. Its children are the twins of the first phase's
    /// last run, and have what is left of `length`.
    fn start_second_phases(&mut self, arrived: &PhaseNode, length: Cost) {
        let rig = self.problem.rig;
        let entry = &rig[arrived.trail.last()];
        let premove = &rig[arrived.trail.first_premove()];
        let before_entry = product(&arrived.cube, &rig[entry.inverse].pieces);
        for twin in premove.twins {
            let mut trail = arrived.trail.without_last(rig);
            trail.replace_first_premove(rig, twin);
            let Some(left) = length.checked_sub(trail.spent()) else { continue };
            trail.set_left(left);
            let cube = product(&rig[rig[twin].half_turns].pieces, &before_entry);
            Parent::new(rig, PhaseNode { cube, trail }, entry.twins, Join::After)
                .push_to(&mut self.parents);
        }
    }

    #[cold]
    fn offer(&mut self, trail: Trail) -> ControlFlow<()> {
        let rig = self.problem.rig;
        let runs = trail.solution();
        let length = runs.iter().map(|&run| rig[run].cost).sum();
        if let Some(algorithm) = self.view(&trail).translate(rig, runs) {
            self.charge_budget();
            self.problem.state.lock().offer(algorithm, length);
        }
        self.sync()
    }

    fn view(&self, trail: &Trail) -> &'a View {
        &self.problem.views[trail.view()]
    }

    const fn radius(&self, phase: Phase) -> Cost {
        self.problem.tables.radius(phase)
    }
}
