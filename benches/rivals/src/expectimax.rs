//! Whole 2048 searches, against the usual 64-bit board with tables of rows. That board has four bits
//! for a cell, so it is wrong past 32,768, which these games do not reach.

use rand::{RngExt, seq::IteratorRandom};
use tumble::gravity::{Board2048, Direction};

use crate::race::{Race, each, rng};

/// The moves that a search looks ahead.
const DEPTH: u32 = 3;
const ROWS: usize = 1 << 16;

pub fn run() {
    let nibbles = Nibbles::new();
    let tumble = Tumble { line_worths: Board2048::line_table(line_worth) };
    let boards = positions(&tumble, 200);
    let packed: Vec<u64> = boards.iter().map(|&board| pack(board)).collect();
    race::<ByLines>("a table of lines", (&nibbles, &packed), (&tumble, &boards));
    race::<ByScore>("score and empty cells", (&nibbles, &packed), (&tumble, &boards));
}

fn race<J: Judge>(
    judged_by: &str,
    (nibbles, packed): (&Nibbles, &[u64]),
    (tumble, boards): (&impl Game<Board = Board2048>, &[Board2048]),
) {
    let theirs = |&board: &u64| best::<_, J>(nibbles, board, DEPTH);
    let ours = |&board: &Board2048| best::<_, J>(tumble, board, DEPTH);
    assert!(packed.iter().map(theirs).eq(boards.iter().map(ours)));
    let work = &format!("A 2048 expectimax of {DEPTH} moves, judged by {judged_by}");
    Race { work, rival: "a 64-bit board with row tables", units: boards.len() }
        .run(|| each(packed, theirs), || each(boards, ours));
}

/// What the search needs of a board. Both sides share the search itself.
trait Game {
    type Board: Copy + Eq;

    /// The board after each direction, and the score.
    fn moves(&self, board: Self::Board) -> [(Self::Board, u32); 4];

    /// For each empty cell, the board with a 2 there and the board with a 4.
    fn spawns(board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    fn count_empty(board: Self::Board) -> usize;

    /// The [`line_worth`] of each row and then of each column.
    fn line_worths(&self, board: Self::Board) -> [f32; 8];
}

/// How a player rates moves and boards.
trait Judge {
    /// Whether a move's score is added to its worth.
    const KEEPS_SCORE: bool;

    fn worth<G: Game>(game: &G, board: G::Board) -> f32;
}

/// As the strong players do it.
struct ByLines;

impl Judge for ByLines {
    const KEEPS_SCORE: bool = false;

    #[inline(always)]
    fn worth<G: Game>(game: &G, board: G::Board) -> f32 {
        let [a, b, c, d, e, f, g, h] = game.line_worths(board);
        ((a + b) + (c + d)) + ((e + f) + (g + h))
    }
}

struct ByScore;

impl Judge for ByScore {
    const KEEPS_SCORE: bool = true;

    #[inline(always)]
    fn worth<G: Game>(_: &G, board: G::Board) -> f32 {
        (16 * G::count_empty(board) as u32) as f32
    }
}

/// Rewards empty cells, and tiles that rise or fall steadily. It is never negative.
fn line_worth(line: [u32; 4]) -> f32 {
    let mut rise = 0;
    let mut fall = 0;
    for pair in line.windows(2) {
        rise += pair[1].saturating_sub(pair[0]);
        fall += pair[0].saturating_sub(pair[1]);
    }
    let empty = line.iter().filter(|&&tile| tile == 0).count() as u32;
    (300_000 + 20 * empty - rise.min(fall)) as f32
}

/// The worth of the best move, or 0 if there is none.
#[inline(always)]
fn best<G: Game, J: Judge>(game: &G, board: G::Board, depth: u32) -> f32 {
    let [up, right, down, left] = game.moves(board);
    let up = move_worth::<G, J>(game, board, up, depth);
    let right = move_worth::<G, J>(game, board, right, depth);
    let down = move_worth::<G, J>(game, board, down, depth);
    let left = move_worth::<G, J>(game, board, left, depth);
    larger(larger(up, right), larger(down, left))
}

/// One instruction, where `f32::max` also looks for NaN.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn move_worth<G: Game, J: Judge>(
    game: &G,
    board: G::Board,
    (moved, score): (G::Board, u32),
    depth: u32,
) -> f32 {
    if moved == board {
        return 0.0;
    }
    let worth =
        if depth == 1 { J::worth(game, moved) } else { expected::<G, J>(game, moved, depth - 1) };
    if J::KEEPS_SCORE { worth + score as f32 } else { worth }
}

