//! Every stored type, in each of serde's wrappers and in each format, with and without `AnyForm`.

#![cfg(all(feature = "proptest", feature = "rand_0_10", feature = "serde"))]

mod common;

use std::{cell::RefCell, collections::BTreeMap};

use common::wrappers::{
    Adapted, Flattened, Format, Nested, Optional, Plain, Stored, Untagged, assert_reads_back_bare,
    assert_reads_back_wrapped, in_every_format,
};
use serde::{Deserialize, Deserializer, Serialize};
use tumble::{
    Arrangement, ArrayPermutation, Combination, Permutation, Rotation,
    cube::{
        Algorithm, Corner, Cube, Edge, Face, HeldCube, KPattern, LimitedAlgorithm, Move, Slot,
        Symmetry, Turn,
    },
    die::{Die, Offset, Roll, Rolls, Side},
    gravity::{Direction, Grid, Spin, Tilts, WalledGrid},
};

thread_local! {
    /// A `Sample` is read as the type that this one has.
    static EXPECTED: RefCell<Option<Sample>> = const { RefCell::new(None) };
}

macro_rules! samples {
    ($($variant:ident: $type:ty),* $(,)?) => {
        /// Writes and reads just as the value inside does. Each wrapper and format is then compiled
        /// once and not for every type, which would take minutes.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[serde(untagged)]
        enum Sample {
            $($variant($type)),*
        }

        impl<'de> Deserialize<'de> for Sample {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                match EXPECTED.with_borrow(Option::clone).unwrap() {
                    $(Self::$variant(_) => <$type>::deserialize(from).map(Self::$variant)),*
                }
            }
        }

        $(impl From<$type> for Sample {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        })*
    };
}

samples! {
    Six: ArrayPermutation<6>, Permutation: Permutation, Rotation: Rotation,
    Side: Side, Roll: Roll, Rolls: Rolls, Offset: Offset, Die: Die, DieOfFaces: Die<Face>,
    Face: Face, Turn: Turn, Move: Move, Algorithm: Algorithm, Limited: LimitedAlgorithm<4>,
    Cube: Cube, HeldCube: HeldCube,
    Direction: Direction, Spin: Spin, Tilts: Tilts, Grid: Grid,
    GridOfDirections: Grid<Option<Direction>>, WalledGrid: WalledGrid,
}

/// Writes a value, and reads it through erased-serde.
fn erased<T: Stored>(format: Format, value: &T) -> T {
    struct Erased<T>(T);

    impl<'de, T: Stored> Deserialize<'de> for Erased<T> {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let mut from = <dyn erased_serde::Deserializer>::erase(from);
            erased_serde::deserialize(&mut from).map(Self).map_err(serde::de::Error::custom)
        }
    }

    format.read::<Erased<T>>(&format.write(value)).unwrap().0
}

/// Writes a value as a row of CSV, which must be `row`, and reads it back.
fn assert_is_row<T: Stored>(value: T, row: &str) {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.serialize(&value).unwrap();
    assert_eq!(str::from_utf8(&writer.into_inner().unwrap()).unwrap().trim_end(), row);
    assert_eq!(read_row::<T>(row).unwrap(), value);
    assert_eq!(read_row::<Adapted<T>>(row).unwrap().0, value);
}

