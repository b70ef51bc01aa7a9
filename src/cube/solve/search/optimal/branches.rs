//! The precomputed byte shuffles that take a position to each of its children.
//!
//! A position fixes the axes of its next and last runs, and the cost of the next run. Each child
//! makes a run of that cost and chooses the axis of the run after it. One extra child makes no run,
//! and raises the next run's cost by one instead. Either way the child has one less to spend on its
//! middle than its parent, so all the children are looked up in the same filter.
//!
//! The inverses of the children differ only in their paint. Two of them are *twins* if their paints
//! differ only in detail, as those of `R` and `R'` do.
//!
//! Far from the end of a solution there is no filter, and every child is kept. A *leap* goes from
//! there straight to a position's grandchildren, which saves making its children.

use alloc::vec::Vec;
use core::ops::Range;

use super::kernel::{Halves, VIEWS_AT_ONCE};
use super::view::{Alignment, Axes, Viewpoint, coarse_paint, paint_of_twins};
use crate::cube::packed::Cubies;
use crate::cube::packed::spread::{Plain, Shuffler, Spread, spread};
use crate::cube::solve::rules::{AXES, Operator, OperatorSet, Rules};

/// One branch of one node of a batch. It is a single number, so that a vector can hold several.
///
/// The high half is the node's index. The low half is twice the branch's index, plus
/// [`HAS_TWIN`](Self::HAS_TWIN) if the next branch is its twin.
#[derive(Clone, Copy, Default)]
pub(super) struct Child(pub(super) u32);

impl From<u32> for Child {
    #[inline(always)]
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl Child {
    pub(super) const HAS_TWIN: u32 = 1;

    /// The same branch, of the node with this index. It must have been of the first node.
    #[inline(always)]
    pub(super) const fn of_parent(self, parent: usize) -> Self {
        Self(self.0 | (parent as u32) << 16)
    }

    /// The next branch of the same node.
    #[inline(always)]
    pub(super) const fn twin(self) -> Self {
        Self(self.0 + 2)
    }

    #[inline(always)]
    pub(super) const fn parent(self) -> usize {
        self.0 as usize >> 16
    }

    const fn by_branch(branch: usize) -> Self {
        Self(2 * branch as u32)
    }

    #[inline(always)]
    const fn branch(self) -> usize {
        self.0 as u16 as usize / 2
    }
}

#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The run, or both runs of a leap, and then the hold for `axes`.
    pub(super) run_and_hold: Spread,
    /// In a leap, the index of the branch that comes before this one.
    earlier: Option<u16>,
    /// `None` for the child that only raises the cost.
    pub(super) operator: Option<Operator>,
    /// The child's axes, in its parent's grip.
    pub(super) axes: Axes,
    /// The same in the child's own grip.
    pub(super) own_axes: Axes,
}

/// A branch, and the paint of its child's inverse.
struct PaintedBranch {
    branch: Branch,
    paint: Spread,
}

impl PaintedBranch {
    fn is_twin_of(&self, other: &Self) -> bool {
        coarse_paint(&self.paint) == coarse_paint(&other.paint)
    }
}

/// Some branches with the same axes. Their views fill one vector, and each view holds two twins.
#[repr(C, align(32))]
pub(super) struct Fan {
    /// The paint for the reversed axes, and then the run's inverse.
    pub(super) paints: Halves,
    /// The hold for the reversed axes.
    pub(super) hold: Spread,
    /// The first twin of each view.
    pub(super) children: [Child; VIEWS_AT_ONCE],
    /// How many of the views are in use.
    pub(super) len: u8,
    pub(super) alignment: Alignment,
}

/// What every position with given axes and cost leads to.
struct Fork {
    operators: OperatorSet,
    branches: Range<u16>,
    fans: Range<u16>,
    /// Where the fan that raises the cost starts. It is the last, if there is one.
    raising_fan: u16,
}

impl Fork {
    /// Its place in the list of all forks.
    #[inline(always)]
    fn index(axes: Axes, cost: u8) -> usize {
        usize::from(cost) * Axes::COUNT + axes.index()
    }
}

/// The byte shuffles that apply an operator to the cube as it is seen.
pub(super) struct OperatorShuffles {
    turns: Spread,
    /// Its turns and then its regrip, and the inverse of that.
    whole: Spread,
    whole_inverse: Spread,
    regrip: Spread,
    regrip_inverse: Spread,
}

impl OperatorShuffles {
    fn of(operator: Operator, rules: &Rules) -> Self {
        let turns = rules.turn(Cubies::HOME, operator);
        let regrip = Cubies::of_rotation(rules.regrip(operator));
        Self {
            turns: spread(turns),
            whole: spread(turns.then(regrip)),
            whole_inverse: spread(turns.then(regrip).inverse()),
            regrip: spread(regrip),
            regrip_inverse: spread(regrip.inverse()),
        }
    }

