// The work that the page opens with, after a reload, Back, a link, or a day.

import type { Lang } from "../../painter";
import type { Words } from "../../shared/words";
import { Refusal, type RustWorker } from "../rust-worker";
import { linked, withInputRead } from "../sources";
import type { Work } from "../work";
import { type Kept, everyKept, isKept, isSame, tabsLatest, worksAmong } from "./shelf";

export interface Resumed {
  work?: Work;
  /** The newest other work that is kept. */
  earlier?: Work;
  lang?: Lang;
  /** Why the address, or what was kept, could not be opened. */
  refusal?: Words;
}

export async function reopened(rust: RustWorker, { link, isOwn, input }: Kept): Promise<Work> {
  const work: Work = { ...(await linked(rust, link)), isOwn };
  if (!input) return work;
  const { chosen, ...unread } = input;
  work.input = unread;
  const read = chosen === undefined ? undefined : (await withInputRead(rust, work, work.board.problem)).input;
  // The link has the board with its switches, and the text only adds its output and its other cases.
  return read?.reading && chosen !== undefined
    ? { ...work, input: { ...read, reading: { ...read.reading, chosen } } }
    : work;
}

/** What this entry of the tab's history held. The address is written at intervals, so the shelf may be ahead of it. */
function keptHere(all: Kept[]): Kept | undefined {
  const state: unknown = history.state;
  return isKept(state) ? (all.find(({ key }) => key === state.key) ?? state) : undefined;
}

/** The work that the address stands for, if it stands for one. */
export function addressed(rust: RustWorker): Promise<Work> | undefined {
  const [kept, link] = [keptHere(everyKept()), location.hash.slice(1)];
  return kept ? reopened(rust, kept) : link ? linked(rust, link) : undefined;
}

/** The work of the address, or else the newest that is kept. */
export async function resume(rust: RustWorker): Promise<Resumed> {
  const all = everyKept();
  // A browser drops the entry's state if the address was being written just as the reload began.
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "reload" && !history.state) history.replaceState(tabsLatest(all), "");
  const here = keptHere(all);
  const resumed: Resumed = { lang: (here ?? all.at(0))?.lang };
  const unlessRefused = (work?: Promise<Work>): Promise<Work | undefined> | undefined =>
    work?.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      resumed.refusal ??= error.words;
      return undefined;
    });

  resumed.work = await unlessRefused(addressed(rust));
  const shown = resumed.work ? here : all.at(0);
  resumed.work ??= await unlessRefused(shown && reopened(rust, shown));
  const earlier = worksAmong(all).find((kept) => (shown ? !isSame(kept, shown) : `#${kept.link}` !== location.hash));
  resumed.earlier = await unlessRefused(earlier && reopened(rust, earlier));
  return resumed;
}
