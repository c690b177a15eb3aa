// The works that the browser keeps, in `localStorage`. Users rely on them, so every version stays readable.
//
// Each has a key of its own, which only the page that made it writes to. So no tab overwrites another's work, and what
// is damaged or of a later version is never touched.

import type { Lang } from "../../painter";
import type { Size } from "../board";
import type { MapOptions } from "../protocol";
import { NO_OPTIONS } from "../work";

const PREFIX = "gridwave-playground/";
/** How many are kept of the user's own works, and of examples and copies, which only a tab that is reloaded needs. */
const [MOST_WORKS, MOST_OTHERS] = [40, 10];
/** Browsers allow some five million, and from disk other pages may share them. */
const MOST_CHARACTERS = 2_000_000;

/** Version 1 of a kept work, as JSON. A field may be added, if it can be left out, but never changed. */
export interface Kept extends Size {
  version: 1;
  key: string;
  /** In milliseconds since 1970. */
  time: number;
  lang: Lang;
  /** The board and the searches, as a link has them after its `#`. */
  link: string;
  problem: string | null;
  isOwn: boolean;
  /** The text in the Input box, and the case of it that the board is, if it was read. */
  input?: { text: string; options: MapOptions; chosen?: number };
}

export const newKey = (): string => PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function isKept(value: unknown): value is Kept {
  const { version, key, time, lang, link, layers, rows, cols, input } = Object(value) as Kept;
  const texts = [
    key,
    link,
    ...(input ? [input.text, ...Object.keys(NO_OPTIONS).map((name) => Object(input.options)[name])] : []),
  ];
  return (
    version === 1 &&
    ["en", "ko"].includes(lang) &&
    [time, layers, rows, cols].every(Number.isSafeInteger) &&
    texts.every((text) => typeof text === "string")
  );
}

/** A browser may refuse storage, or have no room, and an entry may not be JSON. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The newest first. */
export function everyKept(): Kept[] {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const all = keys.flatMap((key) => {
    const value: unknown = attempt(() => JSON.parse(localStorage[key]));
    return isKept(value) && value.key === key ? [value] : [];
  });
  return all.sort((one, other) => other.time - one.time);
}

export const isSame = (one: Kept, other: Kept): boolean =>
  one.link === other.link && one.input?.text === other.input?.text;

/** Those that the user drew or brought, each once. */
export const worksAmong = (all: Kept[]): Kept[] =>
  all
    .filter((kept) => kept.isOwn || kept.input)
    .filter((kept, at, works) => works.findIndex((other) => isSame(kept, other)) === at);

/** The work that this tab stored last. */
export const tabsLatest = (all: Kept[]): Kept | undefined =>
  all.find(({ key }) => key === attempt(() => sessionStorage.getItem(PREFIX)));

/** Returns whether the browser has stored it. */
export function shelve(kept: Kept): boolean {
  const store = (): boolean => {
    const [text, stored] = [JSON.stringify(kept), localStorage.getItem(kept.key) ?? ""];
    // Reading the whole shelf at each stroke would be slow.
    if (text.length > 1.1 * stored.length) makeRoom(kept, MOST_CHARACTERS - text.length);
    localStorage.setItem(kept.key, text);
    attempt(() => sessionStorage.setItem(PREFIX, kept.key));
    return true;
  };
  return attempt(store) ?? false;
}

/** Forgets the oldest of the others. One that is too large gives way to smaller ones that are older. */
function makeRoom({ key }: Kept, room: number): void {
  const all = everyKept().filter((kept) => kept.key !== key);
  const works = worksAmong(all);
  const others = all.filter((kept) => !works.includes(kept));
  const wanted = [...works.slice(0, MOST_WORKS - 1), ...others.slice(0, MOST_OTHERS)];
  for (const kept of [...works, ...others]) {
    const { length } = JSON.stringify(kept);
    if (wanted.includes(kept) && length <= room) room -= length;
    else localStorage.removeItem(kept.key);
  }
}
