
// The camera: which part of the map is in view. Lengths are CSS pixels, and pairs are across, then down.

const canvas = element("map");
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

const camera = {
  /** Cells at least this large are drawn one by one. */
  DETAILED: 9,
  LARGEST: 160,
  MARGIN: 18,
  /** A very long and thin map is stretched to this thickness. */
  THINNEST: 32,

  side: 1,
  /** The point of the map in the middle of the canvas, in cells. */
  focus: [0, 0],
  /** Whether the whole map is shown, and should be after the window changes. */
  fitted: true,

  size: () => [canvas.clientWidth, canvas.clientHeight],

  fittingSide() {
    const [width, height] = this.size().map((length) => Math.max(length - 2 * this.MARGIN, 1));
    const side = Math.min(width / cols, height / rows, 96);
    return side >= 2 ? Math.floor(side) : side;
  },

  fit() {
    Object.assign(this, { side: this.fittingSide(), focus: [cols / 2, rows / 2], fitted: true });
  },

  /** A cell's width and height. */
  pitch() {
    const least = (cells) => (this.side < this.DETAILED ? this.THINNEST / cells : 0);
    return [cols, rows].map((cells) => Math.max(this.side, least(cells)));
  },

  /** Where the map's top left corner is on the canvas. */
  origin() {
    const pitch = this.pitch();
    return this.size().map((length, axis) => Math.round(length / 2 - this.focus[axis] * pitch[axis]));
  },

  /** A point of the canvas as a point of the map. */
  toMap(point) {
    const [origin, pitch] = [this.origin(), this.pitch()];
    return point.map((at, axis) => (at - origin[axis]) / pitch[axis]);
  },

  cellAt(point) {
    const [col, row] = this.toMap(point).map(Math.floor);
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : null;
  },

  /** Drags the map, though never out of view. */
  pan(by) {
    const pitch = this.pitch();
    this.focus = [cols, rows].map((cells, axis) => clamp(this.focus[axis] - by[axis] / pitch[axis], 0, cells));
    this.fitted = false;
  },

  /** Zooms, keeping what is under a point where it is. */
  zoom(factor, point = this.size().map((length) => length / 2)) {
    if (this.side * factor <= this.fittingSide()) return this.fit();
    const [size, old] = [this.size(), this.pitch()];
    this.side = Math.min(this.side * factor, this.LARGEST);
    this.pan(this.pitch().map((pitch, axis) => (point[axis] - size[axis] / 2) * (1 - pitch / old[axis])));
  },
};
