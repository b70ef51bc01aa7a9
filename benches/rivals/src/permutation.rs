//! Ranking and unranking.

use kewb::index::{index_to_cp, index_to_ep};
use lehmer::Lehmer;
use rand::RngExt;
use rcuber::solver::min2phase::arraycube::ArrayCube;
use tumble::{ArrayPermutation, Permutation, UniformPermutation};

use crate::race::{Race, each, rng};

const INPUTS: usize = 16_384;

pub fn run() {
    unrank::<8, _>("kewb `index_to_cp`", |rank| index_to_cp(rank as u16).map(|c| c as u8));
    unrank::<12, _>("kewb `index_to_ep`", |rank| index_to_ep(rank as u32).map(|e| e as u8));
    let corners = |ca| ArrayCube { ca, ..ArrayCube::default() };
    rank::<8, _>("rcuber `get_perm_corner`", corners, ArrayCube::get_perm_corner);
    let edges = |ea| ArrayCube { ea, ..ArrayCube::default() };
    rank::<12, _>("rcuber `get_perm_edge`", edges, ArrayCube::get_perm_edge);
    unrank::<20, _>("lehmer", |rank| Lehmer::from_decimal(rank as usize, 20).to_permutation());
    rank::<20, _>("lehmer", |items| items, |items| Lehmer::from_permutation(items).to_decimal());

    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_thread.install(|| {
        big(10_000, "10,000");
        big(100_000, "100,000");
    });
}

fn inputs<const N: usize>() -> Vec<ArrayPermutation<N>> {
    rng().random_iter().take(INPUTS).collect()
}

fn unrank<const N: usize, T: AsRef<[u8]>>(rival: &str, theirs: impl Fn(u64) -> T) {
    let ranks: Vec<u64> = inputs::<N>().iter().map(ArrayPermutation::rank).collect();
    let ours = |rank| ArrayPermutation::<N>::unrank(rank).unwrap();
    assert!(ranks.iter().all(|&rank| ours(rank).to_array() == theirs(rank).as_ref()));
    Race { work: &format!("Unrank {N} items"), rival, units: INPUTS }
        .run(|| each(&ranks, |&rank| theirs(rank)), || each(&ranks, |&rank| ours(rank)));
}

fn rank<const N: usize, T>(
    rival: &str,
    convert: impl Fn([u8; N]) -> T,
    theirs: impl Fn(&T) -> usize,
) {
    let ours = inputs::<N>();
    let converted: Vec<T> = ours.iter().map(|ours| convert(ours.to_array())).collect();
    assert!(ours.iter().zip(&converted).all(|(a, b)| a.rank() == theirs(b) as u64));
    Race { work: &format!("Rank {N} items"), rival, units: INPUTS }
        .run(|| each(&converted, &theirs), || each(&ours, |ours| ours.rank()));
}

fn big(len: usize, name: &str) {
    let rival = "big_lehmer, one thread";
    let permutation = rng().sample(UniformPermutation::new(len).unwrap());
    let items = permutation.as_slice();
    let (code, rank) = (big_lehmer::encode(items).unwrap(), permutation.rank());
    assert_eq!(rank.to_bytes_le(), *code);
    let decode = || {
        let mut items = vec![0; len];
        big_lehmer::decode(&code, &mut items).unwrap();
        items
    };
    let unrank = || Permutation::unrank(len, &rank).unwrap();
    assert_eq!((decode().as_slice(), unrank().as_slice()), (items, items));
    Race { work: &format!("Unrank {name} items"), rival, units: 1 }.run(decode, unrank);
    // The rival checks that its input is a permutation, so our side does too.
    Race { work: &format!("Rank {name} items"), rival, units: 1 }
        .run(|| big_lehmer::encode(items), || Permutation::new(items.to_vec())?.try_rank());
}
