// What the painter shows. A cell is its index in reading order.

import type { Point } from "./camera";
import type { Colour } from "./palette";

/** The bits of `Scene.cells`. The sides are those of `gridwave::Sides`, and a wall is 0. */
export const [UP, RIGHT, DOWN, LEFT, OPEN] = [1, 2, 4, 8, 16];

/** A value for each cell. "None" is `NONE` among integers and `Infinity` among floats. */
export type Numbers = Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;
export const NONE = 0xffffffff;

export interface Range {
  least: number;
  most: number;
}

export interface Line {
  cells: ArrayLike<number>;
  /** Rows and columns in turn, whole at a centre. If given, the line runs through these, and not from cell to cell. */
  points?: ArrayLike<number>;
  /** By default, the colour of a path. */
  colour?: string;
  dotted?: boolean;
  /** Draws it thin, and this share of a cell off the centres, so that it hides neither numbers nor another line. */
  shift?: number;
}

export type MarkKind = "source" | "goal" | "closest";

export interface Mark {
  cell: number;
  kind: MarkKind;
  /** In place of the kind's letter. */
  text?: string;
}

/** An outline round a cell. */
export interface Frame {
  cell: number;
  colour?: string;
}

/** A grid and what lies on it. A cell takes its tint, or else the colour of its label, distance, region or cost. */
export interface Scene {
  rows: number;
  cols: number;
  cells: Uint8Array;
  /** `blocks`, the default, ignores sides; `walls` draws closed sides; `pipes` draws open ones. */
  style?: "blocks" | "walls" | "pipes";
  /** Whether a side that is open in only one of two cells lets a move out of that cell. */
  oneWay?: boolean;
  /** The rows of one layer, if there are several. They lie one below another. */
  layerRows?: number | null;

  /** Across and then down: the coordinate of the map's edge, and what each cell adds. By default, cells are counted. */
  axes?: [Point, Point];
  /** The part to show at first: its first column and row, and their numbers. */
  crop?: [Point, Point];
  /** For each cell, a place in `colours` from 1, which a wall or a label takes in place of its usual colour. */
  swatches?: { places: Uint8Array; colours: Colour[] };

  costs?: Numbers;
  distances?: Numbers;
  /** Ranges that are known already. Others are found each time that the scene is shown. */
  ranges?: { costs?: Range; distances?: Range };
  /** Greater distances are not painted yet. */
  until?: number;
  /** Added to distances where they are written. */
  countFrom?: number;
  /** Whether distances are spoken of as hours. */
  countsHours?: boolean;
  labels?: Uint32Array;
  /** Not 0 where a cell is within reach. */
  region?: Uint8Array;
  /** Two for each cell: the change of row and of column of its next move. */
  flow?: Int8Array;

  tint?: (cell: number) => Colour | undefined;
  /** The text in a cell's middle, in place of its distance, label or cost. */
  caption?: (cell: number) => string;
  /** Small text in a cell's corner, in place of its cost. */
  note?: (cell: number) => string;

  lines?: Line[];
  marks?: Mark[];
  frames?: Frame[];
}

/** A cell's row and column, after its layer if there are several. */
export function coordinatesOf({ cols, layerRows }: Pick<Scene, "cols" | "layerRows">, cell: number): number[] {
  const [line, col] = [Math.floor(cell / cols), cell % cols];
  return layerRows ? [Math.floor(line / layerRows), line % layerRows, col] : [line, col];
}

/** A cell's value, or `Infinity` if it has none. */
export function valueAt(values: Numbers | undefined, cell: number): number {
  return values === undefined || values[cell] === NONE ? Infinity : values[cell];
}

/** The range of the values on open cells, if there are any. */
export function rangeOf(values: Numbers | undefined, cells: Uint8Array): Range | undefined {
  if (!values) return undefined;
  let [least, most] = [Infinity, 0];
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (cells[cell] === 0 || value === NONE || value === Infinity) continue;
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return least < Infinity ? { least, most } : undefined;
}

/** What lies between two neighbours. `forward` is passable only to the right or down. */
export type Edge = "wall" | "passage" | "forward" | "backward";

/** What lies past a cell's `RIGHT` or `DOWN` side. */
export function edgePast({ cells, cols, oneWay }: Scene, cell: number, side: number): Edge {
  const next = side === RIGHT ? ((cell + 1) % cols ? cells[cell + 1] : 0) : (cells[cell + cols] ?? 0);
  const [leaves, returns] = [cells[cell] & side, next & (side === RIGHT ? LEFT : UP)];
  if (leaves && returns) return "passage";
  if (!oneWay || !(cells[cell] & next & OPEN)) return "wall";
  return leaves ? "forward" : returns ? "backward" : "wall";
}

/** A number to so many decimals, or to two figures if it is tiny. */
export function rounded(value: number, decimals = 2): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(2) : value.toFixed(decimals)));
}
