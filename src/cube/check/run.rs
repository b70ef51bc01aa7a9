//! Runs cases, smallest first, and keeps one for each kind of failure.
//!
//! proptest's runner is not used: it stops at one failure, and takes its settings from the
//! environment.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::iter;

use crate::cube::check::mismatch::Mismatch;
use crate::cube::check::panics::{
    Panic, {self},
};
use crate::cube::geometry::Move;
use crate::cube::state::Algorithm;
use crate::cube::strategies::damage::Pick;

const RANDOM_SCRAMBLES: usize = 4096;
const LONGEST_SCRAMBLE: usize = 40;

/// What is wrong with an answer.
pub(super) struct Failure {
    /// Failures with the same words here are reported once.
    pub(super) kind: String,
    pub(super) details: String,
}

impl From<Panic> for Failure {
    fn from(Panic { location, message }: Panic) -> Self {
        let kind = location.map_or("panicked".into(), |location| format!("panicked at {location}"));
        Self { kind, details: format!("{message:?}") }
    }
}

/// A fixed stream of choices: the high half of Knuth's 64-bit linear congruential generator.
#[derive(Default)]
pub(super) struct Choices(u64);

impl Choices {
    pub(super) fn pick(&mut self) -> Pick {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        Pick((self.0 >> u32::BITS) as u32)
    }

    pub(super) fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.pick().index(items.len())]
    }
}

/// Every scramble of up to two of these moves, and then random ones that grow longer.
pub(super) fn scrambles(moves: &[Move]) -> impl Iterator<Item = Algorithm> {
    let pairs = moves.iter().flat_map(|&first| moves.iter().map(move |&next| vec![first, next]));
    let mut choices = Choices::default();
    let random = (0..RANDOM_SCRAMBLES).map(move |index| {
        let len = 3 + index * (LONGEST_SCRAMBLE - 2) / RANDOM_SCRAMBLES;
        iter::repeat_with(|| choices.one_of(moves)).take(len).collect()
    });
    let singles = moves.iter().map(|&step| vec![step]);
    iter::once(Vec::new()).chain(singles).chain(pairs).chain(random).map(Algorithm)
}

/// A case is a scramble and a detail. `pose` makes it into a question, and `judge` asks that of
/// the user's closure.
pub(super) fn run<D>(
    cases: impl Iterator<Item = (Algorithm, D)>,
    pose: impl Fn(Algorithm, &D) -> Mismatch,
    judge: impl Fn(&Mismatch, &D) -> Option<Failure>,
) -> Result<(), Mismatch> {
    let attempt = |scramble: &Algorithm, detail: &D| {
        let case = pose(scramble.clone(), detail);
        let failure =
            panics::catch(|| judge(&case, detail)).unwrap_or_else(|panic| Some(panic.into()));
        let Failure { kind, details } = failure?;
        Some((Mismatch { message: format!("{kind}: {details}").into(), ..case }, kind))
    };
    let (mut kinds, mut found) = (Vec::new(), Vec::new());
    for (scramble, detail) in cases {
        let failed = attempt(&scramble, &detail).filter(|(_, kind)| !kinds.contains(kind));
        if let Some((mismatch, kind)) = failed {
            let same_kind = |shorter: &Algorithm| {
                attempt(shorter, &detail).filter(|(_, other)| *other == kind).map(|(case, _)| case)
            };
            found.push(shrink(scramble, same_kind).unwrap_or(mismatch));
            kinds.push(kind);
        }
    }
    let mut found = found.into_iter();
    found.next().map_or(Ok(()), |first| Err(Mismatch { others: found.collect(), ..first }))
}

/// Drops one move after another for as long as the case `fails`. `None` if no move can go.
fn shrink(
    mut scramble: Algorithm,
    fails: impl Fn(&Algorithm) -> Option<Mismatch>,
) -> Option<Mismatch> {
    iter::from_fn(|| {
        let mismatch;
        (mismatch, scramble) = (0..scramble.len()).find_map(|dropped| {
            let mut shorter = scramble.clone();
            shorter.0.remove(dropped);
            Some((fails(&shorter)?, shorter))
        })?;
        Some(mismatch)
    })
    .last()
}
