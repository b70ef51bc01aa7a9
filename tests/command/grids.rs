//! `gravity`.

use serde_json::json;

use crate::user::{User, answers, assert_fails, assert_refused, assert_wrong_flags, objects};

#[test]
fn a_grid_may_come_from_arguments_or_input() {
    for (arguments, input) in [
        ("gravity|2|up|ab c| d e", ""),
        ("gravity|2|U|ab c\n d e", ""),
        ("gravity|2|up", "\u{feff}ab c\r\n d e\r\n"),
        ("gravity", "\u{feff}2, Up\r\nab c\r\n d e\r\n"),
        ("gravity|2|0|-", "ab c\n d e"),
        ("gravity|-", "0,002 up\nab c\n d e"),
        ("gravity", "2\nU\n\nab c\n d e"),
        ("gravity", "\n2 \r\n0\r\n\r\nab c\r\n d e"),
        ("gravity", "2\nup\nab c\n d e"),
        ("gravity", "2 up\rab c\r d e\r"),
        ("gravity|UR|ab c| d e", ""),
        ("gravity", "up, right\nab c\n d e"),
    ] {
        assert_eq!(answers(arguments, input), " abc\n  de\n");
    }
}

#[test]
fn flags_change_the_reading_of_a_grid_and_its_spin() {
    assert_eq!(answers("gravity|1|down|--square", "ab"), "  \nab\n");
    assert_eq!(answers("gravity|--counterclockwise|--empty|-|2|up|--|--a", ""), "a--\n");
    assert_eq!(answers("gravity|--wall|#|1|left| # a", ""), " #a \n");
}

#[test]
fn mistakes_in_a_grid_are_named() {
    for (arguments, cause) in [
        ("gravity|1", "a count and a direction"),
        ("gravity|-1|up|a", "digits"),
        ("gravity|1|north|a", "in the direction"),
        ("gravity|1|up|a|b\tc", "in the grid, line 2, column 2"),
        ("gravity|1|up|", "no cells"),
        ("gravity|up|2", "a count or a row"),
        ("gravity|up|2|ab|c", "a count or a row"),
        ("gravity|left|up", "more tilts or a row"),
        ("gravity|left,|up|ab", "more tilts or a row"),
        ("gravity|L|L|U|R", "more tilts or a row"),
        (r"gravity|1|up|a\nb", "a line ending or two tiles"),
        ("gravity|1|up|# rows\n['a']", "in the list of rows"),
        ("gravity|1|4|a", "0 to 3"),
        ("gravity|1,00|up|a", "digits"),
    ] {
        assert_refused(arguments, "a", cause);
    }
    assert_refused("gravity", "up\n3\n\na \n b\n", "a count or a row");
    assert_refused("gravity", "left\nup\na \n b\n", "more tilts or a row");
    assert_wrong_flags("gravity|--wall|##", "too many characters");
    assert_wrong_flags("gravity|--wall|.|--empty|.|1|up|a", "both --wall");
    assert_wrong_flags("gravity|--counterclockwise|LU|a", "needs a count");
}

#[test]
fn a_count_may_have_separators() {
    let expected = answers("gravity|1000003|left|ab c| d e|f", "");
    for head in
        ["1,000,003 left", "1 000 003, L", "1,000,003,3", "1,000,003\n3\n", "1 000 003\nl\n"]
    {
        assert_eq!(answers("gravity", format!("{head}\nab c\n d e\nf")), expected, "{head}");
    }
    assert_eq!(answers("gravity|1,000,003|left|ab c| d e|f", ""), expected);
}

#[test]
fn in_the_form_of_the_puzzle_a_square_needs_no_trailing_spaces() {
    assert_eq!(answers("gravity", "1\nright\n\na\n\nb\n"), "  a\n   \n  b\n");
    assert_eq!(answers("gravity", "1\ndown\n\n\na\n"), "  \na \n");
    assert_eq!(answers("gravity", "1\ndown\n\n a\n\n"), "  \n a\n");
    assert_refused("gravity", "1\ndown\n\na\n b\n\n", "For a grid of 3×3");
}

