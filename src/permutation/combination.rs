//! Ranks of combinations: sets of a fixed size, as bit masks, in numerical order.

const fn choose(from: u32, size: u32) -> u32 {
    match size {
        0 => 1,
        _ if from < size => 0,
        _ => choose(from - 1, size - 1) * from / size,
    }
}

/// The number of smaller masks with equally many members, all below 16.
pub(crate) fn rank(members: u16) -> u32 {
    let ascending = (0..u16::BITS).filter(|member| members >> member & 1 == 1);
    ascending.zip(1..).map(|(member, size)| choose(member, size)).sum()
}

/// The mask of `size` members that has this rank.
pub(crate) fn unrank(size: u32, mut rank: u32) -> u16 {
    (1..=size).rev().fold(0, |members, size| {
        let largest = (0..u16::BITS).rfind(|&member| choose(member, size) <= rank).unwrap_or(0);
        rank -= choose(largest, size);
        members | 1 << largest
    })
}

#[test]
fn ranks_count_the_masks_in_order() {
    for size in 0..=12 {
        for (mask, index) in (0..1u16 << 12).filter(|mask| mask.count_ones() == size).zip(0..) {
            assert_eq!((rank(mask), unrank(size, index)), (index, mask));
        }
    }
}
