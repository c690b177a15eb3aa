// What a grid and a lattice have in common: most searches, edits and links.

import { Setting, Wanted } from "../../generated/gridwave-wasm/index.js";
import { arrayType, checkOptions, choice, noOptions, number, stacked, unstacked } from "./arguments.js";
import { type Core, NO_CELLS, withTurns } from "./core.js";
import { GridwaveError, unfit } from "./error.js";
import type { RouteBuffers } from "./host.js";
import * as regions from "./regions.js";
import type {
  Approach,
  CellLike,
  Cells,
  DistanceMap,
  DistanceOptions,
  FlowMap,
  FlowOptions,
  Link,
  LinkOptions,
  MapOptions,
  Path,
  Region,
  Reversible,
  Routes,
  SearchOptions,
  TraceOptions,
} from "./types.js";

/** @internal */
export const CORE = Symbol("core");
/** @internal */
export const SEARCH_OPTIONS = ["within", "blocked"];
const MAP_OPTIONS = [...SEARCH_OPTIONS, "initial"];
const RANGE_OPTIONS = [...SEARCH_OPTIONS, "reverse"];
const NEAREST_OPTIONS = [...MAP_OPTIONS, "reverse"];
const DISTANCE_OPTIONS = [...NEAREST_OPTIONS, "out", "dtype"];
const FLOW_OPTIONS = [...MAP_OPTIONS, "closest", "out"];
const TRACE_OPTIONS = ["sources", "blocked", "initial", "reverse"];

/** Cells and the moves between them. `C` is the type of a cell in an answer. */
export abstract class Board<C extends number[]> {
  /** @internal */
  readonly [CORE]: Core;

  /** @internal */
  constructor(core: Core) {
    this[CORE] = core;
  }

  /** A new array, with 1 where a cell can be stood on. */
  get passable(): Uint8Array {
    return new Uint8Array(this[CORE].engine.passable());
  }

  /** A new array of the cells' costs, which closed cells keep. Null if it was built without costs. */
  get costs(): Float64Array | null {
    const buffer: ArrayBuffer | null = this[CORE].engine.costs();
    return buffer && new Float64Array(buffer);
  }

  /** Whether a cell can be stood on. One that is outside cannot. */
  isOpen(cell: CellLike, ...none: never[]): boolean {
    noOptions(none);
    const at = stacked(this[CORE].shape, cell);
    return at !== undefined && this[CORE].engine.isOpen(at[0], at[1]);
  }

  /**
   * Each cell's distance from the nearest source, in reading order. If every move and link costs 1 and there is no
   * `initial`, it is a `Uint32Array` with `UNREACHED`. Otherwise it is a `Float64Array` with `Infinity`.
   */
  distances<Out extends DistanceMap>(sources: Cells, options: DistanceOptions & { out: Out }): Out;
  distances(sources: Cells, options: DistanceOptions & { dtype: "float32" }): Float32Array;
  distances(sources: Cells, options: DistanceOptions & { dtype: "float64" }): Float64Array;
  distances(sources: Cells, options?: MapOptions & Reversible): Uint32Array | Float64Array;
  distances(sources: Cells, options?: DistanceOptions): DistanceMap;
  distances(sources: Cells, options: DistanceOptions = {}): DistanceMap {
    checkOptions(options, DISTANCE_OPTIONS);
    const [core, { out, dtype }] = [this[CORE], options];
    const areSteps = dtype === undefined && options.initial == null && core.engine.countsSteps();
    const isSingle = choice("dtype", dtype, ["float64", "float32"]) === "float32";
    const kind = areSteps ? Wanted.Steps : isSingle ? Wanted.Singles : Wanted.Doubles;
    if (out === undefined) {
      const buffer = core.search<ArrayBuffer>(kind, sources, options);
      return areSteps ? new Uint32Array(buffer) : isSingle ? new Float32Array(buffer) : new Float64Array(buffer);
    }
    const outKind = core.kindOf("out", out, areSteps);
    if (dtype !== undefined && outKind !== kind)
      throw unfit("out", out, `an array of ${dtype}, or leave out \`dtype\``);
    core.search(outKind, sources, options, NO_CELLS, out);
    return out;
  }

  /**
   * The path from a source to the cell, read off one of its own distance maps. Null if the cell was not reached. Where
   * the map alone cannot tell the source, give the `sources` and the other options that it was made with.
   */
  trace(distances: DistanceMap, cell: CellLike, options: TraceOptions = {}): Path<C> | null {
    checkOptions(options, TRACE_OPTIONS);
    const core = this[CORE];
    const kind = core.kindOf("distances", distances, core.engine.countsSteps());
    return core.path(core.search(kind, options.sources ?? [], options, new Uint32Array(core.cell(cell)), distances));
  }

  /** The cells that can be reached. Its time follows their number. */
  reach(sources: Cells, options: SearchOptions & Reversible = {}): Region<C> {
    checkOptions(options, RANGE_OPTIONS);
    return new regions.Region<C>(this[CORE].shape, this[CORE].search(Wanted.Reach, sources, options));
  }

  /** The number of cells in `reach`, without listing them. */
  count(sources: Cells, options: SearchOptions & Reversible = {}): number {
    checkOptions(options, RANGE_OPTIONS);
    return this[CORE].search(Wanted.Count, sources, options);
  }

