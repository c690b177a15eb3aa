// What learners write, put straight to the worker's two runtimes. This is also the test of Pyodide's private names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { BUNDLING } from "../../src/check/bundling.js";
import { testInBoth } from "../browser.js";
import { open } from "./open.js";

const WORKER = `
  import { javaScript } from "./javascript";
  import { Meter } from "./meter";
  import { startPython } from "./python";
  let python;
  onmessage = async ({ data: { parts, job } }) => {
    const runtime = job.file.endsWith(".py") ? (python ??= await startPython(parts)) : javaScript;
    postMessage(runtime.execute(new Meter(job, () => {})));
  };`;
const resolveDir = fileURLToPath(new URL("../../src/check/worker", import.meta.url));
const [{ text: script }] = buildSync({ ...BUNDLING, stdin: { contents: WORKER, resolveDir } }).outputFiles;

const JOB = {
  task: "run",
  function: null,
  judge: "boj",
  input: "1 2\n3 4\n",
  inputFiles: ["data/input.txt"],
  answerFiles: ["output.txt"],
  milliseconds: 300_000,
  bytes: 256 << 20,
  mostOutput: 1 << 20,
};
const [BRIEF, SMALL] = [{ milliseconds: 30 }, { bytes: 32 << 20 }];
const DEEP = "import functools, sys, threading\nsys.setrecursionlimit(10**6)\n";
const LINES = `const lines = [], rl = require("readline").createInterface({ input: process.stdin, output: process.stdout });\n`;

/** A program; what it prints, the pattern of its last words, or how it ends; and any change to its job. */
const PYTHON = [
  ["print(input(), input())", "1 2 3 4"],
  ["import sys\nprint(sys.stdin.buffer.readline())", "b'1 2\\n'"],
  ["print(*open(0).read().split(), *open('/dev/stdin').read().split())", "1 2 3 4 1 2 3 4"],
  ["import sys\nsys.stdin = open('data/input.txt')\nsys.stdout = open('output.txt', 'w')\nprint(input())", "1 2"],
  ["import os\nprint(os.read(0, os.fstat(0).st_size).split()[3])", "b'4'"],
  ["write = open(1, 'w').write\nwrite('한글')", "한글"],
  ["import atexit\natexit.register(print, 2)\nprint(1, end='')\nexit()\nprint(3)", "12"],
  ["import sys\nprint(sys.maxsize, __name__)", "9223372036854775807 __main__"],
  ["import dataclasses, decimal, fractions, pprint, queue, statistics\nprint(1)", "1"],
  ["input()\ninput()\ninput()", /line 3.*EOFError/s],
  ["import sys\nsys.exit(3)", { exited: 3 }],
  ["def f(n): return n and 1 + f(n - 1)\nprint(f(995))", "995"],
  ["def f(n): return n and 1 + f(n - 1)\nf(1005)", /RecursionError/],
  [`${DEEP}@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(50000))`, "50000"],
  [`${DEEP}def f(n): return f(n - 1) if n else [][0]\nf(100000)`, /line 3.*IndexError/s],
  [`${DEEP}threading.stack_size(1 << 27)\nt = threading.Thread(target=print, args=[7])\nt.start()\nt.join()`, "7"],
  // Nothing is left of one run in the next.
  ["import builtins, math, sys\nmath.pi = 3\nbuiltins.abs = 0\nopen('x', 'w').write('1')\nsys.stdin.close()", ""],
  ["import math, os\nprint(math.pi > 3, abs(-1), os.path.exists('x'), input())", "True 1 False 1 2"],
  // No program can catch its stop.
  ["while True:\n    try:\n        while True: pass\n    finally: continue", ["out-of-time"], BRIEF],
  ["def f(n): return n and f(n - 1) + f(n - 1)\ntry: f(99)\nexcept: print(-1)", ["out-of-time"], BRIEF],
  ["while True: print('x' * 999)", ["too-much-output"]],
  ["q = []\nwhile True: q.append([0] * 99)", ["out-of-memory"], SMALL],
  ["try: a = [0] * 10**8\nexcept MemoryError: print(-1)", ["out-of-memory"]],
  // What would go well outside a browser is declined.
  ["import numpy", { lacks: "numpy" }],
  ["import js", { lacks: "js" }],
  ["import resource", { lacks: "resource" }],
  [`${DEEP}for _ in range(2): threading.Thread(target=print).start()`, { lacks: "threading" }],
  [`${DEEP}def f(n): return n and 1 + sum(f(m) for m in [n - 1])\nprint(f(90000))`, ["too-deep"]],
  ["print(len(range(10**12)))", { broke: "OverflowError: Python int too large to convert to C ssize_t" }],
  ["print(sum(map(int, input().split())))", "3"],
];

