// One game's solver, run in slices so that the page stays alive.
/** @import { Player } from "knight-pawns" */
/** @import { Game, Square } from "./game.js" */
import { Solver } from "./knight-pawns/index.js";

const SLICE_MS = 15;
const BUDGET = 5000;

/**
 * What is known of a position. Its bounds and scores count the whole game's moves.
 * @typedef {object} Known
 * @property {Square} knight
 * @property {Player} toMove
 * @property {number} moves
 * @property {number[]} pawnsLeft
 * @property {Square[]} route The hops of the capture that led here.
 * @property {number} lower
 * @property {number} upper
 * @property {number | null} bestPawn
 * @property {boolean} solved
 * @property {(number | null)[]} scores
 */

/**
 * Rejects if the wait was called off.
 * @type {(ms: number, signal: AbortSignal) => Promise<void>}
 */
export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** @type {(known: Known) => boolean} */
export const isScored = ({ pawnsLeft, scores }) => pawnsLeft.every((pawn) => typeof scores[pawn] === "number");

/** A position is the list of pawns played so far. */
export class Analysis {
  #solver;
  /** @type {Map<string, Known>} */
  #known = new Map();
  #sliceEnds = 0;
  #onProgress;
  /** @type {Square[]} Opposite corners of the squares that any capture can pass over. */
  extent;

  /**
   * @param {Game} game
   * @param {() => void} onProgress Called between slices, and when work is done.
   */
  constructor(game, onProgress) {
    const { knight, pawns, width, height, first } = game;
    this.#onProgress = onProgress;
    this.#solver = new Solver(...knight, pawns, { width, height, toMove: first });
    const squares = [[], ...pawns.map((_, pawn) => [pawn])].flatMap((played) => {
      const solver = this.#goTo(played);
      return solver.position().pawnsLeft.flatMap((pawn) => solver.route(pawn));
    });
    const xs = [knight, ...squares].map(([x]) => x);
    const ys = [knight, ...squares].map(([, y]) => y);
    this.extent = [Math.min, Math.max].map((end) => [end(...xs), end(...ys)]);
  }

  /**
   * @param {number[]} played
   * @returns {Known}
   */
  at(played) {
    let known = this.#known.get(String(played));
    if (!known) {
      const route = played.length > 0 ? this.#goTo(played.slice(0, -1)).route(played[played.length - 1]) : [];
      known = { ...this.#goTo(played).position(), ...this.#step(0), route, scores: [] };
      this.#known.set(String(played), known);
    }
    return known;
  }

  /** @type {(played: number[], signal: AbortSignal) => Promise<Known>} */
  async solve(played, signal) {
    const known = this.at(played);
    if (!known.solved)
      await this.#work(played, signal, () => Object.assign(known, this.#step(BUDGET)).solved);
    signal.throwIfAborted();
    return known;
  }

  /** @type {(played: number[], signal: AbortSignal) => Promise<void>} */
  async score(played, signal) {
    const known = this.at(played);
    if (isScored(known)) return;
    await this.#work(played, signal, () => {
      const { scores, solved } = this.#solver.stepScores(BUDGET);
      known.scores = scores.map((score) => (score === null ? null : known.moves + score));
      return solved;
    });
  }

  /** @type {(played: number[], signal: AbortSignal, stepIsLast: () => boolean) => Promise<void>} */
  async #work(played, signal, stepIsLast) {
    for (;;) {
      signal.throwIfAborted();
      this.#goTo(played);
      if (stepIsLast()) return this.#onProgress();
      if (performance.now() > this.#sliceEnds) {
        this.#onProgress();
        await pause(0, signal);
        this.#sliceEnds = performance.now() + SLICE_MS;
      }
    }
  }

  /** @param {number} budget */
  #step(budget) {
    const [step, { moves }] = [this.#solver.step(budget), this.#solver.position()];
    return { ...step, lower: moves + step.lower, upper: moves + step.upper };
  }

  /**
   * Undoes and captures as little as it can.
   * @param {number[]} played
   */
  #goTo(played) {
    const solver = this.#solver;
    while (solver.history().some(({ pawn }, turn) => pawn !== played[turn])) solver.undo();
    for (const pawn of played.slice(solver.history().length)) solver.capture(pawn);
    return solver;
  }
}
