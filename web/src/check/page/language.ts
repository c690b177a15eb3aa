// Which language a pasted program is in. The learner sees the guess, and can overrule it.

import type { Language } from "../protocol";

/** A language that the page runs, or one that needs the command. */
export type SourceLanguage = Language | "compiled";

/** The first that fits is taken. Each looks at the starts of lines, where comments and strings seldom are. */
const SIGNS: [SourceLanguage, RegExp][] = [
  ["python", /^[ \t]*(def \w+\(.*:|from [\w.]+ import |import \w+\s*$)/m],
  [
    "compiled",
    /^[ \t]*(#\s*include\s*[<"]|import java|using namespace|package [\w.]+;?\s*$|(public|private)[: ]\s*\w|(fun|fn|func) \w+\()/m,
  ],
  ["compiled", /^[ \t]*(int|void|char|bool|vector<.*>)\*? \w+\(.*\)\s*\{?\s*$/m],
  ["javascript", /^[ \t]*((const|let|var|function|export) +[\w$[{]|console\.log\(|require\(|import .* from )/m],
];

export const guessLanguage = (text: string): SourceLanguage => SIGNS.find(([, sign]) => sign.test(text))?.[0] ?? "python";

export function languageOfFile(name: string): SourceLanguage | undefined {
  if (/\.py$/i.test(name)) return "python";
  if (/\.[cm]?js$/i.test(name)) return "javascript";
  if (/\.(java|c|cc|cpp|cxx|kt|go|rs)$/i.test(name)) return "compiled";
}
