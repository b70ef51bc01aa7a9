//! A cube as SVG: its net, three of its faces, or its top layer as algorithm sheets draw it.

use alloc::string::String;
use core::f64::consts::FRAC_1_SQRT_2;
use core::fmt::{self, Write};

use crate::cube::geometry::{Face, Sticker};
use crate::cube::picture::arrows::Arrow;
use crate::cube::picture::scheme::Cell;
use crate::rotation::Vector;

/// The side of a sticker, in the units that a face is drawn in.
const CELL: i32 = 30;
const FACE: i32 = 3 * CELL;
/// Between the faces of the net, and round a picture.
const GAP: i32 = 6;
/// How far the side stickers reach out from the top face, in the view from above.
const RIM: i32 = 16;
/// From the edge of that view to the top face.
const MARGIN: i32 = GAP + RIM;
/// The cosine of 30° in thousandths, by which an isometric view narrows a face.
const COS_30: i32 = 866;
/// The colour of the cube under its stickers.
const PLASTIC: &str = "#1c1c1c";

/// How each sticker is drawn.
type Cells<'a> = &'a dyn Fn(Sticker) -> Cell;

pub(super) fn net(cells: Cells<'_>) -> String {
    const STRIDE: i32 = FACE + GAP;
    let mut svg = Svg::new(4 * STRIDE + GAP, 3 * STRIDE + GAP, cells);
    for face in Face::ALL {
        let (row, column) = Sticker::centre(face).place_in_net();
        let x = GAP + column as i32 / 3 * STRIDE;
        let y = GAP + row as i32 / 3 * STRIDE;
        svg.face(face, format_args!("translate({x} {y})"));
    }
    svg.finish()
}

pub(super) fn three_faces(cells: Cells<'_>) -> String {
    let half_width = FACE * COS_30 / 1000 + GAP;
    let half_height = FACE + GAP;
    let mut svg = Svg::new(2 * half_width, 2 * half_height, cells);
    for face in [Face::U, Face::F, Face::R] {
        let normal = face.normal();
        let [right, down] = face.directions_in_net();
        let top_left = [0, 1, 2].map(|axis| (normal[axis] - right[axis] - down[axis]) * FACE / 2);
        // The columns of SVG's matrix: where the face's two axes go, and then its origin.
        let [a, b] = isometric(right);
        let [c, d] = isometric(down);
        let [x, y] = isometric(top_left);
        let x = x + f64::from(half_width);
        let y = y + f64::from(half_height);
        svg.face(face, format_args!("matrix({a:.3} {b:.3} {c:.3} {d:.3} {x:.2} {y:.2})"));
    }
    svg.finish()
}

pub(super) fn top_view(cells: Cells<'_>, arrows: &[Arrow]) -> String {
    let size = FACE + 2 * MARGIN;
    let mut svg = Svg::new(size, size, cells);
    for side in [Face::R, Face::F, Face::L, Face::B] {
        svg.rim(side);
    }
    svg.face(Face::U, format_args!("translate({MARGIN} {MARGIN})"));
    // The pale outlines keep an arrow clear of the plastic. They come first, to cover no arrow.
    for (colour, width) in [("#ffffff", 4.5), (PLASTIC, 2.5)] {
        for &arrow in arrows {
            svg.arrow(arrow, colour, width);
        }
    }
    svg.finish()
}

/// A document that is being written.
struct Svg<'a> {
    text: String,
    cells: Cells<'a>,
}

