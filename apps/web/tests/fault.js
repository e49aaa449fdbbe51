// The page, with a library in which .ci/test-faults has planted a fault for any position with 3 pawns left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORNER, errors, FAR, open, paste, press, shows, SMALL } from "./browser.js";

async function showsFault(page) {
  await shows(page, "#total", "There is no total: a fault in the library.");
  assert.doesNotMatch(await page.innerText("body"), /65535|NaN|undefined|-\d/);
  for (const { message } of errors.splice(0)) assert.equal(message, "a fault in the library");
}

test("a fault takes the place of the total, until another game is loaded", async () => {
  const page = await open(SMALL);
  await showsFault(page);
  await paste(page, "1 1 [[0,0]]");
  await shows(page, "#total", "totals 4 moves");
});

test("so does a fault in the scores", async () => {
  await showsFault(await open(FAR));
});

test("so does a fault in a game that is watched", async () => {
  const page = await open(`${FAR}&scores=hidden`);
  await shows(page, "#total", "Best play totals");
  await press(page, "#watch");
  await showsFault(page);
});

test("so does a fault in a pasted game", async () => {
  const page = await open(CORNER);
  await paste(page, "0 2 [[1,1],[2,2],[3,3]]");
  await showsFault(page);
});
