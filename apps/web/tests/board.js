// The board and its view, on a desktop and on a phone both ways up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCases } from "../../../bindings/js/test/cases.js";
import {
  DESKTOP,
  FAR,
  hash,
  inView,
  linkTo,
  open,
  origin,
  PHONE,
  placeOf,
  press,
  reaches,
  screenshot,
  shows,
  SIDEWAYS,
  SMALL,
  touch,
} from "./browser.js";

const DEVICES = { desktop: DESKTOP, phone: PHONE, sideways: SIDEWAYS };
const PACKED = "#knight=30,30&pawns=31,30;32,30;33,30;31,31;32,31;33,31;31,32;32,32;33,32;37,37";
const CLUSTERS = "#knight=25,25&pawns=0,0;1,0;0,1;2,1;3,3;49,49;48,49;47,47;20,20;21,20;40,5;43,5";
const scored = (page) => shows(page, "#pawns", /^[^…]+$/);

test("a tap or click acts on the square under it, even beside a pawn on 50x50", async () => {
  for (const device of [DESKTOP, PHONE]) {
    const page = await open(FAR, device);
    for (const [x, y] of [
      [25.6, 25],
      [25, 24.4],
      [24.4, 25.6],
    ])
      await touch(page, x, y);
    assert.equal(await hash(page), `${FAR};26,25;25,24;24,26`);
    await touch(page, 25.4, 24.6);
    await shows(page, "#message", "Removed the pawn at (25, 25)");
    await page.mouse.move(0, 0);
    await shows(page, "#square", /^Square \(25, 25\)$/);
  }
});

test("a drag never edits", async () => {
  const page = await open(SMALL);
  const [x, y] = await placeOf(page, 5, 5);
  // To another square, within the square, and there and back.
  for (const path of [[100], [15], [100, 0]]) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const along of path) await page.mouse.move(x + along, y);
    await page.mouse.up();
    assert.equal(await hash(page), SMALL);
  }
  await touch(page, 5, 5);
  assert.equal(await hash(page), `${SMALL};5,5`);
});

test("a finger that drags does not edit either", async () => {
  const page = await open(SMALL, PHONE);
  const [x, y] = await placeOf(page, 4, 5);
  const screen = await page.context().newCDPSession(page);
  // The finger rests before it lifts, as a fling would swallow the next tap.
  const start = Date.now() / 1000;
  for (const [type, touchPoints, seconds] of [
    ["touchStart", [{ x, y }], 0],
    ["touchMove", [{ x: x + 40, y }], 0.1],
    ["touchEnd", [], 1],
  ])
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start - 1 + seconds });
  await page.mouse.click(...(await placeOf(page, 1, 6)));
  assert.equal(await hash(page), `${SMALL};1,6`);
});

test("a click that ends the typing of a size acts on the square that was pressed", async () => {
  const page = await open(SMALL);
  await page.fill("#width", "12");
  await touch(page, 5, 5);
  assert.equal(await hash(page), `${SMALL.replace("8x8", "12x8")};5,5`);
  await press(page, "#place-knight");
  await page.fill("#width", "8");
  await touch(page, 10, 5);
  await shows(page, "#message", "The knight at (10, 5) is off the board");
  assert.equal(await hash(page), `${SMALL};5,5`);
});

test("in play, a tap near a pawn takes the nearest", async () => {
  const link = `${FAR};28,25&mode=alice&played=`;
  const page = await open(link, PHONE);
  await page.evaluate(() => window.hold());
  await touch(page, 12, 12);
  await shows(page, "#message", "no pawn on (12, 12)");
  for (const [x, y, pawn] of [
    [26, 23, 3],
    [30, 24, 4],
    [0, 47, 1],
  ]) {
    await touch(page, x, y);
    await reaches(page, link + pawn);
    await page.goBack();
  }
});

