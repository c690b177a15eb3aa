// A grid or a lattice in WebAssembly, with the checks of the arguments that go to it.

import { type Engine, Setting, Wanted } from "../../generated/gridwave-wasm/index.js";
import { arrayType, cell, choice, isList, isOneCell, number, numbers, type Shape, unstacked } from "./arguments.js";
import { GridwaveError, unfit } from "./error.js";
import { checkLength, COSTS, FLAGS, listCells, SIDES } from "./layers.js";
import type { Cell, Cells, DistanceMap, FlowMap, MapOptions, Path, PathOptions, Reversible } from "./types.js";

export const NO_CELLS = new Uint32Array();

/** What each edit calls its value, and how it reads one. */
const SETTINGS = {
  [Setting.Open]: ["open", FLAGS],
  [Setting.Sides]: ["sides", SIDES],
  [Setting.Cost]: ["cost", COSTS],
} as const;

/** Has a path remember what it pays for turns, for `truncate`. */
export function withTurns<P extends Path<unknown> | null>(path: P, { turnCost, heading }: PathOptions): P {
  if (path && turnCost) Object.assign(path, { turnCost }, heading && { heading: Array.from(heading) });
  return path;
}

export class Core {
  #held: Engine | undefined;

  constructor(
    readonly shape: Shape,
    engine: Engine,
  ) {
    this.#held = engine;
  }

  get engine(): Engine {
    if (this.#held === undefined)
      throw new GridwaveError("state", "the grid has been freed; call free() after its last use");
    return this.#held;
  }

  free(): void {
    this.#held?.free();
    this.#held = undefined;
  }

  /** Another of the same shape. */
  like(engine: Engine): Core {
    return new Core(this.shape, engine);
  }

  cell(value: unknown): Cell {
    return cell(this.shape, value);
  }

  cells(name: string, cells: unknown): Uint32Array {
    return listCells(name, cells, this.shape);
  }

  blocked(cells: Cells | null | undefined): Uint32Array {
    return cells == null ? NO_CELLS : this.cells("blocked", cells);
  }

  /** Gives the cells of a path from WebAssembly their own coordinates. */
  path<P extends Path<unknown> | null>(path: P): P {
    if (path && this.shape.axes.length === 3) path.cells = (path.cells as Cell[]).map((at) => unstacked(this.shape, ...at));
    return path;
  }

  /** Checks a distance map of the caller's, and gives its type. */
  kindOf(name: string, map: DistanceMap, mayBeSteps: boolean): Wanted {
    const type = arrayType(map);
    if (type !== "Float64Array" && type !== "Float32Array" && !(type === "Uint32Array" && mayBeSteps)) {
      throw unfit(name, map, `${mayBeSteps ? "a Uint32Array, " : ""}a Float64Array or a Float32Array`);
    }
    checkLength(name, map, this.shape);
    return type === "Uint32Array" ? Wanted.Steps : type === "Float32Array" ? Wanted.Singles : Wanted.Doubles;
  }

  /** The options must be those of the question that is `wanted`. */
  search<T>(
    wanted: Wanted,
    sources: Cells,
    options: MapOptions & Reversible & PathOptions,
    goals: Uint32Array = NO_CELLS,
    map?: DistanceMap | FlowMap,
  ): T {
    const { within, initial, turnCost } = options;
    const starts = this.cells(wanted === Wanted.Flow || wanted === Wanted.WideFlow ? "goals" : "sources", sources);
    const walls = this.blocked(options.blocked);
    const limit = number("within", within ?? Infinity);
    const values = initial == null ? undefined : numbers("initial", initial);
    const reverse = choice("reverse", options.reverse, [false, true]);
    const closest = choice("closest", options.closest, [false, true]);
    const turn = number("turnCost", turnCost ?? 0);
    const heading = options.heading == null ? undefined : numbers("heading", options.heading);
    if (!(turn >= 0 && turn < Infinity)) throw unfit("turnCost", turnCost, "a finite number, 0 or more");
    if (heading && heading.length !== 2) throw unfit("heading", options.heading, "a change of row and of column, such as [0, 1]");
    return this.engine.search(wanted, starts, goals, walls, limit, values, reverse, closest, turn, heading, map);
  }

  /** Sets one cell or many, with one value for them all or one for each. */
  edit(setting: Setting, cells: Cells, values: unknown): void {
    const [name, format] = SETTINGS[setting];
    const read = (value: unknown, place = ""): number => {
      const converted = format.convert(value);
      if (converted === undefined) throw unfit(name + place, value, format.wanted);
      return converted;
    };
    if (isOneCell(cells) && !isList(values)) {
      const [[row, col], value] = [this.cell(cells), read(values)];
      return this.engine.setOne(setting, row, col, value);
    }
    const listed = this.cells("cells", cells);
    const count = listed.length / 2;
    if (isList(values) && values.length !== count) {
      const counts = `\`${name}\` has ${values.length} values for ${count} cells`;
      throw new GridwaveError("argument", `${counts}; give one for each cell, or one for them all`);
    }
    const each = isList(values)
      ? Float64Array.from(values, (value, i) => read(value, `[${i}]`))
      : new Float64Array(count).fill(read(values));
    this.engine.setMany(setting, listed, each);
  }
}
