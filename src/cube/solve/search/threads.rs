//! Work on the caller's thread pool, or in turn without the feature `rayon`.

#[cfg(feature = "rayon")]
pub(super) fn count() -> usize {
    rayon::current_num_threads()
}

#[cfg(feature = "rayon")]
pub(super) fn for_each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync) {
    use rayon::prelude::*;

    match items {
        // The pool is not woken for one item, so short searches stay on their own thread.
        [only] => work(only),
        _ => items.par_iter_mut().with_max_len(1).for_each(&work),
    }
}

#[cfg(not(feature = "rayon"))]
pub(super) const fn count() -> usize {
    1
}

#[cfg(not(feature = "rayon"))]
pub(super) fn for_each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync) {
    items.iter_mut().for_each(work);
}
