//! Loops for `const fn`s, where `for` and `array::from_fn` are not allowed.

/// `for index in start..end { body }`. The body may not `continue`.
macro_rules! const_for {
    ($index:ident in $range:expr => $body:block) => {{
        let range = $range;
        let mut $index = range.start;
        while $index < range.end {
            $body
            $index += 1;
        }
    }};
}

/// `core::array::from_fn(|index| item)`, given any `filler` of the item's type.
macro_rules! const_array {
    ([$filler:expr; $len:expr], |$index:ident| $item:expr) => {{
        let mut array = [$filler; $len];
        $crate::constant::const_for!($index in 0..$len => { array[$index] = $item; });
        array
    }};
}

/// `const_for!` over a constant part of `0..10`, written out. The optimiser gives up unrolling
/// long bodies, and then the index is no longer a constant to divide or shift by. A range that
/// goes further does not compile.
macro_rules! unrolled_for {
    ($index:ident in $range:expr => $body:block) => {
        unrolled_for!(@ $index, $range, $body, 0 1 2 3 4 5 6 7 8 9)
    };
    (@ $index:ident, $range:expr, $body:block, $($value:literal)*) => {{
        let range = const {
            let range = $range;
            assert!(range.end <= 10, "`unrolled_for!` has no index past 9");
            range
        };
        $(
            // A bare literal would have the compiler lint the bodies that never run.
            let $index: usize = core::convert::identity($value);
            if range.start <= $index && $index < range.end $body
        )*
    }};
}

pub(crate) use {const_array, const_for, unrolled_for};
