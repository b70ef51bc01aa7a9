//! The cycles in which a round of tilts moves tiles that are packed into a corner.
//!
//! To follow a cycle through a grid tile by tile is to miss the cache at every step. But most steps
//! stay in one column, at an even stride. So the cycles are cut into such *runs*, only the runs are
//! followed, and the tiles are copied column by column.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;
use core::{iter, mem, slice};

use crate::gravity::cell_type::is_cheap;
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::sequences::Spin;

/// In place of a run's start: the run has not been reached yet.
const UNSEEN: u32 = u32::MAX;
/// In place of a run's start: the run is one tile, which a round leaves where it is.
const FIXED: u32 = u32::MAX - 1;

/// The permutation that a round makes, as an order of the tiles: cycle after cycle, and then the
/// tiles that stay where they are.
pub(super) struct Round {
    shape: Staircase,
    /// The index in that order at which each run starts. Runs are numbered column after column.
    run_starts: Vec<u32>,
    /// The index at which each cycle ends.
    cycle_ends: Vec<u32>,
}

impl Round {
    /// The next round of `grid`, which must be a staircase after `done` tilts of `spin`.
    pub(super) fn new<T: Eq>(grid: &Grid<T>, spin: Spin, done: u64) -> Self {
        Self::of(Staircase::new(grid, spin, done))
    }

    fn of(shape: Staircase) -> Self {
        let mut first_runs = Vec::with_capacity(shape.width() as usize);
        let mut runs = 0;
        for column in 0..shape.width() {
            first_runs.push(runs);
            runs += shape.runs_in(column);
        }
        let run_starts = vec![UNSEEN; runs as usize];
        let mut round = Self { shape, run_starts, cycle_ends: Vec::new() };
        for (column, &first_run) in (0..).zip(&first_runs) {
            for run_in_column in 0..round.shape.runs_in(column) {
                let run = (first_run + run_in_column) as usize;
                if round.run_starts[run] != UNSEEN {
                    continue;
                }
                let row = round.shape.stretch(column).first_row_of_run(run_in_column);
                let first = Place { row, column };
                if round.shape.next(first) == first {
                    round.run_starts[run] = FIXED;
                } else {
                    round.add_cycle(first, &first_runs);
                }
            }
        }
        round.cycle_ends.shrink_to_fit();
        round
    }

    /// Follows a cycle from run to run. `first_runs` has the number of each column's first run.
    fn add_cycle(&mut self, first: Place, first_runs: &[u32]) {
        let mut index = self.moving_tiles() as u32;
        let mut place = first;
        loop {
            let stretch = self.shape.stretch(place.column);
            let run = first_runs[place.column as usize] + stretch.run_starting_at(place.row);
            let strides = stretch.strides_from(place.row);
            self.run_starts[run as usize] = index;
            index += strides + 1;
            let last_row = place.row.wrapping_add_signed(strides as i32 * stretch.stride);
            place = self.shape.next(Place { row: last_row, ..place });
            if place == first {
                break;
            }
        }
        self.cycle_ends.push(index);
    }

    /// Whether a round takes each tile to the next index of its cycle, and not to the one before.
    pub(super) fn is_forward(&self) -> bool {
        self.shape.is_forward
    }

    /// The indices of each cycle of two tiles or more.
    pub(super) fn cycles(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = iter::once(&0).chain(&self.cycle_ends);
        starts.zip(&self.cycle_ends).map(|(&start, &end)| start as usize..end as usize)
    }

    /// The number of tiles that a round moves. The others come after them.
    pub(super) fn moving_tiles(&self) -> usize {
        self.cycle_ends.last().map_or(0, |&end| end as usize)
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
        let mut runs = self.runs();
        let mut copy = Vec::new();
        for band in Band::all::<T>(&self.shape) {
            let cells = if band.copy_out(cells, &mut copy) { &copy } else { cells };
            runs.visit(&band, |indices, mut offset, stride| {
                for tile in &mut tiles[indices] {
                    tile.clone_from(&cells[offset]);
                    offset = offset.wrapping_add_signed(stride);
                }
            });
        }
    }