  /** `reach`, with each cell's cost and a cheapest path to it. */
  routes(sources: Cells, options: SearchOptions & Reversible = {}): Routes<C> {
    checkOptions(options, RANGE_OPTIONS);
    const buffers = this[CORE].search<RouteBuffers>(Wanted.Routes, sources, options);
    return new regions.Routes<C>(this[CORE].shape, buffers, options.reverse === true);
  }

  /** For each cell, the position in `sources` of the nearest one, or -1. A tie goes to the first listed. */
  nearest(sources: Cells, options: MapOptions & Reversible = {}): Int32Array {
    checkOptions(options, NEAREST_OPTIONS);
    return new Int32Array(this[CORE].search<ArrayBuffer>(Wanted.Nearest, sources, options));
  }

  /**
   * Each cell's next move toward the nearest goal. For the cell at `i = row * cols + col`, the change of row is at
   * `2 * i` and that of column at `2 * i + 1`; a volume has three numbers a cell. All are 0 on a goal, and where none can
   * be reached. A unit stands on a blocked cell, so each has the move that it would have if it alone were free.
   *
   * It is an `Int8Array`, or an `Int32Array` where a move can be far: with links, or on a lattice that wraps. TypeScript
   * is told so by `flow<Int32Array>(...)`.
   */
  flow<Out extends FlowMap = Int8Array>(goals: Cells, options: FlowOptions<Out> = {}): Out {
    checkOptions(options, FLOW_OPTIONS);
    const [core, { out }] = [this[CORE], options];
    const isFar = core.engine.hasFarMoves();
    if (out === undefined) {
      const buffer = core.search<ArrayBuffer>(isFar ? Wanted.WideFlow : Wanted.Flow, goals, options);
      return (isFar ? new Int32Array(buffer) : new Int8Array(buffer)) as Out;
    }
    const [isWide, { rows, cols, axes }] = [arrayType(out) === "Int32Array", core.shape];
    if (!isWide && (isFar || arrayType(out) !== "Int8Array")) {
      throw unfit("out", out, isFar ? "an Int32Array, since a move here can be far" : "an Int8Array or an Int32Array");
    } else if (out.length !== rows * cols * axes.length) {
      const wanted = `${rows * cols * axes.length}, ${axes.length} for each cell`;
      throw new GridwaveError("argument", `\`out\` has ${out.length} values; it needs ${wanted}`);
    }
    core.search(isWide ? Wanted.WideFlow : Wanted.Flow, goals, options, NO_CELLS, out);
    return out;
  }

  /** Each cell's component, numbered from 0 in reading order, or -1 on a wall. */
  components(...none: never[]): Int32Array {
    noOptions(none);
    return new Int32Array(this[CORE].engine.components());
  }

  /** The longest beginning of a path, or of a list of cells, that costs at most the budget, with any `turnCost` of the path's. */
  truncate(path: Path<C> | Iterable<CellLike>, budget: number, ...none: never[]): Approach<C> {
    noOptions(none);
    const [core, cells] = [this[CORE], this[CORE].cells("path", path)];
    const { found, turnCost, heading } = path as Partial<Approach>;
    const options = { within: number("budget", budget), turnCost, heading };
    const turn = withTurns(core.search<Approach<C>>(Wanted.Truncate, [], options, cells), options);
    turn.found &&= found !== false;
    return core.path(turn);
  }

  /**
   * Opens or closes a cell, or many, each in constant time. Each keeps its sides and its cost.
   *
   * Every edit takes one value for all its cells, or one for each. If it fails, it changes nothing.
   */
  setOpen(cells: Cells, open: boolean | number | ArrayLike<boolean | number>, ...none: never[]): void {
    noOptions(none);
    this[CORE].edit(Setting.Open, cells, open);
  }

  /** Changes what it costs to enter a cell, or many. It must have been built with costs. */
  setCost(cells: Cells, cost: number | ArrayLike<number>, ...none: never[]): void {
    noOptions(none);
    this[CORE].edit(Setting.Cost, cells, cost);
  }

  /**
   * Adds a move between any two cells, such as stairs or a teleporter, that costs `cost` in all. It can be made while both
   * are open and not blocked. It replaces any link that makes one of its moves.
   */
  link(a: CellLike, b: CellLike, cost: number, options: LinkOptions = {}): void {
    checkOptions(options, ["oneWay"]);
    const [core, oneWay] = [this[CORE], choice("oneWay", options.oneWay, [false, true])];
    core.engine.link(...core.cell(a), ...core.cell(b), number("cost", cost), oneWay);
  }

  /** Removes the links between two cells, whichever way they lead, and says whether there were any. */
  unlink(a: CellLike, b: CellLike, ...none: never[]): boolean {
    noOptions(none);
    return this[CORE].engine.unlink(...this[CORE].cell(a), ...this[CORE].cell(b));
  }

  /** A new list of the links, in the reading order of their cells. */
  get links(): Link<C>[] {
    const flat = new Float64Array(this[CORE].engine.links());
    const at = (i: number): C => unstacked(this[CORE].shape, flat[i], flat[i + 1]) as C;
    return Array.from({ length: flat.length / 6 }, (_, i) => ({
      a: at(6 * i),
      b: at(6 * i + 2),
      cost: flat[6 * i + 4],
      oneWay: flat[6 * i + 5] === 1,
    }));
  }

  /**
   * Gives its memory back now. Otherwise that happens some time after it is dropped, but never in the middle of
   * synchronous code. Repeats are harmless.
   */
  free(): void {
    this[CORE].free();
  }
}
