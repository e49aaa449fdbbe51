// A game as text. The command line's reader reads it, as WebAssembly.
/** @import { Game } from "./game.js" */
import { Refusal } from "./game.js";

/**
 * @typedef {object} Reading
 * @property {Game} game The one that was asked for.
 * @property {string} entry Its line, pieces and rules, in words.
 * @property {number} count How many games the text has.
 * @property {boolean} isPlain Whether the text has only games, labels and answers.
 * @property {string[]} warnings The first 20 things that might have been meant to count.
 * @property {number} moreWarnings How many more there are.
 */

/** @type {(game: Game) => string} */
export function writeGame({ width, height, first, knight: [kx, ky], pawns }) {
  const board = width === 50 && height === 50 ? "" : `, width = ${width}, height = ${height}`;
  const toMove = first === "alice" ? "" : ", to_move = bob";
  return `kx = ${kx}, ky = ${ky}, positions = ${JSON.stringify(pawns)}${board}${toMove}`;
}

/** @type {(a: Game, b: Game) => boolean} */
export const sameGame = (a, b) => writeGame(a) === writeGame(b);

/**
 * Throws a Refusal that points at what is wrong.
 * @type {(reader: WebAssembly.Module, text: string, index?: number) => Promise<Reading>}
 */
export async function readGames(reader, text, index = 0) {
  const { exports } = await WebAssembly.instantiate(reader);
  const call = /** @type {Record<string, (argument: number) => number>} */ (exports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

  const bytes = new TextEncoder().encode(text);
  const input = call.input(bytes.length);
  new Uint8Array(memory.buffer, input).set(bytes);
  const output = call.read(index);
  const json = new Uint8Array(memory.buffer, output);
  const result = JSON.parse(new TextDecoder().decode(json.subarray(0, json.indexOf(0))));
  if (!result.refusal) return result;

  const [start, end] = result.characters;
  const sentence = `${result.refusal[0].toUpperCase()}${result.refusal.slice(1)}.`;
  throw new Refusal(sentence, start < end ? [indexOf(text, start), indexOf(text, end)] : [0, text.length]);
}

/**
 * Quotes the start of a span with some of its line, unless that would only repeat the whole text.
 * @type {(text: string, span: [number, number]) => string}
 */
export function excerpt(text, [start]) {
  const before = text.slice(Math.max(start - 25, 0), start).split("\n").at(-1);
  const words = `${before}${text.slice(start, start + 25).split("\n")[0]}`.trim();
  return words === "" || words === text.trim() ? "" : `It is here: “${words}”`;
}

/**
 * The index of a character. One past U+FFFF takes two.
 * @type {(text: string, character: number) => number}
 */
function indexOf(text, character) {
  let index = 0;
  for (let count = 0; count < character; count++) index += Number(text.codePointAt(index)) > 0xffff ? 2 : 1;
  return index;
}
