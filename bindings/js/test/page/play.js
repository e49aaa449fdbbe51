// Playing and watching.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../cases.js";
import { FAR, focused, hash, linkTo, open, paste, press, shows, SMALL, touch } from "./browser.js";

const pawn = (number) => `#pawns button:nth-child(${number + 1})`;
const played = async (page) => /played=([\d,]*)/.exec(await hash(page))[1];
const logged = (page, count) =>
  page.waitForFunction((count) => document.getElementById("log").children.length === count, count);

test("the best line goes hop by hop", async () => {
  const page = await open(SMALL);
  await page.evaluate(() => {
    window.stops = new Set();
    const note = () =>
      window.stops.add(document.querySelector(".knight").parentNode.getAttribute("transform"));
    new MutationObserver(note).observe(document.getElementById("board"), { childList: true });
  });
  await page.click("#watch");
  await shows(page, "#total", "Game over: 8 moves, the same as best play.");
  assert.equal(await page.evaluate(() => window.stops.size), 1 + 8);
});

test("watching can be paused, stepped both ways and resumed", async () => {
  const page = await open(SMALL);
  await page.evaluate(() => window.hold());
  await press(page, "#watch", "#pause");
  await page.evaluate(() => window.release());
  for (const [button, line, count] of [
    ["#step", "1", 1],
    ["#step", "1,0", 2],
    ["#undo", "1", 1],
  ]) {
    await press(page, button);
    await logged(page, count);
    // Scores are worked out only when the page is at rest.
    await shows(page, pawn(2), /\) \d+$/);
    assert.equal(await played(page), line);
  }
  await page.reload();
  await shows(page, "#pause", "Resume");
  await press(page, "#pause");
  await shows(page, "#total", "Game over: 8 moves");
});

test("a mistake shows its cost, and a game ends with its total against best play", async () => {
  const page = await open(SMALL);
  await press(page, "#play-alice");
  await touch(page, 5, 5);
  await shows(page, "#message", "no pawn on (5, 5)");
  await touch(page, 1, 1);
  await shows(page, "#hint", "You took pawn 0 in 2 moves. A mistake: it cost 2 moves, and pawn 1 was best.");
  await shows(page, "#log", "Bob took pawn 1");
  await page.reload();
  await shows(page, "#log .mistake", "it cost 2 moves");
  await page.click(pawn(2));
  await shows(page, "#total", "Game over: 6 moves, 2 fewer than best play's 8.");
  await page.evaluate(() => (location.hash = "first=bob&knight=0,0&pawns=1,2;2,4&mode=bob&played=1,0"));
  await shows(page, "#total", "Game over: 3 moves, 1 more than best play's 2.");
});

test("Undo takes back the visitor's last capture, also while it is under way", async () => {
  const page = await open(`${FAR}&mode=alice&played=0,1`);
  await page.evaluate(() => window.hold());
  await press(page, pawn(2));
  await page.evaluate(() => window.tick());
  await press(page, pawn(3));
  await shows(page, "#message", "Wait for your turn");
  await press(page, "#undo");
  await page.evaluate(() => window.release());
  assert.equal(await played(page), "0,1");
  await press(page, "#undo");
  assert.equal(await played(page), "");
});

test("played moves survive a change of mode, and a restart can be undone", async () => {
  const page = await open(`${FAR}&mode=alice&played=0,1`);
  await page.evaluate(() => window.hold());
  for (const button of ["#watch", "#play-bob", "#edit"]) {
    await press(page, button);
    assert.equal(await played(page), "0,1");
  }
  await page.reload();
  await press(page, "#play-alice");
  await logged(page, 2);
  await press(page, "#restart");
  await shows(page, "#message", "Took back 2 captures");
  await logged(page, 0);
  await press(page, "#undo", "#edit", "#bob-first");
  await shows(page, "#message", "Dropped the 2 captures");
  await press(page, "#undo", "#play-bob");
  await shows(page, "#log", /^Alice took pawn 0.*Bob took pawn 1.*Alice took/);
});

test("the keyboard's focus survives each action", async () => {
  const page = await open(SMALL);
  for (const [id, selector, wanted] of [
    ["clear", "#total", "Place some pawns"],
    ["undo", "#total", "totals 8"],
    ["example-3", "#total", "totals 3"],
    ["load", "#message", "That is the game"],
    ["watch", "#total", "Game over"],
    ["restart", "#message", "Took back"],
    ["step", "#log", "Alice took"],
    ["step", "#total", "Game over"],
    ["play-alice", "#hint", "You took"],
    ["undo", "#hint", "You are Alice"],
    ["edit", "#set-up", "Width"],
    ["play-alice", "#hint", "You are Alice"],
  ]) {
    await press(page, `#${id}`);
    await shows(page, selector, wanted);
    assert.equal(await focused(page), id);
  }
  await press(page, pawn(1));
  await shows(page, "#total", "Game over");
  assert.equal(await focused(page), "Pawn 1 (2, 4) taken");
  // When the control itself goes, the board takes the focus.
  await paste(page, "1 1 [[0,0]]");
  await shows(page, "#total", "totals 4");
  assert.equal(await focused(page), "board");
  await page.focus("#clear");
  await page.goBack();
  await shows(page, "#total", "Game over");
  assert.equal(await focused(page), "board");
});

test("a 24-pawn search shows its bounds, and can be called off", async () => {
  const slow = readCases("large.txt").at(-3);
  const page = await open("");
  // Timers run only if the search gives way, so a timer that sees the bounds proves both.
  await page.evaluate((link) => {
    const timer = setInterval(() => {
      if (!/is \d+ to \d+/.test(document.getElementById("total").textContent)) return;
      clearInterval(timer);
      document.getElementById("example-1").click();
    });
    location.hash = link;
  }, linkTo(slow));
  await shows(page, "#total", "totals 4 moves");
  await press(page, "#undo");
  await shows(page, "#total", `totals ${slow.value} moves`);
  await shows(page, "#pawns", /^[^…]+$/);
  assert.deepEqual((await page.locator("#pawns b").allTextContents()).map(Number), slow.scores);
});
