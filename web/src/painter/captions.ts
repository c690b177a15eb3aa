// How large a cell's number is written. It is the same on floor, pipe, path and mark, so what fits one fits them all.

import { type Label, label, widthOf } from "./pen";

/** In smaller cells no text is legible. */
export const LETTERED = 13;
/** Text of this size can be read without zooming. */
const EASY = 8;
/** The space between the numbers of two neighbours: a share of a cell, and at least so many pixels. */
const [GAP, LEAST_GAP] = [0.22, 4];

/** `ground` is the width of a bead or a pipe's middle that holds the text. */
export function captionIn(side: number, text: string): Label & { ground: number } {
  const largest = side < LETTERED ? 0 : Math.min(side * 0.55, side * 0.2 + 7);
  const caption = label(text, largest, side - Math.max(side * GAP, LEAST_GAP));
  return { ...caption, ground: Math.min(widthOf(text, caption.size) * 1.2, caption.room) + 3 };
}

/** The least side of a cell at which this text is easy to read. */
export const legibleSide = (text: string): number => Math.ceil(Math.max(widthOf(text, EASY) / (1 - GAP), 16));