test("in play, a tap on a label takes its pawn", async () => {
  const pawns = "20,5;37,30;13,20;40,23;34,35;45,28;28,46;40,45;24,48;26,40;28,21;49,38;13,14;19,30;46,37";
  const page = await open(`#knight=28,22&pawns=${pawns}&mode=alice`, PHONE);
  await scored(page);
  await page.evaluate(() => window.hold());
  const labels = await page.$$eval(".label", (all) =>
    all.map((label) => [parseInt(label.textContent), label.querySelector("rect").getBoundingClientRect().toJSON()]),
  );
  assert.ok(labels.some(([pawn]) => pawn === 11));
  for (const [pawn, { x, y, width, height }] of labels) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    assert.match(await hash(page), new RegExp(`played=${pawn}$`));
    await press(page, "#undo");
    await scored(page);
  }
});

test("in play, a tap on a taken pawn, the knight or an axis, or near a pawn out of sight, takes nothing", async () => {
  const link = "#board=50x50&first=alice&knight=49,0&pawns=25,25;26,25;28,25;0,47;49,49&mode=alice&played=0,2&scores=hidden";
  const page = await open(link, PHONE);
  for (const square of [[25, 25], [28, 25], [-1.5, 47]]) await touch(page, ...square);
  assert.equal(await hash(page), link);

  await press(page, "#zoom-in", "#zoom-in");
  const [x] = await placeOf(page, 26, 25);
  const view = await page.locator("#viewport").boundingBox();
  await page.$eval("#viewport", (viewport, by) => viewport.scrollBy(by, 0), x - (view.x + view.width) - 10);
  await touch(page, 24.6, 26);
  await shows(page, "#message", "no pawn on (25, 26)");
  assert.equal(await hash(page), link);
});

test("a loaded game is fitted, and + and − are disabled where they do nothing", async () => {
  const page = await open("", PHONE);
  const size = async () => (await page.locator("#board").boundingBox()).width;
  const fitted = await size();
  for (const [button, other] of [
    ["#zoom-in", "#zoom-out"],
    ["#zoom-out", "#zoom-in"],
  ]) {
    await press(page, ...Array(6).fill(button));
    assert.equal(await page.getAttribute(button, "aria-disabled"), "true");
    assert.equal(await page.getAttribute(other, "aria-disabled"), "false");
    await page.$eval("#viewport", (viewport) => viewport.scrollTo(9999, 0));
    await press(page, "#example-2");
    assert.equal(await size(), fitted);
    assert.ok(await page.evaluate(inView, ".pawn, .knight"));
  }
});

test("the view follows the keyboard's square, and keeps the pieces too until it is zoomed", async () => {
  const page = await open(PACKED);
  for (let count = 0; count < 4; count++) await page.press("#board", "Shift+ArrowLeft");
  await shows(page, "#square", "(10, 30)");
  assert.ok(await page.evaluate(inView, ".pawn, .knight, .cursor"));

  await press(page, "#zoom-in", "#zoom-in");
  for (const key of ["Enter", "ArrowUp", "k"]) {
    await page.$eval("#viewport", (viewport) => viewport.scrollTo(9999, 9999));
    assert.equal(await page.evaluate(inView, ".cursor"), false);
    await page.press("#board", key);
    assert.ok(await page.evaluate(inView, ".cursor"), key);
  }
  assert.match(await hash(page), /knight=10,31.*;10,30$/);
});

test("the board holds still for a whole game, with every route in sight", async () => {
  const page = await open("#knight=20,20&pawns=21,20;22,20;23,21;22,22&mode=paused", SIDEWAYS);
  await page.evaluate(`{
    window.seen = [];
    const note = () => window.seen.push((${inView})(".pawn, .knight"));
    new MutationObserver(note).observe(document.getElementById("board"), { childList: true });
  }`);
  const size = async () => (await page.locator("#board").boundingBox()).width;
  const framed = await size();
  await press(page, "#pause");
  await shows(page, "#total", "Game over");
  assert.deepEqual(new Set(await page.evaluate(() => window.seen)), new Set([true]));
  assert.equal(await size(), framed);
});

