// All that the parts of the page share: the work with its history, and the language.

import type { Lang } from "../painter";
import type { Words } from "../shared/words";
import { FREE } from "./board";
import type { Board, Catalogue, Legend, Problem } from "./protocol";
import type { Work } from "./work";

/** The oldest steps are forgotten once the history holds more bytes than this. */
const MOST_BYTES = 256 << 20;

interface Step {
  work: Work;
  /** Changes in a row with the same key are undone as one. */
  key?: unknown;
  /** Changes in a row of one kind each start from the work before the first, so going there and back loses nothing. */
  kind?: "size" | "problem";
}

type How = Omit<Step, "work">;
/** `work` is any change of the work, and `board` only one of its board. */
type Topic = "work" | "board" | "lang";

export class Session {
  private past: Step[];
  private future: Step[] = [];
  private present: Step;
  private updates: Promise<unknown> = Promise.resolve();
  private readonly listeners: Record<Topic, (() => void)[]> = { work: [], board: [], lang: [] };
  private readonly pending = new Set<Topic>();

  /** Undo leads from the work to the `earlier` one. */
  constructor(
    readonly catalogue: Catalogue,
    public lang: Lang,
    work: Work,
    earlier?: Work,
  ) {
    [this.present, this.past] = [{ work }, earlier ? [{ work: earlier }] : []];
  }

  get work(): Work {
    return this.present.work;
  }

  get board(): Board {
    return this.work.board;
  }

  get problem(): Problem | undefined {
    return this.catalogue.problems.find(({ id }) => id === this.board.problem);
  }

  get legend(): Legend {
    return this.problem ?? FREE;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  say(words: Words): string {
    return words[this.lang];
  }

  /** Calls a function now, and after each change of these kinds. */
  watch(topics: Topic[], listener: () => void): void {
    for (const topic of topics) this.listeners[topic].push(listener);
    listener();
  }

  setLang(lang: Lang): void {
    this.lang = lang;
    this.announce("lang");
  }

  /** The work that the next change of this kind starts from. */
  before(kind: Step["kind"]): Work {
    return ([...this.past, this.present].findLast((step) => step.kind !== kind) ?? this.present).work;
  }

  change(work: Work, how: How = {}): void {
    if (how.key === undefined || how.key !== this.present.key) this.past.push(this.present);
    this.future = [];
    let bytes = 0;
    const isPastLimit = ({ work: { board, input } }: Step): boolean =>
      (bytes += board.tiles.byteLength + board.costs.byteLength + (input?.bytes?.length ?? 0)) > MOST_BYTES;
    this.past.splice(0, this.past.findLastIndex(isPastLimit) + 1);
    this.arrive({ work, ...how });
  }

  /** Changes the board by hand, after which it is no longer that of its input. */
  edit(board: Board, how?: How): void {
    this.change({ ...this.work, board, input: undefined, isOwn: true }, how);
  }

  /**
   * Makes a change that has to be waited for. Changes are made in the order that they were asked for, and one is
   * worked out again if the work has changed meanwhile. So none is made to a work that it was not meant for.
   */
  update(next: (work: Work) => Promise<Work>, how?: How): Promise<void> {
    const done = this.updates.then(async () => {
      let from: Work, to: Work;
      do to = await next((from = this.work));
      while (from !== this.work);
      if (to !== from) this.change(to, how);
    });
    this.updates = done.catch(() => {});
    return done;
  }

  /** Changes how the grid is shown. That is no step: it holds for what Undo and Redo lead to as well. */
  adjust(change: (work: Work) => Work): void {
    const { lineage } = this.work;
    const adjusted = (step: Step): Step =>
      step.work.lineage === lineage ? { ...step, work: change(step.work) } : step;
    [this.past, this.future] = [this.past.map(adjusted), this.future.map(adjusted)];
    this.arrive(adjusted(this.present));
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Undoes the change with this key, if it is the last, and leaves nothing to redo. */
  takeBack(key: unknown): void {
    if (this.present.key === key) this.travel(this.past, []);
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.present);
    this.arrive({ ...step, key: undefined });
  }

  private arrive(step: Step): void {
    if (step.work.board !== this.board) this.announce("board");
    this.announce("work");
    this.present = step;
  }

  /** A stroke changes many cells in one event, and the listeners hear of them once. */
  private announce(topic: Topic): void {
    if (this.pending.has(topic)) return;
    this.pending.add(topic);
    queueMicrotask(() => {
      this.pending.delete(topic);
      for (const listener of this.listeners[topic]) listener();
    });
  }
}
