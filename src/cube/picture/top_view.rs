//! The top layer from above, as algorithm sheets draw it.

use alloc::string::String;
use core::fmt::{
    Write, {self},
};

use crate::cube::geometry::{Face, Sticker};
use crate::cube::picture::net::Net;
use crate::cube::picture::svg::{
    CELL, FACE, GAP, PLASTIC, document, middle_of, write_plastic, write_sticker,
};

/// How far the side stickers reach out from the top face.
const RIM: i32 = 16;
/// From the edge of the picture to the top face.
const MARGIN: i32 = GAP + RIM;

impl Net {
    /// The top face with the side stickers of its layer round it, as an SVG document. F is at the
    /// bottom.
    ///
    /// # Examples
    ///
    /// An OLL case needs only its mask, and a PLL case its arrows.
    ///
    /// ```
    /// use tumble::cube::{Algorithm, Cube, Goal};
    ///
    /// let case = |solution: Algorithm| Cube::SOLVED.apply(&solution.inverse()).net();
    /// let sune = case("R U R' U R U2 R'".parse()?).with_mask(Goal::OLL).to_svg_top();
    /// let h_perm = case("M2 U M2 U2 M2 U M2".parse()?).with_fewest_arrows().to_svg_top();
    /// # Ok::<(), tumble::ParseError>(())
    /// ```
    #[must_use]
    pub fn to_svg_top(&self) -> String {
        document([FACE + 2 * MARGIN; 2], |out| {
            for side in [Face::R, Face::F, Face::L, Face::B] {
                self.write_rim(out, side)?;
            }
            self.write_face(out, Face::U, format_args!("translate({MARGIN} {MARGIN})"))?;
            self.write_arrows(out)
        })
    }

    /// The top row of a side, folded up flat.
    fn write_rim(&self, out: &mut String, side: Face) -> fmt::Result {
        let [across, _, down] = side.normal();
        let size = if across == 0 { [FACE, RIM] } else { [RIM, FACE] };
        let [left, top] =
            [across, down].map(|sign| [GAP, MARGIN, MARGIN + FACE][(sign + 1) as usize]);
        write!(out, r#"<g transform="translate({left} {top})">"#)?;
        write_plastic(out, size)?;
        for &sticker in &Sticker::ALL[9 * side.index()..][..3] {
            let [x, y] = middle_from_above(sticker);
            let middle = if across == 0 { [x, RIM / 2] } else { [RIM / 2, y] };
            write_sticker(out, middle, size.map(|length| length.min(CELL)), self.cell(sticker))?;
        }
        writeln!(out, "</g>")
    }

    fn write_arrows(&self, out: &mut String) -> fmt::Result {
        let on_page = |sticker: Sticker| middle_from_above(sticker).map(|place| place + MARGIN);
        let arrows = self.top_arrows().into_iter().map(|arrow| arrow.map(on_page));
        // The pale outlines keep an arrow clear of the plastic. They come first, to cover no arrow.
        for (colour, width) in [("#ffffff", 4.5), (PLASTIC, 2.5)] {
            for [start, end] in arrows.clone() {
                write!(out, r#"<path d=""#)?;
                write_arrow(out, start, end)?;
                write!(out, r#"" fill="{colour}" stroke="{colour}" stroke-width="{width}" "#)?;
                writeln!(out, r#"stroke-linejoin="round" stroke-linecap="round"/>"#)?;
            }
        }
        Ok(())
    }
}

/// The middle of the top of this sticker's piece, from the top left of U.
fn middle_from_above(sticker: Sticker) -> [i32; 2] {
    middle_of(Sticker::at(Face::U, sticker.piece()))
}

/// The path of an arrow along a row, a column or a diagonal. It stops short at both ends, so that
/// the arrows of a cycle stay apart, and the two of an exchange make one with two heads.
fn write_arrow(out: &mut String, start: [i32; 2], end: [i32; 2]) -> fmt::Result {
    let [dx, dy] = [0, 1].map(|axis| f64::from((end[axis] - start[axis]).signum()));
    let unit = if dx * dy == 0.0 { 1.0 } else { core::f64::consts::FRAC_1_SQRT_2 };
    let near = |[x, y]: [i32; 2], along: f64, aside: f64| {
        [
            f64::from(x) + unit * (along * dx - aside * dy),
            f64::from(y) + unit * (along * dy + aside * dx),
        ]
    };
    let (tail, tip) = (near(start, 6.0, 0.0), near(end, -4.0, 0.0));
    let [left, right] = [-3.0, 3.0].map(|aside| near(end, -11.0, aside));
    for (command, [x, y]) in [('M', tail), ('L', tip), ('M', tip), ('L', left), ('L', right)] {
        write!(out, "{command}{x:.1} {y:.1}")?;
    }
    out.write_char('Z')
}
