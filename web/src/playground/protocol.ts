// What the page asks of the Rust code, and what it gets back. `crates/gridwave-playground/src/request.rs` answers.

import type { ReplayData } from "../pages/replay";
import type { Lang, Palette } from "../painter";
import type { Words } from "../shared/words";

/** A case of a problem, or a free drawing. `board.rs` describes the fields. */
export interface Board {
  problem: string | null;
  layers: number;
  rows: number;
  cols: number;
  tiles: Uint8Array;
  costs: Float64Array;
  starts: number[];
  goals: number[];
  parameters: Record<string, number>;
  list?: number[];
  options: Options;
  /** Only in a link. */
  searches?: Searches;
}

/** The names of a right search, and of the mistake or other search beside it. */
export type Searches = [string, string];

export interface Options {
  distances: boolean;
  path: boolean;
  range: boolean;
  flow: boolean;
  within: number;
  diagonals: boolean;
  pipes: boolean;
}

export type Role = "wall" | "floor" | "start" | "goal" | "stop" | "hazard";

export interface Tile {
  symbol: string;
  role: Role;
  sides: number;
  value: number;
  isUnique: boolean;
}

/** What may be drawn on a board. `editor/legend.rs` in gridwave-judge describes the fields. */
export interface Legend {
  tiles: Tile[];
  floor: number;
  hasValues: boolean;
  isSquare: boolean;
  hasLayers: boolean;
  isCornerToCorner: boolean;
  parameters: { name: string; meaning: Words; least: number }[];
  numbers: [least: number, most: number] | null;
  list: { meaning: Words; width: number; base: number } | null;
}

export interface Problem extends Legend {
  id: string;
  title: Words;
  kind: Words;
  about: Words;
}

export interface Catalogue {
  palette: Palette;
  mostCells: number;
  problems: Problem[];
  /** The title of each strategy and mistake, by its name. */
  titles: Record<string, Words>;
}

/** What a right search makes of a board. */
export interface Solved {
  // Only for a problem.
  answer?: string;
  /** The board as an input, unless it is large. */
  text?: string | null;
  countsHours?: boolean;
  brokenLimit?: Words | null;

  // Only for a free drawing.
  path?: { steps: number; cost: number };
  reached?: number;

  route: number[];
  /** The best places for new walls, if the problem asks for those. */
  built: number[];
  distances?: Uint32Array | Float64Array;
  labels?: Uint32Array;
  region?: Uint8Array;
  flow?: Int8Array;
}

export interface Comparison {
  strategies: string[];
  mistakes: string[];
  /** The two searches that were run. */
  names: Searches;
  /** Whether the second one's mistake shows, if it has one and the board is small enough to tell. */
  shows: boolean | null;
  replay: ReplayData | null;
  /** Why there is no replay. */
  refusal: Words | null;
}

export type MapOptions = Record<"format" | "cells" | "header" | "wall", string>;

/** Each question, with its arguments and its reply. */
export interface Questions {
  catalogue: [object, Catalogue];
  describe: [{ problem: string }, Words];
  example: [{ problem: string | null; seed: number }, { board: Board }];
  generate: [{ problem: string; seed: number }, { text: string }];
  read: [
    { problem: string | null; options: MapOptions; bytes: Uint8Array },
    { boards: Board[]; notes: Words[]; output?: string },
  ];
  open: [{ link: string }, { board: Board }];
  solve: [{ board: Board }, Solved];
  convert: [{ board: Board; problem: string | null }, { board: Board }];
  write: [{ board: Board }, { problem: string; text: string; notes: Words[] }];
  share: [{ board: Board }, { link: string }];
  compare: [{ board: Board; names: Searches; lang: Lang }, Comparison];
  shrink: [{ board: Board; mistake: string }, { board: Board; isCutOut: boolean }];
}

/** A worker is sent the WebAssembly first, and then requests. */
export type Request = { ask: keyof Questions; board?: Board; bytes?: Uint8Array };
/** After a crash, the worker must be replaced. */
export type Response = { reply: unknown } | { error: Words } | { crash: string };
