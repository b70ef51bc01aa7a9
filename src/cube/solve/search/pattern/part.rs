//! Parts: several atoms combined into one coordinate that is small enough for a move table.

use alloc::vec;
use alloc::vec::Vec;

use super::frame::{Class, Frame};
use super::orbit::{Orbit, State};

/// A class of grips, and a state of each of two orbits.
type Pair = (u8, [State; 2]);

/// Which pairs occur. Those that do are numbered in order.
#[derive(Clone)]
struct Pairs {
    /// How many states the two orbits have.
    lens: [usize; 2],
    /// For each 32 pairs, a bit for each that occurs, and how many occur before them.
    blocks: Vec<(u32, u32)>,
    /// How many occur in each class.
    len: usize,
}

impl Pairs {
    const BYTES_PER_BLOCK: usize = 8;

    #[inline(always)]
    fn place(&self, (class, [first, second]): Pair) -> (usize, u32) {
        let row = usize::from(class) * self.lens[0] + usize::from(first);
        let at = row as u64 * self.lens[1] as u64 + u64::from(second);
        ((at / 32) as usize, 1 << (at % 32))
    }

    /// Says whether the pair is new. The numbers are wrong until [`count`](Self::count).
    #[inline(always)]
    fn insert(&mut self, pair: Pair) -> bool {
        let (block, bit) = self.place(pair);
        let before = self.blocks[block].0;
        self.blocks[block].0 |= bit;
        before & bit == 0
    }

    fn count(&mut self, classes: usize) {
        let mut before = 0;
        for block in &mut self.blocks {
            block.1 = before;
            before += block.0.count_ones();
        }
        self.len = before as usize / classes;
    }

    #[inline(always)]
    fn number(&self, pair: Pair) -> Option<State> {
        let (block, bit) = self.place(pair);
        let (occur, before) = self.blocks[block];
        let rank = (before + (occur & (bit - 1)).count_ones()) as usize;
        (occur & bit != 0).then(|| (rank - usize::from(pair.0) * self.len) as State)
    }
}

/// Some atoms together. The six corners that R and U move have 29,160 states.
pub(super) struct Part {
    pub(super) orbit: Orbit,
    /// Each atom's index among the goal's demands, with the numbering that combines its state with
    /// the joint state of the atoms before it.
    joints: Vec<(usize, Pairs)>,
}

impl Part {
    /// An upper bound on a joint's own fields on any platform, including the list's spare capacity.
    const BYTES_PER_JOINT: usize = 128;

    /// The part with no atoms, and so one state.
    pub(super) fn empty(frame: &Frame, seeds: usize) -> Self {
        let (moves, turns) = (frame.moves(), vec![0; frame.classes() * frame.moves()]);
        Self { orbit: Orbit { len: 1, moves, turns, seeds: vec![0; seeds] }, joints: Vec::new() }
    }

    pub(super) fn bytes(&self) -> usize {
        let blocks: usize = self.joints.iter().map(|(_, pairs)| pairs.blocks.len()).sum();
        self.orbit.bytes()
            + blocks * Pairs::BYTES_PER_BLOCK
            + self.joints.len() * Self::BYTES_PER_JOINT
    }

    /// The places of its atoms, in the order that they were joined.
    pub(super) fn atoms(&self) -> impl Iterator<Item = usize> {
        self.joints.iter().map(|&(atom, _)| atom)
    }

    /// The state that has these states of the atoms, if the moves reach it.
    pub(super) fn locate(&self, class: Class, atoms: &[State]) -> Option<State> {
        let join = |state, (atom, pairs): &(usize, Pairs)| {
            pairs.number((class as u8, [state, atoms[*atom]]))
        };
        self.joints.iter().try_fold(0, join)
    }

    /// This part with one more atom, unless that has more than `most` states or `bytes` bytes.
    pub(super) fn join(
        &self,
        frame: &Frame,
        at: usize,
        atom: &Orbit,
        most: usize,
        bytes: usize,
    ) -> Option<Self> {
        let (Orbit { len, moves, .. }, classes) = (&self.orbit, frame.classes());
        let blocks = ((classes * len) as u64 * atom.len as u64).div_ceil(32) as usize;
        let joint_bytes = blocks.checked_mul(Pairs::BYTES_PER_BLOCK)? + Self::BYTES_PER_JOINT;
        let kept_bytes = self.bytes() - size_of_val(&self.orbit.turns[..]);
        let per_state = classes * (moves * size_of::<State>()).max(size_of::<Pair>());
        let fitting = bytes.checked_sub(kept_bytes + joint_bytes)? / per_state;
        let most = most.min(fitting).min(State::MAX.into());
        if atom.len.max(*len) > most {
            return None;
        }

        let turned = |(class, [first, second]): Pair| {
            let class = Class::from(class);
            let states = self.orbit.turned(class, first).iter().zip(atom.turned(class, second));
            states.zip(&frame.effects[class]).map(|((&a, &b), effect)| (effect.class as u8, [a, b]))
        };
        let adjustments = atom.seeds.len() / classes;
        let seed = |at: usize| ((at / adjustments) as u8, [self.orbit.seeds[at], atom.seeds[at]]);
        let mut pairs = Pairs { lens: [*len, atom.len], blocks: vec![(0, 0); blocks], len: 0 };
        let mut found = Vec::with_capacity(classes * most.min(len * atom.len) + moves);
        found.extend((0..atom.seeds.len()).map(seed).filter(|&pair| pairs.insert(pair)));
        let mut done = 0;
        while let Some(&pair) = found.get(done) {
            found.extend(turned(pair).filter(|&pair| pairs.insert(pair)));
            if found.len() > classes * most {
                return None;
            }
            done += 1;
        }

        pairs.count(classes);
        let number = |pair| pairs.number(pair).expect("the pairs are closed under the moves");
        let mut turns = vec![0; found.len() * moves];
        for &pair in &found {
            let row =
                &mut turns[(usize::from(pair.0) * pairs.len + usize::from(number(pair))) * moves..];
            row.iter_mut().zip(turned(pair)).for_each(|(state, next)| *state = number(next));
        }
        let seeds = (0..atom.seeds.len()).map(seed).map(number).collect();
        let orbit = Orbit { len: pairs.len, moves: *moves, turns, seeds };
        Some(Self { orbit, joints: self.joints.iter().cloned().chain([(at, pairs)]).collect() })
    }
}
