// The forms of a link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CORNER, hash, open, origin, paste, press, reaches, shows, SMALL } from "./browser.js";

test("links work in their short and full forms, and with ? for #", async () => {
  const page = await open("?utm_source=mail");
  await shows(page, "#total", "totals 8 moves");
  for (const [link, total] of [
    ["#knight=1,1&pawns=0,0", "totals 4 moves"],
    [`${SMALL}&mode=watch&played=`, "Game over: 8 moves"],
    [`${SMALL}&mode=alice&played=0,1`, "totals 6 moves: 4 made and 2 to come. Alice"],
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
    ["#<b>=1,1", "“<b>” is not a part"],
  ]) {
    await page.goto(origin + SMALL);
    await shows(page, "#total", "totals 8 moves");
    await page.goto(origin + link);
    await shows(page, "#message", message);
    assert.doesNotMatch(await page.textContent("#total"), /\d/);
    assert.equal(page.url(), new URL(origin + link).href);
  }
});

test("trackers' keys leave a link's game as it is, in silence", async () => {
  const game = CORNER.slice(1);
  const page = await open("");
  for (const link of [
    `?${game}&utm_source=bob`,
    `?fbclid=a1&${game}&ref#_=_`,
    `#${game}&utm_source=mail`,
    `#${game}?utm_content=300x250`,
    "?board=8x8&knight=0,0#pawns=7,7;6,6",
  ]) {
    await page.goto(origin + link);
    await reaches(page, CORNER);
    assert.equal(await page.textContent("#message"), "", link);
  }
  for (const link of ["?mode=dark", "?mode=edit", "?utm_content=1,2", "?ll=51.5,0.1", "#top"]) {
    await open(link);
    await shows(page, "#total", "totals 8 moves");
    assert.equal(await page.textContent("#message"), "", link);
  }
});

test("any other part that is passed over is named", async () => {
  const game = "knight=0,0&pawns=7,7;6,6";
  for (const [link, names] of [
    [`#board-8x8&firstbob&${game}`, "“board-8x8”, “firstbob”"],
    [`#board:8x8&${game}&gclid=1`, "“board:8x8”"],
    [`#size=8&${game}&0,7`, "“size=8”, “0,7”"],
    ["#knight=0,0&pawns&7,7", "“7,7”"],
    [`?board=8x8&first=bob#${game}`, "“board=8x8”, “first=bob”"],
    [`?${game}#top`, "“top”"],
    [`#${game}&%3Cb%3E`, "“<b>”"],
  ]) {
    const page = await open(link);
    await shows(page, "#message", `Passed over ${names} in the link.`);
    await press(page, "#example-1");
    await paste(page, origin + link);
    await shows(page, "#message", `Passed over ${names} in the link.`);
  }
});

test("a pasted link loads its game and its play", async () => {
  const page = await open(SMALL);
  await paste(page, page.url());
  await shows(page, "#message", /^That is the game on the board.$/);
  const playing = `${SMALL}&mode=alice&played=1,0&scores=hidden`;
  for (const [text, link] of [
    [origin + playing, playing],
    [`Try this: https://example.org/a/?${CORNER.slice(1)}&utm_source=mail#top.`, CORNER],
    [SMALL.slice(1), SMALL],
  ]) {
    await paste(page, text);
    await reaches(page, link);
  }
  await paste(page, `${origin}#knight=0,0&pawns=1,1\n&first=bob`);
  await shows(page, "#message", "Read only the link, and passed over “&first=bob”.");
  await press(page, "#undo");
  await paste(page, `${origin}#knight=0,0&pawns=99,2`);
  await shows(page, "#message", "(99, 2) is off the board");
  assert.equal(await hash(page), SMALL);
});
