//! Puts faults into words.

use core::fmt;

use crate::{
    cube::open::{Fault, FaultKind, IllegalCube},
    text::quote,
};

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stickers, count) = (self.stickers, self.stickers.len());
        let colour = |f: &mut fmt::Formatter<'_>| match self.symbol {
            Some(symbol) => quote(symbol.encode_utf8(&mut [0; 4])).fmt(f),
            None => f.write_str("one colour"),
        };
        match self.kind {
            FaultKind::WrongCount => {
                colour(f)?;
                let noun = if count == 1 { "sticker" } else { "stickers" };
                write!(f, " is on {count} {noun} ({stickers:?}), expected 9")
            }
            FaultKind::EqualCentres => {
                colour(f)?;
                write!(f, " is on the centres {stickers:?}, expected six different ones")
            }
            FaultKind::NoSuchPiece => write!(f, "no piece looks like the one at {stickers:?}"),
            FaultKind::RepeatedPiece => {
                write!(f, "one piece is there more than once, at {stickers:?}")
            }
            FaultKind::Twist => f.write_str("a corner is twisted"),
            FaultKind::Flip => f.write_str("an edge is flipped"),
            FaultKind::Parity => f.write_str("two pieces are exchanged (the parities differ)"),
        }
    }
}

impl IllegalCube {
    /// Lets the messages name colours as the text did.
    pub(crate) fn with_symbols(mut self, symbols: &[char; 54]) -> Self {
        for fault in &mut self.faults {
            if matches!(fault.kind, FaultKind::WrongCount | FaultKind::EqualCentres) {
                fault.symbol = fault.stickers().next().map(|sticker| symbols[sticker.index()]);
            }
        }
        self
    }
}

impl fmt::Display for IllegalCube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.legal_order {
            Some(order) => write!(f, "a legal cube in the order {order}, but not as URFDLB")?,
            None => f.write_str("not a legal cube")?,
        }
        self.faults
            .iter()
            .enumerate()
            .try_for_each(|(at, fault)| write!(f, "{} {fault}", if at == 0 { ':' } else { ';' }))
    }
}
