//! Puts faults into words.

use alloc::vec::Vec;
use core::fmt;

use crate::cube::open::fault::{Colour, Fault, FaultKind, IllegalCube, Slot};
use crate::text::quote;

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Label(label) => quote(label.encode_utf8(&mut [0; 4])).fmt(f),
            Self::OfCentre(face) => write!(f, "the {face} centre's colour"),
            Self::OfNoCentre => f.write_str("a colour of no centre"),
        }
    }
}

/// `URF (U9 R1 F3)`.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|sticker| sticker.face().fmt(f))?;
        for (at, sticker) in self.0.iter().enumerate() {
            write!(f, "{}{sticker}", if at == 0 { " (" } else { " " })?;
        }
        f.write_str(")")
    }
}

/// `a`, `a and b`, or `a, b and c`.
struct List<T>(Vec<T>);

impl<T: fmt::Display> fmt::Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(at, item)| match at {
            0 => write!(f, "{item}"),
            _ if at + 1 == self.0.len() => write!(f, " and {item}"),
            _ => write!(f, ", {item}"),
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stickers, count) = (self.stickers, self.stickers.len());
        let colours = List(self.seen.colours.into_iter().flatten().collect());
        let slots = List(self.slots().collect());
        let piece = match slots.0.first() {
            _ if self.seen.is_mirrored => "mirrored corner",
            Some(Slot([_, _, _])) => "corner",
            _ => "edge",
        };
        match (self.kind, colours.0.is_empty()) {
            (FaultKind::WrongCount, _) => {
                let noun = if count == 1 { "sticker" } else { "stickers" };
                write!(f, "{colours} is on {count} {noun} ({stickers:?}), expected 9")
            }
            (FaultKind::EqualCentres, _) => {
                write!(f, "{colours} is on the centres {stickers:?}, expected six different ones")
            }
            (FaultKind::NoSuchPiece, true) => {
                write!(f, "the {piece} at {slots} has a number or an orientation out of range")
            }
            (FaultKind::NoSuchPiece, false) => {
                write!(f, "no piece looks like the {piece} at {slots}, which shows {colours}")
            }
            (FaultKind::RepeatedPiece, true) => write!(f, "one {piece} is repeated, at {slots}"),
            (FaultKind::RepeatedPiece, false) => {
                write!(f, "the {piece} that shows {colours} is repeated, at {slots}")
            }
            (FaultKind::NoSuchGrip, _) => {
                f.write_str("the centres are those of no real cube, in any grip")
            }
            (FaultKind::Twist, _) => f.write_str("a corner is twisted"),
            (FaultKind::Flip, _) => f.write_str("an edge is flipped"),
            (FaultKind::Parity, _) => f.write_str("two pieces are exchanged (the parities differ)"),
        }
    }
}

/// Where another order is legal, the faults are most likely its doing, and are left out.
impl fmt::Display for IllegalCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.legal_orders.is_empty() {
            f.write_str("not a legal cube")?;
            return self.faults.iter().enumerate().try_for_each(|(at, fault)| {
                write!(f, "{} {fault}", if at == 0 { ':' } else { ';' })
            });
        }
        for (at, order) in self.legal_orders.iter().enumerate() {
            write!(f, "{} in the order {order}", if at == 0 { "a legal cube" } else { " and" })?;
        }
        f.write_str(", but not as URFDLB")
    }
}
