use tumble::{BigUint, Permutation, PermutationError, UniformPermutation};

const MAX: usize = 1 << 26;
const MAX_RANKED: usize = 1 << 20;

fn is_too_long<T>(result: Result<T, PermutationError>) -> bool {
    matches!(result, Err(PermutationError::TooLong { .. }))
}

#[test]
fn length() {
    let longest = Permutation::new((0..MAX as u32).rev().collect()).unwrap();
    assert_eq!(longest.order(), BigUint::from(2u8));
    assert!(is_too_long(longest.try_rank()));
    drop(longest);
    assert_eq!(Permutation::identity(MAX).unwrap().len(), MAX);
    assert!(is_too_long(Permutation::new((0..=MAX as u32).collect())));
    for len in [MAX + 1, usize::MAX] {
        assert!(is_too_long(Permutation::identity(len)));
        assert!(is_too_long(UniformPermutation::new(len)));
    }
}

#[test]
fn ranked_length() {
    let last = Permutation::new((0..MAX_RANKED as u32).rev().collect()).unwrap();
    let rank = last.try_rank().unwrap();
    assert_eq!(Permutation::unrank(MAX_RANKED, &rank).unwrap(), last);
    for len in [MAX_RANKED + 1, usize::MAX] {
        assert!(is_too_long(Permutation::unrank(len, &BigUint::ZERO)));
    }
    assert!(is_too_long(Permutation::identity(MAX_RANKED + 1).unwrap().try_rank()));
}

#[test]
fn a_huge_rank_is_refused_without_dividing_it() {
    let huge = BigUint::from(1u8) << (1u64 << 30);
    let error = Permutation::unrank(MAX_RANKED, &huge).unwrap_err();
    assert!(matches!(error, PermutationError::RankOutOfRange { .. }));
}

#[test]
fn stored_length() {
    let mut items: Vec<u32> = (0..MAX as u32).collect();
    let read =
        |items: &[u32]| postcard::from_bytes::<Permutation>(&postcard::to_allocvec(items).unwrap());
    assert_eq!(read(&items).unwrap().len(), MAX);
    items.push(MAX as u32);
    assert!(read(&items).is_err());
}
