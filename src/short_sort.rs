//! Sorts short lists, for which the standard sorts cost more to compile than they can save.

/// A stable insertion sort, for at most a few hundred items.
pub(crate) fn sort_short_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for mut at in 1..items.len() {
        while at > 0 && key(&items[at]) < key(&items[at - 1]) {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}

#[test]
fn every_list_of_five_digits_sorts_as_in_the_standard_library() {
    for number in 0..5usize.pow(5) {
        let mut items = [0, 1, 2, 3, 4].map(|place| (number / 5usize.pow(place) % 5, place));
        let mut expected = items;
        expected.sort_by_key(|&(digit, _)| digit);
        sort_short_by_key(&mut items, |&(digit, _)| digit);
        assert_eq!(items, expected);
    }
}