    /// The inverse of [`lay_out`](Self::lay_out).
    pub(super) fn put_back<T: Clone>(&self, tiles: &[T], cells: &mut [T]) {
        let mut runs = self.runs();
        let mut copy = Vec::new();
        for band in Band::all::<T>(&self.shape) {
            let target = if band.copy_out(cells, &mut copy) { &mut copy[..] } else { &mut *cells };
            runs.visit(&band, |indices, mut offset, stride| {
                for tile in &tiles[indices] {
                    target[offset].clone_from(tile);
                    offset = offset.wrapping_add_signed(stride);
                }
            });
            band.copy_back(&copy, cells);
        }
    }

    fn runs(&self) -> Runs<'_> {
        Runs { shape: &self.shape, starts: self.run_starts.iter(), next_fixed: self.moving_tiles() }
    }
}

/// The runs that are still to be visited.
struct Runs<'a> {
    shape: &'a Staircase,
    starts: slice::Iter<'a, u32>,
    /// The index of the next tile that does not move.
    next_fixed: usize,
}

impl Runs<'_> {
    /// Takes the next band. Gives each run's indices in the order, its first offset in the band's
    /// frame, and its stride there.
    #[inline]
    fn visit(&mut self, band: &Band, mut visit: impl FnMut(Range<usize>, usize, isize)) {
        let shape = self.shape;
        let frame = band.frame;
        for column in band.columns.clone() {
            let stretch = shape.stretch(column);
            for (run, &start) in (0..shape.runs_in(column)).zip(&mut self.starts) {
                let row = stretch.first_row_of_run(run);
                let indices = match start {
                    FIXED => take_indices(&mut self.next_fixed, 1),
                    _ => start as usize..(start + stretch.strides_from(row) + 1) as usize,
                };
                let offset = frame.offset(Place { row, column });
                visit(indices, offset, stretch.stride as isize * frame.down);
            }
            // A stretch that does not move belongs to no run.
            if stretch.stride == 0 {
                let indices = take_indices(&mut self.next_fixed, stretch.len() as usize);
                let offset = frame.offset(Place { row: stretch.rows.start, column });
                visit(indices, offset, frame.down);
            }
        }
    }
}

#[inline]
fn take_indices(next: &mut usize, count: usize) -> Range<usize> {
    let start = *next;
    *next += count;
    start..*next
}

/// A tile's row and column, counted from the corner that holds the tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    row: u32,
    column: u32,
}

/// Where places lie in a list of cells: the corner's offset, and how that grows with the row and
/// with the column.
#[derive(Clone, Copy)]
struct Frame {
    corner: usize,
    down: isize,
    across: isize,
}

impl Frame {
    /// The frame of a grid whose tiles lie against the edges that these tilts lead away from.
    fn before_tilts(width: usize, height: usize, tilts: [Direction; 2]) -> Self {
        let mut frame = Self { corner: 0, down: width as isize, across: 1 };
        if tilts.contains(&Direction::Up) {
            frame.corner += height.saturating_sub(1) * width;
            frame.down = -frame.down;
        }
        if tilts.contains(&Direction::Left) {
            frame.corner += width.saturating_sub(1);
            frame.across = -frame.across;
        }
        frame
    }

    #[inline]
    fn offset(self, Place { row, column }: Place) -> usize {
        self.corner.wrapping_add_signed(row as isize * self.down + column as isize * self.across)
    }
}

/// The shape of tiles that are packed into a corner.
///
/// Counted from its corner, a staircase is the same in every corner. A horizontal tilt reverses
/// each of its rows, and a vertical one each column.
///
/// Its rows may be the grid's columns: it is transposed if that gives it fewer runs.
struct Staircase {
    /// The tiles in each row that has any.
    rows: Vec<u32>,
    /// The same for the columns.
    columns: Vec<u32>,
    /// Where it lies in its grid.
    frame: Frame,
    /// Whether [`next`](Self::next) gives where a tile goes, and not where it comes from.
    is_forward: bool,
}

