// The pages that `explain --picture FILE.html` and `check --save` write.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertOnScreen } from "../screen.js";
import { attempt, folder, gridwave, root } from "../command.js";
import { DESKTOP, PHONE, assertControlsOnScreen, assertPlayerKeys, colourAt } from "./pages.js";
import { pageTest, pageTestInBoth, readBoard, settle, textsOn, withBrowser } from "./pages.js";

const room = (side) => `${side} ${side}\n` + `${"1".repeat(side)}\n`.repeat(side);
const MAZE = readFileSync(join(root, "examples/boj2178.txt"), "utf8");
const HOSTILE = "<script>hacked=1;<img src=x>.txt";

/** Writes a replay, and returns what the terminal shows. */
function explain(page, problem, input, strategies, ...more) {
  const flags = strategies.flatMap((name) => ["--strategy", name]);
  return gridwave(["explain", problem, ...flags, "--ascii", "--picture", page, ...more], input);
}

writeFileSync(join(folder, HOSTILE), room(4));
explain("replay.html", "boj2178", "", ["bfs", "dfs-never-unmarks"], HOSTILE);
explain("korean.html", "boj2178", MAZE, ["bfs", "dfs-never-unmarks"], "--lang", "ko");
explain("slips.html", "boj2178", MAZE, ["off-by-one", "one-global-counter"]);
explain("large.html", "boj2178", room(30), ["bfs", "dfs-never-unmarks"]);
explain("huge.html", "boj2178", room(50), ["bfs", "dfs-never-unmarks"]);
explain("volume.html", "boj7569", "3 2 2\n0 0 0\n0 0 0\n0 0 0\n0 0 1\n", ["bfs"]);
explain("walled.html", "boj2178", "2 2\n10\n01\n", ["bfs"]);

const clock = async (page) => (await page.textContent(".gw-clock")).match(/\d+/g).map(Number);
const step = async (page) => (await clock(page))[0];
const words = async (locator) => (await locator.allTextContents()).map((text) => text.replaceAll("\u00a0", " "));
const actions = (page) => words(page.locator(".gw-action"));

pageTest("each strategy has a panel that says what it is, with its answer", "replay.html", async (page) => {
  assert.deepEqual(await words(page.locator("h2")), ["BFS", "DFS that never unmarks"]);
  assert.deepEqual(await words(page.locator(".gw-outcome")), ["7", "13 (wrong)"]);
  assert.equal(await page.locator(".gw-failed").count(), 1);
  assert.match(await page.textContent("main"), /\(row, column\), counted from 0.*Breadth first.*goes depth first/);
});

pageTest("keys act as on the wave page", "replay.html", async (page) => {
  await assertPlayerKeys(page, step, (await clock(page))[1]);
});

pageTestInBoth("buttons and the slider move every panel", "replay.html", async (page) => {
  const pictures = () =>
    settle(page).then(() => page.$$eval("canvas", (all) => all.map((canvas) => canvas.toDataURL())));
  const first = await pictures();
  await page.fill("input", "4");
  assert.ok((await pictures()).every((picture, panel) => picture !== first[panel]));
  await page.click(".gw-forward");
  assert.equal(await step(page), 5);
  for (let click = 0; click < 4; click++) await page.click(".gw-back");
  assert.deepEqual(await pictures(), first);
});

pageTest("play runs, pause holds, and the end stops it", "replay.html", async (page) => {
  await page.keyboard.press("Space");
  await page.clock.runFor(1100);
  await page.click(".gw-play");
  await page.clock.runFor(1000);
  assert.equal(await step(page), 5);
  await page.click(".gw-speed", { clickCount: 2 });
  await page.click(".gw-play");
  await page.clock.runFor(1000);
  const [now, last] = await clock(page);
  assert.deepEqual([now, await page.textContent(".gw-play")], [last, "Play"]);
});

pageTest("the queue is listed front first, and the stack top first", "replay.html", async (page) => {
  const held = (panel) => words(page.locator("section").nth(panel).locator("li"));
  await page.fill("input", "2");
  assert.deepEqual([await held(0), await held(1)], [[], ["(1, 0)", "(0, 0)"]]);
  await page.fill("input", "4");
  assert.deepEqual(await held(0), ["(1, 0)", "(0, 1)"]);
  assert.match(await page.textContent("h3"), /^3 cells reached/);
});

pageTest("a mark that is never taken back turns the short route away", "replay.html", async (page) => {
  await page.click(".gw-moment >> nth=0 >> button");
  assert.match((await actions(page))[1], /enter \(2, 1\), distance 6/);
  await page.click(".gw-moment >> nth=1 >> button");
  assert.match((await actions(page))[1], /\(2, 1\) could have distance 4, but its mark turns the route away/);
});

