//! The one breadth-first search that every distance and route comes from.

use heapless::Deque;

use crate::game::{Board, Cell, MAX_SIDE};

pub const SIDE: usize = MAX_SIDE as usize;

/// The most knight moves between two squares.
pub const MAX_DISTANCE: u8 = 34;

/// The knight's moves, in the order that routes prefer them.
pub const HOPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The most squares that wait at once. The flood is always the same, so this is exact.
const QUEUE_CAPACITY: usize = 175;

/// The knight moves from (0, 0) to each square of the largest board.
pub type Flood = [[u8; SIDE]; SIDE];

/// Floods a board of zeros.
#[inline(never)] // The queue is off the stack before the caller goes deeper.
pub fn fill(flood: &mut Flood) {
    // Zero means "not reached", so the origin holds a stand-in until the end.
    flood[0][0] = u8::MAX;
    let mut queue = Deque::<Cell, QUEUE_CAPACITY>::new();
    let mut next = Some((Cell::default(), 0));
    while let Some((from, moves)) = next {
        for (dx, dy) in HOPS {
            let to = Cell { x: from.x.wrapping_add_signed(dx), y: from.y.wrapping_add_signed(dy) };
            if let Some(square @ 0) = square(flood, to) {
                *square = moves + 1;
                let pushed = queue.push_back(to);
                debug_assert!(pushed.is_ok());
            }
        }
        next = queue.pop_front().and_then(|cell| Some((cell, *square(flood, cell)?)));
    }
    flood[0][0] = 0;
}

fn square(flood: &mut Flood, Cell { x, y }: Cell) -> Option<&mut u8> {
    flood.get_mut(usize::from(x))?.get_mut(usize::from(y))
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
pub fn distance(flood: &Flood, board: Board, a: Cell, b: Cell) -> u8 {
    let (x, y) = offset(board, a, b);
    flood.get(x).and_then(|column| column.get(y)).map_or(0, |&moves| moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Square;

    /// Checks the rule against a BFS from every square, on every board with sides among these.
    /// A queue too short would have left a square of the flood wrong.
    fn check(sides: &[i32]) {
        let mut flood = [[0; SIDE]; SIDE];
        fill(&mut flood);
        assert_eq!(flood.as_flattened().iter().max(), Some(&MAX_DISTANCE));
        for board in
            sides.iter().flat_map(|&w| sides.iter().map(move |&h| Board::new(w, h).unwrap()))
        {
            for start in (0..2500).filter_map(|i| board.cell((i / 50, i % 50).into())) {
                let (mut seen, mut queue) = ([[0; SIDE]; SIDE], Vec::with_capacity(2500));
                let mut visit = |cell, moves, queue: &mut Vec<_>| {
                    if core::mem::replace(square(&mut seen, cell).unwrap(), 1) == 0 {
                        assert_eq!(
                            distance(&flood, board, start, cell),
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
