//! The stages of a solve: goals, and the subgroups of the cubes that meet them.
