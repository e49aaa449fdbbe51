//! A game in play: the captures made so far, what is known, and what the engine is working on.

use crate::bug::{Bug, OrBug};
use crate::engine::known::{Choice, Goal, Known, MAX_GAIN};
use crate::engine::node::{Gain, Node};
use crate::engine::table::Backend;
use crate::engine::{Engine, WORKSPACE_MIN};
use crate::game::pieces::{ByPiece, Piece};
use crate::game::{Game, MAX_PAWNS};
use crate::moves::distances::{self, Distances};
use crate::moves::flood::{self, Flood};
use crate::moves::route::{self, Compass};
use crate::workspace::Arena;

/// All of a solver. It lives in the workspace, where C code can point at it.
#[repr(C)] // A small chip reaches the first fields with shorter instructions, so the large ones are last.
pub struct State<'w> {
    /// Where the captures played lead.
    pub(super) node: Node,
    /// What is known of `node`. Until that is all, the engine is at work on `node`.
    pub(super) known: Known,
    /// Whether a `Bug` has happened. Nothing that is known can be trusted after that.
    pub(super) has_fault: bool,
    /// What the engine has turned to since it solved `node`.
    job: Option<Job>,
    /// What is known of the job's position.
    later: Known,
    /// The captures played, and after them as much of the best line as is known. No pawn is in both, so
    /// one list has room.
    path: Pawns,
    /// For each pawn captured, what was known just before.
    before: &'w mut [Known],
    pub(super) distances: &'w Distances,
    pub(super) compass: &'w Compass,
    pub(super) game: Game,
    /// The scores of `node`, or 0 for one that is not known.
    pub(super) scores: ByPiece<u16>,
    pub(super) engine: Engine<'w>,
}

type Pawns = heapless::Vec<Piece, MAX_PAWNS, u8>;

/// A later position to work on. A job is finished before another is begun, whichever call gives the
/// budget. Otherwise two calls with small budgets could undo each other's work for ever.
#[derive(Clone, Copy)]
enum Job {
    /// The position after this capture, for its score.
    Score(Piece),
    /// The position that `path` leads to, for its next capture.
    Line,
}

/// What a caller wants to know, besides the position's own value and best pawn.
#[derive(Clone, Copy)]
pub enum Want {
    Scores,
    Line,
}

const _: () = {
    let state = align_of::<State>() + size_of::<State>();
    let board = size_of::<Distances>() + size_of::<Compass>() + size_of::<Flood>();
    assert!(state + board <= WORKSPACE_MIN, "the smallest workspace must hold the flood");
};

impl<'w> State<'w> {
    /// Makes a game's first state, which borrows the arena, and hands it to `keep`. The arena is what is
    /// left of at least `WORKSPACE_MIN` bytes, after a place for the state.
    pub(super) fn carve<R>(
        mut arena: Arena<'w>,
        widest: Option<Backend>,
        game: &Game,
        keep: impl FnOnce(Self) -> R,
    ) -> Result<R, Bug> {
        let distances = arena.array([0; _])?;
        let compass = arena.array(0)?;

        // The flood borrows the bytes that are handed out next.
        let flood = arena.scratch().array([0; _])?;
        flood::fill(flood, game.board())?;
        distances::fill(distances, flood, game)?;
        route::fill(compass, flood, game.board())?;

        Self::start(arena, widest, game, distances, compass, keep)
    }

    #[inline(never)] // The state is built on the stack, which must be free of it during the flood.
    fn start<R>(
        mut arena: Arena<'w>,
        widest: Option<Backend>,
        game: &Game,
        distances: &'w Distances,
        compass: &'w Compass,
        keep: impl FnOnce(Self) -> R,
    ) -> Result<R, Bug> {
        let node = Node::start(game);
        let known = Known::at_a_glance(distances, node);
        let before = arena.slice(game.pawns.len(), known)?;
        let engine = Engine::new(arena, widest, node)?;
        Ok(keep(Self::new(game, known, before, distances, compass, engine)))
    }

    /// A state that borrows no workspace, and so can do no work.
    pub(super) fn with_fault(game: &Game) -> Self {
        let (known, engine) = (Known::new(0, 0, Choice::Nothing), Engine::idle(Node::start(game)));
        Self { has_fault: true, ..Self::new(game, known, &mut [], &[[0; _]; _], &[0; _], engine) }
    }

    #[inline(always)] // An AVR's function could not take so many arguments.
    fn new(
        game: &Game,
        known: Known,
        before: &'w mut [Known],
        distances: &'w Distances,
        compass: &'w Compass,
        engine: Engine<'w>,
    ) -> Self {
        Self {
            node: Node::start(game),
            known,
            has_fault: false,
            job: None,
            later: known,
            path: Pawns::new(),
            before,
            distances,
            compass,
            game: game.clone(),
            scores: [0; _],
            engine,
        }
    }

    /// The pawns captured so far, and as much of the best line as is known.
    #[inline(never)] // It has several callers.
    pub(super) fn history_and_line(&self) -> (&[Piece], &[Piece]) {
        let played = self.game.pawns.len() - usize::from(self.node.count);
        self.path.split_at(played.min(self.path.len()))
    }

    /// Whether no work is left on the position itself.
    pub(super) fn is_solved(&self) -> bool {
        self.has_fault || self.known.meets(Goal::ValueAndBestPawn)
    }

    /// Whether no work is left for what is wanted.
    #[inline(never)] // It has several callers.
    pub(super) fn has(&self, want: Want) -> bool {
        match want {
            _ if self.has_fault => true,
            Want::Scores => self.first_unscored().is_none(),
            Want::Line => self.path.len() == self.game.pawns.len(),
        }
    }

