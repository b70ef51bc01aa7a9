//! Ranks of sets of up to 16 items, as bit masks, in numerical order: coordinates for searches.

use crate::constant::const_for;

/// Pascal's triangle: `CHOOSE[from][size]`.
static CHOOSE: [[u16; 17]; 16] = {
    let mut choose = [[0; 17]; 16];
    choose[0][0] = 1;
    const_for!(from in 1..16 => {
        choose[from][0] = 1;
        const_for!(size in 1..17 => { choose[from][size] = choose[from - 1][size - 1] + choose[from - 1][size]; });
    });
    choose
};

/// The number of smaller masks with equally many members.
#[inline]
pub(crate) fn rank(mut members: u16) -> u16 {
    let (mut rank, mut size) = (0, 0);
    while members != 0 {
        size += 1;
        rank += CHOOSE[members.trailing_zeros() as usize][size];
        members &= members - 1;
    }
    rank
}

/// The mask of `size` members that has this rank.
pub(crate) fn unrank(size: usize, mut rank: u16) -> u16 {
    (1..=size).rev().fold(0, |members, size| {
        let largest = (0..16).rfind(|&member| CHOOSE[member][size] <= rank).unwrap_or(0);
        rank -= CHOOSE[largest][size];
        members | 1 << largest
    })
}

#[test]
fn ranks_count_the_masks_in_order() {
    for size in 0..=12 {
        for (mask, index) in
            (0..1u16 << 12).filter(|mask| mask.count_ones() as usize == size).zip(0..)
        {
            assert_eq!((rank(mask), unrank(size, index)), (index, mask));
        }
    }
}
