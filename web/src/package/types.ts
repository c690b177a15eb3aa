/** `[row, col]`, counted from 0, with row 0 on top. */
export type Cell = [row: number, col: number];

/** A cell as an argument. It must have a number for each axis; the type is loose so that `const start = [0, 0]` fits. */
export type CellLike = readonly number[];

/**
 * One cell; a list, `Set`, `Region` or `Path` of cells; or a mask, meaning its true cells in reading order. A mask is
 * rows of booleans, or a `Uint8Array` with a value for each cell.
 */
export type Cells = CellLike | Iterable<CellLike> | Path<CellLike> | Mask | readonly Mask[] | Uint8Array;
type Mask = readonly (readonly boolean[])[];

/** A value for each cell: an array of rows, or one array or typed array in reading order. */
export type Layer<T> = ArrayLike<T> | readonly ArrayLike<T>[];

/** The same, or for a volume an array of layers, each an array of rows. */
export type LatticeLayer<T> = Layer<T> | readonly (readonly ArrayLike<T>[])[];

export type DistanceMap = Uint32Array | Float64Array | Float32Array;

export type FlowMap = Int8Array | Int32Array;

export interface GridOptions {
  /** The grid's size, which is needed unless some layer is an array of rows. */
  rows?: number;
  cols?: number;
  /** What it costs to enter each cell. 0 is free and `Infinity` is a wall. */
  costs?: Layer<number> | null;
  /** Each cell's open sides, as `UP | RIGHT | DOWN | LEFT`. Without `passable`, a cell with none is a wall. */
  sides?: Layer<number> | null;
  /** Whether a move needs only the side that it leaves by. By default it needs both facing sides. */
  oneWay?: boolean;
  /** 4 (the default), 8 with diagonals, 16 with a knight's moves too, or `"any"` for the true distance. */
  moves?: 4 | 8 | 16 | "any";
  /** A diagonal needs both L-shaped routes round it to be legal (`"never"`, the default), either, or neither. */
  corners?: "never" | "one" | "always";
  /** How many times a straight move's cost a diagonal costs. By default, √2. */
  diagonalCost?: number;
  /** A move pays the cost of the cell entered (the default), or the mean of its two cells. */
  stepCost?: "entered" | "mean";
  /** The lengths of a move along a column and along a row. A diagonal is their hypotenuse. */
  sampling?: readonly [dy: number, dx: number];
  /** Each cell's height, in the units of `sampling`, which must be given. `NaN` is a wall. */
  elevation?: Layer<number> | null;
  /**
   * What a move's cost is multiplied by at each slope: a walking time in seconds a metre (`"tobler"`, the default, or
   * `"naismith"`), or straight lines between `[slope, factor]` points, beyond which there is no move.
   */
  slope?: "tobler" | "naismith" | readonly (readonly number[])[];
}

export interface LatticeOptions extends Pick<GridOptions, "rows" | "cols" | "corners" | "stepCost"> {
  /**
   * 4, 8 or 16 in two dimensions, and 6, 18 or 26 in three, with Euclidean lengths. Or, each move of length 1: hexagons
   * whose odd or even rows (`r`) or columns (`q`) are shifted, a knight's moves, or a list of offsets.
   */
  moves: 4 | 8 | 16 | 6 | 18 | 26 | `hex-${"odd" | "even"}-${"r" | "q"}` | "knight" | readonly CellLike[];
  /** The number of cells along each of two or three axes, unless some layer is nested. */
  shape?: readonly number[];
  costs?: LatticeLayer<number> | null;
  /** Whether a move off one edge comes in at the other: for all axes, or for each. */
  wrap?: boolean | readonly boolean[];
  /** The length of a cell along each axis. */
  sampling?: readonly number[];
}

export interface SearchOptions {
  /** A budget, which is itself included. */
  within?: number | null;
  /** Cells that are walls for this search alone. Its own sources and goals are never blocked. */
  blocked?: Cells | null;
}

export interface MapOptions extends SearchOptions {
  /** A starting value for each source, in place of 0. It may be negative, and `Infinity` leaves the source out. */
  initial?: ArrayLike<number> | null;
}

export interface Reversible {
  /** Whether to give the cost of getting to the sources, and not from them. */
  reverse?: boolean;
}

/** How a distance map was made. */
export interface TraceOptions extends Omit<MapOptions, "within">, Reversible {
  sources?: Cells | null;
}

export interface DistanceOptions extends MapOptions, Reversible {
  /** An array to write over and return, with a value for each cell. */
  out?: DistanceMap;
  /** Floats on any grid, with `Infinity` for a cell not reached. `"float32"` sums in that precision. */
  dtype?: "float64" | "float32";
}

export interface PathOptions extends SearchOptions {
  /** If no goal can be reached, go to the cell that is nearest one in a straight line. */
  closest?: boolean;
  /** What is added for each 90° between one move and the next, in proportion. It is part of the path's cost. */
  turnCost?: number;
  /** The change of row and column before the first move. Without it, that move pays no turn. */
  heading?: readonly number[] | null;
}

export interface FlowOptions<Out extends FlowMap = FlowMap> extends MapOptions {
  /** Whether to lead up to goals that are walls, such as a building. */
  closest?: boolean;
  /** An array to write over and return, with a value for each axis of each cell. An `Int32Array` always fits. */
  out?: Out;
}

export interface ViewOptions {
  /** Where the view is blocked, in place of the walls. A `Uint8Array` is the fastest. */
  opaque?: Layer<number | boolean> | null;
}

export interface LinkOptions {
  /** Whether it leads only from `a` to `b`. */
  oneWay?: boolean;
}

/** A move between any two cells, at its own cost. */
export interface Link<C = Cell> {
  a: C;
  b: C;
  cost: number;
  oneWay: boolean;
}

export interface Path<C = Cell> {
  /** Both ends are included. */
  cells: C[];
  steps: number;
  cost: number;
  /** With `moves: "any"`, the `[row, col]` through which it runs, whole at a centre. `cells` are those that it crosses. */
  points?: [row: number, col: number][];
  /** The options that it was found with, if it pays for turns. */
  turnCost?: number;
  heading?: number[];
}

/** A path that may stop short of its goal. */
export interface Approach<C = Cell> extends Path<C> {
  /** Whether it ends on a goal. */
  found: boolean;
}

/** The cells that can be reached, or seen. Its size in memory follows those, not the grid. */
export interface Region<C = Cell> extends Iterable<C> {
  readonly size: number;
  /** In reading order. The list is built on first use. */
  readonly cells: readonly C[];
  /** False for a cell outside the grid. */
  has(cell: CellLike): boolean;
}

/** A region with the cost of each cell, and a cheapest path to it, or with `reverse`, from it. */
export interface Routes<C = Cell> extends Region<C> {
  /** In the order of `cells`. */
  readonly costs: Float64Array;
  /** Null if the cell was not reached. */
  cost(cell: CellLike): number | null;
  /** Null if the cell was not reached. */
  pathTo(cell: CellLike): Path<C> | null;
}
