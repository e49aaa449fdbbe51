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
  #count;
  #address;

  /** @param {ConstructorParameters<typeof Api.Solver>} args */
  constructor(...[kx, ky, positions, options = {}]) {
    const memory = options.memory;
    this.#count = writeGame(kx, ky, positions, options);
    const useful = c.kp_workspace_size(this.#count);
    this.#size = memory === undefined ? useful : Math.min(useful, integer("memory", memory, 0));
    this.#moveIn();
    check(c.kp_solver_init(OUT, GAME, WORKSPACE, this.#size));
    [this.#address] = words(OUT, 1);
  }

  /** @param {number} budget */
  step(budget) {
    const solved = check(c.kp_solver_step(this.#handle, work(budget), OUT)) === 1;
    const [lower, upper, pawn] = words(OUT, 3);
    return { lower, upper, bestPawn: pawn < 0 ? null : pawn, solved };
  }

  /** @param {number} budget */
  stepScores(budget) {
    const solved = check(c.kp_solver_step_scores(this.#handle, work(budget), OUT, MAX_PAWNS)) === 1;
    return { scores: scores(this.#count), solved };
  }

  value() {
    return check(c.kp_solver_value(this.#handle));
  }

  scores() {
    return scores(check(c.kp_solver_scores(this.#handle, OUT, MAX_PAWNS)));
  }

  line() {
    return captures(check(c.kp_solver_line(this.#handle, OUT, MAX_PAWNS)));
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
    return captures(check(c.kp_solver_history(this.#handle, OUT, MAX_PAWNS)));
  }

  /** @returns {Api.Position} */
  position() {
    check(c.kp_solver_position(this.#handle, OUT));
    const [x, y, player, moves, left] = words(OUT, 5);
    const pawnsLeft = [...Array(this.#count).keys()].filter((pawn) => (left >> pawn) & 1);
    return { knight: [x, y], toMove: player ? "bob" : "alice", moves, pawnsLeft };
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

/** @param {number} budget */
function work(budget) {
  return integer("budget", budget, 0, 2 ** 32 - 1);
}

/** @param {number} count */
function scores(count) {
  return Array.from(words(OUT, count), (score) => (score < 0 ? null : score));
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
