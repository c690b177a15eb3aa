// Two searches side by side, and shrinking the grid to the smallest on which a mistake shows.

import { type MountedReplay, mountReplay } from "../../pages/replay";
import { element } from "../../painter";
import { byId, option } from "../../shared/dom";
import { Notice } from "../notice";
import type { Board, Comparison, Searches } from "../protocol";
import { Refusal, type RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { SAY } from "../words";
import { type Work, fresh } from "../work";

/** The searches are run once the board has been left alone for this many milliseconds. */
const PAUSE = 200;

export class ComparePanel {
  private readonly pickers = ["left", "right"].map((id) => byId<HTMLSelectElement>(id));
  private readonly notice: Notice;
  private readonly shrinkNotice: Notice;
  /** The work that the comparison on show is of. */
  private compared: Work | null = null;
  private comparison: Comparison | null = null;
  private replay: MountedReplay | null = null;
  private shrunk: Board | null = null;
  private timer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly rust: RustWorker,
  ) {
    this.notice = new Notice(session, byId("compare-notice"));
    this.shrinkNotice = new Notice(session, byId("shrink-notice"));
    for (const picker of this.pickers) {
      picker.onchange = () => {
        this.holdChoices();
        this.shrinkNotice.clear();
      };
    }
    byId("shrink").onclick = () => this.shrink();
    byId("watch").onclick = () => {
      byId("compare").scrollIntoView();
      this.replay?.watch();
    };

    session.watch(["board"], () => {
      const { board, lineage, searches } = session.work;
      if (board !== this.shrunk) this.shrinkNotice.clear();
      // While the user draws, the mistake on show stays the same.
      const isEdit = this.compared?.lineage === lineage && this.compared.board.problem === board.problem;
      if (isEdit && !searches.some(Boolean)) this.holdChoices();
    });
    let asked: Work | undefined;
    session.watch(["work"], () => {
      const { work } = session;
      if (work.board !== asked?.board || String(work.searches) !== String(asked.searches)) this.compareSoon();
      asked = work;
    });
    session.watch(["lang"], () => {
      this.showChoices();
      this.compareSoon();
    });
  }

  /** Stores the two lists' choices in the work. */
  private holdChoices(): void {
    const searches = this.pickers.map(({ value }) => value) as Searches;
    this.session.adjust((work) => ({ ...work, searches }));
  }

  private compareSoon(): void {
    byId("compare").ariaBusy = byId("verdict").ariaBusy = "true";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.compare(), PAUSE);
  }

  private compare(): void {
    const { rust, notice, session, timer } = this;
    const compared = session.work;
    const work = async (): Promise<void> => {
      let comparison: Comparison | null = null;
      try {
        comparison = await rust.askInstead("compare", {
          board: compared.board,
          names: compared.searches,
          lang: session.lang,
        });
        if (comparison.refusal && timer === this.timer) notice.show("note", [comparison.refusal]);
      } catch (error) {
        // It is no fault of a board that it cannot be stepped through.
        if (!(error instanceof Refusal)) throw error;
        if (timer === this.timer) notice.show("note", [error.words]);
      } finally {
        if (timer === this.timer) this.show(comparison, compared);
      }
    };
    void notice.during(rust, work, { again: () => this.compareSoon() });
  }

  private show(comparison: Comparison | null, compared: Work): void {
    this.compared = comparison && compared;
    // With no new list of searches, the old one stays, so that another can be chosen after a stop.
    this.comparison = comparison ?? (this.comparison && { ...this.comparison, shows: null, replay: null });
    this.replay?.destroy();
    byId("replay").replaceChildren();
    this.replay = comparison?.replay ? mountReplay(byId("replay"), comparison.replay) : null;
    byId("compare").ariaBusy = byId("verdict").ariaBusy = "false";
    this.showChoices(comparison?.names);
  }

  private showChoices(names = this.pickers.map(({ value }) => value)): void {
    const { comparison, session } = this;
    const { titles } = session.catalogue;
    const { strategies = [], mistakes = [], shows = null } = comparison ?? {};
    const options = (ids: string[]): HTMLElement[] => ids.map((id) => option(id, session.say(titles[id])));
    const [left, right] = this.pickers;
    left.replaceChildren(...options(strategies));
    right.replaceChildren(
      element("optgroup", { label: session.say(SAY.mistakes) }, ...options(mistakes)),
      element("optgroup", { label: session.say(SAY.rightSearches) }, ...options(strategies)),
    );
    [left.value, right.value] = names;
    byId<HTMLButtonElement>("shrink").disabled = !mistakes.includes(right.value);

    const verdict = byId("verdict");
    verdict.hidden = shows === null;
    verdict.classList.toggle("wrong", shows === true);
    if (shows !== null)
      byId("verdict-text").textContent = session.say((shows ? SAY.shows : SAY.hides)(titles[right.value]));
  }

  private shrink(): Promise<void> {
    const { rust, session, shrinkNotice } = this;
    this.holdChoices();
    const { board: before, searches } = session.work;
    return shrinkNotice.during(rust, async () => {
      const { board, isCutOut } = await rust.askInstead("shrink", { board: before, mistake: searches[1] });
      if (session.board !== before) return;
      session.change(fresh((this.shrunk = board), searches));
      const size = SAY.size(board);
      shrinkNotice.show("note", [isCutOut ? SAY.shrunk(size) : SAY.foundSmall(size)], {
        name: SAY.undo,
        run: () => session.undo(),
      });
    });
  }
}
