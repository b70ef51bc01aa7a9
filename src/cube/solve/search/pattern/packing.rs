//! Chooses which atoms each table watches, within some memory.

use alloc::vec;
use alloc::vec::Vec;

use super::orbit::{Orbit, State};
use super::part::Part;
use super::plan::{MOST_TABLES, Plan, Stock};
use super::table::Shape;
use crate::cube::geometry::Turn;
use crate::short_sort::sort_short_by_key;

/// How much of the memory that is left each thing may take, in twelfths.
#[derive(Clone, Copy)]
struct Shares {
    atom: usize,
    table: usize,
    /// Of its table's share.
    part: usize,
}

/// Leaves most of the memory for distances, and some for each of several tables.
const BALANCED: Shares = Shares { atom: 3, table: 8, part: 3 };

/// Fallbacks for a goal whose atoms are too large for `BALANCED`. The first gives one table all the
/// memory. The second also raises the limits for its atoms and parts.
const GREEDY: [Shares; 2] =
    [Shares { atom: 3, table: 12, part: 3 }, Shares { atom: 8, table: 12, part: 12 }];

/// A plan that fits in `spare` bytes. It takes the first `Shares` whose plan covers the whole goal
/// or has enough entries, and otherwise the plan with the most entries.
pub(super) fn best_plan(stock: &Stock<'_>, spare: usize) -> Plan {
    // Filling tries every operator from every entry. With more than 18 operators, use proportionally less
    // memory so that filling takes the same time.
    let usual = spare / stock.frame.moves().max(Turn::ALL.len()) * Turn::ALL.len();
    let (mut most_entries, mut best) = (0, (usual, BALANCED));
    for (bytes, shares) in [(usual, BALANCED), (spare, GREEDY[0]), (spare, GREEDY[1])] {
        let (plan, sees_all) = plan_with(stock, bytes, shares);
        if sees_all || plan.entries() >= usual / 16 {
            return plan;
        }
        if plan.entries() > most_entries {
            (most_entries, best) = (plan.entries(), (bytes, shares));
        }
    }
    // There is no room for two plans at once, so the best is made again.
    plan_with(stock, best.0, best.1).0
}

/// Also returns whether one of the plan's tables tracks the whole goal, and so is exact.
fn plan_with(stock: &Stock<'_>, mut left: usize, shares: Shares) -> (Plan, bool) {
    let (mut atoms, mut orbits) = (Vec::new(), Vec::new());
    for place in 0..stock.demands.len() {
        if let Some((atom, orbit, bytes)) = stock.atom(place, left / 12 * shares.atom) {
            left -= bytes;
            atoms.push((place, atom));
            orbits.push((place, orbit));
        }
    }

    let (mut shapes, mut uses) = (Vec::new(), vec![0; stock.demands.len()]);
    let mut sees_all = false;
    while shapes.len() < MOST_TABLES && !sees_all {
        sort_short_by_key(&mut orbits, |&(place, _)| (uses[place], place));
        let room = left / 12 * shares.table;
        let (shape, watched) = pack(stock, &orbits, room, room / 12 * shares.part);
        if watched.is_empty() {
            break;
        }
        left -= shape.entries() + shape.parts.iter().map(Part::bytes).sum::<usize>();
        shapes.push(shape);
        watched.iter().for_each(|&place| uses[place] += 1);
        sees_all = is_whole_goal(stock, &watched);
        // No other table could add to one that has every atom.
        if watched.len() == atoms.len() {
            break;
        }
    }
    (Plan::new(stock, atoms, shapes), sees_all)
}

fn is_whole_goal(stock: &Stock<'_>, watched: &[usize]) -> bool {
    (0..stock.exact_count).all(|place| watched.contains(&place))
}

/// Builds one table greedily. It adds each atom, in order, that still fits in `room`, and stops
/// once the whole goal is tracked. Also returns the indices of the atoms that it added.
fn pack(
    stock: &Stock<'_>,
    atoms: &[(usize, Orbit)],
    room: usize,
    part_bytes: usize,
) -> (Shape, Vec<usize>) {
    let (frame, classes) = (stock.frame, stock.frame.classes());
    let mut parts = [(); 2].map(|()| Part::empty(frame, stock.seeds.len()));
    let mut watched = Vec::new();
    for (place, atom) in atoms {
        if is_whole_goal(stock, &watched) {
            break;
        }
        let joined = [0, 1].into_iter().find_map(|at| {
            let other = &parts[1 - at];
            let per_state = classes * (other.orbit.len + frame.moves() * size_of::<State>());
            let most = room.saturating_sub(other.bytes()) / per_state;
            // While a part grows, its old form and the other part take room too.
            let free = room.saturating_sub(other.bytes() + parts[at].bytes());
            let part = parts[at].join(frame, *place, atom, most, part_bytes.min(free / 8 * 7))?;
            let bytes = classes * other.orbit.len * part.orbit.len + other.bytes() + part.bytes();
            (bytes <= room).then_some((at, part))
        });
        if let Some((at, part)) = joined {
            parts[at] = part;
            watched.push(*place);
        }
    }
    if parts[0].orbit.len < parts[1].orbit.len {
        parts.reverse();
    }
    (Shape { parts, classes }, watched)
}
