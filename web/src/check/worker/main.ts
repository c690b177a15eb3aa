// The worker: the Rust judge and one language, for one request.

import { initSync, judge } from "../../../generated/gridwave-check-page/index.js";
import type { FromWorker, Job, News, Request, Start } from "../protocol";
import { javaScript } from "./javascript";
import { Meter, type Runtime, now } from "./meter";
import { startPython } from "./python";

/** Milliseconds between two pieces of routine news. */
const NEWS_INTERVAL = 100;
/** The yardstick is timed so often, and the median is taken. */
const MEASUREMENTS = 3;

const { parse, stringify } = JSON;

/** What `crates/gridwave-check-page/src/host.rs` calls. */
class Host {
  readonly now = now;
  /** When news was last sent. */
  private told = -NEWS_INTERVAL;
  private stage = "";

  constructor(
    private readonly runtime: Runtime,
    private readonly post: (message: FromWorker) => void,
  ) {}

  execute(job: string): string {
    return stringify(this.runtime.execute(new Meter(parse(job), this.heartbeat)));
  }

  slowness(): number {
    const { file, text, milliseconds } = this.runtime.yardstick;
    const files = { input: "", inputFiles: [], answerFiles: [] };
    const limits = { milliseconds: Infinity, bytes: Infinity, mostOutput: Infinity };
    const job: Job = { task: "run", file, text, function: null, judge: "", ...files, ...limits };
    const times = Array.from(
      { length: MEASUREMENTS },
      () => this.runtime.execute(new Meter(job, this.heartbeat)).milliseconds,
    );
    return Math.max(1, times.sort((a, b) => a - b)[MEASUREMENTS >> 1] / milliseconds);
  }

  tell(json: string): void {
    const news: News = parse(json);
    const stage = news.stage?.en ?? this.stage;
    if (news.failed || stage !== this.stage) this.told = -NEWS_INTERVAL;
    this.stage = stage;
    this.heartbeat(now(), news);
  }

  private readonly heartbeat = (time: number, news: News = {}): void => {
    if (time - this.told < NEWS_INTERVAL) return;
    this.told = time;
    this.post({ news });
  };
}

onmessage = async ({ data, ports: [port] }: MessageEvent<Start>): Promise<void> => {
  const post: (message: FromWorker) => void = port.postMessage.bind(port);
  try {
    initSync({ module: data.judge });
    const host = new Host(data.python ? await startPython(data.python) : javaScript, post);
    post({ isReady: true });
    // The first runs are slow while the browser compiles, so they are made while the learner types.
    host.slowness();
    const request = await new Promise<Request>((resolve) => (port.onmessage = ({ data }) => resolve(data)));
    post({ reply: parse(judge(stringify(request), host)) });
  } catch (error) {
    post({ crash: String(error) });
  }
};
