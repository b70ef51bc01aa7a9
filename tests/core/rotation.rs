use tumble::{BigUint, Rotation};

use crate::common::rows;

#[test]
fn the_index_order_is_pinned() {
    let golden = rows(include_str!("../data/golden/rotations.tsv"));
    let ours: Vec<_> = Rotation::ALL
        .iter()
        .map(|r| [r.index().to_string(), format!("{:?}", r.matrix())])
        .collect();
    assert_eq!(ours, golden);
    assert!(Rotation::ALL.is_sorted());
    assert_eq!([Rotation::IDENTITY, Rotation::default()], [Rotation::ALL[0]; 2]);
}

#[test]
fn the_named_rotations_are_clockwise() {
    assert_eq!(Rotation::X.matrix(), [[1, 0, 0], [0, 0, 1], [0, -1, 0]]);
    assert_eq!(Rotation::Y.matrix(), [[0, 0, -1], [0, 1, 0], [1, 0, 0]]);
    assert_eq!(Rotation::Z.matrix(), [[0, 1, 0], [-1, 0, 0], [0, 0, 1]]);
}

#[test]
fn then_multiplies_matrices() {
    for first in Rotation::ALL {
        assert_eq!(first.then(first.inverse()), Rotation::IDENTITY);
        for next in Rotation::ALL {
            let (a, b) = (first.matrix(), next.matrix());
            let product = [0, 1, 2].map(|row| {
                [0, 1, 2].map(|column| (0..3).map(|k| b[row][k] * a[k][column]).sum::<i32>())
            });
            assert_eq!(first.then(next).matrix(), product);
        }
    }
}

#[test]
fn powers_match_repeated_composition() {
    for base in Rotation::ALL {
        let mut power = Rotation::IDENTITY;
        for exponent in 0..30u64 {
            assert_eq!(base.pow(exponent), power);
            assert_eq!(base.pow((BigUint::from(3u8) << 100) + exponent), power);
            power = power.then(base);
        }
    }
}
