// How each cell of a scene looks: its colour and its texts.

import { type Colour, type Palette, mix, parseColour } from "./palette";
import { type Range, type Scene, rangeOf, rounded, valueAt } from "./scene";

/** How much of its tint a wall takes, so that one that a search has broken through still looks like a wall. */
const WALL_TINT = 0.35;

/** Colours for a range of values. */
class Scale {
  private readonly ramp: Int32Array;
  private readonly least: number;
  private readonly span: number;

  constructor(ramp: string[], { least, most }: Range = { least: 0, most: 0 }) {
    this.ramp = Int32Array.from(ramp, parseColour);
    this.least = least;
    this.span = most - least || 1;
  }

  /** Where a value lies in the range, from 0 to 1. */
  along(value: number): number {
    return (value - this.least) / this.span;
  }

  colour(value: number): Colour {
    return this.ramp[(this.along(value) * (this.ramp.length - 1) + 0.5) | 0];
  }
}

export class Look {
  readonly wall: Colour;
  private readonly floor: Colour;
  private readonly region: Colour;
  private readonly earth: Colour;
  private readonly byLabel: Colour[];
  private readonly byDistance: Scale;
  private readonly byCost: Scale;
  private readonly until: number;

  constructor(
    readonly scene: Scene,
    readonly palette: Palette,
  ) {
    const { cells, costs, distances, ranges } = scene;
    this.wall = parseColour(palette.wall);
    this.floor = parseColour(scene.style === "pipes" ? palette.dryPipe : palette.floor);
    this.region = parseColour(palette.region);
    this.earth = parseColour(palette.earth);
    this.byLabel = palette.labels.map(parseColour);
    this.byDistance = new Scale(palette.distances, ranges?.distances ?? rangeOf(distances, cells));
    this.byCost = new Scale(palette.costs, ranges?.costs ?? rangeOf(costs, cells));
    this.until = scene.until ?? Infinity;
  }

  /** Whether the wave has yet to come to a cell. */
  isPending(cell: number): boolean {
    const distance = valueAt(this.scene.distances, cell);
    return distance > this.until && distance < Infinity;
  }

  fill(cell: number): Colour {
    const tint = this.scene.tint?.(cell);
    if (this.scene.cells[cell] === 0) {
      return tint === undefined ? (this.swatch(cell) ?? this.wall) : mix(this.wall, tint, WALL_TINT);
    }
    if (tint !== undefined) return tint;
    const paint = this.paint(cell);
    const cost = valueAt(this.scene.costs, cell);
    if (cost === Infinity) return paint ?? this.floor;
    if (paint === undefined) return this.byCost.colour(cost);
    return mix(paint, this.earth, this.palette.costShade * this.byCost.along(cost));
  }

  private swatch(cell: number): Colour | undefined {
    const { swatches } = this.scene;
    return swatches?.places[cell] ? swatches.colours[swatches.places[cell] - 1] : undefined;
  }

  /** The colour that the results give an open cell. */
  private paint(cell: number): Colour | undefined {
    if (this.isPending(cell)) return undefined;
    const label = valueAt(this.scene.labels, cell);
    if (label < Infinity) return this.swatch(cell) ?? this.byLabel[label % this.byLabel.length];
    const distance = valueAt(this.scene.distances, cell);
    if (distance < Infinity) return this.byDistance.colour(distance);
    return this.scene.region?.[cell] ? this.region : undefined;
  }

  /** A cell's distance, or in a scene without those its label, or else its cost. */
  caption(cell: number): string {
    const { caption, cells, costs, countFrom = 0, distances, labels } = this.scene;
    if (caption) return caption(cell);
    const value = valueAt(distances ?? labels ?? costs, cell);
    if (value === Infinity || cells[cell] === 0 || this.isPending(cell)) return "";
    return distances ? rounded(value + countFrom, Math.abs(value) < 100 ? 1 : 0) : rounded(value);
  }

  /** The caption, unless a mark's letter says more than it would: a source's 0, a label or a cost. */
  captionOnMark(cell: number): string {
    const caption = this.caption(cell);
    return this.scene.caption || (this.scene.distances && caption !== "0") ? caption : "";
  }

  /** A cell's cost, if the caption is something else and the cost is not the usual. */
  note(cell: number): string {
    const { cells, costs, distances, labels, note } = this.scene;
    if (note) return note(cell);
    const cost = valueAt(costs, cell);
    return (distances || labels) && cells[cell] && cost !== 1 && cost < Infinity ? `+${rounded(cost)}` : "";
  }
}
