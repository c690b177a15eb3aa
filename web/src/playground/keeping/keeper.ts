// Keeps the work after each change: on the shelf, and in the address and its entry of the tab's history.

import { byId } from "../../shared/dom";
import { Notice } from "../notice";
import { Refusal, type RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { linkTo } from "../sources";
import { SAY } from "../words";
import type { Work } from "../work";
import { addressed } from "./resume";
import { type Kept, newKey, shelve } from "./shelf";

/** The milliseconds between two changes of the address, which browsers allow only so often. */
const INTERVAL = 400;

export class Keeper {
  private readonly notice: Notice;
  private readonly keys = new WeakMap<object, string>();
  /** The latest work of each lineage that has yet to be kept. */
  private readonly waiting = new Map<object, Work>();
  private isKeeping = false;
  private isShelved = false;
  private isTooLarge = false;
  /** While the user's own change of the address is followed, it is not written to. */
  private isFollowing = false;
  private timer: number | undefined;
  /** What the address is to show when its interval is over. */
  private due: Kept | null = null;

  /** The address has no `#` while the work is the first example, so that a bookmark of it leads to the latest work. */
  constructor(
    private readonly session: Session,
    private readonly rust: RustWorker,
    private readonly exampleLink: string,
  ) {
    this.notice = new Notice(session, byId("keeping-notice"));
    session.watch(["work", "lang"], () => void this.keep());
    addEventListener("beforeunload", (event) => this.isSafe || event.preventDefault());
  }

  /** Whether a reload would bring the present work back. */
  private get isSafe(): boolean {
    return !this.isKeeping && !this.isTooLarge && (this.isShelved || !this.due);
  }

  /** Opens what the address now stands for, as a step that can be undone. */
  async follow(rust: RustWorker): Promise<void> {
    [this.isFollowing, this.due] = [true, null];
    try {
      await this.session.update(async (work) => (await addressed(rust)) ?? work);
    } finally {
      this.isFollowing = false;
      void this.keep();
    }
  }

  private async keep(): Promise<void> {
    const { session, waiting } = this;
    waiting.set(session.work.lineage, session.work);
    this.notice.host.ariaBusy = "true";
    if (this.isKeeping) return;
    this.isKeeping = true;
    // The loop also comes to what is added meanwhile.
    for (const [lineage, work] of waiting) {
      waiting.delete(lineage);
      const kept = await this.asKept(work);
      const isShelved = kept !== null && shelve(kept);
      if (lineage !== session.work.lineage || this.isFollowing) continue;
      [this.isShelved, this.isTooLarge] = [isShelved, !kept];
      this.writeAddress(kept);
      this.notice.show("note", isShelved ? [] : [kept ? SAY.notStored : SAY.tooLargeToKeep]);
    }
    this.isKeeping = false;
    this.notice.host.ariaBusy = "false";
  }

  /** Null if the board is too large for a link. */
  private async asKept(work: Work): Promise<Kept | null> {
    const link = await linkTo(this.rust, work).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (!link) return null;
    const { board, input, isOwn, lineage } = work;
    const { problem, layers, rows, cols } = board;
    const key = this.keys.get(lineage) ?? newKey();
    this.keys.set(lineage, key);
    const typed = input?.text ? { text: input.text, options: input.options, chosen: input.reading?.chosen } : undefined;
    const { lang } = this.session;
    return { version: 1, key, time: Date.now(), lang, link, problem, layers, rows, cols, isOwn, input: typed };
  }

  /** A change waits for the interval only if the history's entry has this work's key, by which a reload would find it. */
  private writeAddress(kept: Kept | null): void {
    if (kept && this.timer !== undefined && history.state?.key === kept.key) return void (this.due = kept);
    clearTimeout(this.timer);
    this.due = null;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.due) this.writeAddress(this.due);
    }, INTERVAL);
    const hash = kept && kept.link !== this.exampleLink ? `#${kept.link}` : "";
    history.replaceState(kept, "", location.href.split("#")[0] + hash);
  }
}
