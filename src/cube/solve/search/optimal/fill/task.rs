//! Finds one depth's entries in some rows.
//!
//! A turn takes a whole line to one other line, and only reorders its flips. So each line looks at
//! its neighbours in full, and no read goes to a random entry.

use alloc::{vec, vec::Vec};
use core::{array, ops::Range};

use crate::cube::{
    geometry::Turn,
    packed::{Arrangement, spread::Planes},
    solve::search::{
        errors::BuildError,
        memory::{self, Block},
        optimal::{
            fill::graph::{Graph, Vertex},
            flips::{MOST_FLIP_BITS, sums},
            index::Index,
            layout::{ENTRIES_PER_BYTE, Layout},
            table::Table,
            upright::{UPRIGHTS, Upright},
        },
    },
};

/// A share's rows take about this much, if it has more than one.
const SHARE_BYTES: usize = 1 << 17;

const LONGEST_LINE: usize = 1 << MOST_FLIP_BITS;
const MOST_RUNS: usize = Turn::ALL.len() * LONGEST_LINE / 64;

/// The low bit of each code.
const LOW_BITS: u64 = u64::MAX / 3;

/// Some rows with one slice, so that they have the same few reorderings.
pub(super) struct Share {
    slice: usize,
    twists: Range<usize>,
}

impl Share {
    fn len(graph: &Graph, layout: Layout) -> usize {
        (SHARE_BYTES / layout.row_bytes()).clamp(1, graph.twists.len())
    }

    pub(super) fn all(graph: &Graph, layout: Layout) -> impl Iterator<Item = Self> + Clone + use<> {
        let (len, twists) = (Self::len(graph, layout), graph.twists.len());
        (0..graph.slices.len()).flat_map(move |slice| {
            (0..twists).step_by(len).map(move |at| Self { slice, twists: at..twists.min(at + len) })
        })
    }
}

/// From an entry of a neighbouring line to the mark of the entry that a turn takes there.
#[derive(Clone, Copy)]
struct Reordering {
    /// The slice that it was made for.
    slice: Option<u16>,
    /// By each run of 64 entries, and by a bit of that run's [`frontier`].
    runs: [u16; LONGEST_LINE / 64],
    bits: [u16; 64],
}

impl Reordering {
    const NONE: Self = Self { slice: None, runs: [0; LONGEST_LINE / 64], bits: [0; 64] };

    fn new(index: &Index, [slice, turned]: [u16; 2], turn: Arrangement, upright: Upright) -> Self {
        let (flips, bits) = (&index.flips, index.layout.flips.bits());
        let mut columns = [0; MOST_FLIP_BITS];
        for (bit, column) in columns[..bits].iter_mut().enumerate() {
            let slots = flips.slots_of_bit(bit, turned, upright).map(|slot| turn.edges.piece(slot));
            let entry = flips.number(1 << slots[0] | 1 << slots[1], slice, Upright::IDENTITY);
            // Marks go by the place within a byte first, so that whole bytes can be merged at once.
            *column = entry >> 2 | (entry & 3) << (bits - 2);
        }
        let unflipped = flips.number(Planes::of(turn).flipped(), turned, upright);
        let start = (0..bits).fold(0, |sum, bit| sum ^ (columns[bit] * (unflipped >> bit & 1)));
        // A frontier's lowest bit tells the two halves of its run apart.
        columns[..6].rotate_right(1);
        Self {
            slice: Some(slice),
            runs: sums(start, &columns[6..bits]),
            bits: sums(0, &columns[..6]),
        }
    }
}

/// The codes of 1 among 64 entries: those of the first half in the even bits, the rest in the odd.
#[inline(always)]
fn frontier(run: &[u8; 16]) -> u64 {
    let [first, second] = array::from_fn(|half| {
        let codes = u64::from_le_bytes(run.as_chunks().0[half]);
        codes & !(codes >> 1) & LOW_BITS
    });
    first | second << 1
}

/// The frontier in 64 entries of a neighbouring line.
#[derive(Clone, Copy, Default)]
struct Run {
    found: u64,
    start: u16,
    reordering: u16,
}

impl Run {
    #[inline(always)]
    fn mark(mut self, reordering: &Reordering, marks: &mut [u8; LONGEST_LINE]) {
        while self.found != 0 {
            let place = self.start ^ reordering.bits[self.found.trailing_zeros() as usize];
            marks[usize::from(place) % LONGEST_LINE] = 1;
            self.found &= self.found - 1;
        }
    }
}

/// A row that one turn takes another to.
struct Neighbour<'a> {
    codes: &'a [u8],
    turn: usize,
    upright: Upright,
}

