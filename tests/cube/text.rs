use tumble::{
    ParseErrorKind::{Missing, Unexpected},
    cube::{Cube, FaultKind, ParseCubeError, Scheme, Stickers},
};

use crate::{
    common::{memory::peak, rows},
    model, random_cubes,
};

#[test]
fn net_vectors() {
    let vectors = rows(include_str!("../data/cube-nets.tsv"));
    assert_eq!(Cube::SOLVED.net().to_string(), vectors[0][0]);
    for [net, expected] in vectors {
        let kind = match expected.as_str() {
            "ERROR 12 W and 6 R" => FaultKind::WrongCount,
            "ERROR two R centres" => FaultKind::EqualCentres,
            "ERROR corner twist" => FaultKind::Twist,
            number => {
                let cube: Cube = net.parse().unwrap();
                assert_eq!(cube.number().to_string(), number);
                let scan: Stickers = net.parse().unwrap();
                let scheme = Scheme::default()
                    .with_symbols([4, 13, 22, 31, 40, 49].map(|at| scan.as_array()[at]));
                assert_eq!(cube.net().with_scheme(scheme.unwrap()).to_string(), net);
                continue;
            }
        };
        let Err(ParseCubeError::Illegal(error)) = net.parse::<Cube>() else { panic!("{net}") };
        assert!(error.faults().iter().any(|fault| fault.kind() == kind), "{error}");
    }
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let cube = random_cubes(1)[0];
    let (net, string) = (cube.net().to_string(), cube.to_string());
    let broken = |width: usize, gap: &str| {
        string
            .as_bytes()
            .chunks(width)
            .map(|part| str::from_utf8(part).unwrap())
            .collect::<Vec<_>>()
            .join(gap)
    };
    let emoji = Scheme::default().with_symbols(['⬜', '🟦', '🟥', '🟨', '🟩', '🟧']).unwrap();
    for form in [
        net.replace(' ', ""),
        net.chars().flat_map(|symbol| [symbol, ' ']).collect(),
        net.replace("   ", "\t"),
        net.replace('\n', "\n\n    "),
        cube.net().with_scheme(emoji).to_string(),
        broken(9, " "),
        broken(9, "\n"),
        broken(27, "\n"),
        broken(3, "\n"),
        broken(1, " "),
        string.to_lowercase(),
        net,
    ] {
        for saved in [
            format!("\u{feff}{form}\n").replace('\n', "\r\n"),
            format!("\n \n{form}  \n\n"),
            form.replace(' ', "\u{a0}"),
            form.replace('\n', "\r"),
            form,
        ] {
            assert_eq!(saved.parse(), Ok(cube), "{saved:?}");
        }
    }
}

#[test]
fn wrong_shapes_are_refused_with_a_place() {
    let (net, solved) = (Cube::SOLVED.net().to_string(), model::SOLVED);
    let upright_cross =
        "UUU\nUUU\nUUU\nLLLFFFRRR\nLLLFFFRRR\nLLLFFFRRR\nDDD\nDDD\nDDD\nBBB\nBBB\nBBB";
    for (text, kind, place, cause) in [
        ("", Missing, (1, 1), "found 0 symbols, expected 54"),
        ("\u{feff} \n", Missing, (1, 1), "found 0 symbols"),
        (&solved[1..], Missing, (1, 54), "found 53 symbols"),
        (&format!("{solved}UU"), Unexpected, (1, 55), "found 56 symbols"),
        (&solved.repeat(1000), Unexpected, (1, 55), "far more"),
        (
            &net.replacen("GGG", "GG", 1),
            Missing,
            (4, 1),
            "found 11 symbols, expected 12 in this row of a net",
        ),
        (&net.replacen("YYY", "YYYY", 1), Unexpected, (7, 4), "found 4 symbols, expected 3"),
        (&format!("{net}\n# mine"), Unexpected, (10, 1), "after the nine rows"),
        (&net[..net.len() - 7], Missing, (8, 7), "found 51 symbols"),
        (
            &format!("{}\n{}", &solved[..10], &solved[10..]),
            Unexpected,
            (1, 1),
            "found 10 symbols, expected 9",
        ),
        (
            &solved.replace("UR", "U, R"),
            Unexpected,
            (1, 10),
            "found `,`, expected only white space",
        ),
        (&format!("{solved:?}"), Unexpected, (1, 1), "only white space"),
        (upright_cross, Missing, (1, 1), "whole faces"),
        (&solved.replace('U', "e\u{301}"), Unexpected, (1, 2), r"`\u{301}`"),
        (&solved.replace('R', "\x1b"), Unexpected, (1, 10), r"`\u{1b}`"),
        (&solved.replace('R', "\u{feff}"), Unexpected, (1, 10), "visible symbol"),
        (&solved.replace('R', " "), Missing, (1, 55), "found 45 symbols"),
    ] {
        let error = text.parse::<Stickers>().unwrap_err();
        assert_eq!((error.kind(), (error.line(), error.column())), (kind, place), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(text.parse::<Cube>(), Err(error.into()));
    }
}

#[test]
fn a_long_text_is_refused_without_being_held() {
    for unit in ["U", "U\n", "\n"] {
        let text = unit.repeat(100_000);
        assert!(peak(|| text.parse::<Cube>().unwrap_err()) < 50_000, "{unit:?}");
    }
}

/// U+1ACF is a combining mark only since Unicode 17.0, and may be in a stored scan.
#[test]
fn the_symbols_are_the_same_under_every_compiler() {
    let reads = |symbol: &str| model::SOLVED.replace('U', symbol).parse() == Ok(Cube::SOLVED);
    assert!(["\u{1acf}", "\u{378}", "\u{e000}", "\u{10ffff}"].into_iter().all(reads));
    assert!(!["\u{1ace}", "\u{fe0f}", "\u{200d}", "\u{85}"].into_iter().any(reads));
}
