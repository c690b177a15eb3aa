// Opens the files that .ci/browser made in headless Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { CHROMIUM: executablePath, GRIDWAVE_PAGES: folder } = process.env;
assert.ok(executablePath && folder, "set CHROMIUM and GRIDWAVE_PAGES, or run .ci/browser");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

export { folder };

/** A test of one file, which also fails if the page reports an error or asks for any other file. */
export function pageTest(name, file, body) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, offline: true });
    const url = pathToFileURL(join(folder, file)).href;
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.message));
    // A request that the page's own policy blocks shows up here.
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || faults.push(request.url()));
    try {
      // Time passes only when a test says so.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.goto(url);
      await body(page);
    } finally {
      await page.close();
      assert.deepEqual(faults, []);
    }
  });
}
