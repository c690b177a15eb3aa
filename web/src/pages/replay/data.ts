// A replay's data, as `gridwave-judge/src/explain/page.rs` writes it. A cell is its index in reading order.

import type { Lang, Mark, Palette } from "../../painter";

export enum Act {
  Push,
  Pop,
  Mark,
  Unmark,
  /** A cell's mark keeps out a shorter route. */
  TurnAway,
  /** A program writes to its own table. Empty text unmarks the cell. */
  Write,
}

/** What stands in a cell. */
export type Entry = number | string | null;

/** The entry is what the cell gets, or would have got. */
export type Event = [act: Act, cell: number, entry: Entry];

export interface Route {
  name: string;
  cells: number[];
}

/** A step that shows a mistake. */
export interface Moment {
  /** An index in the events, or null for the end. */
  event: number | null;
  cell: number;
  what: string;
  wrong?: Route;
  right?: Route;
}

interface AnyRun {
  name: string;
  events: Event[];
  moments: Moment[];
}

/** A strategy, or the model of a mistake. */
export interface ModelRun extends AnyRun {
  kind: "stack" | "queue";
  /** Whether the queue is kept in the order of its numbers. */
  sorted: boolean;
  about: string;
  fix: string | null;
  outcome: string;
  right: boolean;
  visits: number;
  peak: number;
  /** The best route that it found. */
  route: number[];
  /** Each cell's number in the end, if the events stop before that. */
  finalNumbers: Entry[] | null;
}

/** The writes to a table: a learner's own, or the right ones beside those. */
export interface TableRun extends AnyRun {
  kind: "table";
  /** One for each event. */
  notes: { line: number | null; words: string }[];
  source?: string[];
  /** Whether the program came to an end. */
  ends: boolean;
}

export type Run = ModelRun | TableRun;

/** What the numbers are. */
export type Unit = "distance" | "hour" | "cost" | "region" | "none";

export interface ReplayData {
  lang: Lang;
  palette: Palette;
  summary: string;
  legend: string;
  rows: number;
  /** The rows of one layer, if there are several. */
  layerRows: number | null;
  cols: number;
  /** As in `Scene`. */
  cells: number[];
  pipes: boolean;
  marks: Mark[];
  /** Each cell's symbol in the input, where that says more than the picture does. */
  symbols: string[];
  /** When fire or water gets to each cell. Empty if there is none. */
  danger: (number | null)[];
  unit: Unit;
  runs: Run[];
}
