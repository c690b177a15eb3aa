// The limits of one run, and what it wrote.

import type { End, Job, Outcome } from "../protocol";

export const now = performance.now.bind(performance);

/** How many characters of each stream are kept, as in the command. */
const KEPT_OUTPUT = 8 << 20;
const KEPT_ERRORS = 64 << 10;
/** A gap between two polls counts for no more than this many milliseconds, or this share of the limit. */
const LONGEST_GAP = 50;
const LONGEST_SHARE = 0.1;

/** Thrown through a program to end it. */
export class Stop {}

export const isOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack size|too much recursion/i.test(error.message);

export class Meter {
  /** The first reason to stop is the one that counts, even if the program catches the `Stop`. */
  end: End | null = null;
  output = "";
  errors = "";
  bytes = 0;
  hasReadInput = false;
  private milliseconds = 0;
  private polled = now();
  private readonly longestGap: number;

  /** `heartbeat` tells the page that the worker is alive. */
  constructor(
    readonly job: Job,
    private readonly heartbeat: (time: number) => void,
  ) {
    this.longestGap = Math.max(LONGEST_GAP, job.milliseconds * LONGEST_SHARE);
  }

  /** A meter for a second try at the same job. */
  afresh(): Meter {
    return new Meter(this.job, this.heartbeat);
  }

  stop(end: End): never {
    this.end ??= end;
    throw new Stop();
  }

  /** Leaves out the time that it took to get the program ready. */
  start(): void {
    this.polled = now();
  }

  /** Stops a program that is past a limit. Returns the milliseconds since the last poll. */
  poll(): number {
    const gap = this.measure();
    if (this.end) throw new Stop();
    return gap;
  }

  /** A long gap is mostly time in which the computer slept or did other work. */
  private measure(): number {
    const time = now();
    const gap = time - this.polled;
    this.polled = time;
    this.milliseconds += Math.min(gap, this.longestGap);
    if (this.milliseconds > this.job.milliseconds) this.end ??= "out-of-time";
    if (this.bytes > this.job.bytes) this.end ??= "out-of-memory";
    this.heartbeat(time);
    return gap;
  }

  write(stream: "output" | "errors", text: string): void {
    if (this.end) throw new Stop();
    // A function's answer is what it returns, however much it prints.
    if (stream === "output" && this.job.function) return;
    this[stream] += text;
    if (this[stream].length > this.job.mostOutput) this.stop("too-much-output");
  }

  /** `end` is how the program ended, unless it was stopped or has passed a limit. */
  finish(end: End, recording: string | null = null): Outcome {
    this.measure();
    const { errors, milliseconds, bytes, hasReadInput } = this;
    const isClipped = this.output.trimEnd().length > KEPT_OUTPUT;
    const output = this.output.slice(0, isClipped ? KEPT_ERRORS : KEPT_OUTPUT).toWellFormed();
    const ends = errors.slice(0, KEPT_ERRORS) + errors.slice(KEPT_ERRORS).slice(-KEPT_ERRORS);
    return {
      end: this.end ?? end,
      output,
      isClipped,
      errors: ends.toWellFormed(),
      recording,
      milliseconds,
      bytes,
      hasReadInput,
    };
  }
}

/** A language that the worker runs. */
export interface Runtime {
  /** Runs the meter's job as if nothing had run before. */
  execute(meter: Meter): Outcome;
  /** A fixed search, and the milliseconds that it takes outside a browser on an ordinary computer. */
  yardstick: { file: string; text: string; milliseconds: number };
}