/// The mean of [`best`] over the tiles that may appear.
fn expected<G: Game, J: Judge>(game: &G, board: G::Board, depth: u32) -> f32 {
    let mut total = 0.0;
    let mut cells = 0.0;
    for [two, four] in G::spawns(board) {
        total += 0.9 * best::<G, J>(game, two, depth) + 0.1 * best::<G, J>(game, four, depth);
        cells += 1.0;
    }
    total / cells
}

struct Tumble<F> {
    line_worths: F,
}

impl<F: Fn(Board2048) -> [f32; 8]> Game for Tumble<F> {
    type Board = Board2048;

    #[inline(always)]
    fn moves(&self, board: Board2048) -> [(Board2048, u32); 4] {
        let [up, right, down, left] = Direction::ALL;
        [board.merge(up), board.merge(right), board.merge(down), board.merge(left)]
    }

    #[inline(always)]
    fn spawns(board: Board2048) -> impl Iterator<Item = [Board2048; 2]> {
        board
            .empty_cells()
            .map(move |cell| [board.with_tile(cell, 2).unwrap(), board.with_tile(cell, 4).unwrap()])
    }

    #[inline(always)]
    fn count_empty(board: Board2048) -> usize {
        board.empty_cells().len()
    }

    #[inline(always)]
    fn line_worths(&self, board: Board2048) -> [f32; 8] {
        (self.line_worths)(board)
    }
}

/// The rival. A cell is its tile's exponent, and the top left cell is the lowest four bits. Each
/// table has an entry for every row, so no lookup is checked.
struct Nibbles {
    left: Box<[u16; ROWS]>,
    right: Box<[u16; ROWS]>,
    /// These are spread out as a column, so that no result has to be transposed back.
    up: Box<[u64; ROWS]>,
    down: Box<[u64; ROWS]>,
    scores: Box<[u32; ROWS]>,
    worths: Box<[f32; ROWS]>,
}

impl Nibbles {
    const LOW_BITS: u64 = 0x1111_1111_1111_1111;

    fn new() -> Self {
        Self {
            left: table(|line| join(merge_line(line).0, 4) as u16),
            right: table(|line| join(merge_line_back(line), 4) as u16),
            up: table(|line| join(merge_line(line).0, 16)),
            down: table(|line| join(merge_line_back(line), 16)),
            scores: table(|line| merge_line(line).1),
            worths: table(|line| line_worth(line.map(|exponent| (1 << exponent) & !1))),
        }
    }

    #[inline(always)]
    fn rows(board: u64) -> [usize; 4] {
        let row = |shift: u32| usize::from((board >> shift) as u16);
        [row(0), row(16), row(32), row(48)]
    }

    /// Swaps the corners of each 2×2 block, and then the two corner blocks.
    #[inline(always)]
    fn transpose(mut board: u64) -> u64 {
        for (shift, mask) in [(12, 0x0000_f0f0_0000_f0f0), (24, 0x0000_0000_ff00_ff00)] {
            let difference = (board ^ board >> shift) & mask;
            board ^= difference | difference << shift;
        }
        board
    }

    /// The low bit of each empty cell.
    #[inline(always)]
    fn empty(board: u64) -> u64 {
        let pairs = board | board >> 2;
        !(pairs | pairs >> 1) & Self::LOW_BITS
    }
}

