//! What every subcommand shares: files, suggestions and completions.

use crate::user::{User, answers, assert_fails, assert_wrong_flags};

#[test]
fn a_file_and_a_dash_read_as_standard_input_does() {
    for (subcommand, input) in [
        ("solve", "R"),
        ("optimal|--no-cache", "R"),
        ("explain", "R"),
        ("cube", "2048"),
        ("die", "N, 1T 2S 3E 4W 5N 6B"),
        ("gravity", "1 left\n a"),
        ("permutation", "1 0"),
    ] {
        let user = User::new();
        user.write("input", input);
        let expected = answers(subcommand, input);
        for (flags, piped) in [("--file|input", ""), ("-", input), ("--file|-", input)] {
            assert_eq!(user.run(&format!("{subcommand}|{flags}"), piped).answers, expected);
        }
        assert_fails(user.run(&format!("{subcommand}|input"), ""), 1, "use --file \"input\"");
        assert_fails(user.run(&format!("{subcommand}|--file|lost"), ""), 1, "cannot read \"lost\"");
    }
    assert_wrong_flags("solve|R|--file|input", "both --file");
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    assert_wrong_flags("slove", "'solve'");
    assert_wrong_flags("scramble|--sede|7", "'--seed'");
    assert_wrong_flags("optimal|--goal|cros", "similar value exists: 'cross'");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(answers(&format!("completions|{shell}"), "").contains("counterclockwise"));
    }
}
