// Reads numbers and lists at any place in a text, and keeps track of what has been used.
/** @import { Player } from "knight-pawns" */
/** @import { Square } from "./game.js" */
import { quoted, Refusal } from "./game.js";

/** @typedef {[start: number, end: number]} Span */

const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** HTML, Markdown, quotes and odd spaces. Comment marks stay: a pawn may be commented out. */
const DRESSING =
  /<\/?\w+( +[\w-]+="[^"]*")* *\/?>|&(nbsp|quot);|(?<!\w)\*\*|\*\*(?!\w)|[\\`"'“”\p{Cf}\p{Zs}\t\r]/gu;
/** A bracket and its type, as in `vec![`, `new int[]{` or `[][]int{`. */
const OPEN = /(?:[a-z]\w*\b|\b\.\b|[\s:!&<>]|\[,?\])*[[({]/iy;
const CLOSE = /\s*[\])}]/y;
const COMMA = /\s*,?/y;
/** A full stop after a value ends a sentence. */
const VALUE = /[^\s,;()[\]{}]*[^\s,;()[\]{}.]/y;
const REST_OF_SUM = /,\d+| *[-+*/%^<>]* *\d+| *[-+*/%] *[\w(]+/y;

export class Scanner {
  at = 0;
  #text;
  /** The plain text, with NULs for what has been used. */
  #rest;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
    /** The text without its dressing. Every character keeps its place. */
    this.plain = this.#rest = text
      .replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"))
      .replace(DRESSING, (dressing) => " ".repeat(dressing.length));
  }

  /**
   * Steps over what a sticky pattern matches here, and returns whether it did.
   * @param {RegExp} form
   */
  take(form) {
    form.lastIndex = this.at;
    const matches = form.test(this.plain);
    if (matches) this.at = form.lastIndex;
    return matches;
  }

  /**
   * Marks the text from `start` to here as a part of the game.
   * @type {(start: number) => Span}
   */
  use(start) {
    this.#rest = this.#rest.slice(0, start) + "\0".repeat(this.at - start) + this.#rest.slice(this.at);
    return [start, this.at];
  }

  /** @param {number} index */
  isUsed(index) {
    return this.#rest[index] === "\0";
  }

  /**
   * Refuses the text if a pattern matches what is not used.
   * @type {(form: RegExp, why: string) => void}
   */
  forbid(form, why) {
    const match = form.exec(this.#rest);
    if (match) this.refuse(why, [match.index + match[0].search(/[^\0\s,]/), match.index + match[0].length]);
  }

  /**
   * @param {string} why
   * @param {Span} [span] By default, the rest of the line.
   * @returns {never}
   */
  refuse(why, span) {
    this.take(/\s*/y);
    const [start, end] = span ?? [this.at, `${this.plain}\n`.indexOf("\n", this.at)];
    const line = this.#text.slice(0, start).split("\n").length;
    const place = start < end ? `Line ${line}, ${quoted(this.#text.slice(start, end).trim())}` : "At the end";
    throw new Refusal(`${place}: ${why}`, [start, end]);
  }

  /** @type {(form: RegExp, why: string) => string} */
  #value(form, why) {
    this.take(/\s*/y);
    const start = this.at;
    if (!this.take(VALUE)) this.refuse(why);
    const value = this.plain.slice(start, this.at);
    return form.test(value) ? value : this.refuse(why, [start, this.at]);
  }

  /** A leading zero is refused, as some languages would read octal. */
  #number() {
    return Number(this.#value(/^(0|-?[1-9]\d*)$/, "This should be a whole number in plain digits."));
  }

  /** A number that does not go on, as `1 + 2` and `1,5` do. */
  loneNumber() {
    this.take(/\s*/y);
    const [start, number] = [this.at, this.#number()];
    if (this.take(REST_OF_SUM)) this.refuse("This should be one plain number.", [start, this.at]);
    return number;
  }

  /** @returns {Player} */
  player() {
    return /bob$/i.test(this.#value(/^([\w.:]*[_.:])?(alice|bob)$/i, "This should be alice or bob."))
      ? "bob"
      : "alice";
  }

  /** @returns {Square} */
  square() {
    const x = this.#number();
    this.take(COMMA);
    return [x, this.#number()];
  }

  /**
   * Whether a list of lists, or an empty one, starts at a place.
   * @param {number} index
   */
  isList(index) {
    this.at = index;
    return this.take(OPEN) && (this.take(OPEN) || this.take(/\s*[\]}]/y));
  }

  /** @returns {{ square: Square, span: Span }[]} */
  list() {
    const pawns = [];
    if (!this.take(OPEN)) this.refuse("This should be a list of pawns, like [[1,1],[2,2]].");
    while (!this.take(CLOSE)) {
      this.take(/\s*/y);
      const start = this.at;
      if (!this.take(OPEN)) this.refuse("The list needs a pawn like [2,2] here, or its closing bracket.");
      const square = this.square();
      this.take(COMMA);
      if (!this.take(CLOSE)) {
        this.take(/[^\])}]*.?/y);
        this.refuse("A pawn is two numbers in brackets.", [start, this.at]);
      }
      pawns.push({ square, span: /** @type {Span} */ ([start, this.at]) });
      this.take(COMMA);
    }
    return pawns;
  }
}