impl Game for Nibbles {
    type Board = u64;

    #[inline(always)]
    fn moves(&self, board: u64) -> [(u64, u32); 4] {
        let rows = Self::rows(board);
        let columns = Self::rows(Self::transpose(board));
        // Opposite moves score the same.
        let across = look_up::<_, u32>(&self.scores, rows).iter().sum();
        let along = look_up::<_, u32>(&self.scores, columns).iter().sum();
        [
            (join(look_up(&self.up, columns), 4), along),
            (join(look_up(&self.right, rows), 16), across),
            (join(look_up(&self.down, columns), 4), along),
            (join(look_up(&self.left, rows), 16), across),
        ]
    }

    #[inline(always)]
    fn spawns(board: u64) -> impl Iterator<Item = [u64; 2]> {
        let mut empty = Self::empty(board);
        std::iter::from_fn(move || {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            (two != 0).then_some([board | two, board | two << 1])
        })
    }

    /// The product sums the flags in its top four bits. No board of a game has 16 empty cells.
    #[inline(always)]
    fn count_empty(board: u64) -> usize {
        (Self::empty(board).wrapping_mul(Self::LOW_BITS) >> 60) as usize
    }

    #[inline(always)]
    fn line_worths(&self, board: u64) -> [f32; 8] {
        let [a, b, c, d] = look_up(&self.worths, Self::rows(board));
        let [e, f, g, h] = look_up(&self.worths, Self::rows(Self::transpose(board)));
        [a, b, c, d, e, f, g, h]
    }
}

#[inline(always)]
fn look_up<T: Copy, U: From<T>>(table: &[T; ROWS], [a, b, c, d]: [usize; 4]) -> [U; 4] {
    [table[a].into(), table[b].into(), table[c].into(), table[d].into()]
}

fn table<T>(entry: impl Fn([u64; 4]) -> T) -> Box<[T; ROWS]> {
    let lines = (0..ROWS as u64).map(|row| [0, 4, 8, 12].map(|shift| row >> shift & 15));
    lines.map(entry).collect::<Vec<T>>().try_into().ok().unwrap()
}

/// Puts the parts `stride` bits apart.
#[inline(always)]
fn join([a, b, c, d]: [u64; 4], stride: u32) -> u64 {
    a | b << stride | c << (2 * stride) | d << (3 * stride)
}

/// Merges exponents toward the start of the line, and gives the score.
fn merge_line(line: [u64; 4]) -> ([u64; 4], u32) {
    let mut tiles = line.into_iter().filter(|&exponent| exponent != 0).peekable();
    let mut merged = [0; 4];
    let mut score = 0;
    for cell in &mut merged {
        *cell = tiles.next().unwrap_or(0);
        if *cell < 15 && tiles.next_if_eq(cell).is_some() {
            *cell += 1;
            score += 1 << *cell;
        }
    }
    (merged, score)
}

fn merge_line_back([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let ([d, c, b, a], _) = merge_line([d, c, b, a]);
    [a, b, c, d]
}

fn pack(board: Board2048) -> u64 {
    let exponent = |tile: u32| u64::from(tile.checked_ilog2().unwrap_or(0));
    join(board.rows().map(|row| join(row.map(exponent), 4)), 16)
}

/// Every 25th position of the games of a player that looks two moves ahead.
fn positions<G: Game<Board = Board2048>>(game: &G, count: usize) -> Vec<Board2048> {
    let mut random = rng();
    let mut board = Board2048::default();
    let play = || {
        let [two, four] = G::spawns(board).choose(&mut random).unwrap();
        let position = if random.random_ratio(1, 10) { four } else { two };
        let allowed = game.moves(position).into_iter().filter(|&(moved, _)| moved != position);
        let rated = allowed.map(|(moved, _)| (moved, expected::<_, ByLines>(game, moved, 1)));
        board = rated.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default().0;
        position
    };
    std::iter::repeat_with(play).step_by(25).take(count).collect()
}
