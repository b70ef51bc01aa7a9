//! Any number of tilts of a grid without walls, for the price of a few.
//!
//! Two tilts pack the tiles into a corner, and from then on each round moves them by one
//! permutation. Every answer here comes from its cycles. `docs/gravity-proofs.md` has the proofs.

mod congruence;
mod necklace;
mod round;

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem;

use num_bigint::BigUint;

use self::congruence::Congruences;
use self::necklace::Necklace;
use self::round::Round;
use crate::count::{Count, CountValue};
use crate::gravity::cell_type::{is_cheap, narrow, widen, widen_into};
use crate::gravity::direction::Direction;
use crate::gravity::grid::Grid;
use crate::gravity::sequences::{ROUND, Spin, Tilts};
use crate::permutation::cycles::{least_common_multiple, rearrange};

/// The tilts of a spin that pack any grid into a corner.
const PACKING_TILTS: u64 = 2;

impl<T: Clone + Eq + 'static> Grid<T> {
    /// The grid after `count` tilts in rotating order. The first is the spin's own direction, and
    /// a count of 0 changes nothing.
    ///
    /// The time is linear in the cells whatever the count, apart from dividing it by the lengths
    /// of the tiles' cycles. At most 16 bytes a cell are needed beyond the two grids.
    /// [`spin_in_place`](Self::spin_in_place) makes no second grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!(grid.spin(spin, 2), grid.tilt(Direction::Up).tilt(Direction::Right));
    ///
    /// let googol = BigUint::from(10u8).pow(100);
    /// assert_eq!(grid.spin(spin, googol).to_rows(), ["ab  ", "dec "]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn spin(&self, spin: Spin, count: impl Count) -> Self {
        if let Some(mut bytes) = narrow(self) {
            make_spin(&mut bytes, spin, count.count_value());
            return widen(&bytes);
        }
        let mut grid = self.clone();
        make_spin(&mut grid, spin, count.count_value());
        grid
    }

    /// [`spin`](Self::spin) in place. For a large grid it is the faster, since a new grid takes fresh
    /// memory, which the system must first clear.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let mut grid: Grid = "ab c\n d e".parse()?;
    /// grid.spin_in_place(Spin::clockwise(Direction::Up), 10u64.pow(18));
    /// assert_eq!(grid.to_rows(), ["ab  ", "dec "]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    pub fn spin_in_place(&mut self, spin: Spin, count: impl Count) {
        match narrow(self) {
            Some(mut bytes) => {
                make_spin(&mut bytes, spin, count.count_value());
                widen_into(&bytes, self);
            }
            None => make_spin(self, spin, count.count_value()),
        }
    }

    /// The grid after a sequence of tilts, for the price of one [`spin`](Self::spin) and one pass
    /// over the sequence.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Grid, Tilts};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let tilts: Tilts = "LDRRUDU".repeat(100_001).parse()?;
    /// assert_eq!(grid.apply(&tilts).to_rows(), [" dab", "  ec"]);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn apply(&self, tilts: &Tilts) -> Self {
        let (spin, count) = reduce(tilts.as_slice());
        self.spin(spin, count)
    }

    /// The least number of tilts after which a spin shows the same grids again, once its
    /// [`lead_in`](Self::lead_in) is over.
    ///
    /// Only grids are compared, not whose turn it is to tilt, and equal tiles are alike. So the
    /// period is 1 for a full or an empty grid, and a multiple of 4 for any other.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!("ab\nc".parse::<Grid>()?.period(spin), BigUint::from(12u8));
    /// assert_eq!("aa\na".parse::<Grid>()?.period(spin), BigUint::from(4u8));
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn period(&self, spin: Spin) -> BigUint {
        let cells = self.as_slice();
        if cells.iter().all(|cell| cell == self.empty()) || !cells.contains(self.empty()) {
            return BigUint::from(1u8);
        }
        match narrow(self) {
            Some(bytes) => period_in_rounds(bytes, spin) * ROUND,
            None => period_in_rounds(self.clone(), spin) * ROUND,
        }
    }

    /// The least count from which a spin is periodic: 0, 1 or 2. From there on, each grid is the
    /// same as the one a [`period`](Self::period) later.
    ///
    /// A grid of the lead-in may still come again, at another point of the period.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab c\n d e".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// let (lead_in, period) = (grid.lead_in(spin), grid.period(spin));
    /// assert_eq!(grid.spin(spin, period + lead_in), grid.spin(spin, lead_in));
    ///
    /// // This start is back after 13 tilts, but not after the period of 12.
    /// let grid: Grid = "ab\nc".parse()?;
    /// assert_eq!(grid.lead_in(spin), 1);
    /// assert!(grid.spin(spin, 13) == grid && grid.spin(spin, 12) != grid);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn lead_in(&self, spin: Spin) -> u64 {
        // On a staircase a tilt is undone by its opposite, so the period can be walked backward.
        let [first, second, ..] = spin.directions();
        let after_one = self.tilt(first);
        let one_before_packed = after_one.tilt(second).tilt(second.opposite());
        if one_before_packed != after_one {
            2
        } else if after_one.tilt(first.opposite()) != *self {
            1
        } else {
            0
        }
    }

    /// The least count for which [`spin`](Self::spin) gives `target`, if there is one.
    ///
    /// The time is linear in the cells, apart from arithmetic on the count.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::BigUint;
    /// use tumble::gravity::{Direction, Grid, Spin};
    ///
    /// let grid: Grid = "ab\nc".parse()?;
    /// let spin = Spin::clockwise(Direction::Up);
    /// assert_eq!(grid.steps_to(&grid.spin(spin, 1_000_006), spin), Some(BigUint::from(10u8)));
    /// assert_eq!(grid.steps_to(&"ba\nc".parse()?, spin), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn steps_to(&self, target: &Self, spin: Spin) -> Option<BigUint> {
        let (_, count) = shortest_route(self, target, &[spin])?;
        Some(count)
    }

    /// A shortest way to turn this grid into `target` by any tilts at all, if there is one.
    ///
    /// A shortest sequence always goes in rotating order, so the answer is a spin and a count, to
    /// be replayed with [`spin`](Self::spin). Of equally short ones it is the first in
    /// [`Spin::ALL`]. The time is that of [`steps_to`](Self::steps_to) for each of the eight.
    ///
    /// # Examples
    ///
    /// ```
    /// use tumble::gravity::Grid;
    ///
    /// let grid: Grid = " r  \nrgyb\n b  \n yr ".parse()?;
    /// let target = grid.apply(&"LDDRLRU".parse()?);
    /// let (spin, count) = grid.route_to(&target).expect("tilts led there");
    /// assert_eq!(format!("{count} tilts of {spin}"), "4 tilts of LDRU");
    /// assert_eq!(grid.spin(spin, count), target);
    ///
    /// assert_eq!("d e".parse::<Grid>()?.route_to(&" ed".parse()?), None);
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn route_to(&self, target: &Self) -> Option<(Spin, BigUint)> {
        shortest_route(self, target, &Spin::ALL)
    }
}

