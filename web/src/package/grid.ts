import { type Engine, Setting, Wanted } from "../../generated/gridwave-wasm/index.js";
import { checkOptions, integer, isOneCell, noOptions, number } from "./arguments.js";
import { Board, CORE, SEARCH_OPTIONS } from "./board.js";
import { buildGrid } from "./building.js";
import { Core, withTurns } from "./core.js";
import { GridwaveError } from "./error.js";
import { COSTS, FLAGS, flatten } from "./layers.js";
import * as regions from "./regions.js";
import type {
  Approach,
  Cell,
  CellLike,
  Cells,
  GridOptions,
  Layer,
  Path,
  PathOptions,
  Region,
  SearchOptions,
  ViewOptions,
} from "./types.js";

const PATH_OPTIONS = [...SEARCH_OPTIONS, "closest", "turnCost", "heading"];

/**
 * A rectangle of cells, with its rules of movement. Build it once, and ask it many questions.
 *
 * A source on a wall, or any cell outside the grid, throws a `GridwaveError`. A goal on a wall is not reached.
 */
export class Grid extends Board<Cell> {
  /**
   * @param passable 0 or false for a wall, and any other number or true for an open cell. It is copied. With null,
   *   `costs` and `sides` say which cells are open.
   */
  constructor(passable: Layer<number | boolean> | null, options: GridOptions = {}) {
    super(passable instanceof Core ? passable : buildGrid(passable, options));
  }

  get rows(): number {
    return this[CORE].shape.rows;
  }

  get cols(): number {
    return this[CORE].shape.cols;
  }

  /** A new array of the cells' heights. Null for a grid without an elevation. */
  get elevation(): Float64Array | null {
    const buffer: ArrayBuffer | null = this[CORE].engine.elevation();
    return buffer && new Float64Array(buffer);
  }

  /** A cheapest path from any source to any goal, or null. */
  path(sources: Cells, goals: Cells, options: PathOptions & { closest: true }): Approach | null;
  path(sources: Cells, goals: Cells, options?: PathOptions): Path | null;
  path(sources: Cells, goals: Cells, options?: PathOptions): Path | null {
    const core = this[CORE];
    if (options === undefined && isOneCell(sources) && isOneCell(goals)) {
      const from = core.cell(sources);
      const to = core.cell(goals);
      return core.engine.path(from[0], from[1], to[0], to[1]);
    }
    options ??= {};
    checkOptions(options, PATH_OPTIONS);
    return withTurns(core.search<Path | null>(Wanted.Path, sources, options, core.cells("goals", goals)), options);
  }

  /** The path from each start to the goal in the same position, or null. A start on a wall has none. */
  paths(starts: Cells, goals: Cells, options: SearchOptions = {}): (Path | null)[] {
    return this.#batch(starts, goals, options, false);
  }

  /** Only the costs of `paths`, with `Infinity` for no path. */
  pathCosts(starts: Cells, goals: Cells, options: SearchOptions = {}): Float64Array {
    return new Float64Array(this.#batch<ArrayBuffer>(starts, goals, options, true)[0]);
  }

  /** Whether the segment between two centres touches no wall and no closed side, even at a corner. */
  lineOfSight(a: CellLike, b: CellLike, ...none: never[]): boolean {
    noOptions(none);
    return this[CORE].engine.lineOfSight(...this[CORE].cell(a), ...this[CORE].cell(b));
  }

  /**
   * The cells that can be seen from one, by symmetric shadow casting, with the walls that are seen. Closed sides block the
   * view. `radius` is the greatest distance between centres, in cells or in the units of `sampling`.
   */
  visible(origin: CellLike, radius: number | null = null, options: ViewOptions = {}): Region {
    checkOptions(options, ["opaque"]);
    const core = this[CORE];
    const opaque = options.opaque == null ? undefined : flatten("opaque", options.opaque, core.shape, FLAGS);
    const seen = core.engine.visible(...core.cell(origin), number("radius", radius ?? Infinity), opaque);
    return new regions.Region<Cell>(core.shape, seen);
  }

  /** Some of a path's cells, both ends included, each in sight of the next or one move from it. */
  smooth(path: Path | Iterable<CellLike>, ...none: never[]): Cell[] {
    noOptions(none);
    const cells = this[CORE].cells("path", path);
    return this[CORE].engine.smooth(cells);
  }

  /** A copy, with its links. An edit to either does not reach the other. */
  clone(...none: never[]): Grid {
    noOptions(none);
    return this.#like(this[CORE].engine.copy());
  }

  /** A new grid with the same walls, rules and links, and other costs. */
  withCosts(costs: Layer<number>, ...none: never[]): Grid {
    noOptions(none);
    const values = flatten("costs", costs, this[CORE].shape, COSTS);
    return this.#like(this[CORE].engine.withCosts(values));
  }

  /** A new grid for an n × n unit, which stands on its top left cell. */
  forSize(n: number, ...none: never[]): Grid {
    noOptions(none);
    return this.#like(this[CORE].engine.forSize(integer("n", n, 1, 2 ** 31 - 1)));
  }

  /** A new grid without the cells whose centre is within `radius` of a wall's centre or a closed side's middle. */
  inflated(radius: number, ...none: never[]): Grid {
    noOptions(none);
    return this.#like(this[CORE].engine.inflated(number("radius", radius)));
  }

  /** Replaces the open sides of a cell, or of many, with a sum of `UP`, `RIGHT`, `DOWN` and `LEFT`. */
  setSides(cells: Cells, sides: number | ArrayLike<number>, ...none: never[]): void {
    noOptions(none);
    this[CORE].edit(Setting.Sides, cells, sides);
  }

  /**
   * Builds an index with which a path between two cells takes microseconds, and says whether the grid has one. An edit
   * drops it.
   */
  prepare(...none: never[]): boolean {
    noOptions(none);
    return this[CORE].engine.prepare();
  }

  #like(engine: Engine): Grid {
    return new Grid(this[CORE].like(engine) as never);
  }

  #batch<T>(starts: Cells, goals: Cells, options: SearchOptions, onlyCosts: boolean): T[] {
    checkOptions(options, SEARCH_OPTIONS);
    const core = this[CORE];
    const [from, to] = [core.cells("starts", starts), core.cells("goals", goals)];
    if (from.length !== to.length) {
      const counts = `\`starts\` has ${from.length / 2} cells and \`goals\` has ${to.length / 2}`;
      throw new GridwaveError("argument", `${counts}; give one goal for each start`);
    }
    const [walls, limit] = [core.blocked(options.blocked), number("within", options.within ?? Infinity)];
    return core.engine.batch(from, to, walls, limit, onlyCosts);
  }
}
