// The server, the browser, and ways to use the page. SCREENSHOTS names a folder to keep pictures in.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SERVE = fileURLToPath(new URL("../tools/serve.js", import.meta.url));
export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

export const SMALL = "#board=8x8&first=alice&knight=0,2&pawns=1,1;2,2;3,3";
export const CORNER = "#board=8x8&first=alice&knight=0,0&pawns=7,7;6,6";
export const FAR = "#board=50x50&first=alice&knight=0,0&pawns=49,49;2,47;47,2;25,25";

export let origin;
let server, browser;
const tabs = new Map();
/** What the page threw. A test takes out those that it expects. */
export const errors = [];

before(async () => {
  server = spawn(process.execPath, [SERVE, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const { value: line } = await server.stdout[Symbol.asyncIterator]().next();
  [origin] = String(line).match(/http\S+/);
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  // Scroll bars take room from the board, so they stay.
  browser = await chromium.launch({
    executablePath,
    args: ["--disable-quic", "--disable-gpu"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
});

afterEach(() => assert.deepEqual(errors.splice(0), []));

after(async () => {
  server.kill();
  await browser?.close();
});

/** The page's delays end at once, or between `hold` and `release` only at a `tick`. */
function takeOverTime() {
  const setTimeout = window.setTimeout;
  const waiting = (window.waiting = []);
  let held = false;
  window.setTimeout = (wake, ms) => (ms > 0 && held ? waiting.push(wake) : setTimeout(wake));
  window.hold = () => (held = true);
  window.tick = () => waiting.splice(0).forEach((wake) => wake());
  window.release = () => ((held = false), window.tick());
}

function noteViolations() {
  window.violations = [];
  addEventListener("securitypolicyviolation", (event) => window.violations.push(event.violatedDirective));
}

/** Loads the page afresh. A tab is dear to start, so there is one for a mouse and one for touch. */
export async function open(link, device = DESKTOP) {
  if (!tabs.has(device.hasTouch)) {
    const tab = await browser.newPage({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
    tab.setDefaultTimeout(120_000);
    tab.on("pageerror", (error) => errors.push(error));
    await tab.addInitScript(takeOverTime);
    await tab.addInitScript(noteViolations);
    tabs.set(device.hasTouch, tab);
  }
  const page = tabs.get(device.hasTouch);
  await page.goto("about:blank");
  await page.setViewportSize(device.viewport);
  await page.goto(origin + link);
  // The first frame fits the view, which would undo a zoom.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  return page;
}

export const linkTo = ({ kx, ky, pawns }) => `#knight=${kx},${ky}&pawns=${pawns.join(";")}`;
export const hash = (page) => page.evaluate(() => location.hash);
export const pawn = (number) => `#pawns button:nth-child(${number + 1})`;
export const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
export const screenshotPath = (name) => process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.png`;
export const screenshot = (page, name) => screenshotPath(name) && page.screenshot({ path: screenshotPath(name) });

/** Waits for a text or a pattern, and on failure says what was there instead. */
export async function shows(page, selector, wanted) {
  const has = ([selector, wanted]) => {
    const target = document.querySelector(selector);
    const text = target?.checkVisibility() ? target.textContent : "";
    return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
  };
  await page.waitForFunction(has, [selector, wanted]).catch(async () => {
    assert.fail(`${selector} should show ${wanted}, not: ${await page.textContent(selector)}`);
  });
}

/** Waits for the address's fragment, as Undo and the computer's captures take time. */
export async function reaches(page, wanted) {
  await page
    .waitForFunction((wanted) => location.hash === wanted, wanted)
    .catch(async () => assert.equal(await hash(page), wanted));
}

/** Presses controls from the keyboard, which takes a fraction of the time of a click. */
export async function press(page, ...selectors) {
  for (const selector of selectors) await page.press(selector, "Space");
}

export async function enter(page, selector, value) {
  await page.fill(selector, value);
  await page.press(selector, "Enter");
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** The place on the screen of a point in squares: a whole number is a square's middle. */
export function placeOf(page, x, y) {
  return page.evaluate(
    ([x, y]) => {
      const { left, bottom, width } = document.getElementById("board").getBoundingClientRect();
      const cell = width / /board=(\d+)/.exec(location.hash)[1];
      return [left + (x + 0.5) * cell, bottom - (y + 0.5) * cell];
    },
    [x, y],
  );
}

/** Taps or clicks the board at a point in squares. */
export async function touch(page, x, y) {
  const place = await placeOf(page, x, y);
  await (page === tabs.get(true) ? page.touchscreen.tap(...place) : page.mouse.click(...place));
}

/** Runs in the page: whether all that a selector finds is on the screen, and clear of the axes. */
export function inView(selector) {
  const box = (id) => document.getElementById(id).getBoundingClientRect();
  const [view, left, bottom] = [box("viewport"), box("y-axis").right, box("x-axis").top];
  const boxes = [...document.querySelectorAll(selector)].map((piece) => piece.getBoundingClientRect());
  const inside = (piece) =>
    piece.left >= left - 2 &&
    piece.right <= Math.min(view.right, innerWidth) + 2 &&
    piece.top >= Math.max(view.top, 0) - 2 &&
    piece.bottom <= Math.min(bottom, innerHeight) + 2;
  return boxes.length > 0 && boxes.every(inside);
}
