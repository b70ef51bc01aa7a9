//! What the fuzz targets share.
//!
//! Each file in `fuzz_targets` hands [`target!`] some valid inputs and a body. `cargo fuzz` runs the
//! body under libFuzzer. `cargo test` replays those inputs and damaged copies of them, and fails
//! if any reader in the body refused them all, since the assertions behind it then never ran.

mod checksums;
mod replay;
mod round_trip;

pub use checksums::{MAGIC_LEN, with_checksums};
pub use replay::{accepted, replay};
pub use round_trip::{check_serde, check_text};

/// Defines a target from its valid inputs and a body that takes `&str` or `&[u8]`.
#[macro_export]
macro_rules! target {
    ($seeds:expr, |$text:ident: &str| $body:block) => {
        $crate::target!($seeds, |bytes: &[u8]| {
            if let Ok($text) = str::from_utf8(bytes) $body
        });
    };
    ($seeds:expr, |$bytes:ident: &[u8]| $body:block) => {
        fn body($bytes: &[u8]) $body

        #[cfg(not(test))]
        libfuzzer_sys::fuzz_target!(|bytes: &[u8]| body(bytes));

        #[cfg_attr(test, test)]
        #[cfg_attr(not(test), expect(dead_code))]
        fn seeds_reach_every_assertion() {
            $crate::replay($seeds, body);
        }
    };
}
