//! A game in play: the captures made so far, what is known, and what the engine is working on.

use core::fmt::Debug;
use core::mem::replace;

use crate::bug::{Bug, OrBug};
use crate::engine::known::{Choice, Goal, Known, MAX_GAIN};
use crate::engine::node::Node;
use crate::engine::table::Backend;
use crate::engine::{Engine, WORKSPACE_MIN};
use crate::error::Error;
use crate::game::pieces::{ByPiece, PawnSet, Piece};
use crate::game::{Game, MAX_PAWNS, Player};
use crate::moves::distances::{self, Distances};
use crate::moves::flood::{self, Flood};
use crate::moves::route::{self, Compass, Route};
use crate::solver::answers::{Capture, Position, Progress, ScoreProgress};
use crate::workspace::Arena;

/// All of a solver. It lives in the workspace, where C code can point at it.
pub struct State<'w> {
    pub game: Game,
    history: Pawns,
    /// For each pawn captured, what was known just before.
    before: &'w mut [Known],
    /// Where `history` leads.
    pub node: Node,
    /// What is known of `node`. Until that is all, the engine is at work on `node`.
    pub known: Known,
    /// The scores of `node`, or 0.
    scores: ByPiece<u16>,
    /// The pawns left whose scores are still 0.
    unscored: PawnSet,
    /// The capture whose score the engine is at work on, and what is known after it.
    scoring: Option<(Piece, Known)>,
    distances: &'w Distances,
    compass: &'w Compass,
    engine: Engine<'w>,
}

type Pawns = heapless::Vec<Piece, MAX_PAWNS, u8>;

const _: () = {
    let state = align_of::<State>() + size_of::<State>();
    let board = size_of::<Distances>() + size_of::<Compass>() + size_of::<Flood>();
    assert!(state + board <= WORKSPACE_MIN, "the smallest workspace must hold the flood");
};

impl<'w> State<'w> {
    /// The arena has at least `WORKSPACE_MIN` bytes.
    pub fn carve(
        mut arena: Arena<'w>,
        widest: Option<Backend>,
        game: &Game,
    ) -> Result<&'w mut Self, Bug> {
        let slot = arena.slot()?;
        let distances = arena.array([0; _])?;
        let compass = arena.array(0)?;

        // The flood borrows the bytes that are handed out next.
        let flood = arena.scratch().array([0; _])?;
        flood::fill(flood, game.board())?;
        distances::fill(distances, flood, game)?;
        route::fill(compass, flood, game.board())?;

