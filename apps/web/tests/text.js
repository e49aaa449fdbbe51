// Pasting, typing and copying a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, hash, open, paste, press, reaches, shows, SMALL, touch } from "./browser.js";

const EXAMPLE_1 = "kx = 1, ky = 1, positions = [[0,0]]";

test("a paste anywhere, or the text box, loads a game", async () => {
  const page = await open(`${SMALL}&mode=alice&played=1,0`);
  await paste(page, "**Input:** kx = 1, ky = 1, positions = [[0,0]]\n**Output:** 4");
  await shows(page, "#total", "totals 4 moves");
  await shows(page, "#message", /^New game: the knight at \(1, 1\) and 1 pawn on 50x50.*Dropped the 2 captures/);
  await press(page, "#undo");
  await reaches(page, `${SMALL}&mode=alice&played=1,0`);

  await page.focus("#text");
  await paste(page, "0\r\n0\r\n[[1,2],[2,4]]\r\n");
  await shows(page, "#total", "totals 3 moves");
  await page.focus("#width");
  await paste(page, "maxMoves(0, 2, new int[][]{{1,1},{2,2},{3,3}});");
  await shows(page, "#total", "totals 8 moves");
  await page.fill(
    "#text",
    '{"kx": 0, "ky": 0, "positions": [[1,1],[4,4],[0,4]], "width": 5, "height": 5, "to_move": "bob"}',
  );
  await press(page, "#load");
  await shows(page, "#total", "totals 6 moves. Bob");
});

test("a paste in the box is read by itself, and Load reads the whole box", async () => {
  const page = await open(SMALL);
  const broken = "12\n34\n[[9,42],[31,7]";
  await page.focus("#text");
  await paste(page, broken);
  await shows(page, "#message.refusal", "Line 3");
  await page.keyboard.press("]");
  await press(page, "#load");
  await reaches(page, "#board=50x50&first=alice&knight=12,34&pawns=9,42;31,7");

  await page.focus("#text");
  await paste(page, EXAMPLE_1);
  await shows(page, "#total", "totals 4 moves");
  assert.equal(await page.inputValue("#text"), `${broken}]${EXAMPLE_1}`);
  await paste(page, " ");
  await shows(page, "#message.refusal", "Press Load to read the whole box");
});

test("a refused paste goes into an empty box, where it can be finished", async () => {
  const page = await open(SMALL);
  await paste(page, "1\n1\n[[0,0]");
  await page.waitForSelector("#text:focus");
  await page.keyboard.press("]");
  await press(page, "#load");
  await shows(page, "#total", "totals 4 moves");
});

test("the box holds only what the visitor put there", async () => {
  const page = await open(SMALL);
  assert.equal(await page.inputValue("#text"), "");
  await page.fill("#text", "kx = 5");
  await touch(page, 5, 5);
  await press(page, "#undo", "#example-3", "#copy");
  await page.goBack();
  await paste(page, EXAMPLE_1);
  await shows(page, "#total", "totals 4 moves");
  await paste(page, "hello");
  await shows(page, "#message", "expected a game");
  assert.equal(await page.inputValue("#text"), "kx = 5");
});

test("any of a text's games can be picked", async () => {
  const page = await open(SMALL);
  await paste(page, `${EXAMPLE_1}\n0 2 [[1,1],[2,2],[3,3]]\n0 0 [[1,2],[2,4]]`);
  await shows(page, "#games", /of\s+3/);
  for (const [number, selector, text] of [
    ["3", "#total", "totals 3 moves"],
    ["2", "#message", "Read game 2 of 3, at line 2"],
    ["4", "#message", "games 1 to 3"],
    ["1", "#total", "totals 4 moves"],
  ]) {
    await enter(page, "#game-number", number);
    await shows(page, selector, text);
  }
  await press(page, "#undo");
  assert.equal(await page.inputValue("#game-number"), "");
  await enter(page, "#game-number", "1");
  await shows(page, "#total", "totals 4 moves");
  await paste(page, "0 0 [[1,2],[2,4]]");
  await shows(page, "#total", "totals 3 moves");
  assert.ok(await page.isHidden("#games"));
});

