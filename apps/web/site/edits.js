// Changes to a set-up. Each gives the new game, and says what it took away.
/** @import { Game, Position, Square } from "./game.js" */
import { counted, legal, MAX_PAWNS, named, NAMES, onBoard, other, pawnOn, Refusal, same } from "./game.js";

/**
 * @typedef {object} Edit
 * @property {Game} game
 * @property {string} note
 * @property {boolean} [isNew] Whether it is a whole new game, which the view should fit.
 * @property {string} [source] What was read from a text that had more than the game. It replaces the note.
 * @property {Omit<Position, "game">} [play] What a link held besides the game.
 */

/** @type {(pawns: Square[]) => string} */
function removed(pawns) {
  if (pawns.length === 0) return "";
  const more = pawns.length > 3 ? ` and ${pawns.length - 3} more` : "";
  return `Removed the pawn${pawns.length > 1 ? "s" : ""} at ${pawns.slice(0, 3).map(named).join(", ")}${more}.`;
}

/** @type {(game: Game, stays: (pawn: Square) => boolean) => Edit} */
const keep = (game, stays) => ({
  game: { ...game, pawns: game.pawns.filter(stays) },
  note: removed(game.pawns.filter((pawn) => !stays(pawn))),
});

/** @type {(game: Game) => Edit} */
export const clear = (game) => keep(game, () => false);

/** @type {(game: Game) => Edit} */
export const swapFirst = (game) => ({ game: { ...game, first: other(game.first) }, note: "" });

/** @type {(game: Game, knight: Square) => Edit} */
export function placeKnight(old, knight) {
  const { game, note } = keep({ ...old, knight }, (pawn) => !same(pawn, knight));
  return { game: legal(game), note };
}

/** @type {(game: Game, square: Square) => Edit} */
export const togglePawn = (game, square) =>
  pawnOn(game, square) < 0
    ? { game: legal({ ...game, pawns: [...game.pawns, square] }), note: "" }
    : keep(game, (pawn) => !same(pawn, square));

/** @type {(game: Game, width: number, height: number) => Edit} */
export function resize(old, width, height) {
  /** @type {Square} */
  const knight = [Math.min(old.knight[0], width - 1), Math.min(old.knight[1], height - 1)];
  const resized = { ...old, width, height, knight };
  const { game, note } = keep(resized, (pawn) => onBoard(resized, pawn) && !same(pawn, knight));
  const moved = same(knight, old.knight)
    ? ""
    : `Moved the knight from ${named(old.knight)} to ${named(knight)}.`;
  return { game: legal(game), note: `${note} ${moved}`.trim() };
}

/** @type {(game: Game) => Edit} */
export function replace(game) {
  const { width, height, first, knight, pawns } = game;
  const pieces = `the knight at ${named(knight)} and ${counted(pawns.length, "pawn")}`;
  return { game, isNew: true, note: `New game: ${pieces} on ${width}x${height}, ${NAMES[first]} first.` };
}

/** @type {(game: Game, count: number) => Edit} */
export function scatter(game, count) {
  if (!Number.isInteger(count) || count < 1 || count > MAX_PAWNS)
    throw new Refusal(`A random game has 1 to ${MAX_PAWNS} pawns.`);
  const { width, height } = game;
  /** @type {Square[]} */
  const free = Array.from({ length: width * height }, (_, index) => [
    index % width,
    Math.floor(index / width),
  ]);
  const draw = () => free.splice(Math.floor(Math.random() * free.length), 1)[0];
  return replace({ ...game, knight: draw(), pawns: Array.from({ length: count }, draw) });
}
