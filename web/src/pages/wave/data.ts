// The wave page's data, as `gridwave-draw/src/page/wave.rs` writes it.

import type { Line, Mark, Numbers, Palette, Range, Scene } from "../../painter";
import { unpack } from "../../shared/files";

export interface Scale extends Range {
  /** Whether all the values are whole numbers. */
  whole: boolean;
}

export interface Facts {
  summary: string;
  /** The words for a path that was not found. */
  noPath: string | null;
  palette: Palette;
  rows: number;
  cols: number;
  style: Scene["style"];
  oneWay: boolean;
  /** Whether a distance d is shown as hour d + 1. */
  hours: boolean;
  distances: Scale | null;
  costs: Scale | null;
  labelName: string | null;
  marks: Mark[];
  axes: Scene["axes"] | null;
  crop: Scene["crop"];
  /** The colours that the layer `swatches` points to. */
  swatches: number[];
  /** How many points each of the other routes has in the layer `lines`. */
  lines: number[];
  /** The end of a path that stops short, and the goal. */
  gap: [number, number] | null;
}

const ARRAYS = { u8: Uint8Array, i8: Int8Array, u32: Uint32Array, f64: Float64Array };

/** An array that the page holds as gzip in base 64, if it has that one. */
async function layer<Values>(id: string): Promise<Values | undefined> {
  const holder = document.getElementById(id);
  if (!holder) return undefined;
  return new ARRAYS[holder.dataset.type as keyof typeof ARRAYS](await unpack(holder.textContent)) as Values;
}

async function otherRoutes(facts: Facts): Promise<Line[]> {
  const all = await layer<Float64Array>("lines");
  let end = 0;
  return facts.lines.map((count) => ({ cells: [], points: all?.subarray(end, (end += 2 * count)) }));
}

/** The scene without its path, and the path. */
export async function readScene(facts: Facts): Promise<{ scene: Scene; route: Uint32Array; points?: Float64Array }> {
  const { rows, cols, style, oneWay, marks, crop } = facts;
  const places = await layer<Uint8Array>("swatches");
  const scene: Scene = {
    ...{ rows, cols, style, oneWay, marks, crop },
    axes: facts.axes ?? undefined,
    swatches: places && { places, colours: facts.swatches },
    lines: await otherRoutes(facts),
    cells: (await layer<Uint8Array>("cells")) ?? new Uint8Array(),
    costs: await layer<Numbers>("costs"),
    distances: await layer<Numbers>("distances"),
    labels: await layer<Uint32Array>("labels"),
    region: await layer<Uint8Array>("region"),
    flow: await layer<Int8Array>("flow"),
    ranges: { costs: facts.costs ?? undefined, distances: facts.distances ?? undefined },
    countFrom: facts.hours ? 1 : 0,
  };
  const route = (await layer<Uint32Array>("route")) ?? new Uint32Array();
  return { scene, route, points: await layer<Float64Array>("points") };
}
