// The check page, as a learner uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { testInBoth } from "../browser.js";
import { ADDRESS, open, program } from "./open.js";

const RIGHT = program("maze_bfs.js");
const WRONG = program("maze_bfs.js", ["[0, 0, 1]", "[0, 0, 0]"]);

test("it is one file of under 15 MB, with its licences", () => {
  const html = readFileSync(ADDRESS, "utf8");
  assert.ok(Buffer.byteLength(html) < 15e6);
  const notices = html.slice(html.lastIndexOf("</html>"));
  for (const name of ["Apache License", "Mozilla Public", "PYTHON SOFTWARE", "@codemirror/view", "acorn/LICENSE"]) {
    assert.ok(notices.includes(name), name);
  }
});

testInBoth("a wrong program gets its line, its change and a replay, in both languages, and is then mended", async (t) => {
  const { page, check, paste, result } = await open(t);
  const { said, line } = await check("boj2178", WRONG);
  assert.match(said, /Wrong answer.*off-by-one.*\+ .*\[0, 0, 1\].*Expected/s);
  assert.ok(await page.isVisible("#replay canvas"));
  await page.click("#go-to-line");
  await page.keyboard.type(" ");
  assert.deepEqual([line, await page.textContent(".cm-line:nth-child(4)")], [4, " const queue = [[0, 0, 0]];"]);
  assert.ok(await page.isVisible("#stale"));

  await page.click("#lang");
  assert.match((await result()).said, /틀렸습니다.*4번째 줄/s);
  assert.equal(await page.textContent("#check"), "채점하기");
  await paste(RIGHT);
  await page.keyboard.press("Control+Enter");
  assert.deepEqual(
    { ...(await result()), said: "" },
    { verdict: "accepted", mistake: null, line: null, marked: null, said: "" },
  );
  assert.equal(await page.isVisible("#replay"), false);
});

testInBoth("the counterexample opens in the playground, and as the learner's own input", async (t) => {
  const { page, check, result } = await open(t);
  await check("boj2178", WRONG);
  const [playground] = await Promise.all([page.context().waitForEvent("page"), page.click("#explore")]);
  await playground.waitForFunction(() => document.querySelector("#problem")?.value === "boj2178");
  assert.deepEqual([await playground.inputValue("#rows"), await playground.inputValue("#cols")], ["2", "2"]);
  await playground.waitForFunction(() => document.querySelector("#right").value === "off-by-one");
  await playground.close();

  await page.click("#use-input");
  assert.match(await page.inputValue("#input"), /^2 2\n1[01]\n[01]1\n$/);

  await page.fill("#input", "2 3\n111\n001");
  await page.click("#try");
  assert.match((await result()).said, /Wrong answer on your input.*Expected:\s+4\s+Your output:\s+3/s);
  await page.fill("#input", "2 3\n111\n0x1");
  await page.click("#check");
  assert.match((await result()).said, /In your own input.*line 3/s);
});

test("what the page cannot run gets no verdict, and is sent to the command", async (t) => {
  const { check } = await open(t);
  const cases = [
    [program("MazeTable.java"), /only Python and JavaScript.*gridwave check boj2178 FILE/],
    [program("maze_bfs.cpp"), /only Python and JavaScript/],
    [program("problems/lc200.cpp"), /only Python and JavaScript/],
    [program("problems/lc1091.java"), /only Python and JavaScript/],
    [`${RIGHT}await 0`, /no verdict.*await.*gridwave check boj2178 solution.js/],
  ];
  for (const [text, wanted] of cases) {
    const { verdict, said } = await check("boj2178", text);
    assert.deepEqual([verdict, wanted.test(said)], ["", true], said);
  }
});

test("a failure stands although a later run is declined", async (t) => {
  const { page, check } = await open(t);
  await page.click("#own summary");
  await page.fill("#input", "3 3\n111\n111\n111");
  const { verdict, said } = await check("boj2178", `${RIGHT}if (n > 2 || m > 2) console.log(1); else require("os");`);
  assert.deepEqual([verdict, /ended early.*os/.test(said)], ["wrong-answer", true], said);
});

testInBoth("Stop ends any program, and a time limit stands beside a right solution's time", async (t) => {
  const { page, begin, result, check } = await open(t);
  // No tick is put into what `eval` runs.
  await begin("boj2178", `const spin = eval("for (;;);");`);
  await page.waitForFunction(() => document.querySelector("#stage").textContent !== "Starting");
  await page.click("#stop");
  assert.match((await result()).said, /^Stopped/);

  await page.click("#own summary");
  await page.fill("#input", "1 1\n0");
  const { verdict, said } = await check("boj1261", "console.log();\nfor (;;);", "#try");
  assert.equal(verdict, "time-limit", said);
  assert.match(said, /ran for [\d.]+ s.*right solution took [\d.]+ s/);
});

