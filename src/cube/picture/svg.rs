//! A cube as SVG.

use alloc::string::String;
use core::fmt::{self, Write};

use crate::{
    cube::{
        geometry::{Face, Sticker, directions_in_net},
        picture::{Cell, Net, written},
    },
    rotation::Vector,
};

/// The side of a sticker, in the units that a face is drawn in.
const CELL: i32 = 30;
const FACE: i32 = 3 * CELL;
/// Between the faces of the net, and round a picture.
const GAP: i32 = 6;

impl Net {
    /// The net as an SVG document. A marked sticker has a ring.
    #[must_use]
    pub fn to_svg(&self) -> String {
        const STRIDE: i32 = FACE + GAP;
        self.document([4 * STRIDE + GAP, 3 * STRIDE + GAP], &Face::ALL, |out, face| {
            let (row, column) = Sticker::centre(face).place_in_net();
            let [x, y] = [column, row].map(|place| GAP + place as i32 / 3 * STRIDE);
            write!(out, "translate({x} {y})")
        })
    }

    /// The faces U, F and R, seen from the corner that they share, as an SVG document.
    #[must_use]
    pub fn to_svg_3d(&self) -> String {
        let size = [2 * (FACE * 866 / 1000 + GAP), 2 * (FACE + GAP)];
        self.document(size, &[Face::U, Face::F, Face::R], |out, face| {
            let [right, down] = directions_in_net(face);
            let top_left =
                [0, 1, 2].map(|axis| (face.normal()[axis] - right[axis] - down[axis]) * FACE / 2);
            let [[a, b], [c, d], [x, y]] = [right, down, top_left].map(isometric);
            let [x, y] = [x + f64::from(size[0] / 2), y + f64::from(size[1] / 2)];
            write!(out, "matrix({a:.3} {b:.3} {c:.3} {d:.3} {x:.2} {y:.2})")
        })
    }

    fn document(
        &self,
        [width, height]: [i32; 2],
        faces: &[Face],
        write_transform: impl Fn(&mut String, Face) -> fmt::Result,
    ) -> String {
        written(|out| {
            write!(
                out,
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#
            )?;
            write!(
                out,
                r#"viewBox="0 0 {width} {height}" role="img" aria-label="A Rubik's cube" "#
            )?;
            writeln!(out, r#"font-family="sans-serif" font-size="14" text-anchor="middle">"#)?;
            for &face in faces {
                out.write_str(r#"<g transform=""#)?;
                write_transform(out, face)?;
                write!(out, r##""><rect width="{FACE}" height="{FACE}" fill="#1c1c1c" "##)?;
                writeln!(out, r##"stroke="#1c1c1c" stroke-width="2" stroke-linejoin="round"/>"##)?;
                for &sticker in &Sticker::ALL[9 * face.index()..][..9] {
                    write_sticker(out, sticker, self.cell(sticker))?;
                }
                writeln!(out, "</g>")?;
            }
            writeln!(out, "</svg>")
        })
    }
}

/// Where a point in space is on the page.
fn isometric(point: Vector) -> [f64; 2] {
    let [x, y, z] = point.map(f64::from);
    [(x - z) * 0.866, (x + z) / 2.0 - y]
}

fn write_sticker(out: &mut String, sticker: Sticker, cell: Cell) -> fmt::Result {
    let [x, y] = [sticker.column(), sticker.row()].map(|place| place as i32 * CELL + CELL / 2);
    let [fill, ink] = [cell.background(), cell.ink()]
        .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
    let (left, top) = (x - 13, y - 13);
    writeln!(
        out,
        r##"<rect x="{left}" y="{top}" width="26" height="26" rx="4" fill="#{fill:06x}"/>"##
    )?;
    if cell.is_marked {
        write!(out, r#"<circle cx="{x}" cy="{y}" r="9.5" fill="none" "#)?;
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