    /// Works on the position itself, and returns the budget left.
    #[inline(never)] // It has several callers.
    pub(super) fn step(&mut self, budget: u32) -> u32 {
        if self.has_fault {
            return 0;
        }
        let goal = Goal::ValueAndBestPawn;
        let left = self.engine.step(self.distances, self.node, &mut self.known, goal, budget);
        self.has_fault = left.is_err();
        left.unwrap_or(0)
    }

    /// Works on the position, and then on one job after another.
    #[inline(never)] // It has several callers.
    pub(super) fn step_towards(&mut self, want: Want, budget: u32) {
        let budget = self.step(budget);
        self.step_jobs(want, budget);
    }

    #[inline(never)] // Its locals are off the stack during `step`.
    fn step_jobs(&mut self, want: Want, budget: u32) {
        if let (false, Choice::Best(best)) = (self.has_fault, self.known.choice) {
            self.has_fault = self.run_jobs(want, best, budget).is_err();
        }
    }

    fn run_jobs(&mut self, want: Want, best: Piece, mut budget: u32) -> Result<(), Bug> {
        // The position's own answer starts both the scores and the line.
        self.scores[best] = self.known.secured().unsigned_abs() as u16;
        if self.next_in_line().is_none() {
            self.path.push(best).or_bug()?;
        }
        while !self.has(want) {
            let job = match self.job {
                Some(job) => job,
                None => self.begin(want, best)?,
            };
            let (node, goal) = self.aim(job);
            budget = self.engine.step(self.distances, node, &mut self.later, goal, budget)?;
            if !self.later.meets(goal) {
                self.job = Some(job);
                break;
            }
            self.job = None;
            self.record(job)?;
        }
        Ok(())
    }

    /// Turns the engine to the next score, or to the line's next capture.
    fn begin(&mut self, want: Want, best: Piece) -> Result<Job, Bug> {
        self.engine.begin();
        if let Want::Line = want {
            self.later = Known::at_a_glance(self.distances, self.end_of_path());
            return Ok(Job::Line);
        }
        let pawn = self.first_unscored().or_bug()?;
        // No capture gains more than the value, and none before the best gains as much.
        let shortfall = self.known.secured() - self.node.gain(self.distances, pawn);
        let secured = Gain::from((pawn as u8) < best as u8) - shortfall;
        self.later = Known::new(secured, MAX_GAIN, Choice::Nothing);
        Ok(Job::Score(pawn))
    }

    fn aim(&self, job: Job) -> (Node, Goal) {
        match job {
            Job::Score(pawn) => (self.node.after(pawn), Goal::Value),
            Job::Line => (self.end_of_path(), Goal::ValueAndBestPawn),
        }
    }

    fn record(&mut self, job: Job) -> Result<(), Bug> {
        match job {
            Job::Score(pawn) => {
                let gain = self.node.gain(self.distances, pawn) - self.later.secured();
                self.scores[pawn] = gain.unsigned_abs() as u16;
                Ok(())
            }
            Job::Line => self.path.push(self.later.choice.pawn().or_bug()?).or_bug(),
        }
    }

    fn first_unscored(&self) -> Option<Piece> {
        let mut pawns = self.node.pawns;
        pawns.find(|&pawn| self.scores[pawn] == 0)
    }

    #[inline(never)] // It has several callers.
    fn end_of_path(&self) -> Node {
        self.path.iter().copied().fold(Node::start(&self.game), |node, pawn| node.after(pawn))
    }

    /// `pawn` is on the board. Its score gives the new position's value, and a line that starts with it
    /// gives the new position's line.
    pub(super) fn capture(&mut self, pawn: Piece) -> Result<(), Bug> {
        *self.before.get_mut(pawn as usize).or_bug()? = self.known;
        let score = match self.known.choice {
            Choice::Best(best) if best == pawn => self.known.secured().abs(),
            _ => self.scores[pawn] as Gain,
        };
        let moves_left = score - Gain::from(self.distances[self.node.knight][pawn]);
        if self.next_in_line() != Some(pawn) {
            self.path.truncate(self.history_and_line().0.len());
            self.path.push(pawn).or_bug()?;
        }
        self.move_to(self.node.after(pawn));
        self.known = Known::at_a_glance(self.distances, self.node);
        if score != 0 {
            let gain = self.node.sign.times(moves_left);
            let choice = self.next_in_line().map_or(self.known.choice, Choice::Best);
            self.known = Known::new(gain, gain, choice);
        }
        Ok(())
    }

    /// Returns the pawn that is put back, if any was captured.
    pub(super) fn undo(&mut self) -> Option<Piece> {
        let (&pawn, earlier) = self.history_and_line().0.split_last()?;
        self.path.truncate(earlier.len());
        self.move_to(self.end_of_path());
        match self.before.get(pawn as usize).or_bug() {
            Ok(&known) => self.known = known,
            Err(_) => self.has_fault = true,
        }
        Some(pawn)
    }

    /// The best capture, if the line has been begun.
    #[inline(never)] // It has several callers.
    fn next_in_line(&self) -> Option<Piece> {
        self.history_and_line().1.first().copied()
    }

    /// Drops the scores and the job. The engine keeps what it has stored.
    #[inline(never)] // It has several callers.
    fn move_to(&mut self, node: Node) {
        self.node = node;
        self.scores = [0; _];
        self.job = None;
        self.engine.begin();
    }
}
