// The page that `--picture FILE.html` writes. The gallery's scenes are in crates/gridwave-draw/tests/drawing/scenes.rs.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { NEEDS_TOUCH, fingersOn, testInBoth } from "../browser.js";
import { folder, gridwave, root } from "../command.js";
import { DESKTOP, PHONE, assertControlsOnScreen, assertPlayerKeys, colourAt, drawGallery } from "./pages.js";
import { pageTest, pageTestInBoth, readBoard, settle, textsOn, withBrowser } from "./pages.js";

const [FLOOR, PATH, WALL] = ["#e7eaf0", "#dc2449", "#1f2533"];

drawGallery();
const sceneTest = (name, scene, body, screen) => pageTest(name, `gallery/${scene}.html`, body, screen);
const sceneTestInBoth = (name, scene, body) => pageTestInBoth(name, `gallery/${scene}.html`, body);
const time = async (page) => Number((await page.textContent(".gw-clock")).match(/^distance (\S+) of/)[1]);

async function readOut(page, point) {
  await page.mouse.move(...point);
  return page.textContent(".readout");
}

sceneTestInBoth("play runs from the start, pause holds, and the end stops it", "rooms", async (page) => {
  assert.equal(await time(page), 35);
  await page.click(".gw-play");
  assert.deepEqual([await time(page), await page.textContent(".gw-play")], [0, "Pause"]);
  await page.clock.runFor(2000);
  await page.click(".gw-play");
  const paused = await time(page);
  assert.ok(paused > 0 && paused < 35, `paused at ${paused}`);
  await page.clock.runFor(2000);
  assert.equal(await time(page), paused);
  await page.click(".gw-play");
  assert.equal(await time(page), paused);
  await page.clock.fastForward(20_000);
  await page.clock.runFor(50);
  assert.deepEqual([await time(page), await page.textContent(".gw-play")], [35, "Play"]);
});

sceneTest("the slider and the step buttons move the wave", "rooms", async (page) => {
  const { at } = await readBoard(page);
  const fourStepsAway = at(4.3, 0.3);
  await page.fill("input", "3");
  assert.deepEqual([await time(page), await colourAt(page, fourStepsAway)], [3, FLOOR]);
  await page.click(".gw-forward");
  assert.equal(await time(page), 4);
  assert.notEqual(await colourAt(page, fourStepsAway), FLOOR);
  await page.click(".gw-back");
  assert.deepEqual([await page.inputValue("input"), await colourAt(page, fourStepsAway)], ["3", FLOOR]);
  assert.equal(await colourAt(page, at(1, 1)), WALL);
});

sceneTest("the path appears when the wave reaches the goal", "rooms", async (page) => {
  const onPath = (await readBoard(page)).at(4, 4.5);
  await page.fill("input", "28");
  assert.notEqual(await colourAt(page, onPath), PATH);
  await page.fill("input", "29");
  assert.equal(await colourAt(page, onPath), PATH);
});

sceneTestInBoth("keys act once, whichever control has the focus", "rooms", (page) => assertPlayerKeys(page, time, 35));

sceneTest("the pointer reads out a cell", "rooms", async (page) => {
  const { at } = await readBoard(page);
  assert.equal(await readOut(page, at(0, 0)), "row 0 · column 0 · distance 0 · source");
  assert.equal(await readOut(page, at(6, 4)), "row 6 · column 4 · distance 10");
  assert.equal(await readOut(page, at(4, 5)), "row 4 · column 5 · distance 11 · on the path");
  assert.equal(await readOut(page, at(1, 2)), "row 1 · column 2 · wall");
  assert.equal(await readOut(page, at(6, 12)), "row 6 · column 12 · not reached");
  assert.equal(await readOut(page, at(4, -0.7)), "");
});

