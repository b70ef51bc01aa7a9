use std::{error::Error, fmt::Debug, hash::Hash};

use tumble::{
    Arrangement, ArrayPermutation, BigUint, Budget, Combination, OutOfBudget, Parity, ParseError,
    ParseErrorKind, Permutation, PermutationError, Rotation, UniformArrangement,
    UniformCombination, UniformPermutation,
};

use crate::common::memory::peak;

#[test]
fn traits_and_sizes_are_pinned() {
    fn value<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    assert_eq!(
        [value::<ArrayPermutation<12>>(), value::<Rotation>(), value::<Parity>()],
        [12, 1, 1]
    );
    value::<(Permutation, UniformPermutation, Budget, ParseErrorKind)>();
    value::<(Combination, UniformCombination, Arrangement<char>, UniformArrangement<char>)>();
    error::<PermutationError>();
    error::<ParseError>();
    error::<OutOfBudget>();
}

#[test]
fn short_permutations_work_in_constants() {
    const WORD: [u8; 6] = {
        let Ok(permutation) = ArrayPermutation::<6>::unrank(276) else { panic!() };
        let mut word = *b"abcdef";
        assert!(permutation.inverse().inverse().rearrange(&mut word).is_ok());
        word
    };
    const REFUSED: bool =
        matches!(ArrayPermutation::new([1, 1]), Err(PermutationError::Repeated { .. }));
    assert_eq!((&WORD, REFUSED), (b"cbeadf", true));
}

#[test]
fn fixed_size_types_never_allocate() {
    let bytes = peak(|| {
        let permutation = ArrayPermutation::<20>::unrank(1 << 60).unwrap();
        permutation.then(permutation.inverse()).rearrange(&mut [0; 20]).unwrap();
        (
            permutation.rank(),
            permutation.lehmer_digits(),
            permutation.parity(),
            permutation.pow(7).successor(),
            ArrayPermutation::sorting(&permutation.to_array()),
            Rotation::X.pow(7).matrix(),
        )
    });
    assert_eq!(bytes, 0);
    assert!(peak(|| Permutation::unrank(9, &BigUint::ZERO)) > 0);
}
