// A position as a link, and back.
/** @import { Player } from "knight-pawns" */
/** @import { Game, Mode, Position, Square } from "./game.js" */
import { legal, quoted, Refusal } from "./game.js";

/**
 * @typedef {object} Link
 * @property {Position} position
 * @property {string} warning Names each part of the link that was passed over.
 */

/** @typedef {[key: string, value: string]} Part */

const SQUARE = /^\d+,\d+$/;
/** Each part of a game: the form of its value, and an example. */
const PARTS = new Map([
  ["board", { form: /^\d+x\d+$/, example: "8x8" }],
  ["first", { form: /^(alice|bob)$/, example: "alice or bob" }],
  ["knight", { form: SQUARE, example: "0,2" }],
  ["pawns", { form: /^/, example: "1,1;2,2" }],
  ["mode", { form: /^(edit|watch|paused|alice|bob)$/, example: "watch, alice or bob" }],
  ["played", { form: /^(\d+(,\d+)*)?$/, example: "1,0" }],
  ["scores", { form: /^(hidden)?$/, example: "hidden" }],
]);
/** The keys that advertisers, mailers and social networks add to a link on its way. */
const TRACKER = /^((utm|mc|pk|mtm|hsa|ref)_\w+|\w+clid|[gw]braid|gad_\w+|srsltid|igsh(id)?|mkt_tok|ref|si|_|_g[al]|_hs\w+)$/i;

/**
 * The parts of a query or a fragment, without trackers' keys. Others add theirs after any of these signs.
 * @type {(text: string) => Part[]}
 */
const partsOf = (text) => [...new URLSearchParams(text.replace(/[?#]/g, "&"))].filter(([key]) => !TRACKER.test(key));

/**
 * Whether a part was meant for a game, and is not just an anchor or another page's setting.
 * @type {(part: Part) => boolean}
 */
function meansGame([key, value]) {
  const isRule = ["board", "first"].includes(key) && Boolean(PARTS.get(key)?.form.test(value));
  const hasSquare = /(^|[^\d.])\d+,\d+($|[^\d.])/.test(`${key}=${value}`);
  return key === "knight" || key === "pawns" || isRule || hasSquare;
}

/** @type {(position: Position, page: string) => string} */
export function writeLink({ game: { width, height, first, knight, pawns }, mode, played, hideScores }, page) {
  const url = new URL(page);
  if (partsOf(url.search).some(meansGame)) url.search = "";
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
  const { query, fragment } = split(link);
  const isWhole = ["knight", "pawns"].every((name) => fragment.some(([key]) => key === name));
  // A whole game after the # is the link's game, whatever comes before.
  const [outranked, parts] = isWhole ? [query, fragment] : [[], [...query, ...fragment]];
  if (!parts.some(meansGame)) return undefined;
  const unknown = parts.filter(([key]) => !PARTS.has(key));
  if (unknown.length === parts.length)
    throw new Refusal(`${quoted(unknown[0][0])} is not a part of a game, as knight=0,2 and pawns=1,1;2,2 are.`);

  const keys = new URLSearchParams(parts);
  const game = readGame(keys);
  const mode = /** @type {Mode} */ (part(keys, "mode", "edit"));
  const played = readPlayed(keys, game);
  const hideScores = part(keys, "scores", "") === "hidden";
  return { position: { game, mode, played, hideScores }, warning: passedOver([...outranked, ...unknown]) };
}

/**
 * A link may also be just its parts, with no address before them.
 * @param {string} link
 */
function split(link) {
  const beforeFragment = link.split("#", 1)[0];
  const query = beforeFragment.replace(/^[^?=]*(\?|$)/, "");
  return { query: partsOf(query), fragment: partsOf(link.slice(beforeFragment.length)) };
}

/** @type {(parts: Part[]) => string} */
function passedOver(parts) {
  if (parts.length === 0) return "";
  const names = parts.map(([key, value]) => quoted(value ? `${key}=${value}` : key));
  return `Passed over ${names.join(", ")} in the link. A whole one is like #board=8x8&first=bob&knight=0,2&pawns=1,1;2,2.`;
}

/** @type {(keys: URLSearchParams) => Game} */
function readGame(keys) {
  const [width, height] = pair(part(keys, "board", "50x50"));
  const first = /** @type {Player} */ (part(keys, "first", "alice"));
  const knight = pair(part(keys, "knight"));
  const list = part(keys, "pawns");
  const pawns = (list ? list.split(";") : []).map((text) => {
    if (!SQUARE.test(text)) throw new Refusal(`The pawn ${quoted(text)} should be like those of pawns=1,1;2,2.`);
    return pair(text);
  });
  return legal({ width, height, first, knight, pawns });
}

/** @type {(keys: URLSearchParams, game: Game) => number[]} */
function readPlayed(keys, { pawns }) {
  const list = part(keys, "played", "");
  const played = list ? list.split(",").map(Number) : [];
  for (const [turn, pawn] of played.entries()) {
    if (pawn >= pawns.length) throw new Refusal(`“played” takes pawn ${pawn}, but there is no such pawn.`);
    if (played.indexOf(pawn) < turn) throw new Refusal(`“played” takes pawn ${pawn} twice.`);
  }
  return played;
}

/** @type {(keys: URLSearchParams, name: string, fallback?: string) => string} */
function part(keys, name, fallback) {
  const { form, example } = /** @type {{ form: RegExp, example: string }} */ (PARTS.get(name));
  const [text = fallback, twice] = keys.getAll(name);
  if (text === undefined) throw new Refusal(`It needs a part like ${name}=${example}.`);
  if (twice !== undefined) throw new Refusal(`It has ${quoted(name)} twice.`);
  if (!form.test(text)) throw new Refusal(`${quoted(`${name}=${text}`)} should be like ${name}=${example}.`);
  return text;
}

/** @type {(text: string) => Square} */
const pair = (text) => /** @type {Square} */ (text.split(/[,x]/).map(Number));
