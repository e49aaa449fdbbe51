// A position as a link, and back.
/** @import { Player } from "knight-pawns" */
/** @import { Game, Mode, Position, Square } from "./game.js" */
import { legal, quoted, Refusal } from "./game.js";

/**
 * @typedef {object} Link
 * @property {Position} position
 * @property {string} doubt Names a key that was passed over, though it looks meant for the game.
 */

const PARTS = ["board", "first", "knight", "pawns", "mode", "played", "scores"];
const SQUARE = /^\d+,\d+$/;
/** A key and value that could be a rule under a wrong name, such as `size=8x8`. */
const RULE = /^(width|height)=|^(?!utm_)[^=]*=(\d\d?x\d\d?|alice|bob)$/i;

/**
 * The keys of a query or a fragment. Others add theirs after any of these signs.
 * @type {(text: string) => URLSearchParams}
 */
const keysOf = (text) => new URLSearchParams(text.replace(/[?#]/g, "&"));

/**
 * Whether keys were meant as a game, and are not just an anchor or what a tracker added.
 * @type {(keys: URLSearchParams) => boolean}
 */
const meansGame = (keys) => [...keys].some(([key, value]) => PARTS.includes(key) || /\d,\d/.test(key + value));

/** @type {(position: Position, page: string) => string} */
export function writeLink({ game: { width, height, first, knight, pawns }, mode, played, hideScores }, page) {
  const url = new URL(page);
  if (meansGame(keysOf(url.search))) url.search = "";
  url.hash = `board=${width}x${height}&first=${first}&knight=${knight}&pawns=${pawns.join(";")}`;
  if (mode !== "edit" || played.length > 0) url.hash += `&mode=${mode}&played=${played}`;
  if (hideScores) url.hash += "&scores=hidden";
  return url.href;
}

/**
 * The first word of a text that is a link to a game, on any host or on none.
 * @type {(text: string) => string | undefined}
 */
export function findLink(text) {
  const word = text.split(/[\s<>()"'`]+/).find((word) => /[?#&](knight|pawns)=/.test(word));
  return word?.replace(/[.,!]$/, "");
}

/**
 * Gives nothing for a link that has no game, and throws a Refusal for a bad one.
 * @type {(link: string) => Link | undefined}
 */
export function readLink(link) {
  const keys = gameKeys(link);
  if (!meansGame(keys)) return undefined;
  const others = [...keys].filter(([key]) => !PARTS.includes(key));
  if (others.length === [...keys].length)
    throw new Refusal(`${quoted(others[0][0])} is not a part of a game, as knight=0,2 and pawns=1,1;2,2 are.`);

  const game = readGame(keys);
  const mode = /** @type {Mode} */ (
    part(keys, "mode", /^(edit|watch|paused|alice|bob)$/, "watch, alice or bob", "edit")
  );
  const played = readPlayed(keys, game);
  const hideScores = part(keys, "scores", /^(hidden)?$/, "hidden", "") === "hidden";
  const rule = others.map((pair) => pair.join("=")).find((pair) => RULE.test(pair));
  const doubt = rule ? `Passed over ${quoted(rule)} in the link. A rule is like board=8x8 or first=bob.` : "";
  return { position: { game, mode, played, hideScores }, doubt };
}

/**
 * The fragment's keys if it has a whole game, and otherwise the query's too.
 * @param {string} link
 */
function gameKeys(link) {
  const fragment = keysOf(link.replace(/^[^#]*/, ""));
  if (fragment.has("knight") && fragment.has("pawns")) return fragment;
  return keysOf(link.replace(/^[^?#=]*([?#]|$)/, ""));
}

/** @type {(keys: URLSearchParams) => Game} */
function readGame(keys) {
  const [width, height] = pair(part(keys, "board", /^\d+x\d+$/, "8x8", "50x50"));
  const first = /** @type {Player} */ (part(keys, "first", /^(alice|bob)$/, "alice or bob", "alice"));
  const knight = pair(part(keys, "knight", SQUARE, "0,2"));
  const list = part(keys, "pawns", /^/, "1,1;2,2");
  const pawns = (list ? list.split(";") : []).map((text) => {
    if (!SQUARE.test(text)) throw new Refusal(`The pawn ${quoted(text)} should be like those of pawns=1,1;2,2.`);
    return pair(text);
  });
  return legal({ width, height, first, knight, pawns });
}

/** @type {(keys: URLSearchParams, game: Game) => number[]} */
function readPlayed(keys, { pawns }) {
  const list = part(keys, "played", /^(\d+(,\d+)*)?$/, "1,0", "");
  const played = list ? list.split(",").map(Number) : [];
  for (const [turn, pawn] of played.entries()) {
    if (pawn >= pawns.length) throw new Refusal(`“played” takes pawn ${pawn}, but there is no such pawn.`);
    if (played.indexOf(pawn) < turn) throw new Refusal(`“played” takes pawn ${pawn} twice.`);
  }
  return played;
}

/** @type {(keys: URLSearchParams, name: string, form: RegExp, example: string, fallback?: string) => string} */
function part(keys, name, form, example, fallback) {
  const [text = fallback, twice] = keys.getAll(name);
  if (text === undefined) throw new Refusal(`It needs a part like ${name}=${example}.`);
  if (twice !== undefined) throw new Refusal(`It has ${quoted(name)} twice.`);
  if (!form.test(text)) throw new Refusal(`${quoted(`${name}=${text}`)} should be like ${name}=${example}.`);
  return text;
}

/** @type {(text: string) => Square} */
const pair = (text) => /** @type {Square} */ (text.split(/[,x]/).map(Number));
