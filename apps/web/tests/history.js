// Back, Forward and Undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../../../bindings/js/test/cases.js";
import { CORNER, FAR, hash, linkTo, open, origin, paste, pawn, press, reaches, shows, SMALL, touch } from "./browser.js";

/** The tab is shared, so the length of its history is no measure. */
const entries = (page) => page.evaluate(() => window.navigation.entries().length);

test("Back and Forward load any address, a bad link's too", async () => {
  const page = await open("?knight=0,2&pawns=1,1;99,2");
  await press(page, "#example-2");
  await page.goBack();
  await shows(page, "#message", "(99, 2) is off the board");
  await shows(page, "#total", "Place some pawns");
  await page.goForward();
  await shows(page, "#total", "totals 8 moves");
  assert.equal(await page.textContent("#message"), "");
});

test("a bad link or a plain anchor is no step, and loses none", async () => {
  const page = await open(SMALL);
  await page.goto(`${origin}#rules`);
  await reaches(page, SMALL);
  await page.goto(`${origin}#knight=0,0&pawns=99,2`);
  await page.reload();
  await shows(page, "#message", "off the board");
  await page.goto(origin + CORNER);
  await shows(page, "#pawns", "(6, 6)");
  await press(page, "#undo");
  await reaches(page, SMALL);
});

test("Undo and Back go through the same steps, also after a reload", async () => {
  const page = await open(SMALL);
  const steps = [];
  for (const [act, selector, text] of [
    [() => touch(page, 5, 5), "#pawns", "Pawn 3"],
    [() => press(page, "#play-alice"), "#hint", "You are Alice"],
    [() => press(page, pawn(0)), "#hint", "Bob took"],
    [() => press(page, "#watch"), "#total", "Game over"],
    [() => press(page, "#play-bob"), "#log", /^Alice took[^.]*\.$/],
    [() => press(page, "#edit"), "#hint", "Play goes on"],
    [() => page.goto(`${origin}${CORNER}&mode=alice&played=0,1`), "#total", "Game over"],
    [() => press(page, "#restart"), "#message", "Took back"],
    [() => paste(page, origin + FAR), "#message", "New game"],
  ]) {
    steps.unshift(await hash(page));
    await act();
    await shows(page, selector, text);
  }
  await page.reload();
  for (const back of [() => page.goBack(), () => press(page, "#undo")]) {
    await page.evaluate(() => window.navigation.traverseTo(window.navigation.entries().at(-1).key).finished);
    for (const step of steps) {
      await back();
      await reaches(page, step);
    }
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  }
});

test("each of several quick presses of Undo counts, and none leaves the page", async () => {
  const page = await open(SMALL);
  await press(page, "#example-1", "#example-3");
  await page.evaluate(() => [1, 2, 3, 4].forEach(() => document.getElementById("undo").click()));
  await reaches(page, SMALL);
  await press(page, "#bob-first");
  await shows(page, "#total", "Bob to move");
});

test("Undo reaches the first of more steps than a browser keeps", async () => {
  const page = await open(SMALL);
  const click = (id, times) =>
    page.$eval(id, (button, times) => [...Array(times)].forEach(() => button.click()), times);
  await click("#bob-first", 121);
  await click("#undo", 120);
  await shows(page, "#total", "Bob to move");
  await click("#undo", 2);
  await reaches(page, SMALL);
  await press(page, "#example-1", "#undo");
  await reaches(page, SMALL);
});

test("the page goes on while the browser refuses to write, and then the address catches up", async () => {
  for (const refusal of ["throw new DOMException('Too many writes', 'SecurityError')", "return"]) {
    const page = await open(SMALL);
    await page.evaluate(`history.pushState = history.replaceState = () => { ${refusal} }; undefined`);
    await press(page, "#example-1", "#undo", "#watch");
    await shows(page, "#total", "Game over: 8 moves");
    assert.equal(await hash(page), SMALL);
    await page.evaluate(() => delete history.pushState && delete history.replaceState);
    await reaches(page, `${SMALL}&mode=watch&played=1,0,2`);
    await page.goBack();
    await shows(page, "#set-up", "Width");
  }
});

