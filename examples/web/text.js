// A game as text. Reading looks for the game's parts, and passes over the rest unless that could matter.
/** @import { Game } from "./game.js" */
import { fault, puzzle, Refusal } from "./game.js";
import { Scanner } from "./scanner.js";

const MAX_LENGTH = 10_000;

const NAME = /\b(kx|ky|positions|width|height|to[ _-]*move) *(?::=|=>|=(?!=)|:)/gi;
/** Two values and then a list, with no names: the judge's lines, or a call's arguments. */
const UNNAMED = /(?<![^\s,:([{])([-+.]?\d[\w.]*)[\s,]+([-+.]?\d[\w.]*)\)?[\s,]*(?=[[({&a-z])/gi;
/** What may stand before them: a bracket, a label, or a line that is not a third number or half a sum. */
const BEFORE_UNNAMED = /(?<=(?:^|[:([{]|moves)\s*|\n *(?<![-+*,]\s*|^[\d\s]*\d\s*|\n *\d[\d\s]*))/iy;

/** What may not be left over once NULs have replaced the game, under the reason to give. */
const LEFT_OVER = {
  "Only plain numbers can be read, not code.": [
    /\0 *(\+|\*(?!\/)|\[|\.\w).*/,
    /\b(k[xy] *[-+*]|positions\.(push|app|add|pop)).*/i,
  ],
  "A call takes two plain numbers and a list of pawns.": [
    /max.?moves *\((?![\0\s,]*\)|kx, *ky, *positions\)).*/i,
  ],
  "These numbers are outside the game.": [
    /[[{]\s*\d+\s*,\s*\d.*/,
    /\0[\s,]*\(?\d+[\s,]+\d+/,
    /\b\d+([\s,]+\d+){2}/,
  ],
  "Give a board's size as width = 8, height = 8.": [
    /\b(?!50 ?. ?50)\d+ ?[x×] ?\d+/,
    /(board *[(=:]|(width|height)\W*\d).*/i,
  ],
  "Give the first player as to_move = bob.": [
    /(?<!and )\bbob(?= *([,;)}\]]|$))/im,
    /\bbob[\W_]*([a-z]+ )?first/i,
  ],
  "A game's parts are kx, ky, positions, width, height and to_move.": [
    /\0 *, *(?!ans|exp|out|res|want)\w+ *=/i,
  ],
};

/** @type {(game: Game) => string} */
export function writeGame({ width, height, first, knight: [kx, ky], pawns }) {
  const board = width === 50 && height === 50 ? "" : `, width = ${width}, height = ${height}`;
  const toMove = first === "alice" ? "" : ", to_move = bob";
  return `kx = ${kx}, ky = ${ky}, positions = ${JSON.stringify(pawns)}${board}${toMove}`;
}

/** @type {(a: Game, b: Game) => boolean} */
export const sameGame = (a, b) => writeGame(a) === writeGame(b);

/**
 * The one game in a text. Throws a Refusal that points at the fault.
 * @type {(text: string) => Game}
 */
export function readGame(text) {
  if (text.length > MAX_LENGTH) throw new Refusal(`A text can have at most ${MAX_LENGTH} characters.`);
  const scanner = new Scanner(text);
  const game = puzzle([0, 0]);
  /** @type {Map<string | number, [number, number]>} Where each part is. */
  const spans = new Map();

  /** @type {(part: string, start: number) => void} */
  function found(part, start) {
    if (spans.has(part))
      scanner.refuse("A second game starts here. Give one at a time.", [start, scanner.at]);
    spans.set(part, scanner.use(start));
  }
  function readPawns() {
    const list = scanner.list();
    game.pawns = list.map(({ square }) => square);
    list.forEach(({ span }, pawn) => spans.set(pawn, span));
  }

  for (const { 0: label, 1: name, index } of scanner.plain.matchAll(NAME)) {
    const part = name.toLowerCase();
    scanner.at = index + label.length;
    if (part === "positions") readPawns();
    else if (part === "kx" || part === "ky") game.knight[part === "kx" ? 0 : 1] = scanner.loneNumber();
    else if (part === "width" || part === "height") game[part] = scanner.loneNumber();
    else game.first = scanner.player();
    found(part.startsWith("to") ? "to_move" : part, index);
  }
  for (const { 0: numbers, index } of scanner.plain.matchAll(UNNAMED)) {
    const end = index + numbers.length;
    const listIsNamed = spans.get("positions")?.[0] === end;
    if (scanner.isUsed(index) || !(listIsNamed || scanner.isList(end))) continue;
    scanner.at = index;
    if (!spans.has("kx") && !scanner.take(BEFORE_UNNAMED))
      scanner.refuse("It is not clear that these numbers are the knight's square.", [index, end]);
    game.knight = scanner.square();
    // A knight in brackets of its own, as in `max_moves((0, 2), ...)`.
    const start = scanner.take(/\)/y) ? scanner.plain.lastIndexOf("(", index) : index;
    for (const part of ["kx", "ky"]) found(part, start);
    if (listIsNamed) continue;
    scanner.at = end;
    readPawns();
    found("positions", end);
  }

  if (spans.size > 0 || /max.?moves/i.test(text))
    for (const [why, forms] of Object.entries(LEFT_OVER)) forms.forEach((form) => scanner.forbid(form, why));
  const missing = ["kx", "ky", "positions"].find((part) => !spans.has(part));
  if (missing) {
    const what = spans.size > 0 ? `This game has no “${missing} =”.` : "This is not a game.";
    scanner.refuse(`${what} Try kx = 0, ky = 2, positions = [[1,1],[2,2]].`, [0, text.length]);
  }
  const broken = fault(game);
  if (broken) scanner.refuse(broken.why, spans.get(broken.part));
  return game;
}
