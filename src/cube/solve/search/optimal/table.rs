//! Lower bounds on the distance from solved, at two bits each.

use crate::cube::solve::search::{
    errors::BuildError,
    memory::{self, Block},
    optimal::{
        index::{Entry, Index},
        layout::{ENTRIES_PER_BYTE, Layout},
        rows::ROWS,
    },
};

pub(super) struct Table {
    pub(super) index: Index,
    pub(super) base: u8,
    /// How far each entry's distance is above the base, from 0 for at most to 3 for at least that.
    /// The first entry of a byte is in its lowest bits.
    pub(super) codes: Block,
    /// The least distance in each row, which bounds those that the codes say nothing of.
    pub(super) floors: Block,
}

impl Table {
    pub(super) fn allocate(layout: Layout, base: u8) -> Result<Self, BuildError> {
        let codes = memory::allocate(ROWS * layout.row_bytes())?;
        Ok(Self { index: Index::new(layout), base, codes, floors: memory::allocate(ROWS)? })
    }

    #[inline(always)]
    pub(super) fn byte(&self, entry: Entry) -> &u8 {
        &self.codes[(entry / ENTRIES_PER_BYTE as Entry) as usize]
    }

    /// A lower bound on an entry's distance. It may be weaker where that is below `limit` anyway.
    #[inline(always)]
    pub(super) fn bound(&self, entry: Entry, limit: u8) -> u8 {
        let code = self.byte(entry) >> (entry % ENTRIES_PER_BYTE as Entry * 2) & 3;
        // Long searches seldom come so near the goal, so they never wait for a floor.
        if limit <= self.base && code == 0 {
            return self.floors[self.index.row_of(entry)];
        }
        core::hint::select_unpredictable(code == 0, 0, self.base + code)
    }
}
