//! A slow cube of 54 characters that shares nothing with the crate: stickers are points in space.

use std::sync::LazyLock;

type Point = [i32; 3];

pub(crate) const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

/// A sticker is 3 from the middle along its face's axis, and -2, 0 or 2 along the others.
static POINTS: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let point = |index: i32| {
        let (row, column) = (index % 9 / 3 * 2 - 2, index % 3 * 2 - 2);
        [
            [column, 3, row],
            [3, -row, -column],
            [column, -row, 3],
            [column, -3, -row],
            [-3, -row, column],
            [-column, -row, -3],
        ][index as usize / 9]
    };
    (0..54).map(point).collect()
});

/// For each corner and then each edge, its stickers. The first is the one on U or D, or else on F
/// or B, and the others follow clockwise.
static PIECES: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let piece = |index: usize| POINTS[index].map(i32::signum);
    let mut pieces: Vec<Vec<usize>> =
        (0..54).map(|a| (0..54).filter(|&b| piece(a) == piece(b)).collect()).collect();
    for stickers in &mut pieces {
        stickers.sort_by_key(|&index| [2, 0, 1][axis(index)]);
        if stickers.len() == 3 && piece(stickers[0]).iter().product::<i32>() > 0 {
            stickers.swap(1, 2);
        }
    }
    pieces.retain(|stickers| stickers.len() > 1);
    pieces.sort_by_key(|stickers| (3 - stickers.len(), stickers[0]));
    pieces.dedup();
    pieces
});

fn axis(index: usize) -> usize {
    POINTS[index].iter().position(|value| value.abs() == 3).unwrap()
}

fn moved(stickers: &str, to: impl Fn(Point) -> Point) -> String {
    let mut result = ['?'; 54];
    for (&point, symbol) in POINTS.iter().zip(stickers.chars()) {
        let image = to(point);
        result[POINTS.iter().position(|&other| other == image).unwrap()] = symbol;
    }
    result.iter().collect()
}

/// Applies moves in standard form.
pub(crate) fn apply(stickers: &str, moves: &str) -> String {
    let mut stickers = stickers.to_owned();
    for word in moves.split_whitespace() {
        let letter = word.chars().next().unwrap();
        let (axis, sign) = ["RrLlMx", "UuDdEy", "FfBbSz"]
            .iter()
            .position(|letters| letters.contains(letter))
            .map(|axis| (axis, if "LlMDdEBb".contains(letter) { -1 } else { 1 }))
            .unwrap();
        let heights = match letter {
            'M' | 'E' | 'S' => 0..=0,
            'x' | 'y' | 'z' => -3..=3,
            'a'..='w' => 0..=3,
            _ => 2..=3,
        };
        for _ in 0..["", "2", "'"].iter().position(|&suffix| suffix == &word[1..]).unwrap() + 1 {
            stickers = moved(&stickers, |mut point| {
                let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
                if heights.contains(&(sign * point[axis])) {
                    (point[next], point[last]) = (sign * point[last], -sign * point[next]);
                }
                point
            });
        }
    }
    stickers
}

pub(crate) fn mirrored(stickers: &str) -> String {
    moved(stickers, |[x, y, z]| [-x, y, z])
}

/// Renames the colours for the faces that their centres are on.
pub(crate) fn renamed(stickers: &str) -> String {
    let centres: Vec<char> = stickers.chars().skip(4).step_by(9).collect();
    let name = |symbol| {
        centres
            .iter()
            .position(|&centre| centre == symbol)
            .map_or('?', |face| b"URFDLB"[face].into())
    };
    stickers.chars().map(name).collect()
}

/// The sum of the twists mod 3, that of the flips mod 2, and the parity of all the pieces together,
/// or `None` unless every piece is there once.
pub(crate) fn invariants(stickers: &str) -> Option<[usize; 3]> {
    let named = renamed(stickers).into_bytes();
    let (mut sums, mut homes) = ([0; 2], Vec::new());
    for slot in PIECES.iter() {
        let sides = slot.len();
        let fits = |home: &Vec<usize>, turned: usize| {
            home.len() == sides
                && (0..sides).all(|side| {
                    named[slot[(side + turned) % sides]] == SOLVED.as_bytes()[home[side]]
                })
        };
        let (home, turned) = (0..20 * 3)
            .map(|both| (both / 3, both % 3))
            .find(|&(home, turned)| fits(&PIECES[home], turned))?;
        if homes.contains(&home) {
            return None;
        }
        homes.push(home);
        sums[3 - sides] += turned;
    }
    let inversions: usize =
        (0..20).map(|at| homes[at..].iter().filter(|&&later| later < homes[at]).count()).sum();
    Some([sums[0] % 3, sums[1] % 2, inversions % 2])
}

pub(crate) fn is_legal(stickers: &str) -> bool {
    invariants(stickers) == Some([0; 3])
}
