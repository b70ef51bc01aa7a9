//! Parts: several atoms combined into one coordinate that is small enough for a move table.

use alloc::vec;
use alloc::vec::Vec;

use super::atom::{MoveTable, StateNumber};
use super::grips::{GripClass, GripClasses};

/// Some atoms together. The six corners that R and U move have 29,160 states.
pub(super) struct Part {
    move_table: MoveTable,
    /// Each atom's index among the goal's features, with the numbering that combines its state with
    /// the joint state of the atoms before it.
    atoms: Vec<(usize, PairNumbering)>,
}

impl Part {
    /// An upper bound on an item of `atoms` on any platform, with the list's spare capacity.
    const BYTES_PER_ATOM: usize = 128;

    /// The part with no atoms, and so one state.
    pub(super) fn empty(grips: &GripClasses, seed_count: usize) -> Self {
        let successors = vec![0; grips.class_count() * grips.operator_count()];
        let move_table = MoveTable::new(1, grips.operator_count(), successors, vec![0; seed_count]);
        Self { move_table, atoms: Vec::new() }
    }

    #[inline]
    pub(super) const fn move_table(&self) -> &MoveTable {
        &self.move_table
    }

    /// The number of states in each class.
    #[inline]
    pub(super) const fn state_count(&self) -> usize {
        self.move_table.state_count()
    }

    pub(super) fn bytes(&self) -> usize {
        let mut bytes = self.move_table.bytes();
        for (_, numbering) in &self.atoms {
            bytes += Self::BYTES_PER_ATOM + numbering.words.len() * PairNumbering::BYTES_PER_WORD;
        }
        bytes
    }

    /// The indices of its atoms' features, in the order that they were joined.
    pub(super) fn features(&self) -> impl ExactSizeIterator<Item = usize> {
        self.atoms.iter().map(|&(feature, _)| feature)
    }

    /// The joint state of its atoms, if the moves reach it. `atom_states` is by feature.
    pub(super) fn locate(
        &self,
        class: GripClass,
        atom_states: &[StateNumber],
    ) -> Option<StateNumber> {
        let mut state = 0;
        for (feature, numbering) in &self.atoms {
            state = numbering.number((class as u8, [state, atom_states[*feature]]))?;
        }
        Some(state)
    }

    /// This part with the atom of one more feature, unless that has more than `most_states` in each
    /// class or takes more than `most_bytes`.
    pub(super) fn join(
        &self,
        grips: &GripClasses,
        feature: usize,
        atom: &MoveTable,
        most_states: usize,
        most_bytes: usize,
    ) -> Option<Self> {
        let product = Product { grips, first: &self.move_table, second: atom };
        let fitting = self.states_that_fit(&product, most_bytes)?;
        let most_states = most_states.min(fitting).min(StateNumber::MAX.into());
        if atom.state_count().max(self.state_count()) > most_states {
            return None;
        }
        let (pairs, numbering) = product.reachable_pairs(most_states)?;
        let move_table = product.move_table(&pairs, &numbering);
        let mut atoms = Vec::with_capacity(self.atoms.len() + 1);
        atoms.extend_from_slice(&self.atoms);
        atoms.push((feature, numbering));
        Some(Self { move_table, atoms })
    }

    /// How many states in each class a part that extends this one can have within `bytes`.
    fn states_that_fit(&self, product: &Product<'_>, bytes: usize) -> Option<usize> {
        let numbering = product.numbering_words().checked_mul(PairNumbering::BYTES_PER_WORD)?;
        let kept = self.bytes() - self.move_table.successor_bytes();
        let for_states = bytes.checked_sub(kept + numbering + Self::BYTES_PER_ATOM)?;
        let row = self.move_table.effect_count() * size_of::<StateNumber>();
        let per_state = product.grips.class_count() * row.max(size_of::<StatePair>());
        Some(for_states / per_state)
    }
}

/// A class of grips, and a state of each of two coordinates.
type StatePair = (u8, [StateNumber; 2]);

/// Two coordinates that are moved together.
struct Product<'a> {
    grips: &'a GripClasses,
    first: &'a MoveTable,
    second: &'a MoveTable,
}

