// Setting a game up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, enter, hash, open, PHONE, press, reaches, shows, SMALL, touch } from "./browser.js";

test("the three examples, with each pawn's square and score", async () => {
  const page = await open("");
  for (const [example, value] of [
    [1, 4],
    [3, 3],
    [2, 8],
  ]) {
    await page.click(`#example-${example}`);
    await shows(page, "#total", `totals ${value} moves`);
  }
  await shows(page, "#pawns", "Pawn 0 (1, 1) 6Pawn 1 (2, 2) 8Pawn 2 (3, 3) 6");
});

test("mouse, touch and keyboard place pieces, and the address keeps them", async () => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await open("#board=8x8&knight=0,0&pawns=5,5", device);
    await touch(page, 2, 4);
    await shows(page, "#square", "Square (2, 4): pawn 1");
    await touch(page, 5, 5);
    await shows(page, "#message", "Removed the pawn at (5, 5).");
    await press(page, "#place-knight");
    await touch(page, 3, 0);
    await press(page, "#place-pawns");
    for (const key of ["ArrowUp", "Enter", "ArrowRight", "k"]) await page.press("#board", key);
    await shows(page, "#square", "Square (4, 1): the knight");
    assert.equal(await hash(page), "#board=8x8&first=alice&knight=4,1&pawns=2,4;3,1");
    await page.reload();
    await shows(page, "#total", "totals 5 moves");
  }
});

test("an edit says what it took away, and can be undone", async () => {
  const start = "#board=50x50&first=alice&knight=40,40&pawns=1,1;30,30;9,40";
  const page = await open(start);
  for (const [change, message] of [
    [
      () => enter(page, "#width", "10"),
      "Removed the pawns at (30, 30), (9, 40). Moved the knight from (40, 40) to (9, 40).",
    ],
    [() => enter(page, "#height", "35"), "Removed the pawn at (9, 40)."],
    [() => press(page, "#place-knight").then(() => touch(page, 30, 30)), "Removed the pawn at (30, 30)."],
    [() => press(page, "#clear"), "Removed the pawns at (1, 1), (30, 30), (9, 40)."],
    [() => press(page, "#random"), "and 12 pawns on 50x50"],
    [() => press(page, "#example-1"), "New game"],
  ]) {
    await change();
    await shows(page, "#message", message);
    assert.notEqual(await hash(page), start);
    await press(page, "#undo");
    await reaches(page, start);
    assert.equal(await page.inputValue("#width"), "50");
  }
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");

  // The click that ends the typing is an action too.
  await page.fill("#width", "35");
  await page.click("#play-alice");
  await shows(page, "#message", "Moved the knight");
});

test("a size that is being typed outlasts a redraw", async () => {
  const page = await open(SMALL);
  await press(page, "#bob-first");
  await page.fill("#width", "2");
  await page.goBack();
  await shows(page, "#total", "Alice to move");
  assert.equal(await page.inputValue("#width"), "2");
});

test("an edit against the rules says why, and changes nothing", async () => {
  const page = await open(SMALL);
  for (const [change, message] of [
    [() => enter(page, "#width", "4"), "width must be 5 to 50"],
    [() => enter(page, "#height", ""), "height must be 5 to 50"],
    [() => touch(page, 0, 2), "A pawn cannot share (0, 2) with the knight."],
    [() => page.fill("#count", "25").then(() => press(page, "#random")), "1 to 24 pawns"],
  ]) {
    await change();
    await shows(page, "#message", message);
    assert.equal(await hash(page), SMALL);
  }
  for (const side of ["#width", "#height"]) await enter(page, side, "5");
  await page.fill("#count", "24");
  await press(page, "#bob-first", "#random");
  assert.match(await hash(page), /board=5x5&first=bob.*pawns=(\d,\d;){23}\d,\d$/);
});
