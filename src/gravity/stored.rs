//! The serde forms of grids, boards and tilts.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::gravity::direction::Direction;
use crate::gravity::error::{MAX_CELLS, plural};
use crate::gravity::games::Board2048;
use crate::gravity::grid::Grid;
use crate::gravity::sequences::{Spin, Tilts};
use crate::gravity::walled::WalledGrid;
use crate::stored::{Form, bounded_vec, either_form, escape_error, parse_text, stored_by_name};

stored_by_name!(Direction);
stored_by_name!(Spin);

/// The letters in human-readable formats, and a sequence of directions otherwise.
impl Serialize for Tilts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.collect_seq(self)
        }
    }
}

impl<'de> Deserialize<'de> for Tilts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Form::of(&deserializer) {
            Form::HumanReadable => parse_text(deserializer),
            Form::Compact => Vec::<Direction>::deserialize(deserializer).map(Self::from_iter),
            Form::Either => either_form(deserializer),
        }
    }
}

/// Borrows its values for writing, and owns them for reading.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", deny_unknown_fields)]
struct StoredGrid<T, Cells> {
    width: usize,
    empty: T,
    cells: Cells,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "WalledGrid", deny_unknown_fields)]
struct StoredWalledGrid<T, Cells, Walls> {
    width: usize,
    empty: T,
    cells: Cells,
    walls: Walls,
}

/// One item for each cell.
struct PerCell<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerCell<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        bounded_vec(deserializer, MAX_CELLS).map(Self)
    }
}

/// A struct of `width`, `empty` and `cells`, in every format.
impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredGrid { width: self.width(), empty: self.empty(), cells: self.as_slice() }
            .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGrid { width, empty, cells: PerCell(cells) } =
            StoredGrid::deserialize(deserializer).map_err(escape_error)?;
        Self::from_vec(width, cells, empty).map_err(Error::custom)
    }
}

/// A struct of `width`, `empty`, `cells` and `walls`, which has a `bool` for each cell.
impl<T: Serialize> Serialize for WalledGrid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = self.as_grid();
        let walls = self.walls().as_slice();
        StoredWalledGrid { width: grid.width(), empty: grid.empty(), cells: grid.as_slice(), walls }
            .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for WalledGrid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredWalledGrid { width, empty, cells: PerCell(cells), walls: PerCell(walls) } =
            StoredWalledGrid::deserialize(deserializer).map_err(escape_error)?;
        if walls.len() != cells.len() {
            let found = walls.len();
            let expected = cells.len();
            let each = if expected > 1 { "each of " } else { "" };
            return Err(Error::custom(format_args!(
                "found `walls` of length {found}, expected an entry for {each}{expected} cell{}",
                plural(expected)
            )));
        }
        let grid = Grid::from_vec(width, cells, empty).map_err(Error::custom)?;
        Ok(Self::new(grid, walls))
    }
}

/// Its four rows of four numbers, in every format.
impl Serialize for Board2048 {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board2048 {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Deserialize::deserialize(deserializer).map_err(escape_error)?;
        Self::new(rows).map_err(Error::custom)
    }
}
