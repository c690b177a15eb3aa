// The playground's tools, problems, files and layout.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { NEEDS_TOUCH, fingersOn, isOnlyFirefox, testInBoth } from "../browser.js";
import { assertOnScreen } from "../screen.js";
import { ADDRESS, PHONE, open } from "./open.js";
import { example } from "./sources.js";

const ROOM = "S....\n.....\n....G\n";

testInBoth("the mouse draws walls, costs and tunnels, drags the ends, and undoes a stroke at a time", async (t) => {
  const { page, drag, says, type, read, shared } = await open(t);
  await says("#verdict", /goes wrong here: DFS that never unmarks/);
  await read(ROOM);
  await says("#answer", /6 steps/);
  await drag([0, 2], [2, 2]);
  await says("#answer", /none/);
  await drag([1, 2]);
  await drag([2, 4], [0, 4]);
  assert.equal(await shared("#copy"), "3 5\nA.#.B\n.....\n..#..\n");

  await page.click("#tool-cost");
  await type("#amount", "7");
  await drag([1, 2]);
  await says("#answer", /cost 12, 6 steps/);
  await page.click("#tool-tunnel");
  await page.click("#shape-5");
  await drag([1, 2]);
  await says("#answer", /none/);

  for (let step = 0; step < 5; step++) await page.keyboard.press("Control+z");
  assert.equal(await shared("#copy"), "3 5\n11111\n11111\n11111\n");
  await page.click("#redo");
  assert.equal(await shared("#copy"), "3 5\n11011\n11011\n11011\n");

  await type("#within", "1");
  await says("#answer", /Within 1: 3 cells/);
});

testInBoth("the keyboard alone draws, and carries the start", async (t) => {
  const { page, says, read, shared } = await open(t);
  await read(ROOM);
  await says("#answer", /6 steps/);
  await page.focus("#canvas canvas");
  const keys = "Shift+ArrowDown ArrowRight Space ArrowRight Space ArrowRight Space Delete ArrowUp 6 Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await says("#readout", /row 0 · column 3 · distance 4 · goal/);
  await page.keyboard.press("Space");
  assert.equal(await shared("#copy"), "3 5\n.....\nA##..\n....B\n");
});

test("a finger draws, and neither a swipe nor a pinch does", NEEDS_TOUCH, async (t) => {
  const { page, pointOf, says, read, shared } = await open(t, PHONE);
  await read(ROOM);
  await says("#answer", /6 steps/);
  const touch = await fingersOn(page);
  let time = 0;
  /** Comes down on the first cell, rests for some seconds, and goes through the others. */
  const stroke = async (rest, ...cells) => {
    const [first, ...others] = await Promise.all(cells.map(pointOf));
    await touch("touchStart", [first], (time += 2));
    for (const point of others) await touch("touchMove", [point], time + rest);
    await touch("touchEnd", [], time + rest + 1);
  };
  await stroke(0.5, [0, 1], [1, 1]);
  await stroke(0.01, [0, 3], [0, 4]);
  await stroke(0.01, [1, 3]);
  await stroke(0.01, [0, 0], [1, 0]);
  await touch("touchStart", [await pointOf([2, 1])], (time += 2));
  await touch("touchStart", [await pointOf([2, 1]), await pointOf([2, 3])], time);
  await touch("touchEnd", [], time);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await stroke(0.01, [2, 2], [1, 2], [0, 2]);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await shared("#copy"), "3 5\n.#.##\nA#.#.\n....B\n");
});

test("on a phone, Watch it plays the wrong search on the screen", async (t) => {
  const { page, says } = await open(t, PHONE);
  await page.click("#watch");
  await says("#replay .gw-clock", /^step [1-9]/);
  await assertOnScreen(page.locator("#replay section:has(.gw-failed) canvas, #replay .gw-play"));
});

