// One game's solver, run in slices so that the page stays alive.
/** @import { Progress } from "knight-pawns" */
/** @import { Game } from "./position.js" */
import { Solver } from "knight-pawns";

const SLICE_MS = 15;
const BUDGET = 5000;

/**
 * Rejects if the wait was called off.
 * @type {(ms: number, signal: AbortSignal) => Promise<void>}
 */
export async function pause(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** A position is the list of pawns played so far. Its bounds count the whole game's moves. */
export class Analysis {
  #solver;
  /** @type {Map<string, Progress>} */
  #known = new Map();
  #sliceEnds = 0;

  /** @param {Game} game */
  constructor(game) {
    const { knight, pawns, width, height, first } = game;
    this.game = game;
    this.#solver = new Solver(...knight, pawns, { width, height, toMove: first });
  }

  /**
   * Each capture's route. Throws if one is not legal.
   * @param {number[]} played
   */
  routes(played) {
    return played.map((pawn, turn) => {
      this.#goTo(played.slice(0, turn));
      return this.#solver.route(pawn);
    });
  }

  /** @param {number[]} played */
  known(played) {
    return this.#known.get(String(played));
  }

  /**
   * @param {number[]} played
   * @param {AbortSignal} signal
   * @param {() => void} show Called between slices.
   */
  async solve(played, signal, show) {
    for (;;) {
      signal.throwIfAborted();
      const known = this.known(played);
      if (known?.solved) return known;
      const moves = this.#goTo(played);
      const step = this.#solver.step(BUDGET);
      this.#known.set(String(played), { ...step, lower: moves + step.lower, upper: moves + step.upper });
      if (performance.now() > this.#sliceEnds) {
        show();
        await pause(0, signal);
        this.#sliceEnds = performance.now() + SLICE_MS;
      }
    }
  }

  /**
   * Undoes and captures as little as it can, and returns the knight moves so far.
   * @param {number[]} played
   */
  #goTo(played) {
    const solver = this.#solver;
    while (solver.history().some(({ pawn }, turn) => pawn !== played[turn])) solver.undo();
    for (const pawn of played.slice(solver.history().length)) solver.capture(pawn);
    return solver.history().reduce((sum, { moves }) => sum + moves, 0);
  }
}
