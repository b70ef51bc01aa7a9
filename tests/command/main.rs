//! The `tumble` command, as a process.

#![cfg(feature = "cli")]

mod cache;
mod conventions;
mod cubes;
mod dice;
mod grids;
mod lists;
#[cfg(unix)]
mod manual;
mod methods;
mod permutations;
mod scrambles;
mod solving;
mod streams;
mod user;
