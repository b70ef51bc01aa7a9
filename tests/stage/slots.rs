use tumble::{
    ParseErrorKind,
    cube::{Corner, Edge, Slot},
};

#[test]
fn slots_are_named_in_the_order_of_the_numbering() {
    let names = Slot::ALL.map(|slot| slot.to_string()).join(" ");
    assert_eq!(names, "URF UFL ULB UBR DFR DLF DBL DRB UR UF UL UB DR DF DL DB FR FL BL BR");
    assert!(Slot::ALL.iter().enumerate().all(|(index, slot)| slot.index() == index));
    assert_eq!(format!("{:>4}|{:3}|", Corner::DBL, Edge::FR), " DBL|FR |");
    assert_eq!(
        format!("{:?} {:?}", Corner::DBL.stickers(), Edge::FR.stickers()),
        "[D7, B9, L7] [F6, R4]"
    );
}

#[test]
fn a_name_reads_in_any_order_and_case() {
    for slot in Slot::ALL {
        let backward: String = slot.to_string().to_lowercase().chars().rev().collect();
        assert_eq!([slot.to_string().parse(), backward.parse()], [Ok(slot), Ok(slot)]);
    }
    assert_eq!(("\u{feff} uFr\r\n".parse(), "FD\n".parse()), (Ok(Corner::URF), Ok(Edge::DF)));
}

#[test]
fn other_text_is_refused_with_its_cause() {
    for text in ["U", "UD", "UU", "UUF", "UFD", "URFF", "U F", "UF,", "Ü", "UF UR"] {
        assert_eq!(text.parse::<Slot>().unwrap_err().kind(), ParseErrorKind::Unexpected, "{text}");
    }
    assert_eq!(" ".parse::<Slot>().unwrap_err().kind(), ParseErrorKind::Missing);
    assert_eq!(
        "UF".parse::<Corner>().unwrap_err().to_string(),
        "line 1, column 1: found `UF`, expected the three faces that meet at a corner, such as URF"
    );
    assert_eq!(
        " URF".parse::<Edge>().unwrap_err().to_string(),
        "line 1, column 2: found `URF`, expected the two faces that meet at an edge, such as DF"
    );
}
