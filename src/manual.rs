//! Shows the README and the pages of `docs/` in rustdoc, and runs their code as doctests. Each page
//! is a constant that no program can see.

/// `NAME = "path", "picture"…;` where the name is the file's in capitals, and its pictures are SVG
/// files in `docs/`.
macro_rules! pages {
    ($($(#[$condition:meta])* $name:ident = $path:literal $(, $picture:literal)*;)*) => {$(
        $(#[$condition])*
        #[doc = include_str!(concat!("../", $path))]
        #[doc = ""]
        $(
            #[doc = concat!(r#"<script type="text/plain" id=""#, $picture, r#"">"#)]
            #[doc = include_str!(concat!("../docs/", $picture))]
            #[doc = "</script>"]
        )*
        #[doc = concat!(
            r#"<script data-page=""#, $path, r#"" data-version=""#, env!("CARGO_PKG_VERSION"), r#"">"#
        )]
        #[doc = include_str!("manual.js")]
        #[doc = "</script>"]
        #[allow(rustdoc::invalid_html_tags, reason = "the lint takes a script's text for HTML")]
        pub const $name: () = ();
    )*};
}

pages! {
    README = "README.md", "net.svg", "cube.svg";
    ARCHITECTURE = "docs/architecture.md";
    COMMAND = "docs/command.md";
    COMPARISON = "docs/comparison.md";
    DIE = "docs/die.md";
    DIE_PROOFS = "docs/die-proofs.md";
    #[cfg(any(not(doctest), feature = "serde"))]
    EXCHANGE = "docs/exchange.md";
    FORMATS = "docs/formats.md";
    GRAVITY = "docs/gravity.md";
    GRAVITY_PROOFS = "docs/gravity-proofs.md";
    METHODS = "docs/methods.md";
    NUMBERING = "docs/numbering.md";
    OPTIMAL = "docs/optimal.md";
    PERFORMANCE = "docs/performance.md";
    PERMUTATIONS = "docs/permutations.md";
    ROBOTS = "docs/robots.md";
    SEARCH = "docs/search.md";
    SOLVER = "docs/solver.md";
    #[cfg(any(not(doctest), feature = "rand_0_10"))]
    STAGES = "docs/stages.md", "oll.svg", "pll.svg", "pair.svg";
    #[cfg(any(not(doctest), feature = "proptest"))]
    TESTING = "docs/testing.md";
}
