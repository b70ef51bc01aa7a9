//! Permutations to and from the text of their lists.

use tumble::{
    ArrayPermutation,
    ParseErrorKind::{Ambiguous, Missing, Repeated, TooLarge, Unexpected},
    Permutation,
};

#[test]
fn both_types_write_a_list_as_rust_does_and_read_it_back() {
    for small in (0..120).map(|rank| ArrayPermutation::<5>::unrank(rank).unwrap()) {
        let large = Permutation::from(small);
        let text = format!("{:?}", large.as_slice());
        assert_eq!([small.to_string(), large.to_string()], [&*text; 2]);
        assert_eq!((text.parse(), text.parse()), (Ok(small), Ok(large)));
    }
    assert_eq!("[]".parse(), Ok(Permutation::default()));
    assert_eq!(format!("{:>4}", Permutation::default()), "  []");
}

#[test]
fn brackets_and_commas_may_be_left_out() {
    for text in ["2 0 1", "2,0,1", "\u{feff} [ 2\t0, 1, ]\r\n"] {
        assert_eq!(text.parse::<Permutation>().unwrap().as_slice(), [2, 0, 1]);
    }
}

#[test]
fn a_mistake_has_its_kind_and_its_place() {
    for (text, kind, span) in [
        ("", Missing, 0..0),
        ("[0 1", Missing, 4..4),
        ("0 1]", Unexpected, 3..4),
        ("0 -1", Unexpected, 2..3),
        ("(1 0)", Ambiguous, 0..1),
        ("[0, 0]", Repeated, 4..5),
        ("1 2", TooLarge, 2..3),
        ("0 4294967297", TooLarge, 2..12),
    ] {
        let error = text.parse::<Permutation>().unwrap_err();
        assert_eq!((error.kind(), error.span()), (kind, span), "{text}");
    }
    let error = |text: &str| text.parse::<ArrayPermutation<2>>().unwrap_err();
    assert_eq!((error("0").kind(), error("0").message()), (Missing, "found 1 item, expected 2"));
    assert_eq!(error("2 1 0").kind(), Unexpected);
}
