// What the learner has typed and chosen, kept in the browser. The key holds the format's version.

import type { Lang } from "../../painter";
import type { SourceLanguage } from "./language";

const KEY = "gridwave.check.1";

export interface Draft {
  problem: string;
  text: string;
  input: string;
  /** The learner's own choice, which overrules the guess. */
  language: SourceLanguage | "";
  lang: Lang | "";
}

/** Each tab keeps its own draft. A new tab starts from the one that was changed last. */
const STORES = [() => sessionStorage, () => localStorage];

export function loadDraft(): Draft {
  const empty: Draft = { problem: "", text: "", input: "", language: "", lang: "" };
  for (const store of STORES) {
    try {
      const kept = store().getItem(KEY);
      if (kept) return { ...empty, ...JSON.parse(kept) };
    } catch {
      // The browser refuses this store.
    }
  }
  return empty;
}

/** Returns whether the browser took it. */
export function saveDraft(draft: Draft): boolean {
  try {
    for (const store of STORES) store().setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
