//! Splits a solve into its stages, in any colour and any grip. What it prints is notation too.
//!
//! ```text
//! cargo run --example analyse -- "F U R U' R' F' R U R' D2" "D2 y F U' F' L F U F' U' L'"
//! cargo run --example analyse -- --method roux "$scramble" < solve.txt
//! ```

mod common;

use std::{io::Write, process::ExitCode};

use clap::{Parser, ValueEnum};
use common::Outcome;
use tumble::{
    Rotation,
    cube::{Algorithm, Cube, Face, Goal, Layer, Metric, Search, SearchOptions, Target},
};

/// Prints where each stage of a solve ends, and its moves in the slice turn metric.
#[derive(Parser)]
#[command(name = "analyse")]
struct Arguments {
    /// The scramble, in quotes, for a cube with white on top and green in front
    scramble: Algorithm,
    /// The solve. Without it, standard input is read
    solve: Vec<String>,
    /// The stages to look for
    #[arg(long, default_value = "cfop", ignore_case = true)]
    method: Method,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Method {
    Cfop,
    /// ZZ with a line and two blocks
    Zz,
    /// ZZ with a cross and four pairs
    ZzCross,
    Roux,
}

type Stage = (&'static str, Target);

impl Method {
    /// Each stage counts only on top of those before it.
    fn stages(self) -> Outcome<Vec<Stage>> {
        let plain = |(name, goal): (&'static str, Goal)| (name, Target::from(goal));
        let pairs = ["first pair", "second pair", "third pair", "fourth pair"];
        let pairs = pairs.into_iter().zip((1..).map(any_pairs));
        let last_layer = [("OLL", Goal::OLL), ("PLL", Goal::SOLVED)].map(plain);
        let (cross, oriented) = (("cross", Goal::CROSS), ("EO", Goal::EDGES_ORIENTED));
        Ok(match self {
            Self::Cfop => [plain(cross)].into_iter().chain(pairs).chain(last_layer).collect(),
            Self::ZzCross => {
                [oriented, cross].map(plain).into_iter().chain(pairs).chain(last_layer).collect()
            }
            Self::Zz => {
                let blocks = [("first block", Goal::ROUX_FIRST_BLOCK), ("second block", Goal::F2L)];
                let start = [oriented, ("line", Goal::EO_LINE)].into_iter().chain(blocks);
                start.map(plain).chain(last_layer).collect()
            }
            Self::Roux => vec![
                ("first block", Goal::ROUX_FIRST_BLOCK.up_to([Layer::M])?),
                plain(("second block", Goal::ROUX_BLOCKS)),
                ("CMLL", Goal::LAST_CORNERS.up_to([Layer::U])?),
                plain(("last six edges", Goal::SOLVED)),
            ],
        })
    }
}

/// The target of having this many of the four pairs solved.
fn any_pairs(count: u32) -> Target {
    let pair = |slot: u64| Goal::FIRST_PAIR.rotate(Rotation::Y.pow(slot));
    let pairs = |set: u32| (0..4).filter(move |slot| set >> slot & 1 == 1).map(pair);
    let sets = (0..16u32).filter(|set| set.count_ones() == count);
    Target::any_of(sets.map(|set| pairs(set).fold(Goal::ANY, Goal::and)))
}

/// How many stages are done. Each is judged after the free turns of those before it.
fn progress(stages: &[Stage], cube: Cube) -> usize {
    let done = stages.iter().scan(cube, |cube, (_, target)| {
        let (_, free_turns) = target.matches(*cube).next()?;
        *cube = cube.apply(free_turns).at_home();
        Some(())
    });
    // At the very end no turn is free.
    done.count().min(stages.len() - usize::from(!cube.is_solved()))
}

/// The rotation that takes the stages to the solver's colours, and the move that ends each.
fn split(stages: &[Stage], scramble: &Algorithm, solve: &Algorithm) -> (Rotation, Vec<usize>) {
    let ends_in = |colours: Rotation| {
        let (mut held, mut ends) = (Cube::SOLVED.apply(scramble), Vec::new());
        for at in 0..=solve.len() {
            let done = progress(stages, held.at_home().transform(colours.inverse().into()));
            ends.resize(done.max(ends.len()), at);
            held = solve.as_slice().get(at).map_or(held, |&step| held.turn(step));
        }
        (colours, ends)
    };
    // Other colours can finish one stage sooner by luck, but not the stages as a whole.
    let lead = |ends: &[usize]| ends.iter().map(|end| solve.len() + 1 - end).sum::<usize>();
    Rotation::ALL.map(ends_in).into_iter().max_by_key(|(_, ends)| lead(ends)).expect("there are 24")
}

/// In the solver's colours, and after the rotations that the solve starts with.
fn shortest_cross(
    scramble: &Algorithm,
    solve: &Algorithm,
    colours: Rotation,
) -> Outcome<Algorithm> {
    let inspection = || solve.iter().take_while(|step| step.layer() >= Layer::X);
    let held = Cube::SOLVED.apply(scramble).apply(&inspection().collect());
    let cross =
        Search::new(Goal::CROSS.rotate(colours), SearchOptions::new())?.query(held).shortest()?;
    Ok(inspection().chain(cross.iter()).collect())
}

fn report(arguments: &Arguments, solve: &Algorithm, output: &mut dyn Write) -> Outcome<()> {
    let stages = arguments.method.stages()?;
    let (colours, ends) = split(&stages, &arguments.scramble, solve);
    if !ends.is_empty() {
        let names = ["white", "red", "green", "yellow", "orange", "blue"];
        writeln!(output, "// {} on the bottom", names[Face::D.rotate(colours).index()])?;
    }
    let (mut rest, mut start, mut total) = (solve.iter(), 0, 0);
    for ((name, _), &end) in stages.iter().zip(&ends) {
        let moves: Algorithm = rest.by_ref().take(end - start).collect();
        let count = moves.count(Metric::SliceTurn);
        (start, total) = (end, total + count);
        let line = format!("{moves} // {name}: {count}, ends at move {total}");
        writeln!(output, "{}", line.trim_start())?;
        if (*name, arguments.method) == ("cross", Method::Cfop) {
            let best = shortest_cross(&arguments.scramble, solve, colours)?;
            writeln!(output, "// the shortest cross in face turns: {best}")?;
        }
    }
    match (Algorithm::from_iter(rest), stages.get(ends.len())) {
        (rest, Some((name, _))) => writeln!(output, "{rest} // {name}: not finished")?,
        (rest, None) if !rest.is_empty() => writeln!(output, "{rest} // after the solve")?,
        _ => {}
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    common::print_with(|output| {
        let solve = common::words_or_input(&arguments.solve, "the moves of a solve")?;
        report(&arguments, &solve.parse()?, output)
    })
}

/// The report on a solve whose scramble is its inverse, with some of its last moves left out.
#[cfg(test)]
fn reported(method: Method, solve: &str, left_out: usize) -> String {
    let solve: Algorithm = solve.parse().unwrap();
    let arguments = Arguments { scramble: solve.inverse(), solve: Vec::new(), method };
    let mut output = Vec::new();
    report(&arguments, &solve.iter().take(solve.len() - left_out).collect(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn a_solve_is_split_in_any_colour_and_grip() {
    let solve = "F2 D y R U R' L' U' L R' U' R L U L' F R U R' U' F' M2 U M2 U2 M2 U M2 x";
    let expected = "// green on the bottom
F2 D // cross: 2, ends at move 2
// the shortest cross in face turns: F2 D
y R U R' // first pair: 3, ends at move 5
L' U' L // second pair: 3, ends at move 8
R' U' R // third pair: 3, ends at move 11
L U L' // fourth pair: 3, ends at move 14
F R U R' U' F' // OLL: 6, ends at move 20
M2 U M2 U2 M2 U M2 // PLL: 7, ends at move 27
x // after the solve
";
    assert_eq!(reported(Method::Cfop, solve, 0), expected);
    assert!(reported(Method::Cfop, solve, 3).ends_with("M2 U M2 U2 M2 // PLL: not finished\n"));
}

#[test]
fn roux_stages_count_while_the_slice_is_off() {
    let solve = "D F R U R2 U' r R U R' U R U2 R' U M' U M U2 M'";
    let expected = "// yellow on the bottom
D F // first block: 2, ends at move 2
R U R2 U' r // second block: 5, ends at move 7
R U R' U R U2 R' // CMLL: 7, ends at move 14
U M' U M U2 M' // last six edges: 6, ends at move 20
";
    assert_eq!(reported(Method::Roux, solve, 0), expected);
}

#[test]
fn the_last_turn_does_not_make_its_face_the_last_layer() {
    let expected = "// yellow on the bottom
F2 D // cross: 2, ends at move 2
// the shortest cross in face turns: F2 D
// first pair: 0, ends at move 2
// second pair: 0, ends at move 2
// third pair: 0, ends at move 2
R U' R' // fourth pair: 3, ends at move 5
U2 R U R' U R U2 R' // OLL: 8, ends at move 13
// PLL: 0, ends at move 13
";
    assert_eq!(reported(Method::Cfop, "F2 D R U' R' U2 R U R' U R U2 R'", 0), expected);
}

#[test]
fn a_wasteful_cross_is_shown_beside_the_shortest() {
    let report =
        reported(Method::Cfop, "z2 U R U' R' F2 D R U R' L' U' L R' U' R L U L' F R U R' U' F'", 0);
    assert!(
        report.contains(
            "R' F2 D // cross: 6, ends at move 6\n// the shortest cross in face turns: z2 "
        )
    );
}
