//! Promises about the types themselves.

use std::{
    fmt::Debug,
    hash::Hash,
    panic::{RefUnwindSafe, UnwindSafe},
};

use tumble::die::{Die, FoldError, FoldedNet, Offset, Roll, Rolls, ShortestPath, Side};

#[test]
fn the_first_example_needs_no_more_annotations() -> Result<(), tumble::ParseError> {
    let die: Die = "1S 2B 3E 4W 5T 6N".parse()?;
    let rolls: Rolls = "NWSS".parse()?;
    assert_eq!(die.apply(&rolls)[Side::Bottom], 3);
    let _: Die = die.roll(Roll::North);
    Ok(())
}

#[test]
fn sizes() {
    assert_eq!(size_of::<Die>(), 6);
    assert_eq!((size_of::<Option<Side>>(), size_of::<Option<Roll>>()), (1, 1));
    assert_eq!(size_of::<Offset>(), 8);
    assert_eq!(size_of::<Rolls>(), size_of::<Vec<u8>>());
    assert!(size_of::<ShortestPath>() <= 32);
}

const _: () = {
    const fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn key<T: Ord + Hash>() {}
    const fn copy<T: Copy>() {}
    plain::<(Die, Die<String>, Side, Roll, Rolls, Offset, ShortestPath)>();
    plain::<(FoldedNet<String>, FoldError)>();
    key::<(Die, Die<String>, Side, Roll, Rolls, Offset)>();
    copy::<(Die, Side, Roll, Offset)>();
};

#[test]
fn ranks_work_in_constants() {
    const RANK: Option<u64> = match Die::unrank(276) {
        Ok(die) => die.rank(),
        Err(_) => None,
    };
    assert_eq!(RANK, Some(276));
}

#[test]
fn indices_follow_all() {
    assert_eq!(Side::ALL.map(Side::index), [0, 1, 2, 3, 4, 5]);
    assert_eq!(Roll::ALL.map(Roll::index), [0, 1, 2, 3]);
}

#[test]
fn the_default_is_the_standard_die_and_debug_names_its_sides() {
    let expected = "Die {Top: 1, South: 2, East: 3, West: 4, North: 5, Bottom: 6}";
    assert_eq!(format!("{:?}", Die::default()), expected);
}

#[test]
fn labels_need_not_be_copy() {
    let mut die = Die::STANDARD.map(|pips| pips.to_string());
    die[Side::Top].push('!');
    assert_eq!(die.roll(Roll::East).canonical(), die);
    assert_eq!(die.roll(Roll::East)[Side::East], "1!");
}

#[test]
fn layouts_line_up_in_columns() {
    assert_eq!(format!("{:>19}", Die::STANDARD), "  1T 2S 3E 4W 5N 6B");
}
