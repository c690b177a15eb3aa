// What a rewritten program calls, as `$run`.

import { type Meter, isOverflow } from "./meter";

/** The clock is read about this often, in milliseconds, and at least after so many ticks. */
const POLL_EVERY = 2;
const MOST_TICKS = 4096;
/** The command's stack holds fewer calls than this. */
const DEEPEST = 1_000_000;
/** An array is weighed by so many of its items: few at first, and many before it is called too large. */
const SAMPLES = [16, 50_000];

type Call = Generator<Call, unknown, unknown>;

/** At least what Node.js takes for a value. One that has been seen before costs only a pointer. */
function bytesOf(value: unknown, seen: Set<object>): number {
  if (typeof value !== "object" || !value || seen.has(value)) return 8;
  seen.add(value);
  return 8 + 24 + (Array.isArray(value) ? 16 + 8 * value.length : 0);
}

/** As if every item were of the median size. */
function weigh(list: unknown[], samples: number): number {
  const [seen, count] = [new Set<object>(), Math.min(samples, list.length)];
  const sizes = new Float64Array(count).map((_, at) => bytesOf(list[Math.floor((at * list.length) / count)], seen));
  return count && sizes.sort()[count >> 1] * list.length;
}

export class Hooks {
  /** How many more loops and calls may begin before the next poll. */
  ticks = 0;
  /** The ways to find the function that the problem calls. */
  finders: (() => unknown)[] = [];
  /** The ticks between two polls. */
  private between = 16;
  private growing: unknown = null;

  constructor(private readonly meter: Meter) {}

  poll(): void {
    const { meter, growing } = this;
    // A worker cannot measure its heap, so the array that grew last stands for it.
    for (const samples of Array.isArray(growing) ? SAMPLES : []) {
      meter.bytes = weigh(growing as unknown[], samples);
      if (meter.bytes <= meter.job.bytes) break;
    }
    this.between = meter.poll() < POLL_EVERY ? Math.min(2 * this.between, MOST_TICKS) : 16;
    this.ticks = this.between;
  }

  /** Is given each array that is pushed to. */
  grows<List>(list: List): List {
    return (this.growing = list);
  }

  /** A program may catch neither its own end, nor an overflow that Node.js would not have had. */
  caught(error: unknown): unknown {
    if (isOverflow(error)) this.meter.end ??= "too-deep";
    if (this.meter.end) this.ticks = 0;
    return error;
  }

  /** Stands for a pair of brackets. */
  same<Value>(value: Value): Value {
    return value;
  }

  /** The generator that `rewrite.ts` made of a recursive function. */
  generator(recursive: { $g?: unknown }): unknown {
    return recursive.$g ?? this.meter.stop("too-deep");
  }

  /** Runs a recursive function, whose calls of itself are yielded. */
  deep(generator: (...values: unknown[]) => Call, owner: unknown, values: unknown[]): unknown {
    const stack = [generator.apply(owner, values)];
    let [value, isThrown]: [unknown, boolean] = [undefined, false];
    for (let call = stack.at(-1); call; call = stack.at(-1)) {
      if (stack.length > DEEPEST) {
        this.meter.write("errors", "RangeError: Maximum call stack size exceeded\n");
        this.meter.stop({ exited: 1 });
      }
      try {
        const step: IteratorResult<Call> = isThrown ? call.throw(value) : call.next(value);
        [value, isThrown] = [step.value, false];
        if (step.done) stack.pop();
        else stack.push(step.value);
      } catch (error) {
        if (this.meter.end) throw error;
        [value, isThrown] = [error, true];
        stack.pop();
      }
    }
    if (isThrown) throw value;
    return value;
  }
}
