// The package's interface, which knight-pawns.d.ts documents.
/** @import * as Api from "./knight-pawns.js" */
import {
  c,
  check,
  GAME,
  integer,
  MAX_PAWNS,
  MAX_ROUTE,
  OUT,
  PAWNS,
  words,
  WORKSPACE,
  workspace,
  writeGame,
} from "./c.js";

/** @type {typeof Api.maxMoves} */
export function maxMoves(kx, ky, positions) {
  if (arguments.length > 3) throw new TypeError("maxMoves has no options; a Solver has");
  return check(c.kp_max_moves(kx, ky, PAWNS, writeGame(kx, ky, positions, {})));
}

/**
 * Solvers take turns in the one workspace, and the others wait in ordinary arrays. WebAssembly's
 * memory is never collected, so this is what spares the caller a `free`.
 * @implements {Api.Solver}
 */
export class Solver {
  /** @type {Solver | undefined} */
  static #resident;
  /** @type {Uint8Array | undefined} */
  #saved;
  #size;
  #address;

  /** @param {ConstructorParameters<typeof Api.Solver>} args */
  constructor(...[kx, ky, positions, options = {}]) {
    const memory = options.memory;
    const count = writeGame(kx, ky, positions, options);
    this.#size = memory === undefined ? c.kp_workspace_size(count) : integer("memory", memory, 0);
    this.#moveIn();
    check(c.kp_solver_init(OUT, GAME, WORKSPACE, this.#size));
    [this.#address] = words(OUT, 1);
  }

  /** @param {number} budget */
  step(budget) {
    const solved = c.kp_solver_step(this.#handle, integer("budget", budget, 0, 2 ** 32 - 1), OUT) === 1;
    const [lower, upper, pawn] = words(OUT, 3);
    return { lower, upper, bestPawn: pawn < 0 ? null : pawn, solved };
  }

  value() {
    return c.kp_solver_value(this.#handle);
  }

  scores() {
    const count = c.kp_solver_scores(this.#handle, OUT, MAX_PAWNS);
    return Array.from(words(OUT, count), (score) => (score < 0 ? null : score));
  }

  line() {
    return captures(c.kp_solver_line(this.#handle, OUT, MAX_PAWNS));
  }

  /** @param {number} pawn */
  route(pawn) {
    return pairs(check(c.kp_solver_route(this.#handle, integer("pawn", pawn), OUT, MAX_ROUTE), pawn));
  }

  /** @param {number} pawn */
  capture(pawn) {
    return check(c.kp_solver_capture(this.#handle, integer("pawn", pawn)), pawn);
  }

  undo() {
    const pawn = c.kp_solver_undo(this.#handle);
    if (pawn < 0) throw new RangeError("there is nothing to undo");
    return pawn;
  }

  history() {
    return captures(c.kp_solver_history(this.#handle, OUT, MAX_PAWNS));
  }

  get #handle() {
    if (Solver.#resident !== this) this.#moveIn();
    return this.#address;
  }

  #moveIn() {
    const [bytes, other] = [workspace(this.#size), Solver.#resident];
    if (other) other.#saved = workspace(other.#size).slice();
    if (this.#saved) bytes.set(this.#saved);
    [Solver.#resident, this.#saved] = [this, undefined];
  }
}

/**
 * @param {number} count
 * @returns {[number, number][]}
 */
function pairs(count) {
  const out = words(OUT, 2 * count);
  return Array.from({ length: count }, (_, index) => [out[2 * index], out[2 * index + 1]]);
}

/** @param {number} count */
function captures(count) {
  return pairs(count).map(([pawn, moves]) => ({ pawn, moves }));
}
