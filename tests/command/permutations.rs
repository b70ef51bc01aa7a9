//! `permutation`.

use serde_json::json;

use crate::user::{answers, assert_refused, assert_wrong_flags, objects};

#[test]
fn permutations_and_ranks_answer_each_other() {
    let ranks = "0\n1\n2\n3\n4\n5\n";
    let in_order = "[0, 1, 2]\n[0, 2, 1]\n[1, 0, 2]\n[1, 2, 0]\n[2, 0, 1]\n[2, 1, 0]\n";
    assert_eq!(answers("permutation|--length|3", ranks), in_order);
    assert_eq!(answers("permutation", in_order), ranks);

    let backwards: Vec<String> = (0..25).rev().map(|item| item.to_string()).collect();
    // One less than 25 factorial.
    let last = "15511210043330985983999999\n";
    assert_eq!(answers(&format!("permutation|{}", backwards.join("|")), ""), last);

    let expected = json!({ "cycles": "(0 2 1)", "permutation": [2, 0, 1], "rank": "4" });
    assert_eq!(objects("permutation|2|0|1", ""), [expected]);
}

#[test]
fn mistakes_are_named() {
    assert_refused("permutation|1|2|3", "", "items start at 0");
    assert_refused("permutation|201", "", "--length for a rank");
    assert_refused("permutation|--length|3|6", "", "too large for 3 items");
    assert_refused("permutation|--length|9|100|200", "", "2 numbers or the one number");
    assert_wrong_flags("permutation|--length|1048577|0", "--length");
}
