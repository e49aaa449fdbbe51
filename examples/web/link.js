// A position in the page's address.
/** @import { Player } from "knight-pawns" */
/** @import { Mode, Position, Square } from "./game.js" */
import { legal, quoted, Refusal } from "./game.js";

const SQUARE = /^\d+,\d+$/;

/**
 * Whether a query was meant as a game, and is not just something that a host or a tracker added.
 * @type {(search: string) => boolean}
 */
const isGame = (search) => /[?&](board|first|knight|pawns|mode|played|scores)\b|\d(,|%2C)\d/i.test(search);

/** @type {(position: Position, hideScores: boolean) => string} */
export function writeLink({ game: { width, height, first, knight, pawns }, mode, played }, hideScores) {
  const url = new URL(location.href);
  if (isGame(url.search)) url.search = "";
  url.hash = `board=${width}x${height}&first=${first}&knight=${knight}&pawns=${pawns.join(";")}`;
  if (mode !== "edit" || played.length > 0) url.hash += `&mode=${mode}&played=${played}`;
  if (hideScores) url.hash += "&scores=hidden";
  return url.href;
}

/**
 * Gives nothing for an address that has no game.
 * @type {(url: URL | Location) => { position: Position, hideScores: boolean } | undefined}
 */
export function readLink({ hash, search }) {
  if (!hash && !isGame(search)) return undefined;
  const fields = new URLSearchParams((hash || search).slice(1));
  for (const name of fields.keys())
    if (!["board", "first", "knight", "pawns", "mode", "played", "scores"].includes(name))
      throw new Refusal(`${quoted(name)} is not a part of a game, as knight=0,2 and pawns=1,1;2,2 are.`);

  /** @type {(name: string, form: RegExp, example: string, fallback?: string) => string} */
  function field(name, form, example, fallback) {
    const [text = fallback, twice] = fields.getAll(name);
    if (text === undefined) throw new Refusal(`It needs a part like ${name}=${example}.`);
    if (twice !== undefined) throw new Refusal(`It has ${quoted(name)} twice.`);
    if (!form.test(text))
      throw new Refusal(`${quoted(`${name}=${text}`)} should be like ${name}=${example}.`);
    return text;
  }
  /** @type {(text: string) => Square} */
  const pair = (text) => /** @type {Square} */ (text.split(/[,x]/).map(Number));

  const [width, height] = pair(field("board", /^\d+x\d+$/, "8x8", "50x50"));
  const first = /** @type {Player} */ (field("first", /^(alice|bob)$/, "alice or bob", "alice"));
  const knight = pair(field("knight", SQUARE, "0,2"));
  const list = field("pawns", /^/, "1,1;2,2");
  const pawns = (list ? list.split(";") : []).map((text) => {
    if (!SQUARE.test(text))
      throw new Refusal(`The pawn ${quoted(text)} should be like those of pawns=1,1;2,2.`);
    return pair(text);
  });
  const game = legal({ width, height, first, knight, pawns });

  const mode = /** @type {Mode} */ (
    field("mode", /^(edit|watch|paused|alice|bob)$/, "watch, alice or bob", "edit")
  );
  const played = field("played", /^(\d+(,\d+)*)?$/, "1,0", "")
    .split(",")
    .filter(Boolean)
    .map(Number);
  for (const [turn, pawn] of played.entries()) {
    if (pawn >= pawns.length) throw new Refusal(`“played” takes pawn ${pawn}, but there is no such pawn.`);
    if (played.indexOf(pawn) < turn) throw new Refusal(`“played” takes pawn ${pawn} twice.`);
  }
  const hideScores = field("scores", /^(hidden)?$/, "hidden", "") === "hidden";
  return { position: { game, mode, played }, hideScores };
}
