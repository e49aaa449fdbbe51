// The address, and the browser's history.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hash, open, origin, press, shows, SMALL, touch } from "./browser.js";

test("links work in their short and full forms, and with ? for #", async () => {
  const page = await open("?utm_source=mail");
  await shows(page, "#total", "totals 8 moves");
  for (const [link, total] of [
    ["#knight=1,1&pawns=0,0", "totals 4 moves"],
    [`${SMALL}&mode=watch&played=`, "Game over: 8 moves"],
    [`${SMALL}&mode=alice&played=0,1`, "from here totals 6 moves. Alice"],
    ["#knight=1,1&pawns=", "Place some pawns"],
    ["?v=2#knight=1,1&pawns=0,0", "totals 4 moves"],
    ["?knight=0%2C0&pawns=1,2;2,4", "totals 3 moves"],
  ]) {
    await page.goto(origin + link);
    await shows(page, "#total", total);
  }
  assert.equal(page.url(), `${origin}#board=50x50&first=alice&knight=0,0&pawns=1,2;2,4`);
});

test("a bad link says what is wrong, and shows no game's total", async () => {
  const page = await open("");
  for (const [link, message] of [
    ["?kx=1&ky=1&positions=0,0", "“kx” is not a part"],
    ["?knight=0,0&pawns=1,1;1,1", "Two pawns cannot share (1, 1)"],
    ["#knight=1.5,0&pawns=", "“knight=1.5,0” should be like knight=0,2"],
    ["#knight=0,0&pawns=1,1;2;3,3", "The pawn “2”"],
    ["#knight=0,0", "needs a part like pawns="],
    ["#knight=0,0&knight=1,1&pawns=", "“knight” twice"],
    ["#knight=0,0&pawns=4294967297,1", "(4294967297, 1) is off the board"],
    ["#board=0x8&knight=0,0&pawns=", "width must be 5 to 50"],
    ["#knight=0,0&pawns=1,1&mode=bob&played=0,0", "pawn 0 twice"],
    ["#knight=0,0&pawns=1,1&mode=bob&played=1", "pawn 1, but there is no such pawn"],
    ["#knight=0,0&pawns=&<b>=1", "“<b>” is not a part"],
  ]) {
    await page.goto(origin + SMALL);
    await shows(page, "#total", "totals 8 moves");
    await page.goto(origin + link);
    await shows(page, "#message", message);
    assert.doesNotMatch(await page.textContent("#total"), /\d/);
    assert.equal(page.url(), new URL(origin + link).href);
  }
});

test("Back from a game returns to the finished set-up, and then to earlier ones", async () => {
  const page = await open(SMALL);
  await touch(page, 5, 5);
  await press(page, "#play-bob", "#watch");
  await shows(page, "#total", "Game over");
  await page.goBack();
  await shows(page, "#set-up", "Width");
  assert.equal(await hash(page), `${SMALL};5,5`);
  await page.goBack();
  await shows(page, "#total", "totals 8 moves");
  await page.goForward();
  await page.goForward();
  await shows(page, "#total", "Game over");
});

test("hidden scores stay hidden after a reload, and after Back", async () => {
  const page = await open(SMALL);
  await press(page, "#play-alice", "#show-scores");
  const back = () => page.goBack().then(() => shows(page, "#set-up", "Width"));
  for (const leave of [() => page.reload(), back, () => page.reload()]) {
    await leave();
    await shows(page, "#total", "totals 8 moves");
    await shows(page, "#pawns", /^Pawn 0 \(1, 1\) Pawn 1 \(2, 2\) Pawn 2 \(3, 3\) $/);
    assert.equal(await page.locator(".label, .best").count(), 0);
  }
  await press(page, "#show-scores");
  await page.reload();
  await shows(page, "#pawns .best", "Pawn 1 (2, 2) 8");
});
