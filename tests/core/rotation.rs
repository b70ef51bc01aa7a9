use std::f64::consts::PI;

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

#[test]
fn the_order_is_the_first_power_that_is_the_identity() {
    for base in Rotation::ALL {
        let first = (1..=4).find(|&exponent| base.pow(exponent) == Rotation::IDENTITY);
        assert_eq!(Some(base.order().into()), first);
    }
}

#[test]
fn a_point_turns_as_the_matrix_says() {
    for rotation in Rotation::ALL {
        let expected = rotation.matrix().map(|[x, y, z]| 2 * x - 30 * y + 500 * z);
        assert_eq!(rotation.turn_point([2, -30, 500]), expected);
    }
}

/// Rodrigues' formula turns a point about an axis by an angle.
#[test]
fn the_axis_and_angle_make_the_same_turn() {
    let point = [2.0, -30.0, 500.0];
    for rotation in Rotation::ALL {
        let (axis, angle) = rotation.axis_angle();
        assert!((0.0..=PI).contains(&angle));
        assert!((axis.iter().map(|x| x * x).sum::<f64>() - 1.0).abs() < 1e-15);
        let along: f64 = (0..3).map(|i| axis[i] * point[i]).sum();
        for (i, expected) in rotation.turn_point(point).into_iter().enumerate() {
            let (j, k) = ((i + 1) % 3, (i + 2) % 3);
            let across = axis[j] * point[k] - axis[k] * point[j];
            let (sin, cos) = angle.sin_cos();
            let turned = point[i] * cos + across * sin + axis[i] * along * (1.0 - cos);
            assert!((turned - expected).abs() < 1e-9, "{rotation:?}");
        }
        if angle == PI {
            assert!(axis.into_iter().find(|&x| x != 0.0).unwrap() > 0.0);
        }
    }
    assert_eq!(Rotation::IDENTITY.axis_angle(), ([1.0, 0.0, 0.0], 0.0));
}
