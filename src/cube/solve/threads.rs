//! Work on several threads with the feature `rayon`, and in turn without it.
//!
//! Rayon's current pool only says how many threads to use. The work runs on threads of its own,
//! because a thread that waits inside a pool runs the pool's other jobs meanwhile. If one of those
//! waits for the tables that this thread is building, neither ever ends.

#[cfg(feature = "rayon")]
pub(super) use shared::{Lock, count, for_each};
#[cfg(not(feature = "rayon"))]
pub(super) use single::{Lock, count, for_each};

#[cfg(feature = "rayon")]
mod shared {
    use core::{
        error::Error,
        ops::DerefMut,
        sync::atomic::{AtomicUsize, Ordering::Relaxed},
    };
    use std::{
        sync::{LazyLock, Mutex, PoisonError},
        thread,
    };

    /// The number of threads working inside [`for_each`], across the process. If every thread of a
    /// pool runs its own search, this stops each search from starting a full set of threads.
    static WORKING: AtomicUsize = AtomicUsize::new(0);

    /// Asking for the size of rayon's global pool starts it, and panics if it cannot start.
    /// `build_global` returns an error instead. That error has a `source` if threads could not be
    /// spawned, and none if the pool was already running.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        let start = || rayon::ThreadPoolBuilder::new().build_global();
        cfg!(not(target_family = "wasm"))
            && !start().is_err_and(|error| error.source().is_some())
            // The program may have tried to start it before, and failed.
            && std::panic::catch_unwind(rayon::current_num_threads).is_ok()
    });

    pub(crate) fn count() -> usize {
        let has_pool = rayon::current_thread_index().is_some() || *HAS_GLOBAL_POOL;
        if has_pool { rayon::current_num_threads() } else { 1 }
    }

    /// The calling thread takes part, and does all the work if no other can start.
    pub(crate) fn for_each<T: Send>(items: &mut [T], work: impl Fn(&mut T) + Sync) {
        if let [only] = items {
            return work(only);
        }
        let most = count();
        let threads_after = |working: usize| most.saturating_sub(working).min(items.len()).max(1);
        let claim = |working: usize| Some(working + threads_after(working));
        let (Ok(before) | Err(before)) = WORKING.fetch_update(Relaxed, Relaxed, claim);
        let threads = threads_after(before);

        let queue = Lock::new(items.iter_mut());
        let drain = || core::iter::from_fn(|| queue.lock().next()).for_each(&work);
        thread::scope(|scope| {
            for _ in 1..threads {
                let _ = thread::Builder::new().spawn_scoped(scope, drain);
            }
            drain();
        });
        WORKING.fetch_sub(threads, Relaxed);
    }

    /// A value that the work of [`for_each`] can share.
    pub(crate) struct Lock<T>(Mutex<T>);

    impl<T> Lock<T> {
        pub(crate) const fn new(value: T) -> Self {
            Self(Mutex::new(value))
        }

        pub(crate) fn lock(&self) -> impl DerefMut<Target = T> {
            self.0.lock().unwrap_or_else(PoisonError::into_inner)
        }

        /// `None` while another thread has it.
        pub(crate) fn try_lock(&self) -> Option<impl DerefMut<Target = T>> {
            self.0.try_lock().ok()
        }
    }
}

#[cfg(not(feature = "rayon"))]
mod single {
    use core::{cell::RefCell, ops::DerefMut};

    pub(crate) const fn count() -> usize {
        1
    }

    pub(crate) fn for_each<T>(items: &mut [T], work: impl Fn(&mut T)) {
        items.iter_mut().for_each(work);
    }

    pub(crate) struct Lock<T>(RefCell<T>);

    impl<T> Lock<T> {
        pub(crate) const fn new(value: T) -> Self {
            Self(RefCell::new(value))
        }

        pub(crate) fn lock(&self) -> impl DerefMut<Target = T> {
            self.0.borrow_mut()
        }

        pub(crate) fn try_lock(&self) -> Option<impl DerefMut<Target = T>> {
            self.0.try_borrow_mut().ok()
        }
    }
}