pageTest("a miscounted start and a global counter show in the numbers", "slips.html", async (page) => {
  await page.click(".gw-moment >> nth=0 >> button");
  assert.equal((await readBoard(page, 0)).texts[0][0], "0");
  await page.click(".gw-moment >> nth=1 >> button");
  assert.match(await page.textContent(".gw-moment >> nth=1"), /\(6, 2\) is popped with the counter at 14/);
  assert.match((await actions(page))[1], /pop \(6, 2\), the counter is now 14/);
  assert.equal((await readBoard(page, 1)).texts[6][2], "14");
  await page.keyboard.press("End");
  for (const [panel, outcome] of (await words(page.locator(".gw-outcome"))).entries()) {
    assert.equal(`${(await readBoard(page, panel)).texts[6][8]} (wrong)`, outcome);
  }
});

pageTestInBoth(
  "a 30 by 30 replay has numbers, marks and a readout, and its panels zoom together",
  "large.html",
  async (page) => {
    await page.keyboard.press("End");
    const whole = await textsOn(page, 0);
    for (const text of ["S", "G", "59"]) assert.ok(whole.includes(text), text);
    await page.locator("canvas").first().hover();
    assert.match(await page.textContent(".gw-readout"), /^row 1\d · column 1\d · distance \d+ · marked$/);
    await page.click(".gw-zoom-in", { clickCount: 3 });
    // The BFS ends at the goal, and the DFS back at the start.
    const marks = async (panel) => (await textsOn(page, panel)).filter((text) => /[SG]/.test(text));
    assert.deepEqual([await marks(0), await marks(1)], [["G"], ["S"]]);
  },
);

for (const [where, screen] of Object.entries({ DESKTOP, PHONE })) {
  const name = `a 50 by 50 replay opens readable, and steps and zooms keep each search in view: ${where}`;
  const body = async (page) => {
    for (const key of ["ArrowRight", "+", "+", "-"]) {
      await page.fill("input", String((await step(page)) + 300));
      await page.keyboard.press(key);
      for (const [panel, action] of (await actions(page)).entries()) {
        const [, row, col] = action.match(/\((\d+), (\d+)\)/);
        const cell = await textInCell(page, panel, row, col);
        assert.match(cell?.text ?? "out of view", /^\d+$/, `${action} after ${key}`);
      }
    }
    await page.keyboard.press("End");
    await page.keyboard.press("0");
    assert.ok((await textsOn(page)).includes("S") && (await textsOn(page)).includes("G"));
  };
  pageTest(name, "huge.html", body, screen);
}

/** The text in the middle of a cell, which is found from the numbers of the axes. */
async function textInCell(page, panel, row, col) {
  await settle(page);
  const texts = await page
    .locator("canvas")
    .nth(panel)
    .evaluate((canvas) => canvas.texts);
  const cols = texts.filter(({ y }) => y === texts[0].y);
  const rows = texts.filter(({ x }) => x === texts[cols.length].x);
  const side = (cols[1].x - cols[0].x) / (cols[1].text - cols[0].text);
  const [x, y] = [cols[0].x + (col - cols[0].text) * side, rows[0].y + (row - rows[0].text) * side];
  return texts.find((text) => Math.hypot(text.x - x, text.y - y) < 1);
}

pageTest("a cell of a volume is named by its layer, row and column", "volume.html", async (page) => {
  assert.match((await actions(page))[0], /queue \(1, 1, 2\)/);
  assert.deepEqual((await textsOn(page)).slice(0, 7), [..."0120101"]);
  const { x, y } = await page.$eval("canvas", (canvas) => canvas.texts.find(({ text }) => text === "S"));
  await page.hover("canvas", { position: { x, y } });
  assert.match(await page.textContent(".gw-readout"), /^layer 1 · row 1 · column 2 /);
});

pageTest("the cells have the colours of the legend", "replay.html", async (page) => {
  await page.fill("input", "5");
  const { at } = await readBoard(page);
  const swatches = await page.$$eval(".gw-square", (all) => all.map(({ style }) => style.background));
  const hex = (rgb) => "#" + Buffer.from(rgb.match(/\d+/g).map(Number)).toString("hex");
  for (const [index, [row, col]] of [
    [1, 0],
    [0, 1],
    [0, 0],
  ].entries()) {
    assert.equal(await colourAt(page, at(row + 0.4, col + 0.4)), hex(swatches[index]));
  }
});

pageTest("a replay says so if there is no route", "walled.html", async (page) => {
  assert.match(await page.textContent(".gw-summary"), /There is no route to the goal/);
});

