// The page and the command give the same verdict, cause and line.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { testInBoth } from "../browser.js";
import { folder, gridwave } from "../command.js";
import { open, program } from "./open.js";

const DEBUGS = ["        for y, x", "        print(dist)\n        for y, x"];
const FILLS = `const rows = require("fs").readFileSync(0, "utf8").trim().split("\\n").slice(1).map((row) => [...row]);
function fill(r, c) {
  if (rows[r]?.[c] !== ".") return 0
  rows[r][c] = "#"
  for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c]]) fill(y, x)
  return 1
}
console.log(rows.reduce((sum, row, r) => sum + row.reduce((sum, _, c) => sum + fill(r, c), 0), 0));
`;

/** The verdict that both must give, the problem, a file, and edits of it. A change of language costs seconds. */
const CASES = {
  "a right program": ["accepted", "boj2178", "maze_table.py"],
  "a right function": ["accepted", "lc994", "oranges.py"],
  "the wrong end of the queue": ["wrong-answer", "boj2178", "maze_table.py", ["popleft()", "pop()"]],
  "a fault behind a debugging print": ["wrong-answer", "boj2178", "maze_table.py", DEBUGS, ["[0][0] = 1", "[0][0] = 2"]],
  "a wrong function": ["wrong-answer", "pg159993", "lever_legs.py", ["pop(0)", "pop()"]],
  "an example in place of the input": ["wrong-answer", "boj2178", "maze_table.py", ["input().split()", "'12'"], ["in input()", "in '11'"]],
  "a crash": ["runtime-error", "boj2178", "maze_table.py", ["0 <= x < m", "0 <= x <= m"]],
  "bad syntax": ["compile-error", "boj2178", "maze_table.py", ["while queue:", "while queue"]],
  "a right program in JavaScript": ["accepted", "boj2178", "maze_bfs.js"],
  "a right function in JavaScript": ["accepted", "pg159993", "problems/pg159993.js"],
  "a wrong count in JavaScript": ["wrong-answer", "boj2178", "maze_bfs.js", ["[0, 0, 1]", "[0, 0, 0]"]],
  "a crash in JavaScript": ["runtime-error", "boj2178", "maze_bfs.js", ["open[y]?.[x]", "open[y][x]"]],
  "a crash in a function in JavaScript": ["runtime-error", "pg159993", "problems/pg159993.js", ["grid[r]?.[c]", "grid[r][c]"]],
  "bad syntax in JavaScript": ["compile-error", "boj2178", "maze_bfs.js", ["= false;", "= false);"]],
};

/** What the command says of each program. It is asked once for both browsers. */
const reports = new Map();

async function compare(learner, verdict, problem, extension, text) {
  if (!reports.has(text)) {
    writeFileSync(join(folder, `solution.${extension}`), text);
    reports.set(text, JSON.parse(gridwave(["check", problem, `solution.${extension}`, "--json"])));
  }
  const report = reports.get(text);
  const [mistake, line] = [report.mistake ?? null, report.line ?? null];
  const { said, ...shown } = await learner.check(problem, text);
  assert.equal(report.verdict, verdict);
  assert.deepEqual(shown, { verdict, mistake, line, marked: line && text.split("\n")[line - 1] }, said);
  if (report.message?.includes("never read")) assert.ok(said.includes(report.message), said);
}

testInBoth("the page says what the command says", async (t) => {
  const learner = await open(t, { draft: null });
  for (const [name, [verdict, problem, file, ...edits]] of Object.entries(CASES)) {
    await t.test(name, () => compare(learner, verdict, problem, file.split(".")[1], program(file, ...edits)));
  }
  await t.test("a recursion that leaves out a direction", () => compare(learner, "wrong-answer", "cses1192", "js", FILLS));
});