impl Staircase {
    /// The shape of `grid`, which has had `done` tilts of `spin`, and at least two.
    fn new<T: Eq>(grid: &Grid<T>, spin: Spin, done: u64) -> Self {
        let next_tilts = [spin.after(done), spin.after(done + 1)];
        let frame = Frame::before_tilts(grid.width(), grid.height(), next_tilts);
        let width = grid.width() as u32;
        let height = grid.height() as u32;
        let is_tile = |place| grid.as_slice()[frame.offset(place)] != *grid.empty();
        let mut shape = Self {
            rows: line_lengths(height, width, |row, column| is_tile(Place { row, column })),
            columns: line_lengths(width, height, |column, row| is_tile(Place { row, column })),
            frame,
            is_forward: !next_tilts[0].is_vertical(),
        };
        let upright_cost = shape.cost();
        shape.transpose();
        if shape.cost() > upright_cost {
            shape.transpose();
        }
        shape
    }

    fn transpose(&mut self) {
        mem::swap(&mut self.rows, &mut self.columns);
        mem::swap(&mut self.frame.down, &mut self.frame.across);
        self.is_forward = !self.is_forward;
    }

    /// A measure of the work of visiting every tile: the number of runs and of columns.
    fn cost(&self) -> usize {
        (0..self.width()).map(|column| self.runs_in(column) as usize + 1).sum()
    }

    /// The number of columns that hold tiles.
    fn width(&self) -> u32 {
        self.columns.len() as u32
    }

    fn tiles(&self) -> usize {
        self.columns.iter().sum::<u32>() as usize
    }

    /// The number of tiles in a column.
    fn height(&self, column: u32) -> u32 {
        self.columns[column as usize]
    }

    /// One round: the rows are reversed, then the columns, and then both again.
    #[inline]
    fn next(&self, place: Place) -> Place {
        self.after_two_tilts(self.after_two_tilts(place))
    }

    #[inline]
    fn after_two_tilts(&self, place: Place) -> Place {
        let column = self.rows[place.row as usize] - 1 - place.column;
        let row = self.columns[column as usize] - 1 - place.row;
        Place { row, column }
    }

    /// A tile that is in a full row at both horizontal tilts goes to the mirror image of its column
    /// and back. It is reversed in the two columns, which moves it by their difference in length.
    #[inline]
    fn stretch(&self, column: u32) -> Stretch {
        let last = self.columns.len() - 1;
        let full_rows = self.columns[last];
        let mirror_height = self.columns[last - column as usize];
        let stride = self.height(column) as i32 - mirror_height as i32;
        Stretch { rows: full_rows.min(mirror_height - full_rows)..full_rows, stride }
    }

    /// A run starts at each of a column's rows that its stretch is not moved onto.
    fn runs_in(&self, column: u32) -> u32 {
        self.height(column) - self.stretch(column).len()
    }
}

/// The tiles in each of `count` lines of `len` cells, up to the first empty line. It looks only at
/// the cells along the staircase's edge.
fn line_lengths(count: u32, mut len: u32, is_tile: impl Fn(u32, u32) -> bool) -> Vec<u32> {
    let mut lengths = Vec::with_capacity(count as usize);
    for line in 0..count {
        while len > 0 && !is_tile(line, len - 1) {
            len -= 1;
        }
        if len == 0 {
            break;
        }
        lengths.push(len);
    }
    lengths
}

/// The rows of a column on which [`Staircase::next`] just adds `stride` to the row.
struct Stretch {
    rows: Range<u32>,
    stride: i32,
}

impl Stretch {
    #[inline]
    fn len(&self) -> u32 {
        self.rows.end - self.rows.start
    }

    /// The row at which a run starts. The runs of the column are numbered from the top.
    #[inline]
    fn first_row_of_run(&self, run: u32) -> u32 {
        run + if self.is_above_destination(run) { 0 } else { self.len() }
    }

