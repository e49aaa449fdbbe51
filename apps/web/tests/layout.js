// What is on the screen together, and that it holds still.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../../../bindings/js/test/cases.js";
import {
  DESKTOP,
  FAR,
  linkTo,
  open,
  origin,
  paste,
  pawn,
  PHONE,
  press,
  screenshot,
  shows,
  SIDEWAYS,
} from "./browser.js";

const MAIN = "#viewport, #bar, #total, #message:not(:empty), #hint, #modes button, #undo";
const [GAME] = readCases("fifteen.txt");
const FINISHED = `${linkTo(GAME)}&mode=bob&played=${[...GAME.pawns.keys()]}`;

/** Where each thing that is on show lies. Each must be wholly on the screen, and hold all its text. */
async function places(page, selector) {
  const found = await page.$$eval(selector, (all) =>
    all
      .filter((each) => each.checkVisibility())
      .map((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const overflows = each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth;
        const fits = each.id === "viewport" || !overflows;
        return { text: each.textContent, isWhole: isOnScreen && fits, place: [left, top, right, bottom] };
      }),
  );
  for (const { text, isWhole } of found) assert.ok(isWhole, text);
  return found.map(({ place }) => place);
}

test("the board, the words and the main buttons are in view together, and stay put", async () => {
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, sideways: SIDEWAYS })) {
    const page = await open(linkTo(GAME), device);
    const start = await places(page, MAIN);
    for (const [act, selector, text] of [
      [() => paste(page, "a text that is no game"), "#message", "expected a game"],
      [() => press(page, "#copy"), "#message", "Copied"],
      [() => press(page, "#play-alice", pawn(10)), "#hint", /A mistake.*Bob took/],
      [() => screenshot(page, `${name}-play`), "#total", "to come"],
      [() => page.evaluate(() => window.hold()).then(() => press(page, "#watch", "#pause")), "#hint", "Paused"],
      [() => screenshot(page, `${name}-paused`), "#pause", "Resume"],
      [() => page.goto(origin + FINISHED), "#total", "best play's"],
      [() => paste(page, "1 1 [[0,0]]"), "#message", "Dropped the 15 captures"],
    ]) {
      await act();
      await shows(page, selector, text);
      assert.deepEqual(await places(page, MAIN), start, `${name}: ${text}`);
      await places(page, "#moves > *");
    }
    const { width, height } = device.viewport;
    assert.deepEqual(await page.$eval("html", (html) => [html.scrollWidth, html.scrollHeight]), [width, height]);
  }
});

test("a game that is tapped out from the list ends with its verdict in view", async () => {
  for (const device of [PHONE, SIDEWAYS]) {
    const page = await open(`${FAR};9,30;30,9;40,40;12,3&mode=alice`, device);
    const start = await places(page, MAIN);
    for (let turn = 2; turn <= 8; turn += 2) {
      await page.locator("#pawns button:not(.taken)").last().tap();
      await shows(page, `#log li:nth-child(${turn})`, "Bob took");
      assert.deepEqual(await places(page, MAIN), start);
    }
    await shows(page, "#total", /^Game over: .* best play/);
    assert.deepEqual(await places(page, MAIN), start);
  }
});

test("a control that is tapped stays under the finger", async () => {
  for (const device of [PHONE, SIDEWAYS]) {
    const page = await open(`${linkTo(GAME)}&mode=alice`, device);
    for (const [control, selector, text, prepare] of [
      [pawn(14), "#hint", /Alice took pawn 14.*Bob took/],
      [pawn(14), "#message", "already taken"],
      ["#load", "#message", "New game", () => page.fill("#text", "1 1 [[0,0]]")],
      ["#random", "#message", "12 pawns"],
    ]) {
      await prepare?.();
      await page.$eval(control, (control) => control.scrollIntoView({ block: "center" }));
      const main = await places(page, MAIN);
      const [[left, top]] = await places(page, control);
      await page.touchscreen.tap(left + 20, top + 20);
      await shows(page, selector, text);
      assert.deepEqual(await places(page, MAIN), main, control);
      // A scrolled panel comes to rest on a whole pixel.
      const [[leftNow, topNow]] = await places(page, control);
      assert.ok(Math.hypot(leftNow - left, topNow - top) <= 1, control);
    }
  }
});

test("with large text, the buttons wrap and stay on a phone's screen", async () => {
  for (const mode of ["edit", "paused"]) {
    const page = await open(`${FAR}&mode=${mode}`, PHONE);
    await page.evaluate(() => (document.documentElement.style.fontSize = "30px"));
    const rights = await page.$$eval("#bar button, #modes *, #moves *", (all) =>
      all.map((each) => each.getBoundingClientRect().left + each.scrollWidth),
    );
    assert.ok(Math.max(...rights) <= PHONE.viewport.width, String(rights));
  }
});
