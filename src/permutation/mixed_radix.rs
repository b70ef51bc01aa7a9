//! Digits to a rank and back, in radices that are known only at run time.
//!
//! The first digit is the most significant. Every radix is above zero, and their product fits a
//! `u128`.

/// The number that these `(digit, radix)` pairs spell.
pub(crate) fn rank(digits: impl IntoIterator<Item = (u8, u8)>) -> u128 {
    let mut rank = 0;
    for (digit, radix) in digits {
        rank = rank * u128::from(radix) + u128::from(digit);
    }
    rank
}

/// Writes one digit for each radix, or gives `None` if `rank` is not below their product.
pub(crate) fn unrank(mut rank: u128, radices: &[u8], digits: &mut [u8]) -> Option<()> {
    assert_eq!(radices.len(), digits.len());
    for (digit, &radix) in digits.iter_mut().zip(radices).rev() {
        // Dividing a `u128` is a library call, and most digits can do without.
        let quotient = match u64::try_from(rank) {
            Ok(word) => u128::from(word / u64::from(radix)),
            Err(_) => rank / u128::from(radix),
        };
        *digit = (rank - quotient * u128::from(radix)) as u8;
        rank = quotient;
    }
    (rank == 0).then_some(())
}

#[test]
fn ranks_count_the_digits_in_order() {
    let radices = [3, 1, 4];
    let mut digits = [0; 3];
    let all = (0..3).flat_map(|first| (0..4).map(move |last| [first, 0, last]));
    for (expected, index) in all.zip(0..) {
        assert_eq!(unrank(index, &radices, &mut digits).map(|()| digits), Some(expected));
        assert_eq!(rank(expected.into_iter().zip(radices)), index);
    }
    assert_eq!(unrank(12, &radices, &mut digits), None);
    assert_eq!([unrank(0, &[], &mut []), unrank(1, &[], &mut [])], [Some(()), None]);
}

#[test]
fn ranks_may_pass_64_bits() {
    let decimal = *b"98765432109876543210987654321098765432";
    let mut digits = [0; 38];
    let number = 98_765_432_109_876_543_210_987_654_321_098_765_432;
    assert_eq!(unrank(number, &[10; 38], &mut digits), Some(()));
    assert_eq!(digits, decimal.map(|digit| digit - b'0'));
    assert_eq!(rank(digits.map(|digit| (digit, 10))), number);
}