testInBoth("in small cells, numbers stand apart, a path keeps its own, and a badge reads as its cell", () =>
  withBrowser(PHONE, async (open) => {
    // A path that winds through every other row.
    const row = (at) => (at % 2 ? ".".padStart(15, "#") : ".".repeat(15));
    const rows = Array.from({ length: 17 }, (_, at) => (at % 4 === 3 ? [...row(at)].reverse().join("") : row(at)));
    gridwave(["path", "-", "--from", "0,0", "--to", "16,7", "--picture", "wind.html"], rows.join("\n"));
    const page = await open("wind.html");
    await settle(page);
    const [texts, box] = await page.$eval("canvas", (canvas) => [
      canvas.texts,
      canvas.getBoundingClientRect().toJSON(),
    ]);
    const numbers = Array.from({ length: 36 }, (_, at) => texts.find(({ text }) => text === String(100 + at)));
    assert.equal(numbers.indexOf(undefined), -1);
    assert.ok(Math.abs(numbers[1].x - numbers[0].x) - numbers[0].width >= 4);
    const badge = texts.find(({ text }) => text === "G");
    assert.match(await readOut(page, [box.x + badge.x - 2, box.y + badge.y - 2]), /^row 16 · column 7 · distance 135/);
  }));

sceneTest("costs and fractional distances are read out and stepped through", "hills", async (page) => {
  const { at } = await readBoard(page);
  assert.equal(await readOut(page, at(2, 1)), "row 2 · column 1 · distance 3.828 · cost 2");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await time(page), 26);
});

sceneTest("labels are read out", "flow", async (page) => {
  const { at } = await readBoard(page);
  assert.equal(await readOut(page, at(4, 14)), "row 4 · column 14 · distance 2 · nearest source 1");
});

sceneTest("a region without distances still has a wave", "region", async (page) => {
  assert.equal(await time(page), 9);
});

sceneTest("a map without a search has no playback", "costs", async (page) => {
  assert.deepEqual([await page.isVisible(".gw-play"), await page.isVisible(".gw-zoom-in")], [false, true]);
});

