// A short game in Firefox and in WebKit, which is Safari's engine, by WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { CORNER, origin, screenshotPath, SMALL } from "./browser.js";

const PATIENCE_MS = 60_000;
/** Each one's driver and capabilities. WebKit has no headless mode, so it gets a screen of its own. */
const ENGINES = {
  Firefox: [["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: [["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}],
};

async function launch(context, [command, ...options], capabilities) {
  const port = await findFreePort();
  const driver = spawn(command, [...options, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  let browser;
  context.after(async () => {
    await browser?.quit();
    process.kill(-driver.pid);
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE_MS);
  browser = await WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  return browser;
}

for (const [name, [command, capabilities]] of Object.entries(ENGINES))
  test(`a short game in ${name}`, async (context) => {
    const browser = await launch(context, command, capabilities);
    const find = (id) => browser.findElement(By.id(id));
    const click = (id) => find(id).click();
    const until = (condition, failure) => browser.wait(condition, PATIENCE_MS, failure);
    const shows = (id, text) => until(async () => (await find(id).getText()).includes(text), `#${id}: ${text}`);
    const reaches = (hash) => until(async () => (await browser.getCurrentUrl()) === origin + hash, hash);
    const control = (key) => browser.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();

    /** Clicks a square of the 8x8 board, which must be in sight with nothing over it. */
    async function tap(column, row) {
      const board = await find("board").getRect();
      const x = Math.round(board.x + ((column + 0.5) * board.width) / 8);
      const y = Math.round(board.y + ((7.5 - row) * board.height) / 8);
      assert.equal(await browser.executeScript((x, y) => document.elementFromPoint(x, y).id, x, y), "board");
      await browser.actions().move({ x, y }).click().perform();
    }

    await browser.get(origin + SMALL);
    await shows("total", "totals 8 moves");
    if (screenshotPath(name)) await writeFile(screenshotPath(name), await browser.takeScreenshot(), "base64");
    await tap(7, 7);
    await reaches(`${SMALL};7,7`);
    await click("undo");
    await click("play-alice");
    await tap(2, 2);
    await shows("total", "4 made and 4 to come. Alice to move");
    await tap(3, 3);
    await shows("total", "Game over: 8 moves");

    await find("text").sendKeys("1 1 [[0,0]]");
    await control("a");
    await control("x");
    await click("fit");
    await control("v");
    await shows("total", "totals 4 moves");
    await browser.navigate().back();
    await shows("total", "Game over");

    // This is more entries, and more writes in a row, than either browser allows.
    await browser.get(origin + CORNER);
    await shows("pawns", "(6, 6)");
    await browser.executeScript(() => {
      for (const id of ["bob-first", "undo"]) for (let count = 0; count < 151; count++) document.getElementById(id).click();
    });
    await click("watch");
    await shows("total", "Game over: 10 moves");
    await reaches(`${CORNER}&mode=watch&played=0,1`);
  });
