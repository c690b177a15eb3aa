// The Input box, the fields and the history: what is shown is always of the same work.

import assert from "node:assert/strict";
import { test } from "node:test";

import { testInBoth } from "../browser.js";
import { open } from "./open.js";
import { ask } from "./rust.js";

/** As boj2206 its answer is 6. As a map, where 0 is the wall, it has no path. */
const BREAKABLE = "3 4\n0100\n0110\n0010\n";
const ROOM = "S....\n.....\n....G\n";

test("the answer is that of the text, in whichever order the text and the problem come", async (t) => {
  const { page, says, paste, pick, settled } = await open(t);
  const shows = async (text, answer) => {
    await says("#output", new RegExp(`^${answer}\n$`));
    await settled();
    assert.deepEqual([await page.inputValue("#text"), await page.textContent("#answer")], [text, `Answer: ${answer}`]);
  };
  await paste(BREAKABLE);
  await pick("boj2206");
  await shows(BREAKABLE, 6);
  await paste("1 2\n00\n");
  await shows("1 2\n00\n", 2);

  // A text that cannot be read has no answer, until a problem is picked that it is an input of.
  await paste("[[1,1,1],[0,0,1]]");
  await says("#answer", /^The text in the Input box could not be read/);
  await pick("boj2178");
  await says("#answer", /^The text in the Input box could not be read/);
  await pick("pg1844");
  await shows("[[1,1,1],[0,0,1]]", 4);

  // Both at once, before the Rust code has answered either.
  await page.$eval(
    "#problem",
    (picker, text) => {
      Object.assign(picker, { value: "boj2206" }).onchange();
      document.querySelector("#text").onpaste({ clipboardData: { getData: () => text }, preventDefault() {} });
    },
    BREAKABLE,
  );
  await shows(BREAKABLE, 6);

  await page.fill("#text", "1 3\n");
  await says("#answer", /not on the grid yet/);
  await paste("010\n");
  await page.click("#read");
  await shows("1 3\n010\n", 3);
});

test("after a stroke, Undo, Shrink or Clear, the Input panel is of the grid", async (t) => {
  const { page, drag, says, paste, pick } = await open(t);
  const shows = async (text, answer, outcome) => {
    await says("#text", text);
    await says("#answer", new RegExp(`^Answer: ${answer}$`));
    assert.equal(await page.textContent("#input-notice"), outcome ?? "");
    assert.equal(await page.isVisible("#output"), Boolean(outcome));
  };
  await pick("boj2178");
  await paste("3 3\n111\n111\n011\n");
  await shows(/^3 3\n111\n111\n011\n$/, 5, "Read a grid of 3 × 3.");
  await paste("2 4\n1111\n0001\n");
  await says("#input-notice", /2 × 4/);
  await page.click("#undo");
  await shows(/^3 3\n111\n111\n011\n$/, 5, "Read a grid of 3 × 3.");
  await drag([1, 1]);
  await shows(/^3 3\n111\n101\n011\n$/, 5);
  await page.click("#clear");
  await shows(/^3 3\n111\n111\n111\n$/, 5);
  await page.waitForSelector("#compare[aria-busy=false]");
  await page.click("#shrink");
  await shows(/^2 3\n111\n111\n$/, 4);
});

test("Generate keeps a seed that is typed, and otherwise takes a new one", async (t) => {
  const { page, says, type, pick } = await open(t);
  const assertGenerated = async () => {
    await page.click("#generate");
    await says("#output", /\d/);
    const seed = Number(await page.inputValue("#seed"));
    assert.equal(await page.inputValue("#text"), ask("generate", { problem: "boj2178", seed }).text);
    await page.click("#undo");
    return seed;
  };
  await pick("boj2178");
  await assertGenerated();
  assert.equal(await page.inputValue("#seed"), "");
  await type("#seed", "42");
  assert.deepEqual([await assertGenerated(), await assertGenerated()], [42, 42]);
});

testInBoth("a field's number is used as it is typed, or not at all", async (t) => {
  const { page, drag, says, type, read, pick } = await open(t);
  await read("S.G");
  await says("#answer", /2 steps/);
  await page.click("#tool-cost");
  for (const [cost, total] of [
    ["0.5", /cost 1\.5,/],
    ["1001", /cost 1002,/],
  ]) {
    await type("#amount", cost);
    await drag([0, 1]);
    await says("#answer", total);
  }
  await type("#amount", "10000000000");
  await says(".complaint", /no effect yet\. Use a number from 0 to 1,000,000,000\.$/);
  await drag([0, 1]);
  await page.click("#undo");
  await says("#answer", /cost 1\.5,/);

  await pick("swea1953");
  await read("1\n1 5 0 0 4\n3 3 3 3 3\n");
  await says("#answer", /^Answer: 4$/);
  await type("#parameter-L", "2.5");
  await says(".complaint", /whole number/);
  await says("#text", /^1\n1 5 0 0 4\n/);
  await says("#answer", /^Answer: 4$/);
});

testInBoth("Ctrl+Z in a field and the switches leave the history alone, and a size that goes back loses nothing", async (t) => {
  const { page, drag, says, type, read, shared } = await open(t);
  await read(ROOM);
  await says("#answer", /6 steps/);
  await drag([1, 4], [1, 3]);
  await drag([2, 2]);
  await page.click("#undo");
  for (const field of ["#rows", "#within", "#text"]) await page.press(field, "Control+z");
  await page.click("#show-flow");
  await type("#within", "2");
  await page.click("#redo");
  await says("#answer", /Within 2: 6 cells/);
  assert.ok(await page.isChecked("#show-flow"));

  for (const key of ["ArrowDown", "ArrowUp"]) {
    for (const field of ["#cols", "#cols", "#rows"]) await page.press(field, key);
    await page.click("#show-path");
    assert.equal(await shared("#copy"), key === "ArrowUp" ? "3 5\n11111\n11100\n11011\n" : "2 3\n111\n111\n");
  }
});

test("the readout gives the layer of a cell in a volume, and names a cell that the route must touch", async (t) => {
  const { page, pointOf, says, read, pick } = await open(t);
  const pointAt = (cell) => pointOf(cell).then(({ x, y }) => page.mouse.move(x, y));
  await pick("boj7569");
  await read("3 2 2\n0 0 0\n0 0 0\n0 0 0\n0 0 1\n");
  await says("#input-notice", /^Read a grid of 2 layers of 2 × 3\.$/);
  await pointAt([2, 1]);
  await says("#readout", /^layer 1 · row 0 · column 1 · distance 2$/);

  await pick("pg159993");
  await read('["SOLOE","OOOOO"]');
  await says("#answer", /^Answer: 4$/);
  await pointAt([0, 2]);
  await says("#readout", /^row 0 · column 2 · distance 2 · via · on the path$/);
});

test("the Korean page has a map's error and the searches' names in Korean", async (t) => {
  const { page, says, read } = await open(t, { locale: "ko-KR" });
  await says("#replay section + section h2", /^방문 표시를 지우지 않는 DFS$/);
  await read("S..\n..\n..G\n");
  await says("#input-notice", /2번째 줄, 3번째 글자: 이 행은 2칸인데 다른 행은 3칸입니다.*해결: 모든 행의 길이를/s);
  await page.click("#lang");
  await says("#input-notice", /the row has 2 cells, but others have 3/);
});