pub(super) struct Task {
    /// By turn and symmetry.
    reorderings: Vec<Reordering>,
    runs: [Run; MOST_RUNS],
    /// The entries of one line that have a neighbour in the frontier.
    marks: [u8; LONGEST_LINE],
    row_bytes: usize,
    changed: Vec<usize>,
    /// The codes of those rows, one after another.
    codes: Block,
}

impl Task {
    pub(super) fn most_bytes(graph: &Graph, layout: Layout) -> usize {
        graph.turns.len() * size_of::<[Reordering; UPRIGHTS]>()
            + Share::len(graph, layout) * (layout.row_bytes() + size_of::<usize>())
            + size_of::<(Self, Share, usize)>()
    }

    pub(super) fn new(graph: &Graph, layout: Layout) -> Result<Self, BuildError> {
        Ok(Self {
            reorderings: vec![Reordering::NONE; UPRIGHTS * graph.turns.len()],
            runs: [Run::default(); MOST_RUNS],
            marks: [0; LONGEST_LINE],
            row_bytes: layout.row_bytes(),
            changed: Vec::with_capacity(Share::len(graph, layout)),
            codes: memory::allocate(Share::len(graph, layout) * layout.row_bytes())?,
        })
    }

    pub(super) fn changed_rows(&self) -> impl Iterator<Item = (usize, &[u8])> {
        self.changed.iter().copied().zip(self.codes.chunks(self.row_bytes))
    }

    pub(super) fn run(&mut self, table: &Table, graph: &Graph, frontier: &[bool], share: &Share) {
        let (index, slice, row_bytes) = (&table.index, &graph.slices[share.slice], self.row_bytes);
        let codes_of = |row: usize| &table.codes[row * row_bytes..][..row_bytes];
        let mut neighbours = Vec::with_capacity(graph.turns.len());
        self.changed.clear();
        for twist in &graph.twists[share.twists.clone()] {
            let (row, Upright::IDENTITY) = index.rows.find(twist.value, slice.value) else {
                continue;
            };
            neighbours.clear();
            for (turn, &pieces) in graph.turns.iter().enumerate() {
                let (turned, upright) = index.rows.find(twist.turned[turn], slice.turned[turn]);
                if frontier[turned] {
                    let reordering = &mut self.reorderings[turn * UPRIGHTS + upright.index()];
                    if reordering.slice != Some(slice.value) {
                        let slices = [slice.value, slice.turned[turn]];
                        *reordering = Reordering::new(index, slices, pieces, upright);
                    }
                    neighbours.push(Neighbour { codes: codes_of(turned), turn, upright });
                }
            }
            if !neighbours.is_empty()
                && self.pull(index, &graph.corners, codes_of(row), &neighbours)
            {
                self.changed.push(row);
            }
        }
    }

    /// Writes a row with its new entries after those that have changed, and says if it has any.
    fn pull(
        &mut self,
        index: &Index,
        corners: &[Vertex],
        row: &[u8],
        neighbours: &[Neighbour],
    ) -> bool {
        let line_bytes = index.layout.line_bytes();
        let new_row = &mut self.codes[self.changed.len() * row.len()..][..row.len()];
        new_row.copy_from_slice(row);
        for (line, corners) in new_row.chunks_mut(line_bytes).zip(corners) {
            // No branch here waits for a neighbour's codes, so they all come from memory at once.
            let mut len = 0;
            for &Neighbour { codes, turn, upright } in neighbours {
                let class = index.corners.image(corners.turned[turn], upright);
                let reordering = turn * UPRIGHTS + upright.index();
                let runs = codes[class * line_bytes..][..line_bytes].as_chunks().0;
                for (run, &start) in runs.iter().zip(&self.reorderings[reordering].runs) {
                    let found = frontier(run);
                    self.runs[len] = Run { found, start, reordering: reordering as u16 };
                    len += usize::from(found != 0);
                }
            }
            for &run in &self.runs[..len] {
                run.mark(&self.reorderings[usize::from(run.reordering)], &mut self.marks);
            }
            if len > 0 {
                merge(&mut self.marks[..line_bytes * ENTRIES_PER_BYTE], line);
            }
        }
        new_row != row
    }
}

/// Takes each marked code of 3 down to 2, and clears the marks.
#[inline(always)]
fn merge(marks: &mut [u8], line: &mut [u8]) {
    let [first, second, third, fourth] =
        array::from_fn(|at| &marks[at * line.len()..][..line.len()]);
    for (at, codes) in line.iter_mut().enumerate() {
        let marked = first[at] | second[at] << 2 | third[at] << 4 | fourth[at] << 6;
        *codes &= !(marked & *codes >> 1);
    }
    marks.fill(0);
}
