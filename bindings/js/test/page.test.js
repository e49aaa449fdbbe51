// The page in examples/web, in headless Chromium. SCREENSHOTS names a folder to keep pictures in.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { readCases } from "./cases.js";

const DESKTOP = { viewport: { width: 1200, height: 860 } };
const PHONE = { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
let server, browser, origin;

before(async () => {
  const serve = fileURLToPath(new URL("../../../examples/web/serve.js", import.meta.url));
  server = spawn(process.execPath, [serve, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  [origin] = String(await once(server.stdout, "data")).match(/http\S+/);
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
});

after(async () => {
  server.kill();
  await browser?.close();
});

async function open(t, hash, device = DESKTOP) {
  const page = await browser.newPage(device);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.goto(origin + hash);
  return page;
}

const hashOf = ({ kx, ky, pawns }) => `#knight=${kx},${ky}&pawns=${pawns.join(";")}`;
const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor({ timeout: 60_000 });
const screenshot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

/** The middle of a square of an 8x8 board. */
async function spot(page, x, y) {
  const cell = (await page.locator("#board").boundingBox()).width / 8;
  return { position: { x: (x + 0.5) * cell, y: (7.5 - y) * cell } };
}

test("the three examples, and the best line hop by hop", async (t) => {
  const page = await open(t, "");
  for (const [example, value] of [
    [1, 4],
    [3, 3],
    [2, 8],
  ]) {
    await page.click(`#example-${example}`);
    await shows(page, "#total", `totals ${value} moves`);
  }
  await shows(page, "#scores", "Pawn 0: 6Pawn 1: 8Pawn 2: 6");
  await screenshot(page, "example");
  await page.evaluate(() => {
    window.stops = new Set();
    const note = () =>
      window.stops.add(document.querySelector(".knight").parentNode.getAttribute("transform"));
    new MutationObserver(note).observe(document.getElementById("board"), { childList: true });
  });
  await page.click("#watch");
  await shows(page, "#total", "Game over: 8 moves");
  assert.equal(await page.evaluate(() => window.stops.size), 1 + 8);
});

test("mouse, touch and keyboard place pieces, and the URL keeps them", async (t) => {
  for (const [device, press] of [
    [DESKTOP, "click"],
    [PHONE, "tap"],
  ]) {
    const page = await open(t, "#board=8x8&knight=0,0&pawns=5,5", device);
    for (const [x, y] of [
      [2, 4],
      [5, 5],
    ])
      await page[press]("#board", await spot(page, x, y));
    await page[press]("#place-knight");
    await page[press]("#board", await spot(page, 3, 0));
    await page.getByLabel("pawns", { exact: true }).check();
    for (const key of ["ArrowUp", "Enter", "ArrowRight", "k"]) await page.press("#board", key);
    assert.equal(new URL(page.url()).hash, "#board=8x8&first=alice&knight=4,1&pawns=2,4;3,1");
    await page.reload();
    await shows(page, "#total", "totals 5 moves");
  }
});

test("any board size, and random games", async (t) => {
  const page = await open(t, "#knight=40,40&pawns=1,1;30,30");
  for (const [id, value] of [
    ["#width", "5"],
    ["#height", "5"],
    ["#count", "24"],
  ])
    await page.fill(id, value);
  await page.click("#random");
  assert.match(page.url(), /board=5x5.*pawns=(\d,\d;){23}\d,\d$/);
  await page.fill("#width", "4");
  await page.press("#width", "Tab");
  await shows(page, "#message", "5 to 50");
  for (const earlier of [/5x5&.*pawns=1,1$/, /5x50/, /50x50.*pawns=1,1;30,30$/]) {
    await page.evaluate(() => history.back());
    await page.waitForURL(earlier);
  }
  await page.uncheck("#show-scores");
  await shows(page, "#scores", /^Pawn 0Pawn 1$/);
});

test("a mistake shows its cost, and can be undone", async (t) => {
  const page = await open(t, "#board=8x8&knight=0,2&pawns=1,1;2,2;3,3");
  await page.click("#play-alice");
  await page.click("#board", await spot(page, 1, 1));
  await shows(page, "#log .mistake", "it cost 2 moves, and pawn 1 was best");
  await shows(page, "#verdict", "it cost 2 moves");
  await shows(page, "#log", "Bob took");
  await page.reload();
  await shows(page, "#log .mistake", "it cost 2 moves");
  await page.click("#undo");
  await shows(page, "#total", "totals 8 moves. Alice");
  await page.click("#play-bob");
  await shows(page, "#log", "Alice took pawn 1");
  await page.click("#scores >> text=Pawn 2");
  await shows(page, "#total", "Game over: 8 moves");
});

test("a bad URL gives a message", async (t) => {
  const page = await open(t, "#knight=0,0&pawns=1,1;1,1");
  await shows(page, "#message", "pawn 1: a pawn is on the same square");
  await shows(page, "#total", "totals 8 moves");
  for (const [hash, message] of [
    ["#knight=1.5,0&pawns=", "knight=0,2"],
    ["#knight=0,0&pawns=4294967297,1", "pawn 0: x is out of range"],
    ["#knight=0,0&pawns=1,1&mode=bob&played=0,0", "no such pawn"],
    ["#knight=0,0&pawns=&<b>=1", '"<b>" is not a part'],
  ]) {
    await page.goto(origin + hash);
    await shows(page, "#message", message);
  }
});

test("a 24-pawn search shows its bounds, and can be called off", async (t) => {
  const slow = readCases("large.txt").at(-3);
  const page = await open(t, "");
  // Timers run only if the search gives way, so a timer that sees the bounds proves both.
  await page.evaluate((hash) => {
    setInterval(
      () => (window.sawBounds ||= /is \d+ to \d+/.test(document.getElementById("total").textContent)),
    );
    location.hash = hash;
  }, hashOf(slow));
  await shows(page, "#total", `totals ${slow.value} moves`);
  assert.ok(await page.evaluate(() => window.sawBounds));
  await page.click("#example-1");
  await shows(page, "#total", "totals 4 moves");
});

test("50x50 fits a desktop and a phone", async (t) => {
  const [game] = readCases("fifteen.txt");
  for (const [name, device] of [
    ["desktop", DESKTOP],
    ["phone", PHONE],
  ]) {
    const page = await open(t, `${hashOf(game)}&mode=alice&played=8,9,5,10`, device);
    await shows(page, "#scores", /Pawn 14: \d+/);
    assert.ok(
      await page.evaluate((width) => document.documentElement.scrollWidth <= width, device.viewport.width),
    );
    await screenshot(page, name);
  }
});