sceneTest("buttons and keys zoom and move the map", "rooms", async (page) => {
  const point = (await readBoard(page)).at(4, 1);
  const column = async () => Number((await readOut(page, point)).match(/column (\d+)/)[1]);
  const [click, press] = [(id) => () => page.click(id), (key) => () => page.keyboard.press(key)];
  for (const [zoomIn, undo] of [
    [click(".gw-zoom-in"), click(".gw-zoom-out")],
    [click(".gw-zoom-in"), click(".gw-fit")],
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

sceneTestInBoth("the wheel zooms about the pointer, and dragging moves the map", "rooms", async (page) => {
  const { at } = await readBoard(page);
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

sceneTestInBoth("a large map shows its path, and zooms down to single cells", "one-row", async (page) => {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const middle = [x + width / 2, y + height / 2 + 6];
  assert.equal(await colourAt(page, middle), PATH);
  for (let press = 0; press < 30; press++) await page.keyboard.press("+");
  assert.match(await readOut(page, [middle[0] + 80, middle[1]]), /^row 0 · column 50000 · distance 50000 /);
});

test("cells too small to draw one by one keep their places and colours", () =>
  withBrowser(DESKTOP, async (open) => {
    // The right half of the lower half is wall. The three sizes have cells of less than a pixel, about one, and several.
    for (const side of [900, 400, 100]) {
      const rows = (row) => `${row}\n`.repeat(side / 2);
      const map = rows(".".repeat(side)) + rows(".".repeat(side / 2) + "@".repeat(side / 2));
      writeFileSync(`${folder}/corner.map`, `type octile\nheight ${side}\nwidth ${side}\nmap\n${map}`);
      gridwave(["distances", "corner.map", "--from", "0,0", "--picture", "corner.html"]);
      const page = await open("corner.html");
      await page.fill("input", String(side - 10));
      const { x, y, width, height } = await page.locator("canvas").boundingBox();
      const seen = [];
      for (const [across, down] of [
        [-60, -60],
        [60, -20],
        [-20, 60],
        [60, 60],
      ]) {
        const point = [x + width / 2 + across, y + height / 2 + down];
        const colour = await colourAt(page, point);
        seen.push([FLOOR, WALL].includes(colour) ? colour : "wave", /wall/.test(await readOut(page, point)));
      }
      assert.deepEqual(seen, ["wave", false, FLOOR, false, FLOOR, false, WALL, true], `${side} cells a side`);
    }
  }));

test("two fingers zoom", NEEDS_TOUCH, () =>
  withBrowser(PHONE, async (open) => {
    const page = await open("gallery/one-way.html");
    const [{ at }, touch] = [await readBoard(page), await fingersOn(page)];
    const [[x, y], [threeAcross]] = [at(2, 2), at(2, 5)];
    const apart = (gap) => [-gap, gap].map((reach) => ({ x: x + reach, y }));
    await touch("touchStart", apart(20));
    for (const gap of [40, 80]) await touch("touchMove", apart(gap));
    await touch("touchEnd");
    await page.touchscreen.tap(threeAcross, y);
    assert.match(await page.textContent(".readout"), /^row 2 · column 3 /);
  }),
);

test("a tunnel page counts hours and cells as the judge does, and names its case", async () => {
  const input = `${root}examples/swea1953.txt`;
  gridwave(["reach", input, "--case", "3", "--picture", "tunnels.html"]);
  gridwave(["explain", "swea1953", input, "--case", "3", "--strategy", "bfs", "--picture", "tunnel-replay.html"]);
  const answer = gridwave(["solve", "swea1953", input]).match(/#3 (\d+)/)[1];
  await withBrowser(DESKTOP, async (open) => {
    const page = await open("tunnels.html");
    const { texts, at } = await readBoard(page);
    assert.equal(await page.textContent("h1"), "swea1953.txt, case 3");
    assert.equal(await page.textContent(".gw-clock"), `hour 14 of 14 · ${answer} cells`);
    assert.match(await page.textContent("footer"), /^\s*hour\s+1\s+14\s/);
    assert.equal(await readOut(page, at(0, 1)), "row 0 · column 1 · distance 1 · hour 2");
    for (const [step, clock] of [
      ["0", "hour 1 of 14 · 1 cell"],
      ["1", "hour 2 of 14 · 3 cells"],
    ]) {
      await page.fill("input", step);
      assert.equal(await page.textContent(".gw-clock"), clock);
    }
    await open("tunnel-replay.html");
    assert.match(await page.textContent(".gw-summary"), /^Case 3 of 3/);
    assert.match(await page.textContent(".gw-action"), /hour 1/);
    await page.keyboard.press("End");
    assert.deepEqual((await readBoard(page)).texts, texts);
  });
});

test("a page says so if there is no path, and only then", () =>
  withBrowser(DESKTOP, async (open) => {
    const warnings = async (input, ...more) => {
      gridwave(
        ["path", "-", "--cells", "costs", "--from", "0,0", "--to", "0,2", "--picture", "path.html", ...more],
        input,
      );
      return (await open("path.html")).locator(".no-path").allTextContents();
    };
    assert.deepEqual(await warnings("1,inf,1\n"), ["There is no path to the goal."]);
    assert.deepEqual(await warnings("1,inf,1\n", "--closest"), ["There is no path to the goal."]);
    assert.deepEqual(await warnings("1,2,3\n", "--within", "4"), ["There is no path within 4 to the goal."]);
    assert.deepEqual(await warnings("1,2,3\n"), []);
  }));

const TITLE = `</title><script>window.hacked=1</script><img src=x onerror="hacked=1">&amp;'미로.txt`;

sceneTest("a title with markup stays text", "hostile-title", async (page) => {
  assert.deepEqual([await page.title(), await page.textContent("h1")], [TITLE, TITLE]);
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

pageTestInBoth("a title with markup stays text in an SVG", "gallery/hostile-title.svg", async (page) => {
  assert.equal(await page.locator("text").first().textContent(), TITLE);
  assert.equal(await page.locator("script, img, parsererror").count(), 0);
});

test("on a phone every scene has its controls on screen, and is painted whole and zoomed in", (context) =>
  withBrowser(PHONE, async (open) => {
    const colours = (canvas) =>
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(60, 30, 270, 400).data.buffer)).size;
    for (const file of readdirSync(`${folder}/gallery`).filter((file) => file.endsWith(".html"))) {
      await context.test(file, async () => {
        const page = await open(`gallery/${file}`);
        await assertControlsOnScreen(page);
        assert.ok((await textsOn(page)).includes("0"));
        for (let press = 0; press < 8; press++) await page.keyboard.press("+");
        await settle(page);
        assert.ok((await page.$eval("canvas", colours)) > 1);
      });
    }
  }));
