// Runs JavaScript in the worker itself, as the command runs it in Node.js.

import type { End, Outcome } from "../protocol";
import { Hooks } from "./hooks";
import { type Meter, type Runtime, isOverflow } from "./meter";
import { nodeScope } from "./node";
import { missingIn, parseProgram, rewrite } from "./rewrite";
import { yardstick } from "./yardstick";

/** What a program may change, and the next run must not see. */
const SHARED = [self, Math, ...[Array, Object, String, Number, Map, Set].flatMap((kind) => [kind, kind.prototype])];
const PRISTINE = SHARED.map(
  (object) => new Map(Reflect.ownKeys(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)])),
);
/** What browsers say at limits of their own. */
const BROWSERS_LIMIT =
  /out of memory|allocation (failed|size overflow)|too many (function )?arguments|Invalid string length/i;

const globalEval = eval;
/** A check runs the same few programs hundreds of times. */
const rewrittenTexts = new Map<string, string>();

function restoreShared(): void {
  for (let at = 0; at < SHARED.length; at++) {
    for (const key of Reflect.ownKeys(SHARED[at])) if (!PRISTINE[at].has(key)) Reflect.deleteProperty(SHARED[at], key);
    PRISTINE[at].forEach((property, key) => property && Reflect.defineProperty(SHARED[at], key, property));
  }
}

function ifDefined(find: () => unknown): unknown {
  try {
    return find();
  } catch {
    return undefined;
  }
}

/** The text to run for the meter's job. A program that uses what the page lacks is stopped here. */
function rewrittenOnce(meter: Meter, isDeep: boolean): string {
  const { function: name, text: source } = meter.job;
  const key = `${isDeep} ${name} ${source}`;
  const known = rewrittenTexts.get(key);
  if (known !== undefined) return known;

  const text = source.replace(/^#!/, "//");
  const program = parseProgram(text);
  const missing = missingIn(program);
  if (missing) meter.stop({ lacks: missing });
  const opening = name ? `$run.finders=[()=>${name},()=>(it=>it.${name}.bind(it))(new Solution())]` : "";
  const rewritten = rewrite(text, program, opening, isDeep);
  rewrittenTexts.set(key, rewritten);
  return rewritten;
}

/** Runs the program, and then its function or its events. */
function runProgram(meter: Meter, isDeep: boolean): void {
  const { job } = meter;
  const rewritten = rewrittenOnce(meter, isDeep);
  const [hooks, { scope, events }] = [new Hooks(meter), nodeScope(meter)];
  let main: (...scope: unknown[]) => () => void;
  try {
    main = globalEval(`($run,${Object.keys(scope)})=>function(){${rewritten}\n}\n//# sourceURL=${job.file}`);
  } catch (error) {
    // The program itself has been parsed, so this is the fault of the rewriting or of an old browser.
    return meter.stop({ broke: String(error) });
  }
  if (job.task !== "run") return;

  meter.start();
  try {
    main(hooks, ...Object.values(scope)).call(scope.exports);
  } catch (error) {
    // The learner's own trial of the function may want input, or a test library, that is not there.
    if (meter.end || isOverflow(error) || !hooks.finders.some(ifDefined)) throw error;
  }
  if (!job.function) return events.forEach((event) => event());
  const found = (hooks.finders.map(ifDefined).find(Boolean) ?? hooks.finders[0]()) as (...values: unknown[]) => unknown;
  meter.hasReadInput = true;
  const value = found(
    ...job.input
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  );
  meter.output = `${typeof value === "number" ? value : JSON.stringify(value)}\n`;
}

/** How a program ended that threw. A crash is written as Node.js writes it, with the line first. */
function endOf(meter: Meter, error: unknown): End {
  const { file, text } = meter.job;
  if (isOverflow(error)) return "too-deep";
  if (meter.end || BROWSERS_LIMIT.test(String(error))) return { broke: String(error) };
  const { loc, stack } = Object(error) as { loc?: { line: number }; stack?: string };
  const line = loc?.line ?? Number(stack?.split(`${file}:`)[1]?.match(/^\d+/));
  const place = line ? `${file}:${line}\n${text.split("\n")[line - 1]}\n\n` : "";
  // A browser quotes the rewritten text.
  const said = String(error).replaceAll(/\$run\.\w+\((?:\.\.\.\)|\(?([^()]*)\)?\))/g, (_, inner = "(...)") => inner);
  meter.errors += `${place}${loc ? said.replace(/ \(\d+:\d+\)$/, "") : said}\n`;
  return { exited: 1 };
}

function attempt(meter: Meter, isDeep: boolean): Outcome {
  let end: End = { exited: 0 };
  try {
    runProgram(meter, isDeep);
  } catch (error) {
    end = endOf(meter, error);
  }
  restoreShared();
  return meter.finish(end);
}

/** A worker's stack holds few calls, so a run that overflows it is repeated with its recursion on the heap. */
function execute(meter: Meter): Outcome {
  const plain = attempt(meter, false);
  return plain.end === "too-deep" ? { ...attempt(meter.afresh(), true), isSlowed: true } : plain;
}

export const javaScript: Runtime = {
  execute,
  yardstick: { file: "yardstick.js", text: `(${yardstick})()`, milliseconds: 50 },
};
