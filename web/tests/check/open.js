// The check page, opened from disk, and what a learner does in it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { newContext } from "../browser.js";

export const ADDRESS = new URL("../../dist/check.html", import.meta.url);

/** One of the right programs of the command's tests, with each first text replaced by the second. */
export function program(file, ...edits) {
  const text = readFileSync(new URL(`../../../crates/gridwave-cli/tests/programs/${file}`, import.meta.url), "utf8");
  return edits.reduce((text, [old, instead]) => (assert.ok(text.includes(old), old), text.replace(old, instead)), text);
}

/**
 * Runs in each page and frame, and waits until the page itself asks for `localStorage`. A file that asks before it has
 * begun to load may get one from Chromium that no other tab sees.
 */
function storeFirst(draft) {
  const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
  Object.defineProperty(window, "localStorage", {
    get() {
      const store = get.call(window);
      if (!store.length) store.setItem("gridwave.check.1", draft);
      return store;
    },
  });
}

/**
 * Opens the page for one test, which fails if the page throws. `draft` is what the browser has kept, or null. It is in
 * JavaScript by default, since an empty page starts Python, which takes seconds.
 */
export async function open(t, { draft = '{"text":"let a"}', ...options } = {}) {
  const context = await newContext(options);
  if (draft) await context.addInitScript(storeFirst, draft);
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });

  async function newTab() {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    await page.goto(ADDRESS.href);
    await page.waitForSelector(".cm-content");
    return { page, newTab, ...actions(page) };
  }
  return newTab();
}

function actions(page) {
  /** Replaces all of the program. */
  async function paste(text) {
    await page.focus(".cm-content");
    await page.keyboard.press("Control+a");
    await page.evaluate((text) => {
      const clipboardData = { getData: () => text };
      document
        .querySelector(".cm-content")
        .dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** What the page says, once it has finished. */
  async function result() {
    await page.waitForSelector("#result[aria-busy=false]");
    return page.evaluate(() => {
      const { dataset, innerText } = document.querySelector("#result");
      const line = Number(document.querySelector("#go-to-line")?.textContent.match(/\d+/)) || null;
      const marked = document.querySelector(".cm-line.marked")?.textContent ?? null;
      return { verdict: dataset.verdict, mistake: dataset.mistake || null, line, marked, said: innerText };
    });
  }

  async function begin(problem, text, button = "#check") {
    await page.selectOption("#problem", problem);
    await paste(text);
    await page.click(button);
  }

  const check = (...details) => begin(...details).then(result);
  const text = () => page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
  return { paste, begin, result, check, text };
}