fn make_spin<T: Clone + Eq + 'static>(grid: &mut Grid<T>, spin: Spin, count: CountValue<'_>) {
    // The fewest tilts that pack the grid and leave whole rounds to go.
    let first_tilts = PACKING_TILTS + (count.modulo(ROUND) + PACKING_TILTS) % ROUND;
    if let CountValue::Small(count) = count
        && count <= first_tilts
    {
        return tilt_by_tilt(grid, spin, count);
    }
    tilt_by_tilt(grid, spin, first_tilts);
    let round = Round::new(grid, spin, first_tilts);
    let cells = grid.cells_mut();
    if is_cheap::<T>() {
        repeat(&round, cells, first_tilts, count);
    } else {
        let mut sources: Vec<u32> = (0..cells.len() as u32).collect();
        repeat(&round, &mut sources, first_tilts, count);
        rearrange(&mut sources, cells);
    }
}

fn tilt_by_tilt<T: Clone + Eq + 'static>(grid: &mut Grid<T>, spin: Spin, count: u64) {
    for done in 0..count {
        grid.settle(spin.after(done));
    }
}

/// Takes `cells` from `done` tilts on to `count`, which must be whole rounds later.
fn repeat<T: Clone>(round: &Round, cells: &mut [T], done: u64, count: CountValue<'_>) {
    // There are under √(2n) different lengths, so a long count is divided that often at most.
    let mut shifts = BTreeMap::new();
    let mut tiles = round.lay_out(cells);
    for cycle in round.cycles() {
        let period = cycle.len() as u64 * ROUND;
        let shift = *shifts.entry(period).or_insert_with(|| {
            let tilts_left = (count.modulo(period) + period - done) % period;
            (tilts_left / ROUND) as usize
        });
        if round.is_forward() {
            tiles[cycle].rotate_right(shift);
        } else {
            tiles[cycle].rotate_left(shift);
        }
    }
    round.put_back(&tiles, cells);
}

/// The spin and the count that do the same as `tilts` to every grid.
fn reduce(tilts: &[Direction]) -> (Spin, u64) {
    if tilts.is_empty() {
        return (Spin::clockwise(Direction::Up), 0);
    }
    // Of the tilts along one axis that the sequence starts with, only the last matters.
    let mut first = tilts[0];
    let mut rest = tilts;
    while let [tilt, later @ ..] = rest
        && tilt.is_vertical() == first.is_vertical()
    {
        first = *tilt;
        rest = later;
    }
    if rest.is_empty() {
        return (Spin::clockwise(first), 1);
    }
    // The next tilt packs the tiles into corner 0 or corner -1, just as if they were in corner 0
    // already, and the others walk on from there.
    let mut corner = 0;
    for &tilt in rest {
        corner += corners_moved(first, corner, tilt);
    }
    if corner >= 0 {
        (Spin::clockwise(first), PACKING_TILTS + corner.unsigned_abs())
    } else {
        (Spin::counterclockwise(first), PACKING_TILTS + (corner + 1).unsigned_abs())
    }
}

