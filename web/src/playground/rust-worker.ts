// Asking the Rust code, in a worker that can be ended at any time. A worker keeps nothing, so that loses nothing.

import workerSource from "../../generated/gridwave-playground/worker.txt";
import type { Words } from "../shared/words";
import type { Questions, Request, Response as WorkerResponse } from "./protocol";
import { SAY } from "./words";

/** A request that was not answered, and what to tell the user. */
export class Refusal extends Error {
  constructor(readonly words: Words) {
    super(words.en);
  }
}

/** A request that was stopped, or that a later one made needless. */
export class Dropped extends Error {}

interface Job {
  request: Request;
  resolve: (reply: never) => void;
  reject: (reason: Refusal | Dropped) => void;
}

const WORKER_URL = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
/** A job that is no longer wanted may run this many milliseconds in all, since a new worker starts cold. */
const PATIENCE = 1000;

/** One worker, which answers requests in order. */
export class RustWorker {
  private worker: Worker | null = null;
  private running: { job: Job; since: number; timer?: number } | null = null;
  private waiting: Job[] = [];

  constructor(private readonly wasm: ArrayBuffer) {}

  ask<Name extends keyof Questions>(name: Name, details: Questions[Name][0]): Promise<Questions[Name][1]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request: { ask: name, ...details }, resolve, reject });
      this.next();
    });
  }

  /** Asks in place of all that was asked before. The running job still answers, if it does so soon. */
  askInstead<Name extends keyof Questions>(name: Name, details: Questions[Name][0]): Promise<Questions[Name][1]> {
    for (const job of this.waiting.splice(0)) job.reject(new Dropped());
    const { running } = this;
    if (running) {
      running.timer ??= setTimeout(() => this.abandon(new Dropped()), running.since + PATIENCE - performance.now());
    }
    return this.ask(name, details);
  }

  stop(): void {
    for (const job of this.waiting.splice(0)) job.reject(new Dropped());
    if (this.running) this.abandon(new Dropped());
  }

  private next(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = { job, since: performance.now() };
    this.worker ??= this.start();
    this.worker.postMessage(job.request);
  }

  private start(): Worker {
    const worker = new Worker(WORKER_URL);
    worker.onerror = ({ message }) => this.abandon(new Refusal(SAY.crashed(message ?? "")));
    worker.onmessage = ({ data }: MessageEvent<WorkerResponse>) => {
      if (worker !== this.worker) return;
      if ("crash" in data) this.abandon(new Refusal(SAY.crashed(data.crash)));
      else
        this.finish((job) =>
          "error" in data ? job.reject(new Refusal(data.error)) : job.resolve(data.reply as never),
        );
    };
    worker.postMessage(this.wasm);
    return worker;
  }

  private abandon(reason: Refusal | Dropped): void {
    this.worker?.terminate();
    this.worker = null;
    this.finish((job) => job.reject(reason));
  }

  private finish(settle: (job: Job) => void): void {
    if (!this.running) return;
    clearTimeout(this.running.timer);
    settle(this.running.job);
    this.running = null;
    this.next();
  }
}
