//! Helper threads for one round. The calling thread works too, and only it calls the callback.

use super::walk::{Shared, Walk};

#[cfg(not(feature = "rayon"))]
pub(super) fn share_tasks(_: Shared<'_>, own: &mut Walk<'_, '_>) {
    own.do_tasks();
}

#[cfg(feature = "rayon")]
pub(super) fn share_tasks(shared: Shared<'_>, own: &mut Walk<'_, '_>) {
    use core::time::Duration;
    use std::{sync::RwLock, thread};

    use crate::cube::solve::threads;

    /// Ends the helpers' work if the callback panics, since the scope waits for them.
    struct Guard<'a>(Shared<'a>);

    impl Drop for Guard<'_> {
        fn drop(&mut self) {
            if thread::panicking() {
                self.0.board.lock().cancel();
            }
        }
    }

    // Each helper holds a read lock while it works.
    let working = RwLock::new(());
    let help = || {
        let _working = working.read();
        Walk::new(shared, None).do_tasks();
    };
    threads::with_helpers(usize::MAX, &help, &mut || {
        let _guard = Guard(shared);
        own.do_tasks();
        // Keep calling the callback while the helpers finish, so that the caller can still cancel.
        while working.try_write().is_err() && own.check_in().is_continue() {
            thread::sleep(Duration::from_micros(50));
        }
    });
}