/// How far clockwise a tilt takes the tiles from a corner. Corner `c` lies between the edges that
/// are `c` and `c + 1` quarter turns clockwise of `first`.
fn corners_moved(first: Direction, corner: i64, tilt: Direction) -> i64 {
    let quarters = (tilt.index() as i64 - first.index() as i64 - corner).rem_euclid(4);
    i64::from(quarters == 2) - i64::from(quarters == 3)
}

fn period_in_rounds<T: Clone + Eq + 'static>(mut grid: Grid<T>, spin: Spin) -> BigUint {
    tilt_by_tilt(&mut grid, spin, PACKING_TILTS);
    let round = Round::new(&grid, spin, PACKING_TILTS);
    let tiles = round.lay_out(grid.as_slice());
    least_common_multiple(round.cycles().map(|cycle| Necklace::new(&tiles[cycle]).period()))
}

/// The first of `spins` that gives `target` with the least count.
fn shortest_route<T: Clone + Eq + 'static>(
    start: &Grid<T>,
    target: &Grid<T>,
    spins: &[Spin],
) -> Option<(Spin, BigUint)> {
    if let Some(start) = narrow(start)
        && let Some(target) = narrow(target)
    {
        return try_spins(start, &target, spins);
    }
    try_spins(start.clone(), target, spins)
}

/// [`shortest_route`] on a grid of its own. Every spin works in the same buffers, since a large new
/// one is slow to fill.
fn try_spins<T: Clone + Eq + 'static>(
    mut grid: Grid<T>,
    target: &Grid<T>,
    spins: &[Spin],
) -> Option<(Spin, BigUint)> {
    let start = (spins.len() > 1).then(|| grid.clone());
    let mut buffers = [Vec::new(), Vec::new()];
    let mut shortest = None;
    for (index, &spin) in spins.iter().enumerate() {
        if index > 0
            && let Some(start) = &start
        {
            grid.clone_from(start);
        }
        if let Some(count) = least_count(&mut grid, target, spin, &mut buffers)
            && shortest.as_ref().is_none_or(|(_, least)| count < *least)
        {
            shortest = Some((spin, count));
        }
    }
    shortest
}

/// The fewest tilts of `spin` from `grid` to `target`. Leaves `grid` tilted.
fn least_count<T: Clone + Eq + 'static>(
    grid: &mut Grid<T>,
    target: &Grid<T>,
    spin: Spin,
    buffers: &mut [Vec<T>; 2],
) -> Option<BigUint> {
    let mut least: Option<BigUint> = None;
    // Every later grid is a whole number of rounds after one of the last four of these.
    for done in 0..PACKING_TILTS + ROUND {
        if done > 0 {
            grid.settle(spin.after(done - 1));
        }
        if grid == target {
            return Some(done.into());
        }
        if done < PACKING_TILTS || !have_same_occupancy(grid, target) {
            continue;
        }
        let round = Round::new(grid, spin, done);
        let Some(rounds) = least_rounds(&round, grid, target, buffers) else { continue };
        let count = rounds * ROUND + done;
        if least.as_ref().is_none_or(|least| count < *least) {
            least = Some(count);
        }
    }
    least
}

/// Whether two grids differ only in which tile is where.
fn have_same_occupancy<T: Eq>(grid: &Grid<T>, other: &Grid<T>) -> bool {
    let empty = grid.empty();
    if grid.width() != other.width() || grid.height() != other.height() || empty != other.empty() {
        return false;
    }
    let mut pairs = grid.as_slice().iter().zip(other.as_slice());
    pairs.all(|(ours, theirs)| (ours == empty) == (theirs == empty))
}

/// The fewest repeats of `round` from `start` to `target`, which has the same cells occupied.
fn least_rounds<T: Clone + Eq>(
    round: &Round,
    start: &Grid<T>,
    target: &Grid<T>,
    [from, to]: &mut [Vec<T>; 2],
) -> Option<BigUint> {
    round.lay_out_into(start.as_slice(), from);
    round.lay_out_into(target.as_slice(), to);
    if from[round.moving_tiles()..] != to[round.moving_tiles()..] {
        return None;
    }
    // A necklace finds shifts to the left. One to the right is that from the target to the start.
    if round.is_forward() {
        mem::swap(from, to);
    }
    let mut rounds = Congruences::default();
    for cycle in round.cycles() {
        let wanted = Necklace::new(&to[cycle.clone()]);
        let shift = wanted.shift_from(&from[cycle])?;
        rounds.require(shift, wanted.period())?;
    }
    rounds.least_solution()
}
