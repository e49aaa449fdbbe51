//! The one breadth-first search that every distance and route comes from.

use heapless::Deque;

use crate::bug::{Bug, OrBug};
use crate::game::{Board, Cell, MAX_SIDE};

pub const SIDE: usize = MAX_SIDE as usize;

/// The most knight moves between two squares.
pub const MAX_DISTANCE: u8 = 34;

/// A move along `x` and along `y`.
type Hop = (i8, i8);

/// The knight's moves, in the order that routes prefer them.
pub const HOPS: [Hop; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// On no board do more than 94 squares wait at once.
const QUEUE_CAPACITY: usize = 96;

/// The knight moves from (0, 0) to each square.
pub type Flood = [[u8; SIDE]; SIDE];

/// Floods a board of zeros, as far as `board` and its mirror image in the diagonal reach. A square and
/// its own image are equally far, so only one of the two is queued.
#[inline(never)] // The queue is off the stack before the caller goes deeper.
pub fn fill(flood: &mut Flood, board: Board) -> Result<(), Bug> {
    let (width, height) = (board.width() as usize, board.height() as usize);
    let mut front = Front { width, height, x: 0, y: 0, moves: ORIGIN, queue: Deque::new() };
    front.reach(flood, (0, 0))?;
    while let Some((x, y)) = front.queue.pop_front() {
        (front.x, front.y) = (x.into(), y.into());
        let at = front.x * SIDE + front.y;
        front.moves = flood.as_flattened().get(at).or_bug()? % ORIGIN + 1;
        // A loop would take twice the instructions in a build for size.
        front.hop(flood, at, HOPS[0])?;
        front.hop(flood, at, HOPS[1])?;
        front.hop(flood, at, HOPS[2])?;
        front.hop(flood, at, HOPS[3])?;
        front.hop(flood, at, HOPS[4])?;
        front.hop(flood, at, HOPS[5])?;
        front.hop(flood, at, HOPS[6])?;
        front.hop(flood, at, HOPS[7])?;
    }
    flood[0][0] = 0;
    Ok(())
}

/// Zero means "not reached", so the origin holds this stand-in until the end.
const ORIGIN: u8 = 128;

/// The edge of a flood in progress.
#[repr(C)] // A small chip reaches the first fields with one instruction, so the queue is last.
struct Front {
    width: usize,
    height: usize,
    /// The square that the knight hops from.
    x: usize,
    y: usize,
    /// The distance of the squares that it reaches.
    moves: u8,
    /// Not of `Cell`s, which would be packed into one register and back: that is a quarter slower.
    queue: Deque<(u8, u8), QUEUE_CAPACITY>,
}

impl Front {
    /// Seven hops in eight end on a square that is already reached, so that is asked first. `at` is the
    /// knight's place in the flood's bytes. A hop over an edge looks at some other square, which does no
    /// harm, since `reach` turns it away.
    #[inline(always)]
    fn hop(&mut self, flood: &mut Flood, at: usize, (dx, dy): Hop) -> Result<(), Bug> {
        let step = isize::from(dx) * SIDE as isize + isize::from(dy);
        match flood.as_flattened().get(at.wrapping_add_signed(step)) {
            Some(0) => self.reach(flood, (dx, dy)),
            _ => Ok(()),
        }
    }

    #[cfg_attr(not(vectors), inline(never))] // Eight copies would cost a chip's flash.
    fn reach(&mut self, flood: &mut Flood, (dx, dy): Hop) -> Result<(), Bug> {
        // A hop past zero wraps, and so is off the board like any other.
        let (x, y) = (self.x.wrapping_add_signed(dx.into()), self.y.wrapping_add_signed(dy.into()));
        let on_board = |x, y| x < self.width && y < self.height;
        if x < SIDE && y < SIDE && (on_board(x, y) || on_board(y, x)) {
            (flood[x][y], flood[y][x]) = (self.moves, self.moves);
            self.queue.push_back((x as u8, y as u8)).or_bug()?;
        }
        Ok(())
    }
}

/// The square of the flood that is as far from (0, 0) as `a` is from `b` on `board`.
///
/// A distance depends on the offset alone, with one exception: a diagonal neighbour is 4 moves
/// from a corner, as in the flood, but 2 from anywhere else, like the flood's (2, 0).
pub fn offset(board: Board, a: Cell, b: Cell) -> (usize, usize) {
    match (a.x.abs_diff(b.x), a.y.abs_diff(b.y)) {
        (1, 1) if !board.is_corner(a) && !board.is_corner(b) => (2, 0),
        (x, y) => (x.into(), y.into()),
    }
}

/// The fewest knight moves between two squares of `board`.
pub fn distance(flood: &Flood, board: Board, a: Cell, b: Cell) -> Result<u8, Bug> {
    let (x, y) = offset(board, a, b);
    flood.get(x).and_then(|column| column.get(y)).copied().or_bug()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Square;

    fn flood(board: Board) -> Flood {
        let mut flood = [[0; SIDE]; SIDE];
        fill(&mut flood, board).unwrap();
        flood
    }

    #[test]
    fn the_queue_and_the_longest_distance_suit_every_board() {
        let boards = (5..=50).flat_map(|w| (5..=w).map(move |h| Board::new(w, h).unwrap()));
        assert_eq!(boards.flat_map(flood).flatten().max(), Some(MAX_DISTANCE));
    }

    /// Checks the rule against a BFS from every square, on every board with sides among these.
    fn check(sides: &[i32]) {
        for board in
            sides.iter().flat_map(|&w| sides.iter().map(move |&h| Board::new(w, h).unwrap()))
        {
            let flood = flood(board);
            for start in (0..2500).filter_map(|i| board.cell((i / 50, i % 50).into())) {
                let (mut seen, mut queue) = ([[0; SIDE]; SIDE], Vec::with_capacity(2500));
                let mut visit = |cell: Cell, moves, queue: &mut Vec<_>| {
                    if core::mem::replace(&mut seen[cell.x as usize][cell.y as usize], 1) == 0 {
                        assert_eq!(
                            distance(&flood, board, start, cell).unwrap(),
                            moves,
                            "{board:?} {start:?} {cell:?}"
                        );
                        queue.push((Square::from(cell), moves));
                    }
                };
                visit(start, 0, &mut queue);
                for next in 0..(board.width() * board.height()) as usize {
                    let (Square { x, y }, moves) = queue[next];
                    for (dx, dy) in HOPS {
                        if let Some(cell) =
                            board.cell((x + i32::from(dx), y + i32::from(dy)).into())
                        {
                            visit(cell, moves + 1, &mut queue);
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn one_flood_serves_a_sample_of_boards() {
        check(&[5, 6, 7, 8, 13, 50]);
    }

    #[test]
    #[ignore = "slow"]
    fn one_flood_serves_every_board() {
        check(&Vec::from_iter(5..=50));
    }
}