fn read_row<T: Stored>(row: &str) -> csv::Result<T> {
    row.split(',').collect::<csv::StringRecord>().deserialize(None)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Colour {
    Red,
    Blue,
}

fn painted_die() -> Die<Colour> {
    Die::STANDARD.map(|pips| if pips % 2 == 0 { Colour::Red } else { Colour::Blue })
}

/// The golden bytes were written by 1.0.0, which had no adapter.
fn check(name: &str, value: impl Into<Sample>) {
    let value = value.into();
    EXPECTED.set(Some(value.clone()));
    assert_reads_back_bare(&value);
    let golden = include_str!("data/golden/wrappers.tsv");
    for (wrapper, format, bytes) in assert_reads_back_wrapped(&value) {
        let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        let row = format!("{name}\t{wrapper}\t{format:?}\t{hex}");
        assert!(golden.lines().any(|line| line == row), "not in the golden file:\n{row}");
        if wrapper == "plain" {
            assert_eq!(format.read(&bytes), Ok(Plain { value: value.clone() }));
        }
    }
}

#[test]
fn what_the_first_release_wrote_reads_back() {
    check("ArrayPermutation", ArrayPermutation::<6>::unrank(276).unwrap());
    check("Permutation", Permutation::new(vec![2, 0, 1]).unwrap());
    check("Rotation", Rotation::ALL[23]);

    check("Side", Side::West);
    check("Roll", Roll::South);
    check("Rolls", "WSENE".parse::<Rolls>().unwrap());
    check("Offset", Offset { east: 3, north: -2 });
    check("Die", Die::STANDARD.mirror());
    check("Die of Face", Die::new(Face::ALL));

    let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    check("Face", Face::ALL[3]);
    check("Turn", Turn::ALL[16]);
    check("Move", "M'".parse::<Move>().unwrap());
    check("Algorithm", "x R U2 r'".parse::<Algorithm>().unwrap());
    check("Algorithm", "x R U2 r'".parse::<LimitedAlgorithm<4>>().unwrap());
    check("Cube", cube);
    check("HeldCube", HeldCube::new(cube, Rotation::Y));

    let grid: Grid = "a \né#".parse().unwrap();
    check("Direction", Direction::Left);
    check("Spin", Spin::counterclockwise(Direction::Down));
    check("Tilts", "LLURD".parse::<Tilts>().unwrap());
    check("Grid", grid.clone());
    check("Grid of Direction", Grid::from_vec(2, vec![None, Some(Direction::Up)], None).unwrap());
    check("WalledGrid", grid.with_walls(|&cell| cell == '#'));
}

#[test]
fn a_field_may_hold_the_types_in_any_way() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Marker;

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Best(Turn);

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Step {
        Rest,
        One(Roll),
        Two(Side, Face),
        Timed { best: Best, seconds: f64 },
    }

    let turn = Turn::ALL[4];
    let steps = vec![
        Step::Rest,
        Step::One(Roll::West),
        Step::Two(Side::Top, Face::ALL[5]),
        Step::Timed { best: Best(turn), seconds: 0.5 },
    ];
    let by_number = BTreeMap::from([(-7i32, Some(Cube::SOLVED)), (2, None)]);
    let by_turn = BTreeMap::from([(turn, Algorithm::new())]);
    assert_reads_back_wrapped(&(steps, by_number, by_turn, Marker, ()));
}

#[test]
fn lists_read_back_in_an_untagged_enum() {
    let algorithm: Algorithm = "x R U2 r'".parse().unwrap();
    let cubes = (Cube::unrank(u128::from(u64::MAX)).unwrap(), Cube::SOLVED.apply(&algorithm));
    let moves = (LimitedAlgorithm::<4>(algorithm.clone()), algorithm, Algorithm::new());
    let games = ("WSENE".parse::<Rolls>().unwrap(), "LLU".parse::<Tilts>().unwrap(), Tilts::new());
    in_every_format("untagged", &Untagged::Only((cubes, moves, games, Die::STANDARD)));
}

#[test]
fn lists_of_bytes_read_back_as_byte_strings() {
    let grid = Grid::from_vec(8, (200..232).collect(), 0u8).unwrap();
    let word = Arrangement::new(grid.as_slice().to_vec()).unwrap();
    let die = Die::new([255u8, 0, 7, 7, 200, 3]);
    assert_reads_back_bare(&(grid.with_walls(|&cell| cell == 201), grid, word, die));
}