test("a small board is shown whole", async () => {
  for (const device of [PHONE, SIDEWAYS]) {
    const page = await open(SMALL, device);
    assert.ok(await page.evaluate(inView, "#board"));
  }
});

test("the axes number the squares, and stay in sight when zoomed", async () => {
  const page = await open("#knight=30,20&pawns=32,21", PHONE);
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);
  await page.waitForFunction(inView, ".pawn");
  const [pawn, column, row] = await page.evaluate(() => {
    const tick = (id, number) =>
      [...document.getElementById(id).children].find((text) => text.textContent === number);
    const found = [document.querySelector(".pawn"), tick("x-axis", "32"), tick("y-axis", "21")];
    return found.map((each) => each.getBoundingClientRect().toJSON());
  });
  const view = await page.locator("#viewport").boundingBox();
  assert.ok(
    Math.abs(middle(column)[0] - middle(pawn)[0]) <= 2 && Math.abs(middle(row)[1] - middle(pawn)[1]) <= 2,
  );
  assert.ok(column.bottom <= view.y + view.height && row.left >= view.x);
});

test("the pieces stay in view after a resize or a rotation", async () => {
  const page = await open(PACKED, PHONE);
  for (const [link, devices] of [
    [PACKED, [SIDEWAYS, DESKTOP, PHONE]],
    [FAR, [SIDEWAYS, PHONE]],
  ]) {
    await page.goto(origin + link);
    for (const { viewport } of devices) {
      await page.evaluate(() => [1, 2, 3].forEach(() => document.getElementById("zoom-in").click()));
      await page.setViewportSize(viewport);
      await page.waitForFunction(inView, ".pawn, .knight");
    }
  }
});

test("a zoomed view follows the knight", async () => {
  const page = await open(FAR, PHONE);
  await press(page, "#zoom-in", "#zoom-in", "#zoom-in");
  assert.equal(await page.evaluate(inView, ".pawn"), false);
  await page.evaluate(`{
    window.seen = [];
    const note = () => window.seen.push((${inView})(".knight"));
    new MutationObserver(note).observe(document.getElementById("board"), { childList: true });
  }`);
  await press(page, "#watch");
  await shows(page, "#total", "Game over");
  assert.deepEqual(new Set(await page.evaluate(() => window.seen)), new Set([true]));
  await press(page, "#fit");
  await page.waitForFunction(inView, ".pawn, .knight");
});

test("scores never run together or cover another pawn, at any zoom", async () => {
  const [spread] = readCases("fifteen.txt");
  /** Runs in the page: how many labels there are, and how many boxes each touches, its own included. */
  function touches() {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const meet = (a, b, gap) =>
      a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom + gap && b.top < a.bottom + gap;
    const [labels, pawns] = [boxes(".label rect"), boxes(".pawn")];
    return labels.map((label) =>
      Math.max(
        labels.filter((other) => meet(label, other, 1)).length,
        pawns.filter((pawn) => meet(label, pawn, 0)).length,
      ),
    );
  }
  for (const [name, device] of Object.entries(DEVICES)) {
    const page = await open("", device);
    for (const [game, link, count] of [
      ["small", SMALL, 3],
      ["packed", PACKED, 10],
      ["spread", linkTo(spread)],
      ["clusters", CLUSTERS],
    ]) {
      await page.goto(origin + link);
      await shows(page, "#pawns button:last-child", `(${link.split(";").at(-1).replace(",", ", ")})`);
      await scored(page);
      await screenshot(page, `${name}-${game}`);
      const zooms =
        await page.evaluate(`["fit", "zoom-out", "zoom-out", "fit", "zoom-in", "zoom-in", "zoom-in"].map((id) => {
        document.getElementById(id).click();
        return (${touches})();
      })`);
      assert.deepEqual(new Set(zooms.flat()), new Set([1]), `${name}, ${game}`);
      if (count) assert.equal(zooms[0].length, count);
      assert.ok(
        await page.evaluate((width) => document.documentElement.scrollWidth <= width, device.viewport.width),
      );
    }
  }
});
