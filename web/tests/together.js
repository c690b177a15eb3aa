// `node tests/together.js FILE...` runs test files in one process, so that each browser is started once for them all.

import { test } from "node:test";
import { pathToFileURL } from "node:url";

async function load(files) {
  for (const file of files) await import(pathToFileURL(file));
}

// The runner ends when no test is left, so this one lasts until all the others are declared.
const loading = load(process.argv.slice(2));
test("the files of tests load", () => loading);
