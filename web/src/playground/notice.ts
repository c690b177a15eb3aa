// A place on the page for a message, next to the controls that it is about.

import { element } from "../painter";
import type { Words } from "../shared/words";
import { Dropped, Refusal, type RustWorker } from "./rust-worker";
import type { Session } from "./session";
import { SAY } from "./words";

/** Work that takes more milliseconds than this is announced, with a button that stops it. */
const NOTICEABLE = 400;

type Tone = "note" | "error" | "busy";

export interface Action {
  name: Words;
  run: () => void;
}

interface Content {
  tone: Tone;
  lines: Words[];
  action?: Action;
}

export class Notice {
  private content: Content | null = null;
  /** While work is slow, this stands in the content's place. */
  private busy: Content | null = null;
  /** Counts what was shown, so that work can tell whether the notice is still its own. */
  private turn = 0;
  /** The work that was begun last. No other says why it was refused. */
  private latest: unknown;

  constructor(
    private readonly session: Session,
    readonly host: HTMLElement,
  ) {
    session.watch(["lang"], () => this.render());
  }

  show(tone: Tone, lines: Words[], action?: Action): void {
    this.turn++;
    this.content = lines.length ? { tone, lines, action } : null;
    this.render();
  }

  clear(): void {
    this.show("note", []);
  }

  /**
   * Does some work that asks the Rust code, and shows why if it is refused. While it is slow, the user can stop it.
   * `remedy` is offered with a refusal, and `again` after a stop.
   */
  async during(
    rust: RustWorker,
    work: () => Promise<void>,
    offers: { remedy?: Action; again?: () => void } = {},
  ): Promise<void> {
    const turn = ++this.turn;
    this.latest = work;
    const stop = (): void => {
      rust.stop();
      this.show("note", [SAY.stopped], offers.again && { name: SAY.again, run: offers.again });
    };
    const busy: Content = { tone: "busy", lines: [SAY.working], action: { name: SAY.stop, run: stop } };
    const timer = setTimeout(() => {
      this.busy = busy;
      this.render();
    }, NOTICEABLE);
    try {
      await work();
      if (turn === this.turn) this.clear();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Dropped)) throw error;
      if (error instanceof Refusal && this.latest === work) this.show("error", [error.words], offers.remedy);
      else if (turn === this.turn) this.clear();
    } finally {
      clearTimeout(timer);
      if (this.busy === busy) this.busy = null;
      this.render();
    }
  }

  private render(): void {
    const [content, { host, session }] = [this.busy ?? this.content, this];
    host.className = `notice ${content?.tone ?? ""}`;
    if (!content) return host.replaceChildren();
    // The Rust code's messages begin in lower case, as they follow "error:" in a terminal.
    const sentence = (words: Words): string =>
      session.say(words).replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
    // A line with a bar in its margin quotes an input, and its caret must stay under the place.
    const line = (text: string): HTMLElement => element(/^ +\d* \|/.test(text) ? "pre" : "p", {}, text);
    host.replaceChildren(
      element("div", {}, ...content.lines.flatMap((words) => sentence(words).split("\n")).map(line)),
    );
    const { action } = content;
    if (action) host.append(element("button", { type: "button", onclick: action.run }, session.say(action.name)));
  }
}
