// Playing and watching.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../../../bindings/js/test/cases.js";
import { total } from "../site/words.js";
import { FAR, focused, hash, linkTo, open, paste, pawn, press, reaches, shows, SMALL, touch } from "./browser.js";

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
    ["#step-back", "1", 1],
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
  await touch(page, 0, 2);
  await shows(page, "#message", "That is the knight");
  await touch(page, 1, 1);
  await shows(page, "#hint", "Alice took pawn 0 in 2 moves. A mistake: it cost 2 moves, and pawn 1 was best.");
  await shows(page, "#hint", "was best. Bob took pawn 1 in 2 moves.");
  await page.reload();
  await shows(page, "#hint", "Alice took pawn 0");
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
  await reaches(page, `${FAR}&mode=alice&played=0,1`);
  await page.evaluate(() => window.release());
  // The link's own captures have no entries to go back to.
  await press(page, "#undo");
  await reaches(page, `${FAR}&mode=alice&played=`);
});

test("“Wait for your turn” goes when the turn comes", async () => {
  const page = await open(`${SMALL}&mode=alice`);
  await page.evaluate(() => window.hold());
  await press(page, pawn(1), pawn(2));
  await shows(page, "#message", "Wait for your turn");
  await shows(page, "#total", "Alice is taking pawn 1.");
  await page.evaluate(() => window.release());
  await logged(page, 2);
  assert.equal(await page.textContent("#message"), "");
});

test("a word about taking pawns gives way to the game that is watched", async () => {
  const page = await open(`${SMALL}&mode=paused`);
  await page.evaluate(() => window.hold());
  await press(page, "#pause", pawn(0));
  await shows(page, "#message", "To take pawns yourself");
  await page.evaluate(() => window.release());
  await shows(page, "#total", "Game over");
  assert.equal(await page.textContent("#message"), "");
});

test("at the end of a game Pause is disabled, and Play starts it again", async () => {
  const page = await open(`${SMALL}&mode=watch`);
  await shows(page, "#total", "Game over");
  await press(page, "#pause");
  await shows(page, "#pause[aria-disabled=true]", "Pause");
  await press(page, "#play-alice");
  await reaches(page, `${SMALL}&mode=alice&played=`);
});

test("bounds that have met are one number", () => {
  const scene = (upper) => ({ game: { pawns: [[1, 1]] }, now: { solved: false, lower: 292, upper } });
  assert.equal(total(scene(292)), "Thinking: the total is 292.");
  assert.equal(total(scene(294)), "Thinking: the total is 292 to 294.");
});

test("each capture is named for the side that made it", async () => {
  const page = await open(`${SMALL}&mode=paused`);
  await press(page, "#step", "#step", "#play-alice");
  await shows(page, "#hint", /^Alice took pawn 1 in 2 moves. Bob took pawn 0 in 2 moves.$/);
  await press(page, "#play-bob");
  await shows(page, "#hint", /^Bob took pawn 0 in 2 moves. Alice took pawn 2 in 4 moves.$/);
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
  await press(page, "#undo");
  await logged(page, 2);
  await press(page, "#edit");
  await shows(page, "#hint", "Play goes on after 2 captures");
  await press(page, "#bob-first");
  await shows(page, "#message", "Dropped the 2 captures");
  await press(page, "#undo");
  await reaches(page, `${FAR}&mode=edit&played=0,1`);
  await press(page, "#play-bob");
  await shows(page, "#log", /^Alice took pawn 0.*Bob took pawn 1.*Alice took/);
});

test("the keyboard's focus survives each action", async () => {
  const page = await open(SMALL);
  for (const [id, selector, wanted] of [
    ["clear", "#total", "Place some pawns"],
    ["undo", "#total", "totals 8"],
    ["example-3", "#total", "totals 3"],
    ["copy", "#message", "Copied"],
    ["watch", "#total", "Game over"],
    ["restart", "#message", "Took back"],
    ["step", "#log", "Alice took"],
    ["step", "#total", "Game over"],
    ["step-back", "#total", "to come"],
    ["restart", "#message", "Took back"],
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

test("“Thinking” shows for as long as a score or an earlier position is not known", async () => {
  const link = linkTo(readCases("fifteen.txt")[0]);
  const page = await open("");
  await page.evaluate(() => {
    window.seen = new Set();
    const has = (id, text) => document.getElementById(id).textContent.includes(text);
    const note = () => {
      if (has("total", "totals")) window.seen.add(`${has("pawns", "…")} ${has("total", "Thinking")}`);
    };
    new MutationObserver(note).observe(document.getElementById("panel"), { childList: true, subtree: true });
  });
  const seenAt = async (link) => {
    await page.evaluate((link) => (window.seen.clear(), (location.hash = link)), link);
    await shows(page, "#total", "to move");
    return page.evaluate(() => [...window.seen]);
  };
  assert.deepEqual(await seenAt(link), ["true true", "false false"]);
  const later = `${link}&first=bob&mode=paused&played=0,1,2,3,4,5,6,7,8,9,10,11&scores=hidden`;
  assert.deepEqual(await seenAt(later), ["false true", "false false"]);
});

test("“Thinking” shows while the computer looks for its capture", async () => {
  const page = await open("");
  const link = `${linkTo(readCases("large.txt").at(-3))}&mode=watch`;
  // Each wait of no length is a search that gives way.
  await page.evaluate((link) => {
    const setTimeout = window.setTimeout;
    window.seen = new Set();
    window.setTimeout = (wake, ms) => {
      if (ms === 0) window.seen.add(document.getElementById("total").textContent.includes("Thinking"));
      return setTimeout(wake, ms);
    };
    location.hash = link;
  }, link);
  await shows(page, "#log li:nth-child(3)", "Alice took");
  assert.deepEqual(await page.evaluate(() => [...window.seen]), [true]);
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
