// The playground, opened from disk, and what a user does in it.

import assert from "node:assert/strict";

import { newContext } from "../browser.js";
import { source } from "./sources.js";

export const ADDRESS = new URL("../../dist/playground.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const { Camera } = await source("painter/camera.ts");

/**
 * Opens the page for one test, which fails if the page throws, logs an error or asks the network for anything.
 * `beside` is a page with which it shares its storage, and `before` runs in it first.
 */
export async function open(t, { hash = "", beside, before, ...options } = {}) {
  const context = beside?.context() ?? (await newContext(options));
  const [page, faults] = [await context.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  t.after(async () => {
    if (!beside) await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await page.addInitScript(before);

  /** Waits until the work has been answered and kept. */
  const settled = () =>
    page.waitForSelector("#editor:has(#answer[aria-busy=false]):has(#keeping-notice[aria-busy=false])");
  await page.goto(ADDRESS + hash);
  await settled();

  async function reload() {
    await settled();
    await page.reload();
    await settled();
  }

  /** Where a cell is on the screen, while the whole grid is in view. */
  async function pointOf([row, col]) {
    await page.locator("#canvas").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator("#canvas canvas").boundingBox();
    const [layers, rows, cols] = await Promise.all(
      ["#layers", "#rows", "#cols"].map((id) => page.inputValue(id).then(Number)),
    );
    const camera = Object.assign(new Camera(), {
      size: [Math.round(width), Math.round(height)],
      cells: [cols, layers * rows],
    });
    camera.fit();
    const [across, down] = camera.centreOf(row * cols + col);
    return { x: x + across, y: y + down };
  }

  /** Presses on the first cell, and goes through the others. */
  async function drag(first, ...others) {
    const { x, y } = await pointOf(first);
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const cell of others) await pointOf(cell).then(({ x, y }) => page.mouse.move(x, y));
    await page.mouse.up();
  }

  /** Waits until an element's text, or a field's value, matches. */
  async function says(selector, pattern) {
    const matches = ([selector, source, flags]) => {
      const found = document.querySelector(selector);
      return found && new RegExp(source, flags).test(found.value ?? found.textContent);
    };
    await page.waitForFunction(matches, [selector, pattern.source, pattern.flags]).catch(async (error) => {
      assert.match(await page.$eval(selector, (found) => found.value ?? found.textContent), pattern);
      throw error;
    });
  }

  /** Pastes into the Input box as a browser does, with the caret at its end. */
  const paste = (text) =>
    page.$eval(
      "#text",
      (box, text) => {
        const event = Object.assign(new Event("paste", { cancelable: true }), {
          clipboardData: { getData: () => text },
        });
        box.focus();
        box.selectionStart = box.value.length;
        if (box.dispatchEvent(event)) document.execCommand("insertText", false, text);
      },
      text,
    );

  /** Types a key at a time, over what a field holds. */
  async function type(field, text) {
    await page.press(field, "Control+a");
    await page.keyboard.type(text);
  }

  async function read(text) {
    await page.fill("#text", text);
    await page.click("#read");
  }

  async function pick(problem) {
    await page.selectOption("#problem", problem);
    await page.waitForFunction(
      (title) =>
        document.querySelector("#problem :checked").text.endsWith(document.querySelector(title).textContent || "?"),
      "#title",
    );
    await settled();
  }

  /** What a button of the Share section hands over. */
  async function shared(button) {
    await page.click(button);
    await page.waitForSelector("#shared:visible");
    return page.inputValue("#shared");
  }

  return { page, pointOf, drag, says, type, paste, read, pick, shared, settled, reload };
}