#[test]
fn the_types_of_later_releases_need_no_adapter() {
    let hand = Combination::new(52, vec![0, 8, 51]).unwrap();
    let pattern = KPattern::from(HeldCube::new(Cube::SOLVED, Rotation::Y));
    let pieces = (Corner::DBL, Edge::BR, Slot::ALL[19]);
    assert_reads_back_bare(&(pieces, Symmetry::UP_DOWN, hand, pattern));
}

#[test]
fn in_text_an_untagged_enum_leaves_numbers_and_lists_to_later_variants() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Entry {
        Move(Move),
        Moves(Algorithm),
        Repeats(u8),
        Counts(Vec<u8>),
    }
    let entries = vec![
        Entry::Move("R".parse().unwrap()),
        Entry::Repeats(3),
        Entry::Counts(vec![3]),
        Entry::Counts(vec![]),
    ];
    let json = br#"["R", 3, [3], []]"#;
    assert_eq!(Format::Json.read(json), Ok(entries.clone()));
    assert_eq!(Format::Json.read(json), Ok(Adapted(entries.clone())));
    assert_eq!(Format::Json.read(json), Ok(Untagged::Only(Adapted(entries.clone()))));
    assert_eq!(ron::de::from_bytes(json), Ok(entries.clone()));
    assert_eq!(erased(Format::Json, &entries), entries);
}

#[test]
fn in_binary_the_first_variant_that_can_read_a_number_takes_it() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum TiltFirst {
        Tilt(Direction),
        Repeats(u8),
    }

    /// The upgrade step for numbers that 1.2.0 gave to a later variant.
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum NumberFirst {
        Repeats(u8),
        Tilt(Direction),
    }

    in_every_format("untagged", &[TiltFirst::Tilt(Direction::Left), TiltFirst::Repeats(4)]);
    for format in Format::ALL {
        let stored = format.write(&TiltFirst::Repeats(3));
        assert_eq!(format.read(&stored), Ok(NumberFirst::Repeats(3)));
    }
}

/// erased-serde hides a format's name. There is one type of each compact shape, as each is slow to
/// compile.
#[test]
fn values_do_not_vanish_from_bson_ron_or_erased_serde() {
    fn in_each<T: Stored>(value: T) {
        let bson = bson::serialize_to_vec(&value).unwrap();
        assert_eq!(bson::deserialize_from_slice::<T>(&bson).unwrap(), value, "BSON");
        assert_eq!(ron::from_str::<T>(&ron::to_string(&value).unwrap()).unwrap(), value, "RON");
        assert_eq!(erased(Format::MessagePackNamed, &value), value, "erased MessagePack");
    }
    let moves: Algorithm = "x R U2 r'".parse().unwrap();
    let cube = Cube::from_number(27_946_105_037_114_827_095).unwrap();
    let value = (cube, Move::ALL[38], ArrayPermutation::<6>::unrank(276).unwrap(), moves);
    let optional = Optional { inner: Some(Plain { value: value.clone() }) };
    assert_eq!(erased(Format::Cbor, &optional), optional, "erased CBOR");
    in_each(optional);
    in_each(Nested::new(value));
}

#[test]
fn the_adapter_reads_what_erased_serde_makes_look_like_json() {
    let value = Nested::new(Adapted((Turn::ALL[4], Algorithm::new())));
    assert_eq!(erased(Format::Cbor, &value), value);
}

