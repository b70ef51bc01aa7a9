//! Races tumble against the fastest known rival at each task and prints a Markdown table.
//!
//! `cargo run --release --manifest-path benches/rivals/Cargo.toml [-- MODULE...]`

mod combination;
mod cube;
mod die;
mod expectimax;
mod gravity;
mod marbles;
mod methods;
mod permutation;
mod race;
mod search;
mod solver;

fn main() {
    let modules: &[(&str, fn())] = &[
        ("permutation", permutation::run),
        ("combination", combination::run),
        ("cube", cube::run),
        ("solver", solver::run),
        ("search", search::run),
        ("methods", methods::run),
        ("die", die::run),
        ("gravity", gravity::run),
        ("expectimax", expectimax::run),
        ("marbles", marbles::run),
    ];
    let chosen: Vec<String> = std::env::args().skip(1).collect();
    race::print_header();
    for (name, run) in modules {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            run();
        }
    }
}
