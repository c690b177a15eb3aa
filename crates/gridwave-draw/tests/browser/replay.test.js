// The page that `explain --picture FILE.html` writes: a BFS beside a DFS that never unmarks, on replay-maze.txt.

import assert from "node:assert/strict";

import { pageTest } from "./browser.js";

const replayTest = (name, body) => pageTest(`replay: ${name}`, "replay.html", body);
const clock = async (page) => (await page.textContent("#clock")).match(/\d+/g).map(Number);
const step = async (page) => (await clock(page))[0];

replayTest("each strategy has a panel with its answer", async (page) => {
  assert.deepEqual(await page.locator("h2").allTextContents(), ["bfs", "dfs-never-unmarks"]);
  const [right, wrong] = await page.locator(".outcome").allTextContents();
  assert.match(right, /^7\b/);
  assert.doesNotMatch(wrong, /^7\b/);
  assert.equal(await page.locator(".outcome.failed").count(), 1);
});

replayTest("buttons, keys and the slider move every panel", async (page) => {
  const pictures = () => page.$$eval("canvas", (all) => all.map((canvas) => canvas.toDataURL()));
  const [first, [, last]] = [await pictures(), await clock(page)];
  await page.fill("#time", "4");
  assert.ok((await pictures()).every((picture, panel) => picture !== first[panel]));
  await page.click("#forward");
  assert.equal(await step(page), 5);
  await page.click("#back");
  for (const [key, expected] of [["ArrowLeft", 3], ["End", last], ["Home", 0], ["ArrowRight", 1]]) {
    await page.keyboard.press(key);
    assert.equal(await step(page), expected, key);
  }
  assert.deepEqual(await pictures(), first);
});

replayTest("play runs, pause holds, and the end stops it", async (page) => {
  await page.keyboard.press("Space");
  await page.clock.runFor(1100);
  await page.click("#play");
  await page.clock.runFor(1000);
  assert.equal(await step(page), 5);
  await page.selectOption("#speed", "3000");
  await page.click("#play");
  await page.clock.runFor(1000);
  const [now, last] = await clock(page);
  assert.deepEqual([now, await page.textContent("#play")], [last, "Play"]);
});

replayTest("a mistake can be wound to where it goes wrong", async (page) => {
  await page.click(".fault:visible button");
  assert.ok((await step(page)) > 1);
});

replayTest("a file name with markup stays text", async (page) => {
  assert.match(await page.textContent("h1"), /<script>hacked=1;<img src=x>\.txt/);
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

replayTest("the queue is listed front first, and the stack top first", async (page) => {
  const held = (panel) => page.locator("section").nth(panel).locator("li").allTextContents();
  await page.fill("#time", "2");
  assert.deepEqual([await held(0), await held(1)], [[], ["(1, 0)", "(0, 0)"]]);
  await page.fill("#time", "4");
  assert.deepEqual(await held(0), ["(1, 0)", "(0, 1)"]);
});