testInBoth("a program that stops responding is ended, with no verdict", async (t) => {
  const { page, check } = await open(t, { draft: null });
  await page.waitForSelector("[data-ready=python]");
  await page.evaluate((usual = setInterval) => void (window.setInterval = (tick) => usual(tick, 50)));
  const { verdict, said } = await check("boj2178", "import itertools\nsum(itertools.repeat(0))");
  assert.deepEqual([verdict, /stopped responding/.test(said)], ["", true], said);
});

test("Python that takes over half of the memory gets no verdict", async (t) => {
  const { page, check } = await open(t, { draft: null });
  await page.click("#own summary");
  await page.fill("#input", "2 2\n11\n11");
  // The list takes 4 bytes an item here, and 8 in the command.
  const { verdict, said } = await check("boj2178", "table = [0] * 60_000_000\nprint(3)", "#try");
  assert.deepEqual([verdict, /takes 2\d\d MB here.*limit of 416 MB/.test(said)], ["", true], said);
});

testInBoth("a program reaches no network, and what it prints stays text", async (t) => {
  const asked = [];
  const server = createServer((request, response) => (asked.push(request.url), response.end())).listen(0, "127.0.0.1");
  await new Promise((resolve) => server.on("listening", resolve));
  t.after(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}`;

  const { page, check } = await open(t);
  // Firefox reports each refusal as an error of the page.
  page.removeAllListeners("pageerror");
  await page.click("#own summary");
  await page.fill("#input", "2 2\n11\n11");
  const text = `const ways = [
      () => fetch("${address}/fetch").catch(() => {}),
      () => importScripts("${address}/script"),
      () => new EventSource("${address}/events"),
      () => new WebSocket("${address.replace("http", "ws")}/socket"),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${address}/request", false); request.send(); },
    ];
    for (const way of ways) try { way(); } catch {}
    console.log('<img src="${address}/image" id="forged">');`;
  assert.match((await check("boj2178", text, "#try")).said, /<img src=/);
  assert.equal(await page.locator("#forged").count(), 0);
  await fetch(`${address}/test`);
  assert.deepEqual(asked, ["/test"]);
});

testInBoth("the draft outlives a reload, and each tab keeps its own", async (t) => {
  const first = await open(t, { locale: "ko-KR" });
  assert.equal(await first.page.textContent("#check"), "채점하기");
  await first.page.selectOption("#problem", "pg1844");
  await first.page.focus(".cm-content");
  await first.page.keyboard.press("End");
  await first.page.keyboard.type(" = 1");

  const second = await first.newTab();
  assert.equal(await second.text(), "let a = 1");
  await second.paste("let b");
  await first.page.reload();
  await first.page.waitForSelector(".cm-content");
  assert.deepEqual([await first.text(), await first.page.inputValue("#problem")], ["let a = 1", "pg1844"]);
});

test("a draft of format 1 opens whole", async (t) => {
  const { page, text } = await open(t, { draft: readFileSync(new URL("draft-1.json", import.meta.url), "utf8") });
  const fields = await Promise.all(["#problem", "#input", "#language"].map((id) => page.inputValue(id)));
  assert.deepEqual([await text(), ...fields], ["// 풀이\nx = 1", "boj7576", "2 2\n1 0\n0 0", "javascript"]);
  assert.equal(await page.textContent("#check"), "채점하기");
});

test("a dropped file is read in its own encoding, and may name its problem", async (t) => {
  const { page, text } = await open(t, { viewport: { width: 360, height: 740 } });
  await page.focus(".cm-content");
  await page.evaluate(() => {
    const korean = [0xb9, 0xcc, 0xb7, 0xce, 0x20, 0xc5, 0xbd, 0xbb, 0xf6];
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["# ", new Uint8Array(korean), "\r\nx = 1"], "BOJ_7576.py"));
    document.querySelector(".cm-content").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await page.waitForFunction(() => document.querySelector("#problem").value === "boj7576");
  assert.deepEqual([await text(), await page.inputValue("#language")], ["# 미로 탐색\nx = 1", "python"]);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.keyboard.press("Control+z");
  assert.equal(await text(), "let a");
});
