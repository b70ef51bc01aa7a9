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

pub(crate) use {const_array, const_for};
