//! Writes sticker strings.

use core::fmt::{
    Write, {self},
};

use crate::cube::geometry::Face;
use crate::cube::open::{Stickers, paint};
use crate::cube::state::{Cube, HeldCube};
use crate::cube::text::symbol::printable;

fn write_letters(letters: &Stickers<u8>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad(str::from_utf8(letters.as_array()).map_err(|_| fmt::Error)?)
}

/// The 54 stickers, as the letters URFDLB and in that order of faces.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(&paint((self.0.corners.codes(), self.0.edges.codes()), Face::letter), f)
    }
}

/// The 54 stickers as they are held, so the centres show the grip.
impl fmt::Display for HeldCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers().fmt(f)
    }
}

/// The 54 letters, in the order URFDLB.
impl fmt::Display for Stickers<Face> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_letters(&self.map(Face::letter), f)
    }
}

/// The 54 symbols, in the order URFDLB. A label that is no symbol is written as U+FFFD.
impl fmt::Display for Stickers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&label| f.write_char(printable(label)))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cube({self})")
    }
}

impl fmt::Debug for HeldCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HeldCube({self})")
    }
}
