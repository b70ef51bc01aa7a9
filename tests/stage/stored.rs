use tumble::{
    Rotation,
    cube::{Corner, Edge, Slot, Symmetry},
};

use crate::common::{assert_stored, wrappers::assert_reads_back_wrapped};

#[test]
fn forms_are_pinned() {
    let golden = include_str!("../data/golden/stage-serde.tsv");
    assert_stored(golden, "corner", &Corner::DBL);
    assert_stored(golden, "edge", &Edge::BR);
    assert_stored(golden, "slot-corner", &Slot::from(Corner::UFL));
    assert_stored(golden, "slot-edge", &Slot::from(Edge::DF));
    assert_stored(golden, "symmetry-left-right", &Symmetry::LEFT_RIGHT);
    assert_stored(golden, "symmetry-y", &Symmetry::from(Rotation::Y));
    assert_stored(golden, "symmetry-last", &Symmetry::ALL[47]);
}

#[test]
fn every_value_reads_back_in_every_wrapper() {
    assert_reads_back_wrapped(&(Corner::ALL, Edge::ALL, Slot::ALL, Symmetry::ALL.to_vec()));
    assert_reads_back_wrapped(&Slot::ALL[19]);
    assert_reads_back_wrapped(&Symmetry::UP_DOWN);
}

#[test]
fn values_out_of_range_are_refused() {
    assert!(postcard::from_bytes::<Corner>(&[8]).is_err());
    assert!(postcard::from_bytes::<Edge>(&[12]).is_err());
    assert!(postcard::from_bytes::<Slot>(&[20]).is_err());
    assert!(serde_json::from_str::<Symmetry>("48").is_err());
    assert!(serde_json::from_str::<Corner>("\"UF\"").is_err());
}
