//! The die, through its public API.

#[path = "../common/mod.rs"]
mod common;

mod api;
mod folding;
mod laws;
mod model;
mod paths;
mod random;
mod rolls;
mod stored;
mod strategies;
mod text;
