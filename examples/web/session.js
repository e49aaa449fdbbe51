// The position on show, and how it moves on: captures, the computer's turns and undo.
/** @import { Player } from "knight-pawns" */
/** @import { Known } from "./analysis.js" */
/** @import { Game, Mode, Position, Square } from "./game.js" */
import { Analysis, pause } from "./analysis.js";
import { watching } from "./game.js";

const HOP_MS = matchMedia("(prefers-reduced-motion)").matches ? 0 : 140;
const TURN_MS = 500;

/**
 * What there is to see now. A capture is in the position at once, but is seen hop by hop.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Mode} mode
 * @property {{ pawn: number, before: Known, after: Known }[]} turns The captures that have landed.
 * @property {Known} now The position after them.
 * @property {{ player: Player, squares: Square[] }[]} trails
 * @property {Square} knight
 * @property {boolean} hopping
 */

export class Session {
  #analysis;
  #hopsLeft = 0;
  /** The thinking or animation in progress, which any change calls off. */
  #task = new AbortController();
  /** @type {Position[]} What Undo can bring back, besides captures. */
  #replaced = [];
  #on;

  /**
   * @param {Position} position
   * @param {{ move: (from: Position) => void, progress: () => void }} on
   */
  constructor(position, on) {
    this.position = position;
    this.#on = on;
    this.#analysis = new Analysis(position.game, on.progress);
  }

  /** @returns {Scene} */
  get scene() {
    const { game, mode } = this.position;
    const played = mode === "edit" ? [] : this.position.played;
    const turns = played.map((pawn, turn) => ({
      pawn,
      before: this.#after(turn),
      after: this.#after(turn + 1),
    }));
    const trails = turns.map(({ before, after }) => ({
      player: before.toMove,
      squares: [before.knight, ...after.route],
    }));
    const hopping = this.#hopsLeft > 0;
    if (hopping) {
      turns.pop();
      trails.at(-1)?.squares.splice(-this.#hopsLeft);
    }
    const now = this.#after(turns.length);
    return { game, mode, turns, now, trails, knight: trails.at(-1)?.squares.at(-1) ?? now.knight, hopping };
  }

  /**
   * @param {Position} next
   * @param {number} [hops] How much of its last capture is still to be seen.
   */
  go(next, hops = 0) {
    const from = this.position;
    if (next.game !== from.game) this.#analysis = new Analysis(next.game, this.#on.progress);
    [this.position, this.#hopsLeft] = [next, hops];
    this.#on.move(from);
    this.#start((signal) => this.#run(signal));
  }

  /**
   * Goes to a position that would lose this one, and keeps this one for Undo.
   * @param {Position} next
   */
  replace(next) {
    this.#replaced.push(this.position);
    this.go(next);
  }

  /** @param {number} pawn */
  capture(pawn) {
    const played = [...this.position.played, pawn];
    this.go({ ...this.position, played }, this.#analysis.at(played).route.length);
  }

  /** Pauses, after one more best capture. */
  step() {
    this.go({ ...this.position, mode: "paused" });
    if (this.scene.now.pawnsLeft.length > 0) this.#start((signal) => this.#playBest(signal));
  }

  /**
   * Where Undo leads: to the visitor's last turn, a turn back in watching, or to what was replaced.
   * @returns {Position | undefined}
   */
  get undone() {
    const { game, mode, played } = this.position;
    const turn = played.findLastIndex((_, turn) => watching(mode) || this.#after(turn).toMove === mode);
    if (turn >= 0) return { game, mode: watching(mode) ? "paused" : mode, played: played.slice(0, turn) };
    const replaced = this.#replaced.at(-1);
    const wasRestarted = replaced?.game === game && replaced.mode !== "edit";
    return mode === "edit" || wasRestarted ? replaced : undefined;
  }

  undo() {
    const { undone } = this;
    if (undone === this.#replaced.at(-1)) this.#replaced.pop();
    if (undone) this.go(undone);
  }

  /** @param {number} turns */
  #after(turns) {
    return this.#analysis.at(this.position.played.slice(0, turns));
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
    const [{ mode, played }, analysis] = [this.position, this.#analysis];
    const seen = mode === "edit" ? [] : played;
    const { toMove, pawnsLeft } = await analysis.solve(seen, signal);
    // The earlier positions give each mistake's cost, and the total of best play.
    for (const turn of seen.keys()) await analysis.solve(seen.slice(0, turn), signal);
    const computersTurn = mode !== "edit" && mode !== "paused" && mode !== toMove && pawnsLeft.length > 0;
    if (!computersTurn) return analysis.score(seen, signal);
    await pause(TURN_MS, signal);
    await this.#playBest(signal);
  }

  /** @param {AbortSignal} signal */
  async #playBest(signal) {
    const { bestPawn } = await this.#analysis.solve(this.position.played, signal);
    if (bestPawn !== null) this.capture(bestPawn);
  }
}
