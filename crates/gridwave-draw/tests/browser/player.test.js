// The page that `--picture FILE.html` writes. The scenes are in ../scenes/mod.rs.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";

import { folder, pageTest } from "./browser.js";

const [FLOOR, PATH, WALL] = ["#e7eaf0", "#dc2449", "#1f2533"];

function playerTest(name, scene, body) {
  pageTest(name, `gallery/${scene}.html`, async (page) => {
    await page.waitForSelector("#notice", { state: "detached" });
    await body(page);
  });
}

const time = async (page) => Number((await page.textContent("#clock")).match(/^distance (\S+) of/)[1]);

/** The box round all that is painted on the canvas, in the window's coordinates. */
async function painted(page) {
  await page.clock.runFor(20);
  return page.$eval("#map", (canvas) => {
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let at = 0; at < width * height; at++) {
      if (!data[4 * at + 3]) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
    const { x, y } = canvas.getBoundingClientRect();
    return { x: x + left, y: y + top, width: right - left, height: bottom - top };
  });
}

/** A function from a row and a column, which may be fractions, to a point of the window. */
async function locator(page, rows, cols) {
  const { x, y, width, height } = await painted(page);
  return (row, col) => [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
}

async function colourAt(page, point) {
  await page.clock.runFor(20);
  const read = (canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data].slice(0, 3);
  };
  return "#" + Buffer.from(await page.$eval("#map", read, point)).toString("hex");
}

async function readOut(page, point) {
  await page.mouse.move(...point);
  return page.textContent("#readout");
}

playerTest("play runs from the start, pause holds, and the end stops it", "rooms", async (page) => {
  assert.equal(await time(page), 35);
  await page.click("#play");
  assert.deepEqual([await time(page), await page.textContent("#play")], [0, "Pause"]);
  await page.clock.runFor(2000);
  await page.click("#play");
  const paused = await time(page);
  assert.ok(paused > 0 && paused < 35, `paused at ${paused}`);
  await page.clock.runFor(2000);
  assert.equal(await time(page), paused);
  await page.click("#play");
  assert.equal(await time(page), paused);
  await page.clock.fastForward(20_000);
  await page.clock.runFor(50);
  assert.deepEqual([await time(page), await page.textContent("#play")], [35, "Play"]);
});

playerTest("the slider and the step buttons move the wave", "rooms", async (page) => {
  const at = await locator(page, 9, 16);
  const fourStepsAway = at(4.3, 0.3);
  await page.fill("#time", "3");
  assert.deepEqual([await time(page), await colourAt(page, fourStepsAway)], [3, FLOOR]);
  await page.click("#forward");
  assert.equal(await time(page), 4);
  assert.notEqual(await colourAt(page, fourStepsAway), FLOOR);
  await page.click("#back");
  assert.deepEqual([await page.inputValue("#time"), await colourAt(page, fourStepsAway)], ["3", FLOOR]);
  assert.equal(await colourAt(page, at(1, 1)), WALL);
});

playerTest("the path appears when the wave reaches the goal", "rooms", async (page) => {
  const onPath = (await locator(page, 9, 16))(4, 4.5);
  await page.fill("#time", "28");
  assert.notEqual(await colourAt(page, onPath), PATH);
  await page.fill("#time", "29");
  assert.equal(await colourAt(page, onPath), PATH);
});

playerTest("keys act once, whichever control has the focus", "rooms", async (page) => {
  const moves = [["Home", 0], ["ArrowLeft", 0], ["ArrowRight", 1], ["Shift+ArrowRight", 11], ["ArrowLeft", 10], ["End", 35]];
  for (const control of ["body", "#time", "#play"]) {
    await page.focus(control);
    for (const [key, expected] of moves) {
      await page.keyboard.press(key);
      assert.equal(await time(page), expected, `${key} on ${control}`);
    }
    for (const expected of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), expected, `Space on ${control}`);
    }
  }
});

