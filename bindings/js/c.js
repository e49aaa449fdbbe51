// The C interface in WebAssembly: its memory, its errors, and numbers checked before they are narrowed.
import base64 from "./wasm.js";

export const MAX_PAWNS = 24;
export const MAX_ROUTE = 34;
const ERROR_INTERNAL = -12;

const { exports } = new WebAssembly.Instance(
  new WebAssembly.Module(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))),
);
export const c = /** @type {Record<string, (...args: number[]) => number>} */ (exports);
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

// Past the module's own memory lie a kp_game, its pawns, a call's outputs and the workspace.
export const GAME = memory.buffer.byteLength;
export const PAWNS = GAME + 32;
export const OUT = PAWNS + 8 * MAX_PAWNS;
export const WORKSPACE = OUT + 8 * MAX_ROUTE;

/**
 * The first bytes of the workspace, which grows to hold them.
 * @param {number} size
 */
export function workspace(size) {
  const missing = WORKSPACE + size - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / 65536));
  return new Uint8Array(memory.buffer, WORKSPACE, size);
}
workspace(0);

/**
 * @param {number} address
 * @param {number} count
 */
export const words = (address, count) => new Int32Array(memory.buffer, address, count);

/**
 * @param {string} name
 * @param {unknown} value
 */
export function integer(name, value, least = -(2 ** 31), most = 2 ** 31 - 1) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${typeof value}`);
  if (!Number.isInteger(value)) throw new RangeError(`${name} must be an integer, not ${value}`);
  if (value < least || value > most) throw new RangeError(`${name} is out of range: ${value}`);
  return value;
}

/**
 * A C call's result, unless it is an error.
 * @param {number} result
 * @param {number} [pawn] The one to name.
 */
export function check(result, pawn) {
  if (result >= 0) return result;
  const text = new Uint8Array(memory.buffer, c.kp_error_message(result));
  const message = String.fromCharCode(...text.subarray(0, text.indexOf(0)));
  if (result === ERROR_INTERNAL) throw new Error(message);
  throw new RangeError(pawn === undefined ? message : `pawn ${pawn}: ${message}`);
}

/**
 * Writes a game at GAME, checks it, and returns how many pawns it has.
 * @param {number} kx
 * @param {number} ky
 * @param {import("./knight-pawns.js").Positions} positions
 * @param {import("./knight-pawns.js").Options} options
 */
export function writeGame(kx, ky, positions, options) {
  if (typeof options !== "object") throw new TypeError("options must be an object");
  for (const name of Object.keys(options)) {
    if (!["width", "height", "toMove", "memory"].includes(name))
      throw new TypeError(`there is no option ${name}`);
  }
  const { width = 50, height = 50, toMove = "alice" } = options;
  if (typeof positions !== "object") throw new TypeError("positions must be an array of [x, y] pairs");
  const count = integer("positions.length", positions?.length, 0);
  const xy = [];
  // The library refuses too many pawns before it reads any.
  for (let pawn = 0; pawn < Math.min(count, MAX_PAWNS); pawn++) {
    const square = positions[pawn];
    if (square?.length !== 2) throw new TypeError(`pawn ${pawn} must be an [x, y] pair`);
    xy.push(integer(`pawn ${pawn}: x`, square[0]), integer(`pawn ${pawn}: y`, square[1]));
  }
  // To C, a side of 0 means 50. Here it is a mistake.
  const sides = [integer("width", width) || -1, integer("height", height) || -1];
  if (toMove !== "alice" && toMove !== "bob") throw new RangeError('toMove must be "alice" or "bob"');
  words(GAME, 7).set([
    PAWNS,
    count,
    integer("kx", kx),
    integer("ky", ky),
    ...sides,
    Number(toMove === "bob"),
  ]);
  words(PAWNS, xy.length).set(xy);
  const status = c.kp_game_check(GAME, OUT);
  const [pawn] = words(OUT, 1);
  check(status, pawn < 0 ? undefined : pawn);
  return count;
}
