// What passes between the page, its worker and the Rust judge in `crates/gridwave-check-page`.

import type { ReplayData } from "../pages/replay";
import type { ReportData } from "../pages/replay/report";
import type { Lang } from "../painter";
import type { Words } from "../shared/words";

/** The languages that the page runs. */
export type Language = "python" | "javascript";

export interface Request {
  problem: string;
  language: Language;
  text: string;
  /** An input of the learner's own, which is tried first. */
  input: string | null;
  /** Whether no other test is run. */
  isOnlyInput: boolean;
}

export interface Answer {
  verdict: string;
  mistake?: string | null;
  views: Record<Lang, { report: ReportData; replay?: ReplayData | null }>;
  /** With a time limit: the program's time beside a right solution's. */
  times: Words | null;
  notes: Words[];
  /** The input that the program fails on, and a playground's link to it. */
  input?: string | null;
  link?: string | null;
}

/** There is no verdict. */
export interface Refusal {
  error: Words;
}

/** News of a check that is under way. Without any key, it says only that the worker is alive. */
export interface News {
  stage?: Words;
  done?: number;
  total?: number;
  /** The verdict, whose explanation takes longer. */
  failed?: Words;
  times?: Words | null;
}

/** What a worker is started with. Its port then takes one `Request`. */
export interface Start {
  judge: ArrayBuffer;
  /** Only for Python. */
  python: { interpreter: ArrayBuffer; library: ArrayBuffer } | null;
}

export type FromWorker = { isReady: true } | { news: News } | { reply: Answer | Refusal } | { crash: string };

/** One run of a program, as `host.rs` asks for it. */
export interface Job {
  task: "compile" | "run" | "record";
  /** How many entries along each axis of a table are recorded. */
  side?: number;
  file: string;
  text: string;
  function: string | null;
  judge: string;
  input: string;
  inputFiles: string[];
  answerFiles: string[];
  milliseconds: number;
  bytes: number;
  mostOutput: number;
}

/** The last three are the page's shortcomings, and never a verdict. */
export type End =
  | { exited: number }
  | "out-of-time"
  | "out-of-memory"
  | "too-much-output"
  | { lacks: string }
  | "too-deep"
  | { broke: string };

export interface Outcome {
  end: End;
  output: string;
  isClipped: boolean;
  errors: string;
  recording: string | null;
  milliseconds: number;
  bytes: number;
  hasReadInput: boolean;
  /** Whether it was run in a way that is several times slower than the program itself. */
  isSlowed?: boolean;
}
