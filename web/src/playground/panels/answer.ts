// Searches the board after each edit, and says the answer below the grid.

import { element, rounded } from "../../painter";
import { byId } from "../../shared/dom";
import type { Words } from "../../shared/words";
import { isSameGrid } from "../board";
import { Notice } from "../notice";
import type { Board, Solved } from "../protocol";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { SAY } from "../words";
import { hasUnreadText } from "../work";

/** A search of an earlier board stays in view for this many milliseconds. */
const STALE = 1000;

/** What is asked, and its answer. */
function findings({ problem, starts, goals, options }: Board, solved: Solved): [Words, Words?][] {
  if (problem) return [[SAY.answer, SAY.verbatim(solved.answer ?? "")]];
  if (!starts.length) return [[SAY.needsStart]];
  const { path, reached } = solved;
  const length =
    path && (path.cost === path.steps ? SAY.steps(path.steps) : SAY.stepsAndCost(path.steps, rounded(path.cost)));
  const found: [Words, Words?][] = [goals.length ? [SAY.bestPath, length ?? SAY.noPath] : [SAY.needsGoal]];
  if (options.range && reached !== undefined) found.push([SAY.within(options.within), SAY.cells(reached)]);
  return found;
}

/** `onSolved` is told of each search that is shown, and with null that none is. */
export function followEdits(session: Session, rust: RustWorker, onSolved: (solved: Solved | null) => void): void {
  const [host, notice] = [byId("answer"), new Notice(session, byId("answer-notice"))];
  let shown: { board: Board; solved: Solved } | null = null;
  let staleTimer: number | undefined;

  /** During a stroke, the answer may lag behind the board. Beside a text that the user brought, it never does. */
  const found = (): [Words, Words?][] => {
    const { work } = session;
    if (hasUnreadText(work)) return [[work.input?.refusal ? SAY.textRefused : SAY.textUnread]];
    return shown && (!work.input || shown.board === work.board) ? findings(shown.board, shown.solved) : [];
  };
  const render = (): void => {
    const finding = ([name, value]: [Words, Words?]): HTMLElement =>
      element("span", {}, session.say(name), ...(value ? [": ", element("strong", {}, session.say(value))] : []));
    host.replaceChildren(...found().map(finding));
  };
  const show = (next: typeof shown): void => {
    clearTimeout(staleTimer);
    staleTimer = undefined;
    shown = next;
    onSolved(next?.solved ?? null);
    render();
  };

  const search = (): void => {
    const { board } = session;
    host.ariaBusy = "true";
    if (shown && !isSameGrid(shown.board, board)) show(null);
    staleTimer ??= setTimeout(() => show(null), STALE);
    const work = async (): Promise<void> => {
      let solved: Solved | null = null;
      try {
        solved = await rust.askInstead("solve", { board });
        if (solved.brokenLimit && board === session.board) notice.show("note", [SAY.beyondLimit(solved.brokenLimit)]);
      } finally {
        // A result that is a few cells behind the stroke is better than none.
        if (solved && isSameGrid(board, session.board)) show({ board, solved });
        if (board === session.board) {
          if (!solved) show(null);
          host.ariaBusy = "false";
        }
      }
    };
    void notice.during(rust, work, { again: search });
  };
  session.watch(["board"], search);
  session.watch(["work", "lang"], render);
}
