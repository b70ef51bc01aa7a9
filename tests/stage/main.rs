//! Goals, targets, subgroups, cases and symmetries.

mod subgroups;
