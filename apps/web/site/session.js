// What follows from a state: the thinking, the knight's hops and the computer's captures.
/** @import { Player } from "knight-pawns" */
/** @import { Known } from "./analysis.js" */
/** @import { Position, Square } from "./game.js" */
import { Analysis, isScored, pause } from "./analysis.js";
import { sameGame } from "./text.js";

const HOP_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 140;
const TURN_MS = 500;

/**
 * What there is to see of a state. A capture is in the state at once, but is seen hop by hop.
 * @typedef {object} Sight
 * @property {{ pawn: number, before: Known, after: Known }[]} turns The captures that have landed.
 * @property {Known} now The position after them.
 * @property {(number | null)[] | undefined} scores Those known so far, if they are on show.
 * @property {{ player: Player, squares: Square[] }[]} trails
 * @property {Square} knight
 * @property {Square[]} ahead The hops that it has still to make.
 * @property {Square[]} extent Opposite corners of the squares that the knight could ever pass over.
 * @property {boolean} isBusy Whether the knight is hopping, or the computer is to move.
 * @property {boolean} isThinking
 */

/** @typedef {Position & Sight} Scene */

/**
 * @typedef {object} Listeners
 * @property {() => void} progress The scene has changed.
 * @property {(pawn: number) => void} capture The computer has chosen.
 */

/** @type {(state: Position) => number[]} */
const playedOnBoard = ({ mode, played }) => (mode === "edit" ? [] : played);

/** @type {(state: Position, now: Known) => boolean} */
const computerMoves = ({ mode }, { toMove, pawnsLeft }) =>
  mode !== "edit" && mode !== "paused" && mode !== toMove && pawnsLeft.length > 0;

/** @type {(state: Position, now: Known) => boolean} */
const showsScores = (state, now) => !state.hideScores && !computerMoves(state, now);

export class Session {
  #state;
  #analysis;
  #hopsLeft = 0;
  /** The thinking or animation in progress, which the next state calls off. */
  #task = new AbortController();
  #on;

  /**
   * @param {Position} state
   * @param {Listeners} on
   */
  constructor(state, on) {
    this.#state = state;
    this.#on = on;
    this.#analysis = new Analysis(state.game, on.progress);
  }

  /** @param {Position} state */
  load(state) {
    const from = this.#state;
    const played = playedOnBoard(state);
    this.#state = state;
    if (!sameGame(state.game, from.game)) {
      this.#analysis = new Analysis(state.game, this.#on.progress);
      this.#hopsLeft = 0;
    } else if (String(played) !== String(playedOnBoard(from))) {
      const isOneMore = String(played.slice(0, -1)) === String(from.played);
      this.#hopsLeft = isOneMore ? this.#analysis.at(played).route.length : 0;
    }
    this.#start((signal) => this.#run(signal));
  }

  /** Has the computer make the next capture, with no wait. */
  step() {
    this.#hopsLeft = 0;
    this.#start((signal) => this.#playBest(signal));
  }

  /** @returns {Scene} */
  get scene() {
    const state = this.#state;
    const played = playedOnBoard(state);
    /** @type {(turns: number) => Known} */
    const after = (turns) => this.#analysis.at(played.slice(0, turns));
    const turns = played.map((pawn, turn) => ({ pawn, before: after(turn), after: after(turn + 1) }));
    const trails = turns.map(({ before, after }) => ({
      player: before.toMove,
      squares: [before.knight, ...after.route],
    }));
    const isHopping = this.#hopsLeft > 0;
    const ahead = isHopping ? trails[trails.length - 1].squares.splice(-this.#hopsLeft) : [];
    if (isHopping) turns.pop();

    const now = after(turns.length);
    const scores = showsScores(state, now) ? now.scores : undefined;
    const isKnown = now.solved && turns.every(({ before }) => before.solved) && (!scores || isScored(now));
    return {
      ...state,
      turns,
      now,
      scores,
      trails,
      knight: trails.at(-1)?.squares.at(-1) ?? now.knight,
      ahead,
      extent: this.#analysis.extent,
      isBusy: isHopping || computerMoves(state, now),
      isThinking: !isKnown,
    };
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #start(work) {
    this.#task.abort();
    const { signal } = (this.#task = new AbortController());
    work(signal).catch((error) => signal.aborted || reportError(error));
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    while (this.#hopsLeft > 0) {
      await pause(HOP_MS, signal);
      this.#hopsLeft--;
      this.#on.progress();
    }
    const played = playedOnBoard(this.#state);
    const now = await this.#analysis.solve(played, signal);
    // The earlier positions give each mistake's cost, and the total of best play.
    for (const turn of played.keys()) await this.#analysis.solve(played.slice(0, turn), signal);
    if (showsScores(this.#state, now)) await this.#analysis.score(played, signal);
    if (!computerMoves(this.#state, now)) return;
    await pause(TURN_MS, signal);
    await this.#playBest(signal);
  }

  /** @param {AbortSignal} signal */
  async #playBest(signal) {
    const { bestPawn } = await this.#analysis.solve(this.#state.played, signal);
    signal.throwIfAborted();
    if (bestPawn !== null) this.#on.capture(bestPawn);
  }
}
