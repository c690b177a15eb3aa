// Where a work comes from: an example, a link, a text or a file, or another problem.

import { LONGEST_SHOWN } from "../shared/dom";
import type { Words } from "../shared/words";
import { mapWords } from "./map-words";
import { Refusal, type RustWorker } from "./rust-worker";
import { SAY } from "./words";
import { ANY_SEARCHES, type Input, NO_OPTIONS, type Work, fresh } from "./work";

/** What is not named like this is a map, whichever problem is picked. */
const INPUT_FILE = /\.(txt|in|json)$|^[^.]*$/i;

export const mayBeOfProblem = ({ name = "" }: Pick<Input, "name">): boolean => INPUT_FILE.test(name);

export async function example(rust: RustWorker, { searches }: Work, problem: string | null, seed = 0): Promise<Work> {
  return fresh((await rust.ask("example", { problem, seed })).board, searches);
}

export async function linked(rust: RustWorker, link: string): Promise<Work> {
  const { searches = ANY_SEARCHES, ...board } = (await rust.ask("open", { link })).board;
  return { ...fresh(board, searches), isOwn: true };
}

/** What follows the `#` of a link from which `linked` gives this work back. */
export async function linkTo(rust: RustWorker, { board, searches }: Work): Promise<string> {
  return (await rust.ask("share", { board: searches.some(Boolean) ? { ...board, searches } : board })).link;
}

/** A text as the Input box has it, unless it is too long for that. */
export function inputOf(text: string): Input {
  return text.length <= LONGEST_SHOWN
    ? { text: text.replace(/\r*\n|\r/g, "\n"), options: NO_OPTIONS }
    : { text: "", bytes: new TextEncoder().encode(text), options: NO_OPTIONS };
}

/** Reads a work's input as a problem's, or with null as a map. If that is refused, the board stays. */
export async function withInputRead(rust: RustWorker, work: Work, problem: string | null): Promise<Work> {
  if (!work.input) return work;
  const { text, bytes = new TextEncoder().encode(text), name, options } = work.input;
  const input: Input = { ...work.input, problem, isDraft: false, reading: undefined, refusal: undefined };
  const worded = (words: Words): Words => (problem ? words : mapWords(words));
  try {
    const { boards: cases, notes, output } = await rust.ask("read", { problem, options, bytes });
    const reading = { cases, chosen: 0, notes: notes.map(worded), output };
    return { ...work, board: cases[0], isOwn: !problem, input: { ...input, reading } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusal = worded(error.words);
    return { ...work, input: { ...input, refusal: name ? SAY.inFile(name, refusal) : refusal } };
  }
}

/**
 * A work as one of another problem. Its text is read again, as that problem's input. Failing that, the user's own grid
 * is carried over, with `notes` that say so, and an example gives way to the problem's. A text that is unread stays.
 */
export async function withProblem(rust: RustWorker, work: Work, problem: string | null): Promise<[Work, notes: Words[]]> {
  if (problem === work.board.problem) return [work, []];
  const { board, input, isOwn } = work;
  // As a map, a problem's input could be misread: in some, 1 is the wall.
  const isWorthReading = (input?.text.trim() || input?.bytes) && mayBeOfProblem(input) && (problem || !input.reading);
  const tried = isWorthReading ? await withInputRead(rust, work, problem) : undefined;
  if (tried?.input?.reading) return [tried, []];

  const unread = input?.reading ? undefined : tried?.input;
  if (!isOwn) return [{ ...(await example(rust, work, problem)), input: unread }, []];
  const carried = { ...work, ...(await rust.ask("convert", { board, problem })), input: unread };
  const refusal = unread ? undefined : tried?.input?.refusal;
  return [carried, refusal ? [SAY.notOfProblem, refusal] : [SAY.carriedOver]];
}
