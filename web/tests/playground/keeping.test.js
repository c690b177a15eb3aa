// What outlives a reload, Back, a link, another tab and a closed browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { testInBoth } from "../browser.js";
import { ADDRESS, open } from "./open.js";
import { ask, drawing } from "./rust.js";

const linkTo = (picture) => `#${ask("share", { board: drawing(picture) }).link}`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Waits until the address is a link to a board with these tiles. */
async function assertAddress(page, picture) {
  const tiles = () =>
    page.evaluate(() => location.hash.slice(1)).then((link) => link && ask("open", { link }).board.tiles);
  for (let tries = 0; String(await tiles()) !== String(drawing(picture).tiles) && tries < 600; tries++)
    await page.waitForTimeout(50);
  assert.deepEqual(await tiles(), drawing(picture).tiles);
}

testInBoth("a reload and a new tab bring back the grid, the problem, the text, the mistake and the language", async (t) => {
  const first = await open(t);
  assert.equal(await first.page.evaluate(() => location.hash), "");
  await first.pick("swea1953");
  const text = "2\n1 3 0 0 2\n3 3 3\n2 2 0 0 9\n5 6\n4 7\n";
  await first.read(text);
  await first.page.selectOption("#case", "1");
  await first.page.selectOption("#right", "off-by-one");
  await first.page.click("#lang");
  await first.reload();
  for (const { page, says } of [first, await open(t, { beside: first.page })]) {
    await says("#answer", /^정답: 4$/);
    await says("#right", /^off-by-one$/);
    const fields = await Promise.all(["#problem", "#text", "#case"].map((id) => page.inputValue(id)));
    assert.deepEqual([...fields, await page.textContent("#output")], ["swea1953", text, "1", "#1 2\n#2 4\n"]);
  }
});

testInBoth("a reload that overtakes the address still brings back the latest work", async (t) => {
  const { page, drag, says, reload } = await open(t, { hash: linkTo("S.G ...") });
  await drag([0, 1]);
  await assertAddress(page, "S#G ...");
  await page.evaluate((earlier) => {
    history.replaceState(null, "", earlier);
    history.replaceState = () => {};
  }, linkTo("S.G ..."));
  await reload();
  await says("#answer", /4 steps/);
});

testInBoth("the address follows the grid, and Back and Forward lose nothing", async (t) => {
  const { page, drag, says, settled, reload } = await open(t, { hash: linkTo("S.G ...") });
  await drag([0, 1]);
  await reload();
  await says("#answer", /4 steps/);
  await drag([1, 1]);
  await assertAddress(page, "S#G .#.");
  await page.evaluate((hash) => (location.hash = hash), linkTo("S....G"));
  await says("#answer", /5 steps/);
  await drag([0, 2]);
  await settled();
  for (const [way, picture] of Object.entries({ back: "S#G .#.", forward: "S.#..G" })) {
    await page.evaluate((way) => history[way](), way);
    await says("#cols", way === "back" ? /3/ : /6/);
    await says("#answer", /none/);
    await assertAddress(page, picture);
  }
  await drag([0, 2]);
  await settled();
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await says("#answer", /5 steps/);
});

testInBoth("neither another tab nor a link destroys a drawing", async (t) => {
  const one = await open(t, { hash: linkTo("S.G ... ...") });
  const other = await open(t, { beside: one.page });
  await other.drag([0, 1]);
  await other.settled();
  await one.page.bringToFront();
  await one.drag([0, 1], [1, 1]);
  await one.reload();
  await one.says("#answer", /6 steps/);
  await other.page.bringToFront();
  await other.reload();
  await other.says("#answer", /4 steps/);
  await other.page.close();

  const { page, says } = await open(t, { beside: one.page, hash: linkTo("SG") });
  await says("#answer", /1 step$/);
  await page.click("#undo");
  await says("#answer", /4 steps/);
  await page.focus("#earlier");
  await page.selectOption("#earlier", { index: 3 });
  await says("#answer", /6 steps/);
});

test("a link has the chosen mistake, and no folder", async (t) => {
  const first = await open(t);
  await first.page.selectOption("#right", "marks-when-popped");
  const link = await first.shared("#link");
  assert.match(link, /^playground\.html#g1\.[\w-]+$/);
  const { says, paste } = await open(t);
  await says("#right", /^dfs-never-unmarks$/);
  await paste(link);
  await says("#right", /^marks-when-popped$/);
});

// The file has what users' browsers may hold. Add entries, and never change one.
test("kept works open whole, and what is damaged or newer is left as it is", async (t) => {
  const entries = JSON.parse(readFileSync(new URL("kept-1.json", import.meta.url), "utf8"));
  const foreign = {
    "gridwave-playground/cut": '{"version":1,"ke',
    "gridwave-playground/new": '{"version":2,"time":9e15}',
  };
  const first = await open(t);
  await first.page.evaluate((entries) => void (localStorage.clear(), Object.assign(localStorage, entries)), {
    ...entries,
    ...foreign,
  });

  const { page, says, shared, settled } = await open(t, { beside: first.page });
  await says("#answer", /^정답: 4$/);
  await says("#output", /^#1 2\n#2 4\n$/);
  await says("#right", /^off-by-one$/);
  await page.click("#undo");
  assert.equal(await shared("#copy"), "2 3\nA#B\n...\n");
  await settled();
  const after = await stored(page);
  for (const [key, value] of Object.entries({ ...entries, ...foreign })) assert.equal(after[key], value, key);
});

test("the shelf forgets copies and examples before drawings, and the oldest first", async (t) => {
  const { page, reload } = await open(t);
  const [kept] = Object.values(await stored(page)).map((text) => JSON.parse(text));
  const entries = Array.from({ length: 70 }, (_, time) => {
    const key = `gridwave-playground/${time}`;
    return [
      key,
      JSON.stringify({ ...kept, key, time, isOwn: time < 50, link: linkTo(`S${".".repeat(time)}G`).slice(1) }),
    ];
  });
  await page.evaluate((entries) => void Object.assign(localStorage, entries), Object.fromEntries(entries));
  await reload();
  const times = Object.values(await stored(page)).map((text) => JSON.parse(text).time);
  const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
  assert.deepEqual(
    times.filter((time) => time < 70).sort((one, other) => one - other),
    [...range(11, 50), ...range(61, 70)],
  );
});

test("a browser that refuses storage says so, and the address still keeps the work", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  const { page, drag, says, reload } = await open(t, { hash: linkTo("S.G ..."), before });
  await says("#keeping-notice", /will not store the grid/);
  await page.click("#lang");
  await drag([0, 1]);
  await assertAddress(page, "S#G ...");
  await reload();
  await says("#answer", /4걸음/);
  assert.ok(page.url().startsWith(`${ADDRESS}#g1.`));
});