impl Product<'_> {
    /// The size of a [`PairNumbering`] for all pairs.
    const fn numbering_words(&self) -> usize {
        let rows = self.grips.class_count() * self.first.state_count();
        (rows as u64 * self.second.state_count() as u64).div_ceil(32) as usize
    }

    fn seeds(&self) -> impl Iterator<Item = StatePair> {
        let count = self.first.seeds().len();
        let per_class = count / self.grips.class_count();
        (0..count).map(move |seed| {
            ((seed / per_class) as u8, [self.first.seeds()[seed], self.second.seeds()[seed]])
        })
    }

    /// The pair that each effect leads to.
    #[inline]
    fn successors(&self, (class, [first, second]): StatePair) -> impl Iterator<Item = StatePair> {
        let class = GripClass::from(class);
        let firsts = self.first.successors(class, first);
        let seconds = self.second.successors(class, second);
        let by_effect = firsts.iter().zip(seconds).zip(self.grips.effects(class));
        by_effect.map(|((&first, &second), effect)| (effect.class as u8, [first, second]))
    }

    /// A breadth-first search from the seeds. `None` if it finds more than `most` in each class.
    fn reachable_pairs(&self, most: usize) -> Option<(Vec<StatePair>, PairNumbering)> {
        let classes = self.grips.class_count();
        let state_counts = [self.first.state_count(), self.second.state_count()];
        let words = vec![(0, 0); self.numbering_words()];
        let mut numbering = PairNumbering { state_counts, words, pair_count: 0 };
        let most_found = classes * most.min(state_counts[0] * state_counts[1]);
        let mut found = Vec::with_capacity(most_found + self.first.effect_count());
        found.extend(self.seeds().filter(|&pair| numbering.insert(pair)));
        let mut expanded = 0;
        while let Some(&pair) = found.get(expanded) {
            found.extend(self.successors(pair).filter(|&next| numbering.insert(next)));
            if found.len() > classes * most {
                return None;
            }
            expanded += 1;
        }
        numbering.finish(classes);
        Some((found, numbering))
    }

    fn move_table(&self, pairs: &[StatePair], numbering: &PairNumbering) -> MoveTable {
        let number = |pair| numbering.number(pair).expect("the pairs are closed under the moves");
        let effect_count = self.first.effect_count();
        let mut successors = vec![0; pairs.len() * effect_count];
        for &pair in pairs {
            let row = usize::from(pair.0) * numbering.pair_count + usize::from(number(pair));
            let entries = successors[row * effect_count..].iter_mut();
            entries.zip(self.successors(pair)).for_each(|(entry, next)| *entry = number(next));
        }
        let seeds = self.seeds().map(number).collect();
        MoveTable::new(numbering.pair_count, effect_count, successors, seeds)
    }
}

/// Which pairs occur. Those that do are numbered in order, within their class.
#[derive(Clone)]
struct PairNumbering {
    /// How many states each of the two coordinates has.
    state_counts: [usize; 2],
    /// For each 32 pairs, a bit for each that occurs, and how many occur before them.
    words: Vec<(u32, u32)>,
    /// How many occur in each class.
    pair_count: usize,
}

impl PairNumbering {
    const BYTES_PER_WORD: usize = 8;

    #[inline(always)]
    fn word_and_bit(&self, (class, [first, second]): StatePair) -> (usize, u32) {
        let row = usize::from(class) * self.state_counts[0] + usize::from(first);
        let at = row as u64 * self.state_counts[1] as u64 + u64::from(second);
        ((at / 32) as usize, 1 << (at % 32))
    }

    /// Says whether the pair is new. The numbers are wrong until [`finish`](Self::finish).
    #[inline(always)]
    fn insert(&mut self, pair: StatePair) -> bool {
        let (word, bit) = self.word_and_bit(pair);
        let (occurring, _) = &mut self.words[word];
        let is_new = *occurring & bit == 0;
        *occurring |= bit;
        is_new
    }

    fn finish(&mut self, classes: usize) {
        let mut total = 0;
        for (occurring, before) in &mut self.words {
            *before = total;
            total += occurring.count_ones();
        }
        self.pair_count = total as usize / classes;
    }

    #[inline(always)]
    fn number(&self, pair: StatePair) -> Option<StateNumber> {
        let (word, bit) = self.word_and_bit(pair);
        let (occurring, before) = self.words[word];
        let rank = (before + (occurring & (bit - 1)).count_ones()) as usize;
        let in_earlier_classes = usize::from(pair.0) * self.pair_count;
        (occurring & bit != 0).then(|| (rank - in_earlier_classes) as StateNumber)
    }
}
