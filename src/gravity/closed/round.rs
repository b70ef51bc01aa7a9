//! The cycles of a round, laid end to end.
//!
//! To follow a cycle through a grid tile by tile is to miss the cache at every step. But most steps
//! stay in one column, at an even stride. So the cycles are cut into such *runs*, only the runs are
//! followed, and the tiles are copied column by column.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, slice};

use crate::gravity::closed::band::Band;
use crate::gravity::closed::staircase::{Place, Staircase};
use crate::gravity::grid::Grid;
use crate::gravity::spin::Spin;

/// Marks among the starts of runs.
const UNSEEN: u32 = u32::MAX;
const FIXED: u32 = u32::MAX - 1;

/// An order of a staircase's tiles: cycle after cycle, and then those that a round leaves in place.
#[derive(Debug)]
pub(super) struct Round {
    shape: Staircase,
    /// Where in that order each run starts, column after column.
    starts: Vec<u32>,
    /// Where each cycle ends.
    ends: Vec<u32>,
}

impl Round {
    /// The next round of `grid`, which must be a staircase after `done` tilts of `spin`.
    pub(super) fn new<T: Eq>(grid: &Grid<T>, spin: Spin, done: u64) -> Self {
        Self::of(Staircase::new(grid, spin, done))
    }

    fn of(shape: Staircase) -> Self {
        let mut runs = 0;
        let number_runs = |column| {
            let first = runs;
            runs += shape.entries(column);
            first
        };
        let first_runs: Vec<u32> = (0..shape.width()).map(number_runs).collect();
        let (mut starts, mut ends, mut laid) = (vec![UNSEEN; runs as usize], Vec::new(), 0);
        for (column, &first_run) in (0..).zip(&first_runs) {
            for entry in 0..shape.entries(column) {
                let run = (first_run + entry) as usize;
                if starts[run] != UNSEEN {
                    continue;
                }
                let first = Place { row: shape.bulk(column).row_of(entry), column };
                if shape.next(first) == first {
                    starts[run] = FIXED;
                    continue;
                }
                let mut place = first;
                loop {
                    let bulk = shape.bulk(place.column);
                    let run = first_runs[place.column as usize] + bulk.entry_of(place.row);
                    let steps = bulk.steps_from(place.row);
                    starts[run as usize] = laid;
                    laid += steps + 1;
                    let row = place.row.wrapping_add_signed(steps as i32 * bulk.step);
                    place = shape.next(Place { row, ..place });
                    if place == first {
                        break;
                    }
                }
                ends.push(laid);
            }
        }
        ends.shrink_to_fit();
        Self { shape, starts, ends }
    }

    /// Whether a round takes each tile to the next place of its cycle, and not to the one before.
    pub(super) fn is_forward(&self) -> bool {
        self.shape.is_forward
    }

    /// The places of each cycle of two tiles or more.
    pub(super) fn cycles(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| start as usize..end as usize)
    }

    /// The number of tiles that a round moves. The others come after them.
    pub(super) fn moving(&self) -> usize {
        self.ends.last().map_or(0, |&end| end as usize)
    }

    /// The tiles among `cells`, in this order.
    pub(super) fn lay_out<T: Clone>(&self, cells: &[T]) -> Vec<T> {
        let mut tiles = Vec::new();
        self.lay_out_into(cells, &mut tiles);
        tiles
    }

    /// [`lay_out`](Self::lay_out) into a buffer that is kept for the next time.
    pub(super) fn lay_out_into<T: Clone>(&self, cells: &[T], tiles: &mut Vec<T>) {
        let Some(any) = cells.first() else { return tiles.clear() };
        tiles.resize(self.shape.tiles(), any.clone());
        let (mut runs, mut copy) = (self.runs(), Vec::new());
        for band in Band::all::<T>(&self.shape) {
            let cells = if band.copy_out(cells, &mut copy) { &copy } else { cells };
            runs.visit(&band, |places, mut offset, stride| {
                for tile in &mut tiles[places] {
                    tile.clone_from(&cells[offset]);
                    offset = offset.wrapping_add_signed(stride);
                }
            });
        }
    }

    /// The inverse of [`lay_out`](Self::lay_out).
    pub(super) fn put_back<T: Clone>(&self, tiles: &[T], cells: &mut [T]) {
        let (mut runs, mut copy) = (self.runs(), Vec::new());
        for band in Band::all::<T>(&self.shape) {
            let target = if band.copy_out(cells, &mut copy) { &mut copy[..] } else { &mut *cells };
            runs.visit(&band, |places, mut offset, stride| {
                for tile in &tiles[places] {
                    target[offset].clone_from(tile);
                    offset = offset.wrapping_add_signed(stride);
                }
            });
            band.copy_back(&copy, cells);
        }
    }

    fn runs(&self) -> Runs<'_> {
        Runs { shape: &self.shape, starts: self.starts.iter(), fixed: self.moving() }
    }
}

/// The runs that are still to be visited.
struct Runs<'a> {
    shape: &'a Staircase,
    starts: slice::Iter<'a, u32>,
    /// The next place for a tile that does not move.
    fixed: usize,
}

impl Runs<'_> {
    /// Takes the next band. Gives each run's places in the order, its first offset in the band's
    /// frame, and its stride there.
    #[inline]
    fn visit(&mut self, band: &Band, mut visit: impl FnMut(Range<usize>, usize, isize)) {
        let (shape, frame) = (self.shape, band.frame);
        let mut next_fixed = |count: usize| {
            self.fixed += count;
            self.fixed - count..self.fixed
        };
        for column in band.columns.clone() {
            let (bulk, offset) = (shape.bulk(column), |row| frame.offset(Place { row, column }));
            for (entry, &start) in (0..shape.entries(column)).zip(&mut self.starts) {
                let row = bulk.row_of(entry);
                let places = match start {
                    FIXED => next_fixed(1),
                    _ => start as usize..(start + bulk.steps_from(row) + 1) as usize,
                };
                visit(places, offset(row), bulk.step as isize * frame.down);
            }
            if bulk.step == 0 {
                visit(next_fixed(bulk.len() as usize), offset(bulk.rows.start), frame.down);
            }
        }
    }
}