    /// The inverse of [`first_row_of_run`](Self::first_row_of_run).
    #[inline]
    fn run_starting_at(&self, row: u32) -> u32 {
        row - if self.is_above_destination(row) { 0 } else { self.len() }
    }

    /// Whether a row is above all those that the stretch is moved onto.
    #[inline]
    fn is_above_destination(&self, row: u32) -> bool {
        (row as i32) < self.rows.start as i32 + self.stride
    }

    /// The number of strides that take the first row of a run out of the stretch.
    #[inline]
    fn strides_from(&self, row: u32) -> u32 {
        if !self.rows.contains(&row) {
            return 0;
        }
        let room = if self.stride > 0 { self.rows.end - 1 - row } else { row - self.rows.start };
        room / self.stride.unsigned_abs() + 1
    }
}

/// Some neighbouring columns of a staircase.
///
/// A column of a wide grid touches a page of memory for each cell or two. So a band is copied out,
/// row by row, to where its cells lie close together.
struct Band {
    columns: Range<u32>,
    /// Where the places lie in the copy, or in the grid if none is made.
    frame: Frame,
    /// The number of rows to copy, which is 0 if no copy is made.
    rows: u32,
    /// The lowest offset in the grid of the first row to copy.
    first_offset: usize,
    /// The distance in the grid from one row to the next.
    row_stride: isize,
}

impl Band {
    /// The columns in a band. Not a power of two, at which its rows would collide in the cache.
    const WIDTH: u32 = 192;

    /// The least distance between rows that repays the copy. It also keeps a band to a small share
    /// of the grid.
    const FAR: usize = 8 * Self::WIDTH as usize;

    /// The bands of a staircase of `T`s, in order. If no copy is worth making, there is only one.
    fn all<T>(shape: &Staircase) -> impl Iterator<Item = Self> {
        let is_copied = is_cheap::<T>() && shape.frame.down.unsigned_abs() >= Self::FAR;
        let width = if is_copied { Self::WIDTH } else { u32::MAX };
        (0..shape.width()).step_by(width as usize).map(move |start| {
            let columns = start..shape.width().min(start.saturating_add(width));
            if is_copied { Self::copied(shape, columns) } else { Self::in_place(shape, columns) }
        })
    }

    fn in_place(shape: &Staircase, columns: Range<u32>) -> Self {
        Self { columns, frame: shape.frame, rows: 0, first_offset: 0, row_stride: shape.frame.down }
    }

    fn copied(shape: &Staircase, columns: Range<u32>) -> Self {
        // A row of the copy runs the same way as in the grid.
        let across = shape.frame.across;
        let leftmost = if across > 0 { columns.start } else { columns.end - 1 };
        let corner = 0usize.wrapping_add_signed(-across * leftmost as isize);
        Self {
            frame: Frame { corner, down: columns.len() as isize, across },
            rows: shape.height(columns.start),
            first_offset: shape.frame.offset(Place { row: 0, column: leftmost }),
            row_stride: shape.frame.down,
            columns,
        }
    }

    /// Says whether this band is one to be copied.
    fn copy_out<T: Clone>(&self, cells: &[T], copy: &mut Vec<T>) -> bool {
        copy.clear();
        copy.reserve_exact(self.rows as usize * self.columns.len());
        for row in 0..self.rows {
            copy.extend_from_slice(&cells[self.offsets(row)]);
        }
        self.rows > 0
    }

    fn copy_back<T: Clone>(&self, copy: &[T], cells: &mut [T]) {
        for (row, copy) in (0..self.rows).zip(copy.chunks_exact(self.columns.len())) {
            cells[self.offsets(row)].clone_from_slice(copy);
        }
    }

    /// The offsets in the grid of a row to copy.
    #[inline]
    fn offsets(&self, row: u32) -> Range<usize> {
        let start = self.first_offset.wrapping_add_signed(row as isize * self.row_stride);
        start..start + self.columns.len()
    }
}
