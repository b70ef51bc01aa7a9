//! The least number with given remainders, by moduli that may share factors.

use alloc::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::Integer;

use crate::permutation::cycles::remainder;

/// A remainder for each modulus. Moduli are lengths of cycles, so they are at most 2^26.
#[derive(Debug, Default)]
pub(super) struct Congruences(BTreeMap<usize, usize>);

impl Congruences {
    /// Asks for a remainder. Gives `None` if another was asked for by the same modulus.
    pub(super) fn require(&mut self, wanted: usize, modulus: usize) -> Option<()> {
        (*self.0.entry(modulus).or_insert(wanted) == wanted).then_some(())
    }

    /// The least number that has all the remainders, if any has.
    pub(super) fn least_solution(&self) -> Option<BigUint> {
        // The solutions so far are `least` plus any multiple of `stride`.
        let mut least = BigUint::ZERO;
        let mut stride = BigUint::from(1u8);
        for (&modulus, &wanted) in &self.0 {
            let shortfall = wanted as i64 - remainder(&least, modulus as u64) as i64;
            let reduced_stride = remainder(&stride, modulus as u64) as i64;
            let bezout = reduced_stride.extended_gcd(&(modulus as i64));
            if shortfall % bezout.gcd != 0 {
                return None;
            }
            let growth = modulus as i64 / bezout.gcd;
            let strides = (shortfall / bezout.gcd * bezout.x).rem_euclid(growth);
            least += &stride * strides as u64;
            stride *= growth as u64;
        }
        Some(least)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;

    fn solve(demands: &[(usize, usize)]) -> Option<BigUint> {
        let mut congruences = Congruences::default();
        for &(wanted, modulus) in demands {
            congruences.require(wanted, modulus)?;
        }
        congruences.least_solution()
    }

    #[test]
    fn every_three_small_congruences_match_a_search() {
        let all: Vec<_> =
            (1..=9).flat_map(|modulus| (0..modulus).map(move |wanted| (wanted, modulus))).collect();
        for (index, &first) in all.iter().enumerate() {
            for &second in &all[index..] {
                for &third in &all[index..] {
                    let demands = [first, second, third];
                    let least = (0..9 * 8 * 7)
                        .find(|n| demands.iter().all(|&(wanted, modulus)| n % modulus == wanted));
                    assert_eq!(solve(&demands), least.map(BigUint::from), "{demands:?}");
                }
            }
        }
    }

    #[test]
    fn the_largest_moduli_do_not_overflow() {
        let number = BigUint::from(3u8).pow(100);
        let demands: Vec<_> = (0..12)
            .map(|below| (1 << 26) - below)
            .map(|modulus| (remainder(&number, modulus) as usize, modulus as usize))
            .collect();
        assert_eq!(solve(&demands), Some(number));
    }
}