    /// Its turns, with the centres fixed.
    pub(super) const fn turns(&self) -> &Spread {
        &self.turns
    }

    /// A cube after the operator.
    #[inline(always)]
    pub(super) fn apply(&self, kernel: impl Shuffler, cube: &Spread) -> Spread {
        kernel.then(&self.regrip_inverse, &kernel.then(cube, &self.whole))
    }

    /// The inverse of a cube after the operator, from its inverse before.
    #[inline(always)]
    pub(super) fn apply_to_inverse(&self, kernel: impl Shuffler, inverse: &Spread) -> Spread {
        kernel.then(&kernel.then(&self.whole_inverse, inverse), &self.regrip)
    }
}

pub(super) struct Branches {
    viewpoints: [Viewpoint; Axes::COUNT],
    list: Vec<Branch>,
    fans: Vec<Fan>,
    /// By cost and by axes.
    forks: Vec<Fork>,
    /// By axes: the fans of the leaps from a position whose next run costs 1. It is empty if
    /// there are no leaps.
    leaps: Vec<Range<u16>>,
    /// By operator.
    effects: Vec<OperatorShuffles>,
    outer_axes: Vec<Axes>,
}

impl Branches {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut branches = Self {
            viewpoints: Axes::ALL.map(Viewpoint::of),
            list: Vec::new(),
            fans: Vec::new(),
            forks: Vec::new(),
            leaps: Vec::new(),
            effects: rules.all().map(|operator| OperatorShuffles::of(operator, rules)).collect(),
            outer_axes: Vec::new(),
        };
        for axes in Axes::ALL {
            // Regrips can bring any of the cube's axes to one that has moves.
            if rules.uses(axes.next) && (rules.regrips() || rules.uses(axes.last)) {
                branches.outer_axes.push(axes);
            }
        }
        for cost in 0..=rules.max_cost() {
            for axes in Axes::ALL {
                branches.add_fork(rules, axes, cost);
            }
        }
        branches.shrunk()
    }

    /// Adds leaps, unless some operator regrips.
    pub(super) fn with_leaps(mut self, rules: &Rules) -> Self {
        if !rules.regrips() {
            for axes in Axes::ALL {
                self.add_leaps(rules, axes);
            }
        }
        self.shrunk()
    }

    fn shrunk(mut self) -> Self {
        self.list.shrink_to_fit();
        self.fans.shrink_to_fit();
        self.forks.shrink_to_fit();
        self
    }

    fn add_fork(&mut self, rules: &Rules, axes: Axes, cost: u8) {
        let first_branch = self.list.len() as u16;
        let first_fan = self.fans.len() as u16;
        let mut on_axis = rules.about(axes.next.into());
        let operators = on_axis.keeping(|operator| rules.cost(operator) == cost);
        for next in (0..AXES as u8).filter(|&next| next != axes.next) {
            let axes = Axes { next, ..axes };
            let mut group = Vec::new();
            for operator in operators {
                if rules.uses(axes.rotate(rules.regrip(operator)).next) {
                    group.push(self.new_branch(rules, axes, None, Some(operator)));
                }
            }
            self.add_fans(axes, group);
        }
        let raising_fan = self.fans.len() as u16;
        if on_axis.any(|operator| rules.cost(operator) > cost) {
            let raise = self.new_branch(rules, axes, None, None);
            self.add_fans(axes, [raise].into());
        }
        let branches = first_branch..self.list.len() as u16;
        let fans = first_fan..self.fans.len() as u16;
        self.forks.push(Fork { operators, branches, fans, raising_fan });
    }

    fn add_leaps(&mut self, rules: &Rules, axes: Axes) {
        let mut groups: [Vec<PaintedBranch>; AXES] = Default::default();
        for earlier in self.fork(axes, 1).branches.clone() {
            let first = &self.list[usize::from(earlier)];
            // After a run the next costs 1 again. The branch that makes none has raised it to 2.
            let cost = if first.operator.is_some() { 1 } else { 2 };
            for second in self.of(first.axes, cost) {
                let leap = self.new_branch(rules, second.axes, Some(earlier), second.operator);
                groups[usize::from(second.axes.next)].push(leap);
            }
        }
        let first_fan = self.fans.len() as u16;
        for (group, next) in groups.into_iter().zip(0..) {
            self.add_fans(Axes { next, ..axes }, group);
        }
        self.leaps.push(first_fan..self.fans.len() as u16);
    }

    fn new_branch(
        &self,
        rules: &Rules,
        axes: Axes,
        earlier: Option<u16>,
        operator: Option<Operator>,
    ) -> PaintedBranch {
        let mut turns = Cubies::HOME;
        if let Some(first) = earlier.and_then(|branch| self.list[usize::from(branch)].operator) {
            turns = rules.turn(turns, first);
        }
        let mut own_axes = axes;
        if let Some(operator) = operator {
            turns = rules.turn(turns, operator);
            own_axes = axes.rotate(rules.regrip(operator));
        }
        let run_and_hold = Plain.then(&spread(turns), &self.viewpoint(axes).hold);
        PaintedBranch {
            branch: Branch { run_and_hold, earlier, operator, axes, own_axes },
            paint: Plain.then(&self.viewpoint(axes.reversed()).paint, &spread(turns.inverse())),
        }
    }

    /// Adds some branches that lead to the same axes, with twins side by side.
    fn add_fans(&mut self, axes: Axes, mut group: Vec<PaintedBranch>) {
        // Twins become neighbours, and so do the pairs that share a page of the filter.
        group.sort_by_key(|it| coarse_paint(&it.paint));
        let mut pairs = Vec::new();
        for alike in group.chunk_by(PaintedBranch::is_twin_of) {
            pairs.extend(alike.chunks(2));
        }
        for pairs in pairs.chunks(VIEWS_AT_ONCE) {
            self.add_fan(axes, pairs);
        }
    }

    /// Each of the pairs is two twins, or one branch that has none.
    fn add_fan(&mut self, axes: Axes, pairs: &[&[PaintedBranch]]) {
        let mut fan = Fan {
            paints: Halves::default(),
            hold: self.viewpoint(axes.reversed()).hold,
            children: Default::default(),
            len: pairs.len() as u8,
            alignment: axes.alignment(),
        };
        for (at, &pair) in pairs.iter().enumerate() {
            fan.children[at] = Child::by_branch(self.list.len());
            if pair.len() == 2 {
                fan.children[at].0 |= Child::HAS_TWIN;
            }
            self.list.extend(pair.iter().map(|it| it.branch));
            let paint = paint_of_twins(&pair[0].paint, &pair[pair.len() - 1].paint);
            for (paints, half) in fan.paints.iter_mut().zip(paint.as_chunks().0) {
                paints[at] = *half;
            }
        }
        self.fans.push(fan);
    }

    #[inline(always)]
    pub(super) const fn viewpoint(&self, axes: Axes) -> &Viewpoint {
        &self.viewpoints[axes.index()]
    }

    #[inline(always)]
    pub(super) fn effect(&self, operator: Operator) -> &OperatorShuffles {
        &self.effects[operator.index()]
    }

    /// The axes that a solution's first and last runs can have.
    pub(super) fn outer_axes(&self) -> &[Axes] {
        &self.outer_axes
    }

    #[inline(always)]
    pub(super) fn branch_to(&self, child: Child) -> &Branch {
        &self.list[child.branch()]
    }

    /// The first half of a leap.
    #[inline(always)]
    pub(super) fn earlier_than(&self, branch: &Branch) -> Option<&Branch> {
        Some(&self.list[usize::from(branch.earlier?)])
    }

    #[inline(always)]
    fn fork(&self, axes: Axes, cost: u8) -> &Fork {
        &self.forks[Fork::index(axes, cost)]
    }

    /// The runs about the next axis that cost just so much. Any cost may be asked for.
    pub(super) fn operators(&self, axes: Axes, cost: u8) -> OperatorSet {
        let fork = self.forks.get(Fork::index(axes, cost));
        fork.map(|fork| fork.operators).unwrap_or_default()
    }

    /// The branches of a position whose next run has this cost.
    #[inline(always)]
    pub(super) fn of(&self, axes: Axes, cost: u8) -> &[Branch] {
        &self.list[widened(&self.fork(axes, cost).branches)]
    }

    /// The same, as the children of one node of a batch.
    pub(super) fn children(
        &self,
        parent: usize,
        axes: Axes,
        cost: u8,
    ) -> impl ExactSizeIterator<Item = Child> {
        let branches = widened(&self.fork(axes, cost).branches);
        branches.map(move |branch| Child::by_branch(branch).of_parent(parent))
    }

    #[inline(always)]
    pub(super) fn fans(&self, axes: Axes, cost: u8) -> &[Fan] {
        &self.fans[widened(&self.fork(axes, cost).fans)]
    }

    /// The fans of the children that make a run.
    #[inline(always)]
    pub(super) fn fans_of_runs(&self, axes: Axes, cost: u8) -> &[Fan] {
        let fork = self.fork(axes, cost);
        &self.fans[widened(&(fork.fans.start..fork.raising_fan))]
    }

    /// The fans of the grandchildren of a position, if it can leap.
    #[inline(always)]
    pub(super) fn leaps(&self, axes: Axes, cost: u8) -> Option<&[Fan]> {
        let fans = self.leaps.get(axes.index()).filter(|_| cost == 1)?;
        Some(&self.fans[widened(fans)])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.viewpoints)
            + size_of_val(&self.list[..])
            + size_of_val(&self.fans[..])
            + size_of_val(&self.forks[..])
            + size_of_val(&self.effects[..])
    }
}

#[inline(always)]
const fn widened(range: &Range<u16>) -> Range<usize> {
    range.start as usize..range.end as usize
}
