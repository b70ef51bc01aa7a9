//! A cube as SVG.

use alloc::string::String;
use core::fmt::{
    Write, {self},
};

use crate::cube::geometry::{Face, Sticker, directions_in_net};
use crate::cube::picture::net::{Cell, Net, written};
use crate::rotation::Vector;

/// The side of a sticker, in the units that a face is drawn in.
pub(super) const CELL: i32 = 30;
pub(super) const FACE: i32 = 3 * CELL;
/// Between the faces of the net, and round a picture.
pub(super) const GAP: i32 = 6;
/// The colour of the cube under its stickers.
pub(super) const PLASTIC: &str = "#1c1c1c";

impl Net {
    /// The net as an SVG document. A marked sticker has a ring.
    #[must_use]
    pub fn to_svg(&self) -> String {
        const STRIDE: i32 = FACE + GAP;
        document([4 * STRIDE + GAP, 3 * STRIDE + GAP], |out| {
            Face::ALL.into_iter().try_for_each(|face| {
                let (row, column) = Sticker::centre(face).place_in_net();
                let [x, y] = [column, row].map(|place| GAP + place as i32 / 3 * STRIDE);
                self.write_face(out, face, format_args!("translate({x} {y})"))
            })
        })
    }

    /// The faces U, F and R, seen from the corner that they share, as an SVG document.
    #[must_use]
    pub fn to_svg_3d(&self) -> String {
        let size = [2 * (FACE * 866 / 1000 + GAP), 2 * (FACE + GAP)];
        document(size, |out| {
            [Face::U, Face::F, Face::R].into_iter().try_for_each(|face| {
                let [right, down] = directions_in_net(face);
                let top_left = [0, 1, 2]
                    .map(|axis| (face.normal()[axis] - right[axis] - down[axis]) * FACE / 2);
                let [[a, b], [c, d], [x, y]] = [right, down, top_left].map(isometric);
                let [x, y] = [x + f64::from(size[0] / 2), y + f64::from(size[1] / 2)];
                let matrix = format_args!("matrix({a:.3} {b:.3} {c:.3} {d:.3} {x:.2} {y:.2})");
                self.write_face(out, face, matrix)
            })
        })
    }

    pub(super) fn write_face(
        &self,
        out: &mut String,
        face: Face,
        transform: fmt::Arguments<'_>,
    ) -> fmt::Result {
        write!(out, r#"<g transform="{transform}">"#)?;
        write_plastic(out, [FACE, FACE])?;
        for &sticker in &Sticker::ALL[9 * face.index()..][..9] {
            write_sticker(out, middle_of(sticker), [CELL, CELL], self.cell(sticker))?;
        }
        writeln!(out, "</g>")
    }
}

pub(super) fn document(
    [width, height]: [i32; 2],
    write_body: impl FnOnce(&mut String) -> fmt::Result,
) -> String {
    written(|out| {
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
        )?;
        write!(out, r#"viewBox="0 0 {width} {height}" role="img" aria-label="A Rubik's cube" "#)?;
        writeln!(out, r#"font-family="sans-serif" font-size="14" text-anchor="middle">"#)?;
        write_body(out)?;
        writeln!(out, "</svg>")
    })
}

/// Where a point in space is on the page.
fn isometric(point: Vector) -> [f64; 2] {
    let [x, y, z] = point.map(f64::from);
    [(x - z) * 0.866, (x + z) / 2.0 - y]
}

/// From the top left of its face.
pub(super) fn middle_of(sticker: Sticker) -> [i32; 2] {
    [sticker.column(), sticker.row()].map(|place| place as i32 * CELL + CELL / 2)
}

pub(super) fn write_plastic(out: &mut String, [width, height]: [i32; 2]) -> fmt::Result {
    write!(out, r#"<rect width="{width}" height="{height}" fill="{PLASTIC}" "#)?;
    writeln!(out, r#"stroke="{PLASTIC}" stroke-width="2" stroke-linejoin="round"/>"#)
}

/// Draws a sticker round its middle, with a margin of plastic in the `room` that it has.
pub(super) fn write_sticker(
    out: &mut String,
    [x, y]: [i32; 2],
    room: [i32; 2],
    cell: Cell,
) -> fmt::Result {
    let [fill, ink] = [cell.background(), cell.ink()]
        .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let [width, height] = room.map(|side| side - 4);
    let (left, top) = (x - width / 2, y - height / 2);
    write!(out, r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" "#)?;
    writeln!(out, r##"rx="4" fill="#{fill:06x}"/>"##)?;
    if cell.is_marked {
        let radius = f64::from(width.min(height)) / 2.0 - 3.5;
        write!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" "#)?;
        writeln!(out, r##"stroke="#{ink:06x}" stroke-width="3"/>"##)?;
    }
    if cell.rgb.is_none() {
        // As a character reference no symbol is markup. XML has no way to write these two.
        let is_forbidden = matches!(cell.symbol, '\u{fffe}' | '\u{ffff}');
        let symbol =
            u32::from(if is_forbidden { char::REPLACEMENT_CHARACTER } else { cell.symbol });
        writeln!(out, r#"<text x="{x}" y="{}">&#{symbol};</text>"#, y + 5)?;
    }
    Ok(())
}
