//! The optimal solver's table, as a space to search in.

use alloc::vec::Vec;

use crate::cube::{
    geometry::{Move, MoveBits, moves_in},
    packed::{
        Arrangement,
        spread::{Plain, Shuffler},
    },
    solve::search::{
        errors::BuildError,
        grammar::Grammar,
        optimal::{
            expand::{Expansion, Scratch},
            fill::fill,
            layout::Layout,
            near::Near,
            point::Point,
            table::Table,
            turns::Turns,
        },
        progress::BuildCallback,
        walk::{Node, Space, Work},
    },
    state::{Cube, Metric},
};

pub(crate) struct Optimal {
    table: Table,
    near: Near,
    turns: Turns,
}

impl Optimal {
    pub(crate) fn allocate(
        layout: Layout,
        metric: Metric,
        grammar: &Grammar,
    ) -> Result<Self, BuildError> {
        let table = Table::allocate(layout, layout.base(metric))?;
        Ok(Self { turns: Turns::new(&table.index, grammar), table, near: Near::allocate(metric)? })
    }

    pub(crate) fn fill(
        &mut self,
        grammar: &Grammar,
        memory: usize,
        callback: BuildCallback<'_>,
    ) -> Result<(), BuildError> {
        let turns = moves_in(grammar.affordable(1)).filter_map(Move::as_turn).collect();
        let spare = memory - self.memory();
        self.near.fill(grammar);
        fill(&mut self.table, turns, spare, callback)
    }

    pub(crate) const fn memory(&self) -> usize {
        self.table.index.layout.least_memory() as usize
    }

    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks(&self) -> [&[u8]; 3] {
        [&self.near.bits, &self.table.floors, &self.table.codes]
    }

    #[cfg(feature = "large-tables")]
    pub(crate) fn blocks_mut(&mut self) -> [&mut [u8]; 3] {
        [&mut self.near.bits, &mut self.table.floors, &mut self.table.codes]
    }

    pub(crate) fn space<'a>(&'a self, grammar: &'a Grammar, starts: Vec<Cube>) -> impl Space + 'a {
        Starts { optimal: self, grammar, starts }
    }

    #[inline(always)]
    const fn expansion<'a, S: Shuffler>(
        &'a self,
        grammar: &'a Grammar,
        shuffler: S,
    ) -> Expansion<'a, S> {
        Expansion { shuffler, table: &self.table, near: &self.near, turns: &self.turns, grammar }
    }
}

struct Starts<'a> {
    optimal: &'a Optimal,
    grammar: &'a Grammar,
    starts: Vec<Cube>,
}

impl Space for Starts<'_> {
    type Point = Point;
    type Scratch = Scratch;

    fn root(&self, start: usize, prefix: &[Move], next: MoveBits, _: u8) -> Option<Point> {
        let turns = prefix.iter().filter_map(|step| step.as_turn());
        let cube = turns.fold(self.starts[start].0, Arrangement::turn);
        Some(Point::new(cube, next, self.grammar))
    }

    fn expand(
        &self,
        batch: &[Node<Point>],
        stack: &mut Vec<Node<Point>>,
        scratch: &mut Scratch,
    ) -> Work {
        #[cfg(feature = "simd")]
        if let Some(level) = crate::simd::level() {
            use crate::cube::packed::spread::kernel::Vectors;
            return crate::simd::dispatch!(level, simd => {
                self.optimal.expansion(self.grammar, Vectors(simd)).expand(batch, stack, scratch)
            });
        }
        self.optimal.expansion(self.grammar, Plain).expand(batch, stack, scratch)
    }
}