#[test]
fn rows_of_csv_read_back() {
    assert_is_row(ArrayPermutation::<6>::unrank(276).unwrap(), "2,1,4,0,3,5");
    assert_is_row((Face::U, "R U".parse::<Algorithm>().unwrap(), Direction::Left), "U,R U,L");
    assert_is_row((Die::STANDARD, 7), "1T 2S 3E 4W 5N 6B,7");
    assert_is_row((painted_die(), 7), "Blue,Red,Blue,Red,Blue,Red,7");
    assert_is_row(Die::STANDARD.map(|pips| f64::from(pips) / 2.0), "0.5,1.0,1.5,2.0,2.5,3.0");
    assert_is_row(Die::STANDARD.map(|pips| format!("0{pips}")), "01,02,03,04,05,06");
    assert_is_row(Die::STANDARD.map(|pips| (pips > 2).then_some(pips)), ",,3,4,5,6");

    assert_eq!(read_row::<Die>("1,2,3,4,5,6").unwrap(), Die::STANDARD);
    assert_eq!(read_row::<Die<i64>>("1T 2S 3E 4W 5N 6B").unwrap(), Die::STANDARD.map(i64::from));
    assert_eq!(read_row("1T 2S 3E 4W 5N 6B").ok(), Some(Untagged::Only(Die::STANDARD)));
    assert!(read_row::<Untagged<Adapted<ArrayPermutation<6>>>>("2,1,4,0,3,5").is_err());
    assert!(read_row::<Die>("1,2,3,4,5").is_err());
    let error = read_row::<Die>("1T 2S 3E 4W 5N").unwrap_err().to_string();
    assert!(error.contains("no label for Bottom"), "{error}");
}

#[test]
fn a_die_of_an_enum_reads_back_from_ron() {
    let text = "(Blue,Red,Blue,Red,Blue,Red)";
    assert_eq!(ron::to_string(&painted_die()).unwrap(), text);
    assert_eq!(ron::from_str(text), Ok(painted_die()));
    assert_eq!(ron::from_str(text), Ok(Adapted(painted_die())));
    assert_eq!(ron::from_str(text), Ok(Untagged::Only(Adapted(painted_die()))));
}