test("every Undo changes something", async () => {
  const page = await open(SMALL);
  await press(page, "#bob-first");
  for (const key of ["ArrowDown", "ArrowUp"]) await page.press("#width", key);
  await press(page, "#undo");
  await reaches(page, SMALL);

  await press(page, "#play-bob");
  await reaches(page, `${SMALL}&mode=bob&played=1`);
  await press(page, "#restart");
  await reaches(page, `${SMALL}&mode=bob&played=1`);
  await press(page, "#undo");
  await reaches(page, SMALL);
});

test("a watched game is one entry, however it is paused and stepped", async () => {
  const page = await open(SMALL);
  await page.evaluate(() => window.hold());
  await press(page, "#watch", "#pause", "#step", "#step", "#step-back", "#pause");
  await page.evaluate(() => window.release());
  await reaches(page, `${SMALL}&mode=watch&played=1,0,2`);
  assert.equal(await entries(page), 2);
  await press(page, "#undo");
  await reaches(page, SMALL);
});

test("a capture that falls due as the visitor goes Back leaves both entries whole", async () => {
  const [game] = readCases("fifteen.txt");
  const page = await open(linkTo(game));
  const setUp = await hash(page);
  const justAfterBack = () => (history.back(), window.tick());
  const asBackArrives = () => (history.back(), addEventListener("popstate", window.tick, { once: true }));
  await page.evaluate(() => window.hold());
  for (const goBack of [justAfterBack, asBackArrives]) {
    await press(page, "#watch");
    await page.waitForFunction(() => window.waiting.length > 0);
    await page.evaluate(goBack);
    await shows(page, "#set-up", "Width");
    await page.evaluate(() => window.tick());
    assert.equal(await hash(page), setUp);
  }
  await page.goForward();
  await page.evaluate(() => window.release());
  await shows(page, "#log", "Alice took");
  assert.equal(await entries(page), 2);
});

test("a key that is held makes one step", async () => {
  const page = await open(SMALL);
  await page.press("#board", "ArrowUp");
  for (let count = 0; count < 4; count++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.equal(await hash(page), `${SMALL};0,3`);
  assert.equal(await entries(page), 2);
});

test("sizes that are tried in a row are one entry, and cost only what the last one must", async () => {
  const start = `${CORNER}&mode=edit&played=1`;
  const page = await open(start);
  const tick = async (side, ...keys) => {
    for (const key of keys) await page.press(side, `Arrow${key}`);
  };
  await tick("#width", "Down", "Down", "Down");
  await shows(page, "#message", "Removed the pawns at (7, 7), (6, 6). Dropped the 1 capture");
  await tick("#height", "Down");
  await tick("#width", "Up", "Up", "Up");
  await shows(page, "#message", "Removed the pawn at (7, 7).");
  await tick("#height", "Up");
  assert.equal(await hash(page), start);
  assert.equal(await page.textContent("#message"), "");
  assert.equal(await entries(page), 2);

  // Any other step ends the run.
  await press(page, "#bob-first");
  await tick("#width", "Up");
  assert.equal(await entries(page), 4);
});

test("hidden scores stay hidden after a reload and after Back, but not for a new link", async () => {
  const page = await open(SMALL);
  await press(page, "#play-alice", "#show-scores");
  const back = () => page.goBack().then(() => shows(page, "#set-up", "Width"));
  for (const leave of [() => page.reload(), back, () => page.reload()]) {
    await leave();
    await shows(page, "#total", "totals 8 moves");
    await shows(page, "#pawns", /^Pawn 0 \(1, 1\) Pawn 1 \(2, 2\) Pawn 2 \(3, 3\) $/);
    assert.equal(await page.locator(".label, .best").count(), 0);
  }
  await page.goto(origin + SMALL);
  await shows(page, "#pawns .best", "Pawn 1 (2, 2) 8");
});
