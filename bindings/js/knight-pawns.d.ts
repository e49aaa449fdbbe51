/**
 * An exact solver for the knight-and-pawns game (LeetCode 3283).
 *
 * A bad game or argument throws, names the bad pawn, and changes nothing: a TypeError for
 * the wrong type or shape, and otherwise a RangeError. A fault in the library, which no known input
 * causes, throws a plain Error.
 */

/** The pawns, each an `[x, y]`. A pawn is known by its index here, for good. */
export type Positions = ArrayLike<ArrayLike<number>>;

/** Alice maximises the total number of knight moves, and Bob minimises it. */
export type Player = "alice" | "bob";

export interface Options {
  /** 5 to 50; by default 50. */
  width?: number;
  /** 5 to 50; by default 50. */
  height?: number;
  /** By default Alice. */
  toMove?: Player;
  /** The most workspace to take, in bytes, from 4096; by default, and at most, enough for full speed. */
  memory?: number;
}

/** One turn: the pawn's index, and the knight moves to it. */
export interface Capture {
  pawn: number;
  moves: number;
}

/** True bounds on the value, which only tighten until the position changes. */
export interface Progress {
  lower: number;
  upper: number;
  /** The best so far, or null when no pawn is left. */
  bestPawn: number | null;
  solved: boolean;
}

/** The scores known so far, which last until the position changes. */
export interface ScoreProgress {
  /** For each pawn, its score; null if it is captured or not known yet. */
  scores: (number | null)[];
  /** Whether all are known. */
  solved: boolean;
}

/** Where the captures so far have led. */
export interface Position {
  knight: [number, number];
  toMove: Player;
  /** The knight moves played so far. */
  moves: number;
  /** The indexes of the pawns still on the board, lowest first. */
  pawnsLeft: number[];
}

/** The total knight moves under best play: 50x50, Alice first, and up to 15 pawns. */
export function maxMoves(kx: number, ky: number, positions: Positions): number;

/**
 * Solves and plays one game of up to 24 pawns. It is garbage-collected like any other object.
 * A value counts the moves still to come. Among equally good pawns the lowest index wins.
 */
export class Solver {
  constructor(kx: number, ky: number, positions: Positions, options?: Options);
  /** Does about `budget` search nodes of work. A budget of 0 only reports. */
  step(budget: number): Progress;
  /** As `step`, but the work goes on from the value to every score. */
  stepScores(budget: number): ScoreProgress;
  /** The knight moves still to come under best play. */
  value(): number;
  /** For each pawn, the moves still to come if it is taken next; null once it is captured. */
  scores(): (number | null)[];
  /** The rest of the game under best play. */
  line(): Capture[];
  /** The squares from the knight to a pawn, without the knight's own. */
  route(pawn: number): [number, number][];
  /** Captures any pawn for the player to move, and returns the knight moves that it took. */
  capture(pawn: number): number;
  /** Takes the last capture back, and returns its pawn. What was solved there still is. */
  undo(): number;
  /** The captures played so far, oldest first. */
  history(): Capture[];
  /** Where those captures have led. */
  position(): Position;
}