#[test]
fn the_adapter_acts_only_on_its_own_field() {
    assert!(Format::Json.read::<(Adapted<Move>, Move)>(br#"[3, "R"]"#).is_ok());
    assert!(Format::Json.read::<(Adapted<Move>, Move)>(b"[3, 3]").is_err());
    assert!(Format::Json.read::<Adapted<(Adapted<Move>, Move)>>(b"[3, 3]").is_ok());
    assert!(Format::Json.read::<Adapted<Move>>(b"99").is_err());
    assert!(Format::Json.read::<Move>(b"3").is_err());
}

#[test]
fn a_buffered_value_is_still_checked() {
    let bytes = Format::Cbor.write(&Flattened { inner: Plain { value: [3, 54] } });
    let error = Format::Cbor.read::<Flattened<Algorithm>>(&bytes).unwrap_err();
    assert!(error.contains("found index 54"), "{error}");
    let bytes = Format::Cbor.write(&Flattened { inner: Plain { value: [3, 3] } });
    assert!(Format::Cbor.read::<Flattened<LimitedAlgorithm<1>>>(&bytes).is_err());

    let bytes = Format::Cbor.write(&Flattened { inner: Plain { value: "R R" } });
    let read = Format::Cbor.read::<Flattened<Algorithm>>(&bytes).unwrap();
    assert_eq!(read.inner.value.to_string(), "R R");
}

#[test]
fn the_adapter_keeps_wide_integers() {
    let value = Adapted((Direction::Left, u128::MAX, i128::MIN));
    in_every_format("plain", &Plain { value: value.clone() });
    let (format, flattened) = (Format::MessagePack, Flattened { inner: Plain { value } });
    assert_eq!(format.read(&format.write(&flattened)), Ok(flattened));
}

#[test]
fn the_adapter_keeps_wide_integers_at_any_depth_of_json() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Rank(u128);

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Entry {
        Empty,
        One(Rank),
        Two(Side, i128),
        Named { none: Option<u128>, some: Option<u128>, seconds: f64, is_best: bool },
    }

    let wide = u128::MAX - 1;
    let entries = vec![
        Entry::Empty,
        Entry::One(Rank(wide)),
        Entry::Two(Side::Top, i128::MIN + 1),
        Entry::Named { none: None, some: Some(wide), seconds: 0.5, is_best: true },
    ];
    let value = (Cube::SOLVED, (), -1, entries, BTreeMap::from([(wide, Die::new([wide; 6]))]));
    let value = Plain { value: Adapted(value) };
    assert_eq!(Format::Json.read(&Format::Json.write(&value)), Ok(value));
}

#[test]
fn the_adapter_reads_json_that_was_converted_from_a_binary_format() {
    let (turn, moves) = (Turn::ALL[4], "x R U2 r'".parse::<Algorithm>().unwrap());
    let permutation = ArrayPermutation::<3>::unrank(5).unwrap();
    let value = Adapted((7u8, vec![Plain { value: Some(turn) }; 2], moves, permutation));
    let json: serde_json::Value = Format::Cbor.read(&Format::Cbor.write(&value)).unwrap();
    assert!(json[1][0]["value"] == 4 && json[2].is_array() && json[3] == 5);
    assert_eq!(Format::Json.read(json.to_string().as_bytes()), Ok(value.clone()));
    assert_eq!(serde_json::from_value(json).ok(), Some(value));

    let by_turn = BTreeMap::from([(turn, Face::ALL[1]), (Turn::ALL[5], Face::ALL[0])]);
    assert_eq!(Format::Json.read(br#"{"4":1,"5":0}"#), Ok(Adapted(by_turn)));
}

#[test]
fn the_adapter_passes_on_an_error_in_the_json() {
    type Faces = Vec<BTreeMap<String, Option<Face>>>;
    for json in [r#"[{"a":"U"} {}]"#, r#"[{"a":nul}]"#, r#"[{"a":1,}]"#, r#"[{"a" 1}]"#, "[{}"] {
        let expected = Format::Json.read::<serde_json::Value>(json.as_bytes()).unwrap_err();
        assert_eq!(Format::Json.read::<Adapted<Faces>>(json.as_bytes()), Err(expected));
    }
}

#[test]
fn a_buffer_takes_the_compact_form_unless_it_came_from_text() {
    use serde::de::value::SeqDeserializer;
    fn read<E: serde::de::Error>() -> Option<Algorithm> {
        Algorithm::deserialize(SeqDeserializer::<_, E>::new([3u8].into_iter())).ok()
    }
    let moves: Algorithm = [Move::ALL[3]].into_iter().collect();
    assert_eq!(read::<rmp_serde::decode::Error>(), Some(moves.clone()));
    assert_eq!(read::<ciborium::de::Error<std::io::Error>>(), Some(moves.clone()));
    assert_eq!(read::<serde::de::value::Error>(), Some(moves));
    assert_eq!(read::<serde_json::Error>(), None);
    assert_eq!(read::<ron::Error>(), None);
    assert_eq!(read::<csv::DeserializeError>(), None);
}

#[test]
fn the_adapter_checks_both_forms_and_gives_the_cause() {
    let error =
        |json: &str| Format::Json.read::<Flattened<Adapted<Turn>>>(json.as_bytes()).unwrap_err();
    assert!(error(r#"{"value":"R4"}"#).contains("found `R4`"));
    assert!(error(r#"{"value":18}"#).contains("found index 18, expected one below 18"));
    assert!(
        Format::Json.read::<Plain<Adapted<Cube>>>(b"{\"value\":[0,0,0,0,0,0,0,0,0,0]}").is_err()
    );
}

#[test]
fn errors_pass_no_control_character_on() {
    let json = br#"{"\u001b[2J":1}"#;
    for error in [
        Format::Json.read::<Grid>(json).unwrap_err(),
        Format::Json.read::<WalledGrid>(json).unwrap_err(),
        Format::Json.read::<Adapted<Result<Grid, Grid>>>(json).unwrap_err(),
    ] {
        assert!(error.contains(r"`\u{1b}[2J`") && !error.contains('\x1b'), "{error:?}");
    }
}
