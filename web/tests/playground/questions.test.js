import assert from "node:assert/strict";
import { test } from "node:test";

import { NO_OPTIONS, ask, assertRefused, attempt, drawing, problems } from "./rust.js";

const NONE = 0xffffffff;
const compare = (board, right = "") => ask("compare", { board, names: ["", right], lang: "en" });

test("a drawing gets its distances, range, path and flow", () => {
  const board = drawing("S#G ...");
  board.options.flow = true;
  const solved = ask("solve", { board });
  assert.deepEqual(solved.steps, [0, NONE, 4, 1, 2, 3]);
  assert.deepEqual([solved.route, solved.path], [[0, 3, 4, 5, 2], { steps: 4, cost: 4 }]);
  assert.deepEqual(solved.flow, [1, 0, 0, 0, 0, 0, 0, 1, 0, 1, -1, 0]);

  Object.assign(board.options, { distances: false, range: true, within: 2 });
  const { region, reached } = ask("solve", { board });
  assert.deepEqual([region, reached], [[1, 0, 0, 1, 1, 0], 3]);
  assert.equal(ask("solve", { board: drawing("S9G 121") }).path.cost, 5);
});

test("a drawing is written for the problem that holds the most of it, with a note if that is not all", () => {
  for (const [board, problem, text, notes] of [
    [drawing("S. #G"), "boj2178", "2 2\n11\n01\n", 0],
    [drawing(".S #G"), "cses1193", "2 2\n.A\n#B\n", 0],
    [drawing("S7 3G"), "boj4485", "2\n1 7\n3 1\n0\n", 0],
    [drawing("S7 #G"), "boj4485", "2\n1 7\n9 1\n0\n", 1],
    [{ ...drawing("S. .G"), tiles: [15, 12, 15, 15], goals: [] }, "swea1953", "1\n2 2 0 0 9\n1 6\n1 1\n", 0],
  ]) {
    const written = ask("write", { board });
    assert.deepEqual([written.problem, written.text, written.notes.length], [problem, text, notes]);
  }
});

test("each free example shows a mistake of its own", () => {
  for (const [seed, mistake] of ["dfs-never-unmarks", "ignores-costs", "ignores-far-side"].entries()) {
    const { names, shows } = compare(ask("example", { problem: null, seed }).board);
    assert.deepEqual([names, shows], [["bfs", mistake], true]);
  }
});

test("every problem has an example to compare searches on, and the page has a name for each search", () => {
  const { titles } = ask("catalogue");
  assert.equal(problems.length, 60);
  for (const { id } of problems) {
    const { replay, refusal, mistakes, strategies } = compare(ask("example", { problem: id, seed: 0 }).board);
    if (strategies.length) assert.equal(replay.runs.length, 2, id);
    else assert.match(refusal.en, /more than one plain search/, id);
    for (const name of [...mistakes, ...strategies]) assert.match(titles[name].ko, /[가-힣]/, name);
  }
});

test("a tunnel replay speaks of hours, whatever the mistake", () => {
  const { board } = ask("example", { problem: "swea1953", seed: 0 });
  assert.ok(ask("solve", { board }).countsHours);
  for (const mistake of compare(board).mistakes) {
    const small = attempt("shrink", { board, mistake }).board ?? board;
    for (const [lang, word] of Object.entries({ en: /distance/, ko: /거리/ })) {
      const { runs, legend } = ask("compare", { board: small, names: ["", mistake], lang }).replay;
      assert.doesNotMatch(JSON.stringify([legend, runs.map(({ moments }) => moments)]), word, mistake);
    }
  }
});

test("a board keeps its list and its large numbers, and is answered", () => {
  for (const [problem, text, answer] of [
    ["boj19238", "2 1 3\n0 0\n0 0\n1 1\n1 2 2 1\n", "4"],
    ["boj1520", "2 2\n9000 700\n800 5\n", "2"],
  ]) {
    const [read] = ask("read", { problem, options: NO_OPTIONS, bytes: Buffer.from(text) }).boards;
    const { board } = ask("open", { link: ask("share", { board: read }).link });
    assert.deepEqual([ask("write", { board }).text, ask("solve", { board }).answer], [text, answer]);
  }
});

test("a free drawing shrinks to one on which the mistake still shows", () => {
  for (const [seed, mistake, cells] of [
    [0, "dfs-never-unmarks", 4],
    [1, "ignores-costs", 4],
    [2, "ignores-far-side", 2],
  ]) {
    const { board } = ask("shrink", { board: ask("example", { problem: null, seed }).board, mistake });
    assert.deepEqual([board.tiles.length, compare(board, mistake).shows], [cells, true], mistake);
  }
});

test("what cannot be done is refused in both languages", () => {
  const [board, names] = [drawing("S.G"), ["", ""]];
  const diagonal = { ...board, options: { ...board.options, diagonals: true } };
  assertRefused("compare", { board: diagonal, names, lang: "en" }, /needs four moves/);
  assertRefused("compare", { board: { ...board, goals: [] }, names, lang: "en" }, /one start and one goal/);
  assertRefused("shrink", { board, mistake: "hazard-timing" }, /“Fire or water .*” cannot be made/);
  const read = (problem, text) => ({ problem, options: NO_OPTIONS, bytes: Buffer.from(text) });
  assertRefused("read", read("boj7562", "1\n3000\n0 0\n1 1\n"), /3000 by 3000.*4194304 cells/);
  assertRefused("read", read("boj7562", "2\n2000\n0 0\n1 1\n2000\n0 0\n1 1\n"), /4194304 cells together/);
  assertRefused("read", read(null, "S.\n.x\n"), /line 2, column 2/);
});
