// What the page shows, and its form in the URL.
/** @import { Player } from "knight-pawns" */

/**
 * @typedef {[number, number]} Square
 * @typedef {{ width: number, height: number, first: Player, knight: Square, pawns: Square[] }} Game
 * @typedef {"edit" | "watch" | Player} Mode A player means that the visitor takes that side.
 * @typedef {{ game: Game, mode: Mode, played: number[] }} Position
 */

/** @type {(knight: Square, ...pawns: Square[]) => Game} */
const puzzle = (knight, ...pawns) => ({ width: 50, height: 50, first: "alice", knight, pawns });

export const EXAMPLES = [
  puzzle([1, 1], [0, 0]),
  puzzle([0, 2], [1, 1], [2, 2], [3, 3]),
  puzzle([0, 0], [1, 2], [2, 4]),
];

/** @type {(game: Game) => Position} */
export const editing = (game) => ({ game, mode: "edit", played: [] });

/** @type {(game: Game, turn: number) => Player} */
export const playerOn = ({ first }, turn) => ((turn % 2 === 0) === (first === "alice") ? "alice" : "bob");

/** @type {(a: Square, b: Square) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(game: Game, count: number) => Game} */
export function randomGame(game, count) {
  if (!Number.isInteger(count) || count < 1 || count > 24)
    throw new RangeError("a random game has 1 to 24 pawns");
  const { width, height } = game;
  /** @type {Square[]} */
  const free = Array.from({ length: width * height }, (_, index) => [
    index % width,
    Math.floor(index / width),
  ]);
  const draw = () => free.splice(Math.floor(Math.random() * free.length), 1)[0];
  return { ...game, knight: draw(), pawns: Array.from({ length: count }, draw) };
}

/** @type {(position: Position) => string} */
export function toHash({ game: { width, height, first, knight, pawns }, mode, played }) {
  const hash = `#board=${width}x${height}&first=${first}&knight=${knight}&pawns=${pawns.join(";")}`;
  return mode === "edit" ? hash : `${hash}&mode=${mode}&played=${played}`;
}

/**
 * Checks only the form: the solver knows what is legal.
 * @type {(hash: string) => Position}
 */
export function fromHash(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @type {(name: string, form: RegExp, example: string, fallback?: string) => string} */
  const field = (name, form, example, fallback) => {
    const [text = fallback, twice] = fields.getAll(name);
    if (text === undefined || twice !== undefined || !form.test(text))
      throw new RangeError(`expected one ${name}=${example}`);
    fields.delete(name);
    return text;
  };
  /** @type {(text: string) => Square} */
  const square = (text) => /** @type {Square} */ (text.split(/[,x]/).map(Number));
  const [width, height] = square(field("board", /^\d+x\d+$/, "8x8", "50x50"));
  const first = /** @type {Player} */ (field("first", /^(alice|bob)$/, "alice or bob", "alice"));
  const knight = square(field("knight", /^\d+,\d+$/, "0,2"));
  const pawns = field("pawns", /^(\d+,\d+(;\d+,\d+)*)?$/, "1,1;2,2")
    .split(";")
    .filter(Boolean)
    .map(square);
  const mode = /** @type {Mode} */ (field("mode", /^(edit|watch|alice|bob)$/, "watch, alice or bob", "edit"));
  const played = field("played", mode === "edit" ? /^$/ : /^(\d+(,\d+)*)?$/, "1,0 with a mode", "")
    .split(",")
    .filter(Boolean)
    .map(Number);
  for (const name of fields.keys()) throw new RangeError(`"${name}" is not a part of a position`);
  return { game: { width, height, first, knight, pawns }, mode, played };
}
