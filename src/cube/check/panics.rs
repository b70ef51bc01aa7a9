//! Catches the panics of a user's closure, and keeps them off the terminal.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::cell::{Cell, RefCell};
use core::panic::AssertUnwindSafe;
use std::sync::Once;
use std::{panic, thread};

std::thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// Where the last panic that was caught began.
    static LOCATION: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) struct Panic {
    /// Unknown if the user has replaced the hook since it was wrapped.
    pub(super) location: Option<String>,
    pub(super) message: String,
}

pub(super) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static WRAPPED: Once = Once::new();
    // The hook cannot be changed while this thread unwinds.
    if !thread::panicking() {
        WRAPPED.call_once(wrap_hook);
    }
    let was_catching = IS_CATCHING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    outcome.map_err(|payload| {
        let message = payload.downcast_ref::<&str>().copied();
        let message = message.or(payload.downcast_ref::<String>().map(String::as_str));
        Panic { location: LOCATION.take(), message: message.unwrap_or_default().into() }
    })
}

/// Where panics abort nothing is caught, so their message must be printed.
fn wrap_hook() {
    let previous = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if cfg!(panic = "unwind") && IS_CATCHING.get() {
            LOCATION.set(info.location().map(ToString::to_string));
        } else {
            previous(info);
        }
    }));
}
