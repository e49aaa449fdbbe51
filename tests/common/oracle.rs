//! The game straight from its rules: a BFS from every pawn, and minimax over every order.

use std::collections::VecDeque;

const HOPS: [[i32; 2]; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

pub struct Oracle {
    size: [i32; 2],
    knight: [i32; 2],
    pub bob_first: bool,
    /// The moves to each pawn from each square.
    floods: Vec<Vec<i32>>,
    pub pawns: Vec<[i32; 2]>,
    pub played: Vec<usize>,
}

fn hops([width, height]: [i32; 2], [x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
    let inside = move |[x, y]: &[i32; 2]| (0..width).contains(x) && (0..height).contains(y);
    HOPS.into_iter().map(move |[dx, dy]| [x + dx, y + dy]).filter(inside)
}

fn index([x, y]: [i32; 2]) -> usize {
    (x * 50 + y) as usize
}

impl Oracle {
    pub fn new(size: [i32; 2], bob_first: bool, knight: [i32; 2], pawns: &[[i32; 2]]) -> Self {
        let flood = |&pawn: &[i32; 2]| {
            let (mut moves, mut queue) = (vec![-1; 2500], VecDeque::from([pawn]));
            moves[index(pawn)] = 0;
            while let Some(from) = queue.pop_front() {
                for to in hops(size, from) {
                    if moves[index(to)] < 0 {
                        moves[index(to)] = moves[index(from)] + 1;
                        queue.push_back(to);
                    }
                }
            }
            moves
        };
        Self {
            size,
            knight,
            bob_first,
            floods: pawns.iter().map(flood).collect(),
            pawns: pawns.to_vec(),
            played: Vec::new(),
        }
    }

    pub fn left(&self) -> Vec<usize> {
        (0..self.pawns.len()).filter(|pawn| !self.played.contains(pawn)).collect()
    }

    /// The knight's square after this many turns.
    pub fn knight(&self, turns: usize) -> [i32; 2] {
        turns.checked_sub(1).map_or(self.knight, |last| self.pawns[self.played[last]])
    }

    fn moves(&self, from: [i32; 2], pawn: usize) -> i32 {
        self.floods[pawn][index(from)]
    }

    pub fn route(&self, pawn: usize) -> Vec<[i32; 2]> {
        let closer = |&from: &[i32; 2]| {
            hops(self.size, from).find(|&to| self.moves(to, pawn) < self.moves(from, pawn))
        };
        std::iter::successors(closer(&self.knight(self.played.len())), closer).collect()
    }

    pub fn score(&mut self, pawn: usize) -> Option<i32> {
        (!self.played.contains(&pawn)).then(|| {
            let moves = self.moves(self.knight(self.played.len()), pawn);
            self.played.push(pawn);
            let (rest, _) = self.best();
            self.played.pop();
            moves + rest
        })
    }

    /// The value, and the first pawn that gives it.
    pub fn best(&mut self) -> (i32, Option<usize>) {
        let sign = if self.bob_first == (self.played.len() % 2 == 1) { -1 } else { 1 };
        let scores = (0..self.pawns.len()).filter_map(|pawn| Some((self.score(pawn)?, Some(pawn))));
        scores.min_by_key(|&(score, _)| sign * score).unwrap_or((0, None))
    }

    /// The scores at the start, by a DP that is quick enough for about 18 pawns.
    pub fn scores_by_table(&self) -> Vec<u16> {
        let n = self.pawns.len();
        let mut values = vec![0; n << n];
        let total = |values: &[i32], set: usize, from, pawn: usize| {
            self.moves(from, pawn) + values[(set ^ 1 << pawn) * n + pawn]
        };
        for set in 1..1usize << n {
            let bob = self.bob_first == (n - set.count_ones() as usize).is_multiple_of(2);
            for knight in (0..n).filter(|knight| set >> knight & 1 == 0) {
                let left = (0..n).filter(|pawn| set >> pawn & 1 == 1);
                let totals = left.map(|pawn| total(&values, set, self.pawns[knight], pawn));
                values[set * n + knight] = if bob { totals.min() } else { totals.max() }.unwrap();
            }
        }
        (0..n).map(|pawn| total(&values, (1 << n) - 1, self.knight, pawn) as u16).collect()
    }

    /// Each capture so far, as `[pawn, moves]`.
    pub fn history(&self) -> Vec<[i32; 2]> {
        let capture =
            |(turn, &pawn): (usize, &usize)| [pawn as i32, self.moves(self.knight(turn), pawn)];
        self.played.iter().enumerate().map(capture).collect()
    }

    pub fn line(&mut self) -> Vec<[i32; 2]> {
        let turns = self.played.len();
        while let (_, Some(pawn)) = self.best() {
            self.played.push(pawn);
        }
        let line = self.history().split_off(turns);
        self.played.truncate(turns);
        line
    }
}