impl<'a> Svg<'a> {
    fn new(width: i32, height: i32, cells: Cells<'a>) -> Self {
        let mut svg = Self { text: String::new(), cells };
        write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" "#);
        write!(svg, r#"width="{width}" height="{height}" "#);
        write!(svg, r#"viewBox="0 0 {width} {height}" role="img" aria-label="A Rubik's cube" "#);
        writeln!(svg, r#"font-family="sans-serif" font-size="14" text-anchor="middle">"#);
        svg
    }

    fn finish(mut self) -> String {
        writeln!(self, "</svg>");
        self.text
    }

    /// What `write!` calls. It cannot fail.
    fn write_fmt(&mut self, arguments: fmt::Arguments<'_>) {
        self.text.write_fmt(arguments).expect("a String takes whatever is written");
    }

    fn face(&mut self, face: Face, transform: fmt::Arguments<'_>) {
        write!(self, r#"<g transform="{transform}">"#);
        self.plastic([FACE, FACE]);
        for &sticker in &Sticker::ALL[9 * face.index()..][..9] {
            self.sticker(sticker, middle_of(sticker), [CELL, CELL]);
        }
        writeln!(self, "</g>");
    }

    /// The top row of a side, folded up flat beside the top face.
    fn rim(&mut self, side: Face) {
        let [left, top] = match side {
            Face::R => [MARGIN + FACE, MARGIN],
            Face::F => [MARGIN, MARGIN + FACE],
            Face::L => [GAP, MARGIN],
            _ => [MARGIN, GAP],
        };
        let is_horizontal = matches!(side, Face::F | Face::B);
        write!(self, r#"<g transform="translate({left} {top})">"#);
        self.plastic(if is_horizontal { [FACE, RIM] } else { [RIM, FACE] });
        for &sticker in &Sticker::ALL[9 * side.index()..][..3] {
            let [x, y] = middle_from_above(sticker);
            if is_horizontal {
                self.sticker(sticker, [x, RIM / 2], [CELL, RIM]);
            } else {
                self.sticker(sticker, [RIM / 2, y], [RIM, CELL]);
            }
        }
        writeln!(self, "</g>");
    }

    fn plastic(&mut self, [width, height]: [i32; 2]) {
        write!(self, r#"<rect width="{width}" height="{height}" fill="{PLASTIC}" "#);
        writeln!(self, r#"stroke="{PLASTIC}" stroke-width="2" stroke-linejoin="round"/>"#);
    }

    /// Draws a sticker round its middle, with a margin of plastic in the `room` that it has.
    fn sticker(&mut self, sticker: Sticker, [x, y]: [i32; 2], room: [i32; 2]) {
        let cell = (self.cells)(sticker);
        let [width, height] = room.map(|side| side - 4);
        let left = x - width / 2;
        let top = y - height / 2;
        let fill = rgb_number(cell.background());
        write!(self, r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" "#);
        writeln!(self, r##"rx="4" fill="#{fill:06x}"/>"##);
        if cell.is_marked {
            let radius = f64::from(width.min(height)) / 2.0 - 3.5;
            let ink = rgb_number(cell.ink());
            write!(self, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" "#);
            writeln!(self, r##"stroke="#{ink:06x}" stroke-width="3"/>"##);
        }
        if cell.rgb.is_none() {
            // As a character reference no symbol is markup. XML has no way to write these two.
            let symbol = match cell.symbol {
                '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
                symbol => symbol,
            };
            writeln!(self, r#"<text x="{x}" y="{}">&#{};</text>"#, y + 5, u32::from(symbol));
        }
    }

    /// An arrow along a row, a column or a diagonal. It stops short at both ends, so that the
    /// arrows of a cycle stay apart, and the two of an exchange make one with two heads.
    fn arrow(&mut self, arrow: Arrow, colour: &str, width: f64) {
        let [start, end] = arrow.map(|sticker| middle_from_above(sticker).map(|at| at + MARGIN));
        let heading = [0, 1].map(|axis| f64::from((end[axis] - start[axis]).signum()));
        let tail = offset(start, heading, 6.0, 0.0);
        let tip = offset(end, heading, -4.0, 0.0);
        let left = offset(end, heading, -11.0, -3.0);
        let right = offset(end, heading, -11.0, 3.0);
        write!(self, r#"<path d=""#);
        for (command, [x, y]) in [('M', tail), ('L', tip), ('M', tip), ('L', left), ('L', right)] {
            write!(self, "{command}{x:.1} {y:.1}");
        }
        write!(self, r#"Z" fill="{colour}" stroke="{colour}" stroke-width="{width}" "#);
        writeln!(self, r#"stroke-linejoin="round" stroke-linecap="round"/>"#);
    }
}

/// The number that is written as `rrggbb` in hexadecimal.
fn rgb_number([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

/// Where a point in space is on the page.
fn isometric(point: Vector) -> [f64; 2] {
    let [x, y, z] = point.map(f64::from);
    let narrowing = f64::from(COS_30) / 1000.0;
    [(x - z) * narrowing, (x + z) / 2.0 - y]
}

/// From the top left of its face.
fn middle_of(sticker: Sticker) -> [i32; 2] {
    [sticker.column(), sticker.row()].map(|place| place as i32 * CELL + CELL / 2)
}

/// The middle of the top of this sticker's piece, from the top left of U.
fn middle_from_above(sticker: Sticker) -> [i32; 2] {
    middle_of(Sticker::at(Face::U, sticker.piece_position()))
}

/// A point moved `along` a heading and `aside` from it. Each part of the heading is -1, 0 or 1.
fn offset([x, y]: [i32; 2], [dx, dy]: [f64; 2], along: f64, aside: f64) -> [f64; 2] {
    let unit = if dx * dy == 0.0 { 1.0 } else { FRAC_1_SQRT_2 };
    [
        f64::from(x) + unit * (along * dx - aside * dy),
        f64::from(y) + unit * (along * dy + aside * dx),
    ]
}
