//! Work on several threads with the feature `rayon`, and in turn without it.
//!
//! Rayon's current pool only says how many threads to use. The work runs on threads of its own,
//! because a thread that waits inside a pool runs the pool's other jobs meanwhile. If one of those
//! waits for the tables that this thread is building, neither ever ends.

#[cfg(feature = "rayon")]
pub(super) use shared::{Lock, count, for_each, with_helpers};
#[cfg(not(feature = "rayon"))]
pub(super) use single::{Lock, count, for_each};

#[cfg(feature = "rayon")]
mod shared {
    use core::error::Error;
    use core::ops::DerefMut;
    use core::sync::atomic::AtomicUsize;
    use core::sync::atomic::Ordering::Relaxed;
    use std::sync::{LazyLock, Mutex, PoisonError};
    use std::thread::{self, Scope};

    /// The number of threads working inside [`with_helpers`], across the process. If every thread of a
    /// pool runs its own search, this stops each search from starting a full set of threads.
    static WORKING: AtomicUsize = AtomicUsize::new(0);

    /// Asking for the size of rayon's global pool starts it, and panics if it cannot start.
    /// `build_global` returns an error instead. That error has a `source` if threads could not be
    /// spawned, and none if the pool was already running.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        if cfg!(target_family = "wasm") {
            return false;
        }
        let started = rayon::ThreadPoolBuilder::new().build_global();
        if started.is_err_and(|error| error.source().is_some()) {
            return false;
        }
        // The program may have tried to start it before, and failed.
        std::panic::catch_unwind(rayon::current_num_threads).is_ok()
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
        let most = items.len();
        let queue = Lock::new(items.iter_mut());
        let mut drain = || {
            loop {
                // The lock is released before the work starts.
                let Some(item) = queue.lock().next() else { break };
                work(item);
            }
        };
        with_helpers(most, &drain.clone(), &mut drain);
    }

    /// Runs `own` on the calling thread, and `help` on each other thread that can start, up to
    /// `most` threads in all.
    pub(crate) fn with_helpers(most: usize, help: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        let claim = Claim::new(most);
        thread::scope(|scope| {
            start_helpers(scope, claim.0 - 1, help);
            own();
        });
    }

    /// Each helper starts the next, so that the calling thread can get on with its own work.
    fn start_helpers<'a>(scope: &'a Scope<'a, '_>, count: usize, help: &'a (dyn Fn() + Sync)) {
        if count > 0 {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                start_helpers(scope, count - 1, help);
                help();
            });
        }
    }

    /// Some of [`WORKING`], which are given back even if a callback panics.
    struct Claim(usize);

    impl Claim {
        /// At least one, for the calling thread.
        fn new(most: usize) -> Self {
            let pool = count();
            let mut share = 1;
            let _ = WORKING.fetch_update(Relaxed, Relaxed, |working| {
                share = pool.saturating_sub(working).min(most).max(1);
                Some(working + share)
            });
            Self(share)
        }
    }

    impl Drop for Claim {
        fn drop(&mut self) {
            WORKING.fetch_sub(self.0, Relaxed);
        }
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
    use core::cell::RefCell;
    use core::ops::DerefMut;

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

#[cfg(feature = "rayon")]
#[test]
fn as_many_threads_take_part_as_are_asked_for_and_the_pool_has() {
    use core::sync::atomic::AtomicUsize;
    use core::sync::atomic::Ordering::Relaxed;

    let helpers = |most: usize| {
        let started = AtomicUsize::new(0);
        with_helpers(most, &|| _ = started.fetch_add(1, Relaxed), &mut || {});
        started.into_inner()
    };
    // Other tests may have a global pool's worth of threads at work, so this pool has room to spare.
    let size = 8 + 2 * count();
    rayon::ThreadPoolBuilder::new().num_threads(size).build().unwrap().install(|| {
        assert_eq!(count(), size);
        for _ in 0..size {
            assert_eq!([1, 2, 4].map(helpers), [0, 1, 3]);
        }
        assert!((4..size).contains(&helpers(usize::MAX)));
    });
    assert_eq!(count(), rayon::current_num_threads());
}