test("a problem's input is answered, and a bad one loses nothing", async (t) => {
  const { page, drag, says, type, read, pick, shared } = await open(t);
  await pick("swea1953");
  await read("2\n1 3 0 0 2\n3 3 3\n2 2 0 0 9\n5 6\n4 2\n");
  await says("#output", /^#1 2\n#2 4\n$/);
  await page.selectOption("#case", "1");
  await type("#parameter-L", "2");
  await says("#answer", /Answer: 3/);
  await says("#answer-notice", /would never give this grid/);
  await drag([0, 1]);
  await says("#answer", /Answer: 2/);

  await read("1\n1 3 0 0 2\n3 x 3\n");
  await says("#input-notice", /line 3, column 3/i);
  await page.click("#lang");
  await says("#input-notice", /3번째 줄/);
  assert.equal(await shared("#copy"), "1\n2 2 0 0 2\n5 0\n4 2\n");
});

test("every problem can be picked, and has an answer", async (t) => {
  const { page, says, pick } = await open(t);
  const problems = await page.$$eval("#problem optgroup option", (options) => options.map(({ value }) => value));
  assert.equal(problems.length, 60);
  for (const problem of problems) {
    await pick(problem);
    await page.waitForSelector("#answer[aria-busy=false]");
    await says("#answer", /^Answer: \[*\d/);
    assert.equal(await page.textContent("#answer-notice"), "", problem);
  }
});

test("an input is generated from a seed, and a mistake is shrunk and stepped through", async (t) => {
  const { page, says, type, pick, shared } = await open(t);
  await pick("boj2178");
  await type("#seed", "7");
  await page.keyboard.press("Enter");
  await says("#output", /^\d+\n$/);
  assert.equal(await shared("#copy"), await page.inputValue("#text"));

  await page.waitForSelector("#compare[aria-busy=false]");
  await page.selectOption("#right", "dfs-never-unmarks");
  await page.click("#shrink");
  await says("#shrink-notice", /2 × 3/);
  await says("#replay", /2 by 3.*answer is 4.*6 \(wrong\)/s);
  await page.click("#replay .gw-forward");
  await says("#replay .gw-clock", /\b2\b/);
});

test("a drawing is carried over to a problem, and a resize keeps its ends", async (t) => {
  const { page, says, type, read, pick, shared } = await open(t);
  await read("S#...\n.#...\n....G\n");
  await says("#answer", /6 steps/);
  await pick("cses1193");
  await type("#cols", "3");
  await page.keyboard.press("Enter");
  assert.equal(await shared("#copy"), "3 3\nA#.\n.#.\n..B\n");
  await type("#cols", "9999999");
  await page.keyboard.press("Enter");
  await says("#grid-notice", /at most 4,194,304 cells/);
});

testInBoth("a dropped file is read, and its name and contents stay text", async (t) => {
  const { page, says } = await open(t);
  const drop = (name, bytes) =>
    page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...bytes]],
    );
  await drop("maze.png", readFileSync(example("maze.png")));
  await says("#answer", /246 steps/);
  await drop("<img src=x>.csv", Buffer.from("1,1\n1,<b>x</b>\n"));
  await says("#input-notice", /<img src=x>\.csv.*<b>x<\/b>/s);
  assert.equal(await page.locator("#input-notice :is(img, b)").count(), 0);
  await says("#answer", /246 steps/);

  await page.setInputFiles("#file", example("terrain.csv"));
  await says("#input-notice", /--cells costs/);
  await page.selectOption("#map-cells", "costs");
  await says("#input-notice", /6 × 8/);
  await page.setInputFiles("#file", example("maze.png"));
  await says("#answer", /: 246 steps/);
});

const HEARS_DOWNLOADS = { skip: isOnlyFirefox && "Playwright does not report Firefox's downloads" };

test("the picture is saved as a PNG", HEARS_DOWNLOADS, async (t) => {
  const { page } = await open(t);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#picture")]);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
});

test("a link opens its grid, and a damaged one loses nothing", async (t) => {
  const first = await open(t);
  await first.read(ROOM);
  await first.says("#answer", /6 steps/);
  const link = await first.shared("#link");

  const { page, drag, says, read } = await open(t, { hash: new URL(link, ADDRESS).hash });
  await says("#answer", /6 steps/);
  await drag([0, 2], [2, 2]);
  await page.evaluate((hash) => (location.hash = hash), link.split("#")[1].slice(0, -9));
  await says("#page-notice", /damaged or cut short/);
  await read(`${ADDRESS}#g1.<b>`);
  await says("#input-notice", /damaged or cut short/);
  await says("#answer", /none/);
  await page.setInputFiles("#file", { name: "link.txt", mimeType: "text/plain", buffer: Buffer.from(link) });
  await says("#answer", /6 steps/);
  await page.click("#undo");
  await says("#answer", /none/);
});

testInBoth("a search that would take hours can be stopped, and the page goes on meanwhile", async (t) => {
  const { page, says } = await open(t);
  await page.click("[data-example='3']");
  await says("#answer", /1,\d{3} steps/);
  await page.click("#clear");
  await page.selectOption("#problem", "boj2589");
  await says("#answer-notice", /Still working/);
  await page.click("#lang");
  await page.click("#answer-notice button");
  await says("#answer-notice", /멈췄습니다/);
  await page.click("#undo");
  await says("#answer", /1,648걸음/);
});

for (const locale of ["en-US", "ko-KR"]) {
  (locale === "ko-KR" ? testInBoth : test)(`every control is on screen at 360 px, in ${locale}`, async (t) => {
    const { page, read, pick, shared } = await open(t, { ...PHONE, locale });
    const assertAllFit = async (state) => {
      await page.waitForSelector("#compare[aria-busy=false]");
      const misfits = await page.$$eval("button, select, input, textarea, summary, canvas, .notice", (controls) => {
        const isOutside = ({ left, right }) => left < 0 || right > 360;
        const isCut = (control) => control.matches("button") && control.scrollWidth > control.clientWidth + 1;
        const shown = controls.filter((control) => control.checkVisibility());
        return shown
          .filter((control) => isOutside(control.getBoundingClientRect()) || isCut(control))
          .map(({ outerHTML }) => outerHTML.slice(0, 90));
      });
      assert.deepEqual(
        [misfits, await page.evaluate(() => document.documentElement.scrollWidth <= 360)],
        [[], true],
        state,
      );
    };
    assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
    await page.click("#tool-tunnel");
    await read("1,2\n3,4\n");
    await page.waitForSelector("#map-options[open]");
    await shared("#link");
    await assertAllFit("free");
    for (const problem of ["swea1953", "pg159993", "boj7569"]) {
      await pick(problem);
      await read("x".repeat(300));
      await page.waitForSelector("#input-notice.error");
      await assertAllFit(problem);
    }
  });
}
