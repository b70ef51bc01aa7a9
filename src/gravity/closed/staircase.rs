//! What a round of tilts does to tiles that are packed into a corner.

use alloc::{vec, vec::Vec};

use crate::gravity::{direction::Direction, grid::Grid, spin::Spin};

/// The tilts of a spin that pack any grid into a corner.
pub(super) const PACKING: u64 = 2;

/// For each cell, the cell that its tile comes from in the next round. `grid` has had `done` tilts
/// of `spin`, and at least [`PACKING`].
///
/// Count rows and columns from the corner that holds the tiles. Then the staircase is the same in
/// every corner, a horizontal tilt reverses each of its rows, and a vertical one each column.
pub(super) fn round<T: Eq>(grid: &Grid<T>, spin: Spin, done: u64) -> Vec<u32> {
    let next = spin.after(done);
    // The tiles lie against the edges that the next two tilts lead away from.
    let is_far = |edge: Direction| next == edge || spin.after(done + 1) == edge;
    let from_corner = |len: usize, is_reversed: bool| {
        move |index: usize| if is_reversed { len - 1 - index } else { index }
    };
    let row_of = from_corner(grid.height(), is_far(Direction::Up));
    let column_of = from_corner(grid.width(), is_far(Direction::Left));
    let offset = |(row, column)| row_of(row) * grid.width() + column_of(column);

    let is_tile = |position| grid.as_slice()[offset(position)] != *grid.empty();
    let rows = lengths(grid.height(), grid.width(), |row, column| is_tile((row, column)));
    let columns = lengths(grid.width(), grid.height(), |column, row| is_tile((row, column)));
    let reverse_row = |(row, column): (usize, usize)| (row, rows[row] as usize - 1 - column);
    let reverse_column =
        |(row, column): (usize, usize)| (columns[column] as usize - 1 - row, column);
    let undo_two_tilts = |position| {
        if next.is_vertical() {
            reverse_column(reverse_row(position))
        } else {
            reverse_row(reverse_column(position))
        }
    };

    let mut sources: Vec<u32> = (0..grid.as_slice().len() as u32).collect();
    for (row, &len) in rows.iter().enumerate() {
        for position in (0..len as usize).map(|column| (row, column)) {
            sources[offset(position)] = offset(undo_two_tilts(undo_two_tilts(position))) as u32;
        }
    }
    sources
}

/// The tiles in each of `count` lines, found by walking down the edge of the staircase.
fn lengths(count: usize, mut len: usize, is_tile: impl Fn(usize, usize) -> bool) -> Vec<u32> {
    let mut lengths = vec![0; count];
    for (line, length) in lengths.iter_mut().enumerate() {
        len = (0..len).rfind(|&depth| is_tile(line, depth)).map_or(0, |last| last + 1);
        *length = len as u32;
    }
    lengths
}
