// Korean for what the map readers say. They speak English alone, so each of their phrases is looked up here.

import type { Words } from "../shared/words";
import PHRASES from "./map-phrases.json";

/** Any text, but never part of a `quotation`, which may be the user's. */
const ANYTHING = "((?:`.*?`(?![^ ,;)])|[^`])+?)";

/** In the English, `{}` is any text, `{n}` a number and `(s)` a plural. In the Korean, `{1}` is the first gap's text. */
const PATTERNS = Object.entries(PHRASES).map(([english, korean]): [RegExp, string] => {
  const literal = english.replace(/[.*+?()|[\]^$\\]/g, "\\$&").replace("\\(s\\)", "s?");
  return [new RegExp(`^${literal.replace(/\{n?\}/g, (gap) => (gap === "{}" ? ANYTHING : "(\\d+)"))}$`), korean];
});

/** The first phrase that fits is taken, and what fills its gaps is looked up in turn. */
function inKorean(text: string): string {
  for (const [pattern, korean] of PATTERNS) {
    const gaps = pattern.exec(text);
    if (gaps) return korean.replace(/\{(\d)\}/g, (_, at) => inKorean(gaps[at]));
  }
  return text;
}

/** Lines that quote the map, which begin with spaces, stay as they are. */
export const mapWords = ({ en, ko }: Words): Words => ({ en, ko: ko.replace(/^\S.*/gm, inKorean) });