const JAVASCRIPT = [
  [`console.log(require("node:fs").readFileSync(process.platform === "linux" ? 0 : "in.txt", "utf8").length)`, "8"],
  [`const bytes = require("fs").readFileSync(__dirname + "/in"); console.log(bytes[0], bytes.subarray(2, 3) + "")`, "49 2"],
  [`${LINES}rl.on("line", (it) => lines.push(it)).on("close", () => { console.log(lines.join()); process.exit(); })`, "1 2,3 4"],
  [`${LINES}rl.once("line", (it) => { lines.push(it); rl.close(); }).on("close", () => console.log(lines))`, "[ '1 2' ]"],
  [`let all = ""; process.stdin.on("data", (it) => (all += it)).on("end", () => process.stdout.write(all))`, "1 2\n3 4"],
  ["#!/usr/bin/env node\nif (require.main === module) console.log(1n, -0, null)", "1n -0 null"],
  ["try { console.log(1); process.exit(0); } catch { console.log(2); }", "1"],
  ["'use strict'\nfunction f() {\n  x = 1\n}\nf()", /^solution.js:3\n.*ReferenceError/s],
  ["const f = (a) => ({ a }), { b = 1 } = {}; let i = 0; do i++; while (i < 3); console.log(`${f(i).a}`, b)", "3 1"],
  ["class A { static f(n) { return [n]; } g() { for (;;) return A.f(2); } }\nconsole.log(new A().g().push(1))", "2"],
  // Recursion, beyond a worker's stack.
  ["const f = (n, step = 1) => (n ? step + f(n - 1) : 0)\nconsole.log(f(100000))", "100000"],
  ["let k = 0\nfunction f([n]) {\n  k++\n  if (!n) return\n  f([n - 1])\n  f([0])\n}\nf([100000])\nconsole.log(k)", "200001"],
  ["function f(n) { return n && 1 + f(n - 1) }\ntry { console.log(f(100000)) } catch { console.log(-1) }", "100000"],
  ["const f = (\n  n,\n) =>\n  n ? f(n - 1) : 0\nf(100000)\nnull.x", /^solution.js:6\n/],
  ["function f() { f() }\nf()", /call stack size/],
  ["leak = 1; Array.prototype.top = 1; Math.hypot = 0", ""],
  ["console.log(typeof leak, typeof [].top, typeof Math.hypot)", "undefined undefined function"],
  ["for (;;) try { for (;;); } finally { continue }", ["out-of-time"], BRIEF],
  ["for (;;) console.log('x'.repeat(999))", ["too-much-output"]],
  ["const q = [[0, 0]]; for (const [r, c] of q) q.push([r + 1, c], [r, c + 1])", ["out-of-memory"], SMALL],
  ["const q = []; for (;;) q.push(Array(1000).fill(0))", ["out-of-memory"], SMALL],
  ["const q = [], row = Array(1000).fill(0); while (q.length < 1e6) q.push(row); console.log(q.length)", "1000000", SMALL],
  [`${LINES}(async () => { for await (const it of rl) console.log(it); })()`, { lacks: "async" }],
  [`${LINES}rl.question("", console.log)`, { lacks: "readline.question" }],
  ['import fs from "fs"', { lacks: "import" }],
  ['require("os")', { lacks: "os" }],
  ["function f(n) { [n - 1].forEach((m) => m && f(m)) }\nf(100000)", ["too-deep"]],
  ["const solution = (a) => new Queue(a).dequeue()\nrequire('fs').x.y", { lacks: "fs.x" }, { function: "solution" }],
  ["class Solution { f(a) { console.log(a); return new Queue(a).toArray() } }\nnull.x", "[5]", { function: "f", input: "[5]\n" }],
];

testInBoth("the runtimes do as the command's do, or decline", async (t) => {
  const { page } = await open(t);
  await page.evaluate(async (script) => {
    const part = (name) => {
      const bytes = Uint8Array.fromBase64(document.getElementById(`part-${name}`).textContent);
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    };
    let parts = { interpreter: await part("interpreter"), library: await part("library") };
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    window.execute = (job) => {
      worker.postMessage({ parts, job });
      parts = null;
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    };
  }, script);

  for (const [file, cases] of Object.entries({ "solution.py": PYTHON, "solution.js": JAVASCRIPT })) {
    for (const [text, wanted, changes] of cases) {
      await t.test(text.replaceAll("\n", "⏎"), async () => {
        const { end, output, errors } = await page.evaluate((job) => window.execute(job), { ...JOB, file, text, ...changes });
        if (typeof wanted === "string") assert.deepEqual([end, output.trimEnd()], [{ exited: 0 }, wanted], errors);
        else if (wanted instanceof RegExp) assert.deepEqual([end, wanted.test(errors)], [{ exited: 1 }, true], errors);
        else assert.deepEqual(end, wanted[0] ?? wanted, errors.slice(-500));
      });
    }
  }
});

test("the notice is of the Pyodide that is built in", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const { version } = JSON.parse(read("../../node_modules/pyodide/package.json"));
  assert.ok(read("../../src/check/NOTICE-PYTHON").includes(`Pyodide ${version},`));
});
