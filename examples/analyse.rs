//! Splits a timed CFOP solve into its stages, as a smart cube's timer would. The solve may be in any
//! colour and any grip. `Method` also has ZZ and Roux.
//!
//! ```text
//! cargo run --example analyse
//! cargo run --example analyse -- "R U R' D' F2" "F2@0 D@250 R@1000 U'@1100 R'@1300"
//! ```

use tumble::cube::{Cube, Method, Metric, SplitStage, TimedLog};

const SCRAMBLE: &str = "F U R U' R' F' R U R' D2";
const SOLVE: &str = "D2@0 R@800 U'@900 R'@1000 F@1700 R@1800 U@1900 R'@2000 U'@2100 F'@2200";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (scramble, solve) = match &arguments[..] {
        [] => (SCRAMBLE.parse()?, SOLVE.parse::<TimedLog>()?),
        [scramble, solve] => (scramble.parse()?, solve.parse()?),
        _ => return Err("expected a scramble and a timed solve, each in quotes".into()),
    };
    let split = Method::cfop().split(Cube::SOLVED.apply(&scramble), &solve.with_slices());

    println!("stage\tmoves\tto see\tto turn\tsolution");
    for stage in &split.stages {
        let SplitStage { name, moves, recognition, execution, .. } = stage;
        let count = moves.count(Metric::SliceTurn);
        println!("{name}\t{count}\t{recognition:?}\t{execution:?}\t{moves}");
    }
    if let Some(name) = split.unfinished {
        println!("{name} is not finished: {}", split.rest.moves());
    }
    Ok(())
}
