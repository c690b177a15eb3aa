// Makes pages with the command, and opens them in a headless browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { newContext, testInBoth } from "../browser.js";
import { folder, programs } from "../command.js";
import { assertOnScreen, recordTexts } from "../screen.js";

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Draws the scenes of crates/gridwave-draw/tests/drawing/scenes.rs. */
export function drawGallery() {
  execFileSync(join(programs, "examples", "gallery"), [join(folder, "gallery"), "html", "svg"]);
}

/** Hands `body` a function that opens a file. Fails if a page reports an error or asks for any other file. */
export async function withBrowser(screen, body) {
  const context = await newContext({ ...screen, offline: true });
  const page = await context.newPage();
  const faults = [];
  let url;
  page.on("pageerror", (error) => faults.push(error.message));
  // A request that the page's own policy blocks shows up here.
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => request.url() === url || request.url().startsWith("data:") || faults.push(request.url()),
  );
  try {
    await page.addInitScript(recordTexts);
    // Time passes only when a test says so.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await body(async (file) => {
      url = pathToFileURL(join(folder, file)).href;
      await page.goto(url);
      await page.waitForSelector("#notice", { state: "detached" });
      return page;
    });
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export function pageTest(name, file, body, screen = DESKTOP) {
  test(name, () => withBrowser(screen, async (open) => body(await open(file))));
}

export function pageTestInBoth(name, file, body, screen = DESKTOP) {
  testInBoth(name, () => withBrowser(screen, async (open) => body(await open(file))));
}

/** Lets the page lay itself out and paint. */
export async function settle(page) {
  await page.evaluate(() => new Promise((done) => new ResizeObserver(done).observe(document.body)).then(() => {}));
  await page.clock.runFor(20);
}

/**
 * Reads a canvas as a person does, by its axes, which must number every row and column.
 * `at` takes a row and a column to a point of the window, and `texts` has what is written in each cell's middle.
 */
export async function readBoard(page, index = 0) {
  await settle(page);
  const read = (canvas) => ({ texts: canvas.texts, box: canvas.getBoundingClientRect().toJSON() });
  const { texts, box } = await page.locator("canvas").nth(index).evaluate(read);
  const cols = texts.filter(({ y }) => y === texts[0].y);
  const rows = texts.filter(({ x }) => x === texts[cols.length].x);
  for (const axis of [cols, rows])
    assert.ok(
      axis.every(({ text }, at) => text === String(at)),
      "an axis skips numbers",
    );
  const side = cols.length > 1 ? cols[1].x - cols[0].x : (rows[1]?.y ?? 0) - rows[0].y;
  const textAt = (x, y) => texts.findLast((text) => Math.hypot(text.x - x, text.y - y) < 1)?.text ?? "";
  return {
    at: (row, col) => [box.x + cols[0].x + col * side, box.y + rows[0].y + row * side],
    texts: rows.map(({ y }) => cols.map(({ x }) => textAt(x, y))),
  };
}

/** Every text on a canvas. */
export async function textsOn(page, index = 0) {
  await settle(page);
  return page
    .locator("canvas")
    .nth(index)
    .evaluate((canvas) => canvas.texts.map(({ text }) => text));
}

export async function colourAt(page, point, index = 0) {
  await settle(page);
  const read = (canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
  };
  return "#" + Buffer.from(await page.locator("canvas").nth(index).evaluate(read, point)).toString("hex");
}

export async function assertControlsOnScreen(page) {
  await assertOnScreen(page.locator("nav :is(button, input, output)"));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}

/** The keys of the player, which every page must take alike. `step` reads the clock. */
export async function assertPlayerKeys(page, step, last) {
  const moves = [
    ["Home", 0],
    ["ArrowLeft", 0],
    ["ArrowRight", 1],
    ["Shift+ArrowRight", 11],
    ["ArrowLeft", 10],
    ["End", last],
  ];
  for (const control of ["body", "input", ".gw-play", ".gw-back", ".gw-speed", ".gw-fit"]) {
    await page.focus(control);
    for (const [key, expected] of moves) {
      await page.keyboard.press(key);
      assert.equal(await step(page), expected, `${key} on ${control}`);
    }
    for (const expected of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.deepEqual([await page.textContent(".gw-play"), await step(page)], [expected, 0], `Space on ${control}`);
    }
  }
}
