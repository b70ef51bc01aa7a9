use tumble::cube::{Cube, Face, Scheme, SchemeError, Sticker, Stickers};

use crate::{model, random_cubes};

/// The fills of the stickers, in the order drawn.
fn fills(svg: &str) -> Vec<&str> {
    svg.lines()
        .filter(|line| line.starts_with("<rect x"))
        .map(|line| &line[line.find('#').unwrap() + 1..][..6])
        .collect()
}

fn hex(scheme: &Scheme, face: Face) -> String {
    scheme.rgb(face).map(|channel| format!("{channel:02x}")).concat()
}

#[test]
fn schemes_have_six_visible_symbols() {
    let symbols = |scheme: Scheme| String::from_iter(Face::ALL.map(|face| scheme.symbol(face)));
    assert_eq!([Scheme::default(), Scheme::COMPETITION].map(symbols), ["WBRYGO", "WRGYOB"]);
    let with_last = |last| Scheme::default().with_symbols(['a', 'b', 'c', 'd', 'e', last]);
    assert!(matches!(with_last('a'), Err(SchemeError::Repeated { face: Face::B, .. })));
    for last in [' ', '\u{a0}', '\x1b', '\u{301}', '\u{feff}', '\u{202e}'] {
        let error = with_last(last).unwrap_err();
        assert!(
            matches!(error, SchemeError::NotASymbol { .. }) && error.to_string().is_ascii(),
            "{error}"
        );
    }
}

#[test]
fn svg_has_each_sticker_in_its_colour() {
    let (cube, scheme) =
        (random_cubes(1)[0], Scheme::default().with_rgb([1, 2, 3, 4, 5, 6].map(|n| [n, 0, 255])));
    let expected = cube.stickers().as_array().map(|face| hex(&scheme, face));
    let net = cube.net().with_scheme(scheme);
    assert_eq!(fills(&net.to_svg()), expected);
    assert_eq!(
        fills(&net.to_svg_3d()),
        [&expected[..9], &expected[18..27], &expected[9..18]].concat()
    );
}

#[test]
fn a_scan_is_coloured_by_its_symbols_or_else_by_its_centres() {
    let competition = Cube::SOLVED.net().with_scheme(Scheme::COMPETITION);
    let scan: Stickers = competition.to_string().parse().unwrap();
    assert_eq!(fills(&scan.net().to_svg()), fills(&competition.to_svg()));
    let letters: Stickers = model::SOLVED.parse().unwrap();
    assert_eq!(fills(&letters.net().to_svg()), fills(&Cube::SOLVED.net().to_svg()));
}

#[test]
fn marks_show_in_svg_and_in_the_terminal() {
    let net = Cube::SOLVED.net().with_marks([Sticker::ALL[1], Sticker::ALL[53]]);
    assert_eq!([net.to_svg(), net.to_svg_3d()].map(|svg| svg.matches("<circle").count()), [2, 1]);
    let ansi = net.to_ansi();
    let plain: String = ansi
        .split('\x1b')
        .map(|part| part.split_once('m').map_or(part, |(_, text)| text))
        .collect();
    assert_eq!(plain.lines().next(), Some("          W [W] W "));
    assert!(plain.lines().nth(5).unwrap().ends_with(" O [O]"));
    assert!(ansi.lines().all(|line| line.ends_with("\x1b[0m")));
}

#[test]
fn labels_stay_text() {
    let mut scan: Stickers = model::SOLVED.parse().unwrap();
    for (sticker, label) in Sticker::ALL.into_iter().zip(['<', '&', '\x1b', '\u{ffff}']) {
        scan[sticker] = label;
    }
    let svg = scan.net().to_svg();
    assert!(svg.is_ascii() && svg.contains(">&#60;<") && svg.contains(">&#38;<"));
    assert_eq!(svg.matches(">&#65533;<").count(), 2);
    assert!(
        scan.to_string().starts_with("<&\u{fffd}")
            && scan.net().to_string().starts_with("   <&\u{fffd}\n")
    );
    assert_eq!(scan.net().to_ansi().matches('\x1b').count(), 2 * 54);
}

#[test]
fn the_readme_shows_the_cube_that_it_names() {
    let net = Cube::from_number(27_946_105_037_114_827_095).unwrap().net();
    assert_eq!(include_str!("../../docs/net.svg").replace('\r', ""), net.to_svg());
    assert_eq!(include_str!("../../docs/cube.svg").replace('\r', ""), net.to_svg_3d());
}
