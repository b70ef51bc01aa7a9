use std::{error::Error, fmt::Debug, hash::Hash};

use tumble::cube::*;

#[test]
fn traits_and_sizes_are_pinned() {
    fn value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    fn shared<T: Clone + Debug + Send + Sync + 'static>() {}
    fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    assert_eq!([value::<Corner>(), value::<Edge>()], [1, 1]);
    assert!(value::<Slot>() <= 2 && value::<Symmetry>() <= 2);
    assert!(value::<Goal>() <= 256 && value::<Case>() <= 64);
    shared::<(Target, Subgroup, Members, Cases, UniformCase, Auf, Method, Split, SplitStage)>();
    shared::<SolvedStage>();
    fn tables<T: Debug + Send + Sync + 'static>() {}
    tables::<MethodSolver>();
    error::<MethodError>();
    error::<CasesError>();
    error::<TargetError>();
}
