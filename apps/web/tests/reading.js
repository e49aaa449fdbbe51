// The reader as the page calls it. Its forms are tested in apps/reader/tests.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readGames, writeGame } from "../site/text.js";
import { readCases } from "../../../bindings/js/test/cases.js";
import { origin } from "./browser.js";

async function loadReader() {
  const reader = await WebAssembly.compileStreaming(fetch(`${origin}reader.wasm`));
  return (text) => readGames(reader, text);
}

test("a refusal points at what is wrong, past characters of any width", async () => {
  const read = await loadReader();
  // That is between « and ».
  for (const [marked, why] of [
    ["«hello»", "Line 1, column 1: expected a game"],
    ["\ufeff输入🐴：4 5 [[6,7],\r\n[«1e1»,9]]", "Line 2, column 2: `1e1` is not a whole number"],
    ["🐴🐴 4 5 [[6,7],«[50,9]»]", "pawn 1 is off the board"],
    ["4 5 [[6,7]], width = «4»", "5 to 50"],
  ]) {
    const span = [marked.indexOf("«"), marked.indexOf("»") - 1];
    await assert.rejects(read(marked.replace(/[«»]/g, "")), (error) => {
      assert.deepEqual(error.span, span, marked);
      return error.message.includes(why);
    });
  }
  await assert.rejects(read(" ".repeat(17 << 20)), /over 16 MiB/);
});

test("the deepest brackets fit the stack", async () => {
  const read = await loadReader();
  const { game } = await read(`${"(".repeat(62)}4, 5, [[6,7]], width = 9${")".repeat(62)}`);
  assert.equal(game.width, 9);
});

test("a written game reads back in silence, and names only what is not the default", async () => {
  const read = await loadReader();
  for (const { kx, ky, pawns, options } of [...readCases("boards.txt"), ...readCases("large.txt")]) {
    const { width, height, toMove: first } = options;
    for (const game of [pawns, []].map((pawns) => ({ width, height, first, knight: [kx, ky], pawns }))) {
      const reading = await read(writeGame(game));
      assert.deepEqual([reading.game, reading.count, reading.isPlain], [game, 1, true]);
    }
  }
  const game = { width: 50, height: 50, first: "bob", knight: [4, 5], pawns: [[6, 7]] };
  assert.equal(writeGame(game), "kx = 4, ky = 5, positions = [[6,7]], to_move = bob");
});