#[test]
fn a_list_of_rows_is_answered_in_its_own_form() {
    for (list, expected) in [
        ("['a ', ' b']", "['ab', '  ']"),
        (r#"["a "," b"]"#, r#"["ab","  "]"#),
        ("[\n  \"a \",\n  \" \\u00e9\",\n]", r#"["aé", "  "]"#),
        (r#"['\\ ', " '"]"#, r"['\\\'', '  ']"),
        ("['a']", "['a']"),
    ] {
        assert_eq!(answers(&format!("gravity|1|up|{list}"), "").trim_end(), expected);
        assert_eq!(answers("gravity", format!("1 up\n\n{list}\n")).trim_end(), expected);
    }
    for broken in
        ["['a ', ' b'", "['a ' ' b']", "[a ,| b]", "[a , b]", "[['a'], ['b']]", "('a', 'b')"]
    {
        assert_refused(&format!("gravity|1|up|{broken}"), "", "in the list of rows");
    }
    assert_eq!(answers("gravity|1|left|[ ]", ""), "[] \n");
    assert_eq!(objects("gravity|1|up|a | b", ""), [json!({ "rows": ["ab", "  "] })]);
}

#[test]
fn a_file_is_read_and_its_name_is_never_tilted() {
    let user = User::new();
    user.write("board", " a");
    user.write("job", "1 left\n a");
    for arguments in ["gravity|1|left|--file|board", "gravity|--file|job"] {
        assert_eq!(user.run(arguments, "").answers, "a \n");
    }
    for arguments in ["gravity|1|up|board", "gravity|U|missing.txt", "gravity|job"] {
        assert_fails(user.run(arguments, ""), 1, "--file");
    }
}

#[test]
fn a_blank_line_under_the_tilts_is_refused_with_both_readings() {
    for blank in ["", " ", "\r"] {
        let job = format!("1 down\n{blank}\na \n b");
        assert_refused("gravity", &job, "height 3");
        assert_refused("gravity", &job, "height 2");
    }
    assert_eq!(answers("gravity", "1 up\n  \na \n b"), "ab\n  \n  \n");
    assert_refused("gravity", "1\nup\n  \na \n b", "the gap above the grid or its first row");
}

#[test]
fn numbers_merge_as_in_2048() {
    assert_eq!(answers("gravity|--merge|left|2 2 . 4|0,4,4,4", ""), "4 4 0 0\n8 4 0 0\n");
    assert_eq!(answers("gravity|--merge|LL|[[2, 2, 0, 4]]", ""), "[[8, 0, 0, 0]]\n");
    let expected = json!({ "rows": [[0, 8], [0, 0]], "score": 16 });
    assert_eq!(objects("gravity|--merge", "2 up\n2 2\n2 2\n"), [expected]);
    assert_eq!(
        answers("gravity|--merge|L|4294967295 4294967295", "").trim(),
        "8589934590          0"
    );
    assert_refused("gravity|--merge|L|2 x", "", "line 1: found \"x\"");
}

#[test]
fn an_uneven_row_is_counted_from_1() {
    let second = "in the grid, found 1 cell in row 2, expected 2 as in row 1";
    assert_refused("gravity|--merge|L|2 2|2", "", second);
    assert_refused("gravity|--merge|L|[[2, 2], [2]]", "", second);
    assert_refused("gravity|--merge", "left\n2 2\n4 4\n2 2 2", "found 3 cells in row 3,");
}

#[test]
fn a_row_with_spaces_is_no_count_and_no_tilt() {
    let expected = [json!({ "rows": [[128, 256, 1024, 0], [2, 0, 0, 0]], "score": 1024 })];
    assert_eq!(objects("gravity|--merge|left|128 256 512 512|0 0 0 2", ""), expected);
    assert_eq!(objects("gravity|--merge", "left\n128 256 512 512\n0 0 0 2\n"), expected);
    assert_eq!(answers("gravity|left| R", ""), "R \n");
    assert_eq!(answers("gravity|--merge", "up\n2\n2\n"), "4\n0\n");
}

#[test]
fn work_past_the_budget_names_the_flag() {
    assert_refused("gravity|--merge|1000000000000|up|2 2", "", "larger --budget");
    assert_refused("gravity|--wall|#|--budget|10|1000000|up|ab | # |  c", "", "larger --budget");
}
