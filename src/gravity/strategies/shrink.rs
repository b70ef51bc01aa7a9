//! Shrinks a failing board by deleting rows and columns, and by clearing cells.

use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem};

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::gravity::grid::Grid;

/// The plainest board that a strategy can give.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plainest {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) cell: char,
}

/// Takes its boards from another strategy, and shrinks them in its own way.
#[derive(Debug)]
pub(super) struct Shrinking<S>(pub(super) S);

impl<S: Strategy<Value = (Grid, Plainest)>> Strategy for Shrinking<S> {
    type Tree = Shrinker;
    type Value = Grid;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let (failing, plainest) = self.0.new_tree(runner)?.current();
        Ok(Shrinker { failing, plainest, trial: None, edits: Vec::new(), has_shrunk: true })
    }
}

#[derive(Clone, Debug)]
enum Edit {
    DeleteRows(Range<usize>),
    DeleteColumns(Range<usize>),
    Write((usize, usize), char),
}

/// Tries every edit in turn, keeps those that still fail, and starts again until none does.
#[derive(Debug)]
pub(super) struct Shrinker {
    failing: Grid,
    plainest: Plainest,
    /// The edit that the test is being run on.
    trial: Option<Edit>,
    /// The rest of this pass, the next one last.
    edits: Vec<Edit>,
    has_shrunk: bool,
}

impl Shrinker {
    fn start_next_trial(&mut self) {
        loop {
            if self.edits.is_empty() && mem::take(&mut self.has_shrunk) {
                self.plan_pass();
            }
            self.trial = self.edits.pop();
            if self.trial.as_ref().is_none_or(|edit| self.allows(edit)) {
                return;
            }
        }
    }

    /// Long spans are tried first, and from the far end, so that the others keep their numbers.
    fn plan_pass(&mut self) {
        let (width, height) = (self.failing.width(), self.failing.height());
        for (position, _) in self.failing.cells() {
            self.edits.extend(['a', self.plainest.cell].map(|cell| Edit::Write(position, cell)));
        }
        let lens = iter::successors(Some(1), |len| Some(len * 2));
        for len in lens.take_while(|&len| len <= width.max(height)) {
            let spans = |side| (0..side / len).map(move |index| index * len..(index + 1) * len);
            self.edits.extend(spans(height).map(Edit::DeleteRows));
            self.edits.extend(spans(width).map(Edit::DeleteColumns));
        }
    }

    /// Whether an edit fits the board as it is now, and makes it plainer.
    fn allows(&self, edit: &Edit) -> bool {
        let fits =
            |span: &Range<usize>, side, least| span.end <= side && side - span.len() >= least;
        match *edit {
            Edit::DeleteRows(ref rows) => fits(rows, self.failing.height(), self.plainest.height),
            Edit::DeleteColumns(ref columns) => {
                fits(columns, self.failing.width(), self.plainest.width)
            }
            Edit::Write(position, new) => self.failing.get(position).is_some_and(|&old| {
                old != new && (new == self.plainest.cell || old.is_alphabetic())
            }),
        }
    }
}

impl ValueTree for Shrinker {
    type Value = Grid;

    fn current(&self) -> Grid {
        let mut width = self.failing.width();
        if let Some(Edit::DeleteColumns(columns)) = &self.trial {
            width -= columns.len();
        }
        let edited = |((row, column), &cell)| match &self.trial {
            Some(Edit::DeleteRows(rows)) if rows.contains(&row) => None,
            Some(Edit::DeleteColumns(columns)) if columns.contains(&column) => None,
            Some(Edit::Write(position, new)) if *position == (row, column) => Some(*new),
            _ => Some(cell),
        };
        let cells = self.failing.cells().filter_map(edited).collect();
        Grid::from_vec(width, cells, *self.failing.empty()).expect("whole rows")
    }

    fn simplify(&mut self) -> bool {
        if self.trial.is_some() {
            (self.failing, self.has_shrunk) = (self.current(), true);
        }
        self.start_next_trial();
        self.trial.is_some()
    }

    /// With no edit left it goes back to the failing board, so that a tuple shrinks its next part.
    fn complicate(&mut self) -> bool {
        let was_on_trial = self.trial.is_some();
        if was_on_trial {
            self.start_next_trial();
        }
        was_on_trial
    }
}
