// Which part of the map is in view. Lengths are CSS pixels.

/** Across, then down. */
export type Point = [number, number];

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);
export const bothAxes = (part: (axis: 0 | 1) => number): Point => [part(0), part(1)];
export const offset = ([x, y]: Point, [across, down]: Point, length: number): Point => [
  x + across * length,
  y + down * length,
];

/** Cells at least this large are drawn one by one. */
const DETAILED = 9;
/** A cell's side at the most, in a fitted view and after zooming. */
const LARGEST_FITTED = 96;
const LARGEST = 160;
/** A very long and thin map is stretched to this thickness. */
const THINNEST = 32;
const MARGIN = 8;
const COORDINATE_DIGITS = 9;

/** The room that the axes' numbers take, left of the map and above it. */
const gutter = (rows: number, hasCoordinates: boolean): Point => [
  10 + 7 * (hasCoordinates ? COORDINATE_DIGITS : String(rows - 1).length),
  20,
];

export class Camera {
  /** The canvas's width and height. */
  size: Point = [0, 0];
  /** The map's columns and rows. */
  cells: Point = [1, 1];
  /** The part of the map that a fitted view shows: its first column and row, and their numbers. By default, all. */
  crop?: [Point, Point];
  /** Whether the axes show the map's coordinates. */
  hasCoordinates = false;
  /** A cell's side. */
  side = 1;
  /** The point of the map in the middle of the view, in cells. */
  focus: Point = [0, 0];
  /** Whether the whole map is shown, and should be after the canvas changes size. */
  fitted = true;

  /** The size of a canvas that just holds a map whose cells have this side. */
  static sizeFor(cells: Point, side: number): Point {
    return bothAxes((axis) => gutter(cells[1], false)[axis] + Math.max(cells[axis] * side, THINNEST) + MARGIN);
  }

  get gutter(): Point {
    return gutter(this.cells[1], this.hasCoordinates);
  }

  get isDetailed(): boolean {
    return this.side >= DETAILED;
  }

  /** The width and height that are left for the map. */
  private room(): Point {
    return bothAxes((axis) => Math.max(this.size[axis] - this.gutter[axis] - MARGIN, 1));
  }

  middle(): Point {
    return offset(this.gutter, this.room(), 0.5);
  }

  private fittingSide(): number {
    const [[width, height], [cols, rows]] = [this.room(), this.crop?.[1] ?? this.cells];
    const side = Math.min(width / cols, height / rows, LARGEST_FITTED);
    return side >= 4 ? Math.floor(side) : side;
  }

  fit(): void {
    this.side = this.fittingSide();
    const [first, cells] = this.crop ?? [[0, 0], this.cells];
    this.focus = offset(first, cells, 0.5);
    this.fitted = true;
  }

  /** A cell's width and height. */
  pitch(): Point {
    return bothAxes((axis) => (this.isDetailed ? this.side : Math.max(this.side, THINNEST / this.cells[axis])));
  }

  /** Where the map's top left corner is on the canvas. */
  origin(): Point {
    const [middle, pitch] = [this.middle(), this.pitch()];
    return bothAxes((axis) => Math.round(middle[axis] - this.focus[axis] * pitch[axis]));
  }

  /** A point of the canvas as a point of the map. */
  toMap(point: Point): Point {
    const [origin, pitch] = [this.origin(), this.pitch()];
    return bothAxes((axis) => (point[axis] - origin[axis]) / pitch[axis]);
  }

  cellAt(point: Point): number | null {
    const [[col, row], [cols, rows]] = [this.toMap(point).map(Math.floor), this.cells];
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
  }

  centreOf(cell: number): Point {
    const [origin, pitch, [cols]] = [this.origin(), this.pitch(), this.cells];
    return [origin[0] + ((cell % cols) + 0.5) * pitch[0], origin[1] + (Math.floor(cell / cols) + 0.5) * pitch[1]];
  }

  /** Drags the map, though never out of view. */
  pan(by: Point): void {
    const pitch = this.pitch();
    this.focus = bothAxes((axis) => clamp(this.focus[axis] - by[axis] / pitch[axis], 0, this.cells[axis]));
    this.fitted = false;
  }

  /** Zooms, keeping what is under a point where it is. */
  zoom(factor: number, point: Point = this.middle()): void {
    if (this.side * factor <= this.fittingSide() * 1.001) return this.fit();
    const [middle, old] = [this.middle(), this.pitch()];
    this.side = Math.min(this.side * factor, LARGEST);
    const pitch = this.pitch();
    this.pan(bothAxes((axis) => (point[axis] - middle[axis]) * (1 - pitch[axis] / old[axis])));
  }

  /** Zooms in until cells have this side, with some to spare. */
  enlarge(side: number): void {
    if (this.side < side) this.zoom((1.3 * side) / this.side);
  }

  /** Moves no further than it takes to have a cell in view, with three more round it. */
  reveal(cell: number): void {
    if (this.fitted) return;
    const [centre, middle, room] = [this.centreOf(cell), this.middle(), this.room()];
    const by = (axis: 0 | 1): number => {
      const reach = Math.max(room[axis] / 2 - 3.5 * this.side, 0);
      return clamp(centre[axis], middle[axis] - reach, middle[axis] + reach) - centre[axis];
    };
    this.pan(bothAxes(by));
  }

  /** Moves so that no more of the view than need be is off the map. */
  fill(): void {
    const [room, pitch] = [this.room(), this.pitch()];
    this.focus = bothAxes((axis) => {
      const half = Math.min(room[axis] / pitch[axis], this.cells[axis]) / 2;
      return clamp(this.focus[axis], half, this.cells[axis] - half);
    });
  }
}
