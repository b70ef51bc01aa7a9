//! Helper threads for one round. The calling thread works too, and only it calls the callback.

use super::walk::{Shared, Walk};

#[cfg(not(feature = "rayon"))]
pub(super) fn share_tasks(_: Shared<'_>, own: &mut Walk<'_, '_>) {
    own.do_tasks();
}

#[cfg(feature = "rayon")]
pub(super) fn share_tasks(shared: Shared<'_>, own: &mut Walk<'_, '_>) {
    use std::{thread, vec};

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

    let mut helpers = vec![(); threads::count() - 1];
    if helpers.is_empty() {
        return own.do_tasks();
    }
    let help = || threads::for_each(&mut helpers, |()| Walk::new(shared, None).do_tasks());
    thread::scope(|scope| {
        let (_guard, crew) = (Guard(shared), thread::Builder::new().spawn_scoped(scope, help));
        own.do_tasks();
        // Keep calling the callback while the helpers finish, so that the caller can still cancel.
        while crew.as_ref().is_ok_and(|crew| !crew.is_finished()) && own.check_in().is_continue() {
            thread::yield_now();
        }
    });
}