        let node = Node::start(game);
        let known = Known::at_a_glance(distances, node);
        Ok(slot.write(Self {
            game: game.clone(),
            history: Pawns::new(),
            before: arena.slice(game.pawns.len(), known)?,
            node,
            known,
            scores: [0; _],
            unscored: node.pawns,
            scoring: None,
            distances,
            compass,
            engine: Engine::new(arena, widest, node)?,
        }))
    }

    /// Works on the position itself, and returns the budget left.
    pub fn step(&mut self, budget: u32) -> Result<u32, Bug> {
        self.engine.step(self.distances, self.node, &mut self.known, Goal::ValueAndBestPawn, budget)
    }

    pub fn finish(&mut self) -> Result<(), Bug> {
        self.engine.finish(self.distances, self.node, &mut self.known, Goal::ValueAndBestPawn)
    }

    /// Works on the position, and then on one score after another.
    pub fn step_scores(&mut self, budget: u32) -> Result<(), Bug> {
        let mut budget = self.step(budget)?;
        let Choice::Best(best) = self.known.choice else { return Ok(()) };
        let value = self.known.secured();
        self.set_score(best, value);
        for pawn in self.unscored {
            let (child, gain) = (self.node.after(pawn), self.node.gain(self.distances, pawn));
            let (scoring, known) = self.scoring.get_or_insert_with(|| {
                // No capture gains more than the value, and none before the best gains as much.
                let secured = gain - value + i32::from((pawn as u8) < best as u8);
                self.engine.begin();
                (pawn, Known::new(secured, MAX_GAIN, Choice::Nothing))
            });
            debug_assert_eq!(*scoring, pawn);
            budget = self.engine.step(self.distances, child, known, Goal::Value, budget)?;
            if !known.meets(Goal::Value) {
                break;
            }
            let reply = known.secured();
            self.set_score(pawn, gain - reply);
            self.scoring = None;
        }
        Ok(())
    }

    pub fn finish_scores(&mut self) -> Result<(), Bug> {
        while !self.unscored.is_empty() {
            self.step_scores(u32::MAX)?;
        }
        Ok(())
    }

    fn set_score(&mut self, pawn: Piece, gain: i32) {
        self.scores[pawn] = gain.unsigned_abs() as u16;
        self.unscored = self.unscored.without(pawn);
    }

    /// The pawns in the order that best play takes them.
    pub fn line(&mut self, line: &mut Pawns) -> Result<(), Bug> {
        self.finish()?;
        // The engine is about to turn away. Were a score left half done, it might never be reached.
        if let Some((pawn, known)) = &mut self.scoring {
            self.engine.finish(self.distances, self.node.after(*pawn), known, Goal::Value)?;
        }
        let (mut node, mut known) = (self.node, self.known);
        while let Some(pawn) = known.choice.pawn() {
            line.push(pawn).or_bug()?;
            node = node.after(pawn);
            known = Known::at_a_glance(self.distances, node);
            self.engine.begin();
            self.engine.finish(self.distances, node, &mut known, Goal::ValueAndBestPawn)?;
        }
        Ok(())
    }

    pub fn capture(&mut self, pawn: usize) -> Result<u16, Error> {
        let (node, pawn) = (self.node, self.pawn(pawn)?);
        *self.before.get_mut(pawn as usize).or_bug()? = self.known;
        self.history.push(pawn).or_bug()?;
        self.go_to(node.after(pawn), Known::at_a_glance(self.distances, node.after(pawn)));
        Ok(self.distances[node.knight][pawn].into())
    }

    pub fn undo(&mut self) -> Option<usize> {
        let pawn = self.history.pop()? as usize;
        let node = self.history.iter().copied().fold(Node::start(&self.game), Node::after);
        self.go_to(node, *self.before.get(pawn).or_bug().ok()?);
        Some(pawn)
    }

    fn go_to(&mut self, node: Node, known: Known) {
        (self.node, self.known) = (node, known);
        (self.scores, self.unscored, self.scoring) = ([0; _], node.pawns, None);
        self.engine.begin();
    }

    fn pawn(&self, pawn: usize) -> Result<Piece, Error> {
        self.node.pawns.get(pawn).ok_or(Error::NoSuchPawn { pawn })
    }

    pub fn route(&self, pawn: usize) -> Result<Route<'w>, Error> {
        let State { game, distances, compass, node, .. } = self;
        let (knight, pawn) = (node.knight, self.pawn(pawn)?);
        let (from, to) = (knight.cell(game)?, pawn.cell(game)?);
        Ok(Route { compass, board: game.board(), from, to, moves: distances[knight][pawn] })
    }

    pub fn progress(&self) -> Progress {
        let (lower, upper) = match self.node.to_move() {
            Player::Alice => (self.known.secured(), self.known.possible()),
            Player::Bob => (-self.known.possible(), -self.known.secured()),
        };
        Progress {
            lower: lower as u16,
            upper: upper as u16,
            best_pawn: self.known.choice.pawn().map(|pawn| pawn as usize),
            solved: self.known.meets(Goal::ValueAndBestPawn),
        }
    }

    pub fn score_progress(&self) -> ScoreProgress {
        let count = self.game.pawns.len() as u8;
        ScoreProgress { solved: self.unscored.is_empty(), count, scores: self.scores }
    }

    pub fn position(&self) -> Position {
        Position {
            knight: self.node.knight.cell(&self.game).unwrap_or_default().into(),
            to_move: self.node.to_move(),
            moves: self.history().map(|capture| capture.moves).sum(),
            pawns_left: self.node.pawns.0,
        }
    }

    pub fn history(&self) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        self.captures(Piece::Start, self.history.clone())
    }

    /// The captures of `pawns`, in turn, by a knight that starts on `knight`.
    pub fn captures(
        &self,
        mut knight: Piece,
        pawns: Pawns,
    ) -> impl ExactSizeIterator<Item = Capture> + Clone + Debug + use<'w> {
        let distances = self.distances;
        pawns.into_iter().map(move |pawn| {
            let moves = distances[replace(&mut knight, pawn)][pawn].into();
            Capture { pawn: pawn as usize, moves }
        })
    }
}