playerTest("the pointer reads out a cell", "rooms", async (page) => {
  const at = await locator(page, 9, 16);
  assert.equal(await readOut(page, at(0, 0)), "row 0 · column 0 · distance 0 · source");
  assert.equal(await readOut(page, at(6, 4)), "row 6 · column 4 · distance 10");
  assert.equal(await readOut(page, at(4, 5)), "row 4 · column 5 · distance 11 · on the path");
  assert.equal(await readOut(page, at(1, 2)), "row 1 · column 2 · wall");
  assert.equal(await readOut(page, at(6, 12)), "row 6 · column 12 · not reached");
  assert.equal(await readOut(page, at(4, -0.7)), "");
});

playerTest("costs and fractional distances are read out and stepped through", "hills", async (page) => {
  const at = await locator(page, 10, 15);
  assert.equal(await readOut(page, at(2, 1)), "row 2 · column 1 · distance 3.828 · cost 2");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await time(page), 26);
});

playerTest("labels are read out", "flow", async (page) => {
  const at = await locator(page, 9, 16);
  assert.equal(await readOut(page, at(4, 14)), "row 4 · column 14 · distance 2 · nearest source 1");
});

playerTest("a region without distances still has a wave", "region", async (page) => {
  assert.equal(await time(page), 9);
});

playerTest("a map without a search has no playback", "costs", async (page) => {
  assert.deepEqual([await page.isVisible("#play"), await page.isVisible("#zoom-in")], [false, true]);
});

playerTest("buttons and keys zoom and move the map", "rooms", async (page) => {
  const point = (await locator(page, 9, 16))(4, 1);
  const column = async () => Number((await readOut(page, point)).match(/column (\d+)/)[1]);
  const [click, press] = [(id) => () => page.click(id), (key) => () => page.keyboard.press(key)];
  for (const [zoomIn, undo] of [
    [click("#zoom-in"), click("#zoom-out")],
    [click("#zoom-in"), click("#fit")],
    [press("+"), press("-")],
    [press("+"), press("0")],
    [press("d"), press("a")],
  ]) {
    await zoomIn();
    assert.ok((await column()) > 1);
    await undo();
    assert.equal(await column(), 1);
  }
});

playerTest("the wheel zooms about the pointer, and dragging moves the map", "rooms", async (page) => {
  const at = await locator(page, 9, 16);
  const held = await readOut(page, at(6, 4));
  const turned = page.evaluate(() => new Promise((done) => addEventListener("wheel", () => done())));
  await page.evaluate(() => {});
  await page.mouse.wheel(0, -200);
  await turned;
  assert.match(await readOut(page, at(6, 8)), /^row 6 · column 6 /);
  assert.equal(await readOut(page, at(6, 4)), held);
  await page.mouse.down();
  await page.mouse.move(...at(2, 10), { steps: 3 });
  await page.mouse.up();
  assert.equal(await readOut(page, at(2, 10)), held);
});

playerTest("a large map shows its path, and zooms down to single cells", "one-row", async (page) => {
  const { x, y, width, height } = await painted(page);
  const middle = [x + width / 2, y + height / 2];
  assert.equal(await colourAt(page, middle), PATH);
  for (let press = 0; press < 30; press++) await page.keyboard.press("+");
  assert.match(await readOut(page, [middle[0] + 80, middle[1]]), /^row 0 · column 50000 · distance 50000 /);
});

const TITLE = `</title><script>window.hacked=1</script><img src=x onerror="hacked=1">&amp;'미로.txt`;

playerTest("a title with markup stays text", "hostile-title", async (page) => {
  assert.deepEqual([await page.title(), await page.textContent("h1")], [TITLE, TITLE]);
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

pageTest("a title with markup stays text in an SVG", "gallery/hostile-title.svg", async (page) => {
  assert.equal(await page.locator("text").first().textContent(), TITLE);
  assert.equal(await page.locator("script, img, parsererror").count(), 0);
});

for (const file of readdirSync(`${folder}/gallery`).filter((file) => file.endsWith(".html"))) {
  const scene = file.replace(".html", "");
  playerTest(`${scene} is painted, whole and zoomed in`, scene, async (page) => {
    for (const presses of [0, 8]) {
      for (let press = 0; press < presses; press++) await page.keyboard.press("+");
      const { width, height } = await painted(page);
      assert.ok(width >= 30 && height >= 30, `${width} by ${height}`);
    }
  });
}
