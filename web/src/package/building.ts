// From the arguments of `new Grid` and `new Lattice` to their part in WebAssembly.

import { buildLattice as newLattice, Engine } from "../../generated/gridwave-wasm/index.js";
import { checkOptions, choice, integer, isList, number, numbers } from "./arguments.js";
import { Core } from "./core.js";
import { GridwaveError, unfit } from "./error.js";
import { COSTS, FLAGS, flatten, HEIGHTS, nestedAxes, shapeOf, SIDES } from "./layers.js";
import { requireEngine } from "./load.js";
import type { GridOptions, LatticeOptions } from "./types.js";

const LATTICE_OPTIONS = ["shape", "rows", "cols", "costs", "moves", "wrap", "corners", "stepCost", "sampling"];
const FLAT_MOVES = [4, 8, 16, "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q", "knight"];
const GRID_OPTIONS = [
  "rows",
  "cols",
  "costs",
  "sides",
  "oneWay",
  "moves",
  "corners",
  "diagonalCost",
  "stepCost",
  "sampling",
  "elevation",
  "slope",
];

/** A table's slopes and factors in turn. */
function slopeTable(table: ArrayLike<unknown>): Float64Array {
  const points = Array.from(table, (point, i) => {
    if (!isList(point) || point.length !== 2) throw unfit(`slope[${i}]`, point, "[slope, factor]");
    return [...numbers(`slope[${i}]`, point)];
  });
  return new Float64Array(points.flat());
}

function checkArguments(passable: unknown, options: unknown, known: string[]): void {
  requireEngine();
  checkOptions(options, known);
  if (passable != null && !Array.isArray(passable) && !ArrayBuffer.isView(passable)) {
    throw unfit("passable", passable, "an array or null, and put the options second");
  }
}

/** The `rows` and `cols` that are given, or else those of a layer that is made of rows. */
function flatAxes({ rows, cols }: Pick<GridOptions, "rows" | "cols">, nested: number[] = []): number[] {
  const [height, width] = [rows === undefined ? nested[0] : rows, cols === undefined ? nested[1] : cols];
  if (height === undefined || width === undefined) {
    const message =
      "the grid's size is not known; give an array of rows such as [[1, 0], [1, 1]], or `rows` and `cols`";
    throw new GridwaveError("argument", message);
  }
  return [height, width];
}

export function buildGrid(passable: unknown, options: GridOptions): Core {
  checkArguments(passable, options, GRID_OPTIONS);
  const { costs, sides, diagonalCost, elevation, slope } = options;
  const shape = shapeOf(flatAxes(options, nestedAxes([passable, sides, costs, elevation])), ["rows", "cols"]);
  const sampling = options.sampling == null ? undefined : numbers("sampling", options.sampling);
  if (sampling && sampling.length !== 2) throw unfit("sampling", options.sampling, "[dy, dx]");
  const engine = new Engine(
    shape.rows,
    shape.cols,
    passable == null ? undefined : flatten("passable", passable, shape, FLAGS),
    sides == null ? undefined : flatten("sides", sides, shape, SIDES),
    costs == null ? undefined : flatten("costs", costs, shape, COSTS),
    elevation == null ? undefined : flatten("elevation", elevation, shape, HEIGHTS),
    choice("oneWay", options.oneWay, [false, true]),
    String(choice("moves", options.moves, [4, 8, 16, "any"])),
    choice("corners", options.corners, ["never", "one", "always"]),
    diagonalCost === undefined ? undefined : number("diagonalCost", diagonalCost),
    choice("stepCost", options.stepCost, ["entered", "mean"]),
    sampling,
    slope == null || isList(slope) ? undefined : choice("slope", slope, ["tobler", "naismith"]),
    isList(slope) ? slopeTable(slope) : undefined,
  );
  return new Core(shape, engine);
}

/** The values of an option that has one for each axis. */
function forAxes(name: string, values: unknown, count: number): unknown[] {
  if (!isList(values) || values.length !== count) throw unfit(name, values, `${count} values, one for each axis`);
  return Array.from(values);
}

export function buildLattice(passable: unknown, options: LatticeOptions): Core {
  checkArguments(passable, options, LATTICE_OPTIONS);
  const { costs, moves, wrap = false } = options;
  const nested = nestedAxes([passable, costs]);
  const axes = options.shape ?? (nested?.length === 3 ? nested : flatAxes(options, nested));
  if (!isList(axes) || (axes.length !== 2 && axes.length !== 3)) throw unfit("shape", axes, "two lengths or three");
  if ((options.shape ?? axes[2]) !== undefined && (options.rows ?? options.cols) !== undefined) {
    throw new GridwaveError("argument", "`rows` and `cols` cannot go with `shape` or with layers; leave them out");
  }
  const names = options.shape ? ["shape[0]", "shape[1]", "shape[2]"] : ["layers", "rows", "cols"].slice(-axes.length);
  const [shape, count] = [shapeOf(Array.from(axes), names), axes.length];
  const named: unknown[] = count === 2 ? FLAT_MOVES : [6, 18, 26];
  if (!isList(moves) && !named.includes(moves)) {
    throw unfit("moves", moves, `${named.map((name) => JSON.stringify(name)).join(", ")}, or a list of offsets`);
  }
  const offsets = Array.from<unknown, number[]>(isList(moves) ? moves : [], (offset, i) =>
    forAxes(`moves[${i}]`, offset, count).map((change) => integer(`moves[${i}]`, change, -(2 ** 31), 2 ** 31 - 1)),
  );
  const flags = isList(wrap) ? forAxes("wrap", wrap, count) : new Array<unknown>(count).fill(wrap);
  const engine = newLattice(
    Uint32Array.from(shape.axes),
    passable == null ? undefined : flatten("passable", passable, shape, FLAGS),
    costs == null ? undefined : flatten("costs", costs, shape, COSTS),
    isList(moves) ? undefined : String(moves),
    Int32Array.from(offsets.flat()),
    Uint8Array.from(flags, (flag) => Number(choice("wrap", flag, [false, true]))),
    choice("corners", options.corners, ["never", "one", "always"]),
    choice("stepCost", options.stepCost, ["entered", "mean"]),
    numbers("sampling", forAxes("sampling", options.sampling ?? new Array(count).fill(1), count)),
  );
  return new Core(shape, engine);
}