pageTest("a file name with markup stays text", "replay.html", async (page) => {
  assert.deepEqual([await page.title(), await page.textContent("h1")], [HOSTILE, HOSTILE]);
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

pageTest("a Korean replay has no English", "korean.html", async (page) => {
  await page.fill("input", "9");
  await page.locator("canvas").first().hover();
  const labels = await page.$$eval("[aria-label]", (all) => all.map(({ ariaLabel }) => ariaLabel).join(" "));
  const english = new Set(`${await page.textContent("main")} ${labels}`.match(/[a-z][a-z-]{2,}/g));
  assert.deepEqual(
    [...english].filter((word) => !/^(boj|pace|ome)$/.test(word)),
    [],
  );
});

// A BFS that counts a step down twice, with markup in a comment.
const program = readFileSync(join(root, "crates/gridwave-cli/tests/programs/maze_table.py"), "utf8");
writeFileSync(
  join(folder, "own.py"),
  program.replace("[c] + 1", "$& + (y > r)  # </script><img src=x onerror=hacked=1>"),
);
gridwave(["check", "boj2178", "own.py", "--save", "own", "--lang", "en"]);

pageTest(
  "each step of a learner's search shows its line, and the wrong one is a click away",
  "own/failure.html",
  async (page) => {
    assert.deepEqual(await words(page.locator(".gw-replay h2")), ["Your dist", "The right distances"]);
    assert.match(await page.textContent(".gw-replay .gw-current"), /dist\[0\]\[0\] = 1/);
    await page.click(".gw-moment button");
    assert.match(await page.textContent(".gw-replay .gw-current"), /dist\[y\]\[x\] = /);
    const [own, right] = await actions(page);
    assert.match(own, /^Line 15 sets dist\[1\]\[1\] to 4\./);
    assert.match(right, /^\(1, 1\) is at distance 3\./);
  },
);

writeFileSync(join(folder, "pops.py"), "\n".repeat(80) + program.replace("popleft", "pop"));
gridwave(["check", "boj2178", "pops.py", "--save", "pops", "--lang", "en"]);

pageTestInBoth("a failure's page has the report, and opens on the line to change", "pops/failure.html", async (page) => {
  assert.match(await page.textContent("h1"), /pops\.py.*boj2178/);
  assert.match(await page.textContent(".gw-report"), /Wrong answer.*dfs-never-unmarks.*Expected:.*Your output:/s);
  assert.match(await page.textContent(".gw-added"), /popleft\(\)/);
  assert.match(await page.textContent(".gw-report .gw-current"), /queue\.pop\(\)/);
  await assertOnScreen(page.locator(".gw-report .gw-current"));
});

writeFileSync(join(folder, "left.py"), program.replace(" (r, c - 1),", ""));
gridwave(["check", "boj2178", "left.py", "--save", "left", "--lang", "en"]);

pageTest("for a cell that is never reached, the right search's step is shown", "left/failure.html", async (page) => {
  const cell = (await words(page.locator(".gw-moment").last()))[0].match(/gets to (\(\d+, \d+\))/)[1];
  await page.click(".gw-moment >> nth=-1 >> button");
  assert.ok((await actions(page))[1].startsWith(`${cell} is at distance`));
});

// It takes two hours for a step down, and keeps its hours in a table.
const tunnels = readFileSync(join(root, "crates/gridwave-cli/tests/programs/tunnels_bfs.py"), "utf8")
  .replace("hour == limit", "hour >= limit")
  .replace("seen = {(row, col)}", "seen = {(row, col): 1}")
  .replace("seen.add((y, x))", "seen[y, x] = hour + 1 + (y > r)")
  .replace("(y, x, hour + 1)", "(y, x, seen[y, x])");
writeFileSync(join(folder, "tunnels.py"), tunnels);
gridwave(["check", "swea1953", "tunnels.py", "--save", "tunnels", "--lang", "en"]);

pageTest("a learner's search of tunnels is set beside the right hours", "tunnels/failure.html", async (page) => {
  assert.deepEqual(await words(page.locator(".gw-replay h2")), ["Your seen", "The right hours"]);
  assert.match((await actions(page))[1], /is reached in hour 1\./);
});

pageTest("a learner's source stays text", "own/failure.html", async (page) => {
  assert.match(await page.textContent(".gw-source"), /# <\/script><img src=x onerror=hacked=1>/);
  assert.deepEqual(await page.evaluate(() => [window.hacked, document.images.length]), [undefined, 0]);
});

for (const file of ["replay.html", "korean.html", "large.html", "own/failure.html"]) {
  (file === "own/failure.html" ? pageTestInBoth : pageTest)(
    `on a phone, the controls stay on screen and a mistake's step comes into view: ${file}`,
    file,
    async (page) => {
      await page.locator("nav").scrollIntoViewIfNeeded();
      await assertControlsOnScreen(page);
      const panel = page.locator("section:has(.gw-moment)");
      const button = panel.locator("button").last();
      await button.evaluate((element) => element.scrollIntoView({ block: "start" }) ?? scrollBy(0, -120));
      await button.click();
      await assertOnScreen(panel.locator("canvas, .gw-action, .gw-excerpt"));
      await assertControlsOnScreen(page);
    },
    PHONE,
  );
}

/** The numbers of a search's picture in the terminal, in reading order. A start has its letter in place of one. */
function terminalNumbers(output, name) {
  // Other pictures may stand to its left.
  const [titles, ...rows] = output
    .split("\n\n")
    .map((block) => block.split("\n"))
    .find(([line]) => line.endsWith(name));
  return rows.flatMap((row) => row.slice(titles.length - name.length).match(/S|\d+/g) ?? []);
}

/** The searches that a problem takes, which `explain` lists when it is given a mistake of another problem. */
function searchesOf(problem, input) {
  const foreign = problem === "swea1953" ? "hazard-timing" : "wrong-tunnel-table";
  return attempt(["explain", problem, "--strategy", foreign], input)
    .stderr.match(/one of (.+)/)[1]
    .split(", ");
}

const NOT_SEARCHES = [
  "array-too-small",
  "cases-left-out",
  "compares-for-assigning",
  "digits-read-as-numbers",
  "hidden-variable",
  "ignores-rule",
  "infinity-too-small",
  "level-left-out",
  "needs-a-wall",
  "never-marks",
  "no-answer-case",
  "one-search-for-each-wall",
  "output-format",
  "queue-size-changes",
  "rescans-every-step",
  "size-read-as-digit",
  "sizes-unsorted",
  "slow-queue",
  "stale-state",
  "start-is-goal",
  "text-for-number",
  "tries-every-order",
  "wrong-block",
  "wrong-bounds",
];

// Between them, these take every strategy and every mistake that can be run. In the room, events are cut short.
const CASES = [
  ["boj2178", MAZE],
  ["boj2178", room(5), ["dfs-backtrack"]],
  ["swea1953", "1\n5 5 2 2 5\n5 3 1 3 6\n2 5 1 6 2\n1 1 1 1 1\n2 4 1 7 3\n4 3 7 2 7\n"],
  ["boj2206", "3 4\n0100\n0110\n0010\n"],
  ["pg159993", '["SOOOE","OXXXO","OOLOO","XXXXX","XXXXX"]\n'],
  ["boj4485", "3\n5 9 4\n3 9 1\n3 2 7\n0\n"],
  ["boj3055", "3 5\nD....\n.X.X*\nS....\n"],
  ["boj7576", "5 3\n1 0 0 0 0\n0 -1 0 -1 0\n0 0 0 0 1\n"],
  ["boj2667", "5\n11010\n11010\n00001\n11101\n10111\n"],
];

test("in the end, a replay has the terminal's numbers, for every strategy and mistake", () =>
  withBrowser(DESKTOP, async (open) => {
    const every = gridwave(["explain", "--help"])
      .match(/possible values:\s+(bfs,[^\]]+)/)[1]
      .split(/,\s+/);
    const untried = new Set(every.filter((name) => !NOT_SEARCHES.includes(name)));
    for (const [problem, input, only] of CASES) {
      const isDue = (name) =>
        untried.has(name) || ["bfs", "dfs-relax", "off-by-one", "one-global-counter"].includes(name);
      const names = only ?? searchesOf(problem, input).filter(isDue);
      explain("all.html", problem, input, names);
      const page = await open("all.html");
      await page.keyboard.press("End");
      // The terminal writes no number on a wall that is broken through.
      const { cells } = JSON.parse(await page.textContent("#data"));
      for (const [panel, name] of names.entries()) {
        const expected = terminalNumbers(explain("-", problem, input, [name]), name);
        const { texts } = await readBoard(page, panel);
        const painted = texts.flat().filter((text, cell) => cells[cell] !== 0 && /^(\d+|S)$/.test(text));
        assert.ok(expected.length > 0, `${problem} ${name}`);
        assert.deepEqual(
          painted.map((text, at) => (expected[at] === "S" ? "S" : text)),
          expected,
          `${problem} ${name}`,
        );
        untried.delete(name);
      }
      if (only) assert.match((await actions(page))[0], /too long to replay in full/);
    }
    assert.deepEqual([...untried], []);
  }));
