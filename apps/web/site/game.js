// A game, the position that the page shows, and a player's words for both.
/** @import { Player } from "knight-pawns" */

/**
 * @typedef {[number, number]} Square
 * @typedef {{ width: number, height: number, first: Player, knight: Square, pawns: Square[] }} Game
 * @typedef {"edit" | "watch" | "paused" | Player} Mode A player means that the visitor takes that side.
 * @typedef {{ game: Game, mode: Mode, played: number[], hideScores: boolean }} Position What a link holds.
 */

export const MAX_PAWNS = 24;
export const NAMES = { alice: "Alice", bob: "Bob" };

/** @type {(knight: Square, ...pawns: Square[]) => Game} */
export const puzzle = (knight, ...pawns) => ({ width: 50, height: 50, first: "alice", knight, pawns });

export const EXAMPLES = [
  puzzle([1, 1], [0, 0]),
  puzzle([0, 2], [1, 1], [2, 2], [3, 3]),
  puzzle([0, 0], [1, 2], [2, 4]),
];

/** @type {(game: Game) => Position} */
export const setUp = (game) => ({ game, mode: "edit", played: [], hideScores: false });

/** @type {(player: Player) => Player} */
export const other = (player) => (player === "alice" ? "bob" : "alice");

/** @type {(game: Game, turn: number) => Player} */
const playerOn = ({ first }, turn) => (turn % 2 === 0 ? first : other(first));

/** @type {(mode: Mode) => boolean} */
export const watching = (mode) => mode === "watch" || mode === "paused";

/** @type {(mode: Mode) => boolean} */
export const playing = (mode) => mode === "alice" || mode === "bob";

/** @type {(position: Position) => boolean} */
export const isOver = ({ game, played }) => played.length === game.pawns.length;

/**
 * The last of some turns that is the visitor's side's, or -1.
 * @type {(position: Position, turns: unknown[]) => number}
 */
export const lastOwnTurn = ({ game, mode }, turns) => turns.findLastIndex((_, turn) => playerOn(game, turn) === mode);

/**
 * The position before the last capture watched, or before the visitor's last.
 * @type {(position: Position) => Position | undefined}
 */
export function takenBack(position) {
  const { mode, played } = position;
  const turn = watching(mode) ? played.length - 1 : lastOwnTurn(position, played);
  if (turn < 0) return undefined;
  return { ...position, mode: watching(mode) ? "paused" : mode, played: played.slice(0, turn) };
}

/** @type {(a: Square, b: Square) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(game: Game, square: Square) => boolean} */
export const onBoard = ({ width, height }, [x, y]) => x >= 0 && x < width && y >= 0 && y < height;

/**
 * The pawn that starts on a square, or -1.
 * @type {(game: Game, square: Square) => number}
 */
export const pawnOn = (game, square) => game.pawns.findIndex((pawn) => same(pawn, square));

/** @type {(square: Square) => string} */
export const named = ([x, y]) => `(${x}, ${y})`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
export const quoted = (text) => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;

/** Why something that the visitor asked for cannot be done. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {[number, number]} [span] Where the error starts and ends, if it is in a text.
   */
  constructor(message, span) {
    super(message);
    this.span = span;
  }
}

/**
 * Throws a Refusal for the first rule that a game breaks.
 * @type {(game: Game) => Game}
 */
export function legal(game) {
  for (const side of /** @type {const} */ (["width", "height"]))
    if (!Number.isInteger(game[side]) || game[side] < 5 || game[side] > 50)
      throw new Refusal(`The board's ${side} must be 5 to 50 squares.`);
  const off = `is off the board, which runs from (0, 0) to ${named([game.width - 1, game.height - 1])}.`;
  if (!onBoard(game, game.knight)) throw new Refusal(`The knight at ${named(game.knight)} ${off}`);
  for (const [index, pawn] of game.pawns.entries()) {
    if (index === MAX_PAWNS) throw new Refusal(`A game has at most ${MAX_PAWNS} pawns.`);
    if (!onBoard(game, pawn)) throw new Refusal(`The pawn at ${named(pawn)} ${off}`);
    if (same(pawn, game.knight)) throw new Refusal(`A pawn cannot share ${named(pawn)} with the knight.`);
    if (pawnOn(game, pawn) < index) throw new Refusal(`Two pawns cannot share ${named(pawn)}.`);
  }
  return game;
}