test("an error far down a text is quoted", async () => {
  const page = await open(SMALL);
  await paste(page, `${`${EXAMPLE_1}\n`.repeat(66)}7 7 [[1,2],[3.5,4]]\n${EXAMPLE_1}`);
  await shows(page, "#message", /^Line 67.*“7 7 \[\[1,2\],\[3.5,4\]\]”$/);
});

test("a text that is read late does not replace a newer game", async () => {
  const page = await open(SMALL);
  const asked = new Promise((resolve) => page.route("**/reader.wasm", resolve, { times: 1 }));
  await paste(page, EXAMPLE_1);
  const route = await asked;
  await press(page, "#example-3");
  await route.continue();
  await shows(page, "#message", "The game changed while the text was being read");
  await shows(page, "#total", "totals 3 moves");
});

test("a text with more than one game says what was read", async () => {
  const page = await open(SMALL);
  const file = `import pytest\n\nCASES = [\n${"    (0, 0, [[1, 2], [2, 4]], 3),\n".repeat(500)}]`;
  await paste(page, file);
  await shows(page, "#total", "totals 3 moves");
  await shows(page, "#message", "Read game 1 of 500, at line 4: knight (0,0), 2 pawns, 50x50, Alice first.");

  const prose = "Try this one:\n0 0 [[7,7],[6,6]]\nTo move: Bob";
  await paste(page, prose);
  await shows(page, "#total", "totals 6 moves");
  await shows(page, "#message", "Read line 2: knight (0,0), 2 pawns, 50x50, Bob first. Undo");
  await paste(page, prose);
  await shows(page, "#message", "Bob first. That is the game on the board.");
});

test("a text's warnings are shown as text, and past 20 are counted", async () => {
  const page = await open(SMALL);
  await paste(page, "0 0 [[7,7],[6,6]]\nspawn = [[1,2],<b>[3,4]]");
  await shows(page, "#total", "totals 8 moves");
  await shows(page, "#message", "Warning: line 2, column 9: passed over `[[1,2],<b>[3,4]]`: expected kx and ky");

  await paste(page, `${EXAMPLE_1}\n${"spawn = [[1,2]]\n".repeat(23)}`);
  await shows(page, "#message", /line 21, column 9.*\sWarning: and 3 more/);
});

test("a site without its reader says so, and the rest of it works", async () => {
  const page = await open(SMALL);
  await page.route("**/reader.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  await paste(page, "1 1 [[0,0]]");
  await shows(page, "#message", "reader.wasm did not load");
  await shows(page, "#total", "totals 8 moves");
  await press(page, "#load");
  await shows(page, "#total", "totals 4 moves");
});

test("a bad text is pointed at, stays text, and changes nothing", async () => {
  const page = await open(`${SMALL}&mode=alice&played=1,0`);
  await paste(page, "1\r\n1\r\n[[0,0],[2.5,3]]");
  await shows(page, "#message", "Line 3, column 9: `2.5` is not a whole number");
  await press(page, "#load");
  await page.waitForSelector("#text:focus");
  assert.equal(
    await page.$eval("#text", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
    "2.5",
  );
  await page.keyboard.press("2");
  assert.equal(await page.textContent("#message"), "");
  await page.focus("#board");
  await paste(page, "kx,ky,positions\n1,2 <b>3</b> 4,[[0,0]]");
  await shows(page, "#message", "`2 <b>3</b> 4` is not a whole number");
  assert.equal(await hash(page), `${SMALL}&mode=alice&played=1,0`);
});

test("a copied game loads back with its board and first player", async () => {
  const link = "#board=8x9&first=bob&knight=0,2&pawns=1,1;2,2";
  const text = "kx = 0, ky = 2, positions = [[1,1],[2,2]], width = 8, height = 9, to_move = bob";
  const page = await open(link);
  await press(page, "#copy");
  await shows(page, "#message", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  await press(page, "#example-1");
  await page.keyboard.press("ControlOrMeta+v");
  await shows(page, "#message", "on 8x9, Bob first");
  assert.equal(await hash(page), link);

  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await press(page, "#copy");
  await shows(page, "#message", "selected for you to copy");
  assert.equal(await page.evaluate(() => String(getSelection())), text);
});
