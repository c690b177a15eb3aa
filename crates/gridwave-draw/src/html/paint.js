
// Painting the scene as it is at a time, as the camera sees it.

const pen = canvas.getContext("2d");
const FONT = getComputedStyle(document.body).fontFamily;

function stroke(lines, width, colour, lineCap = "round") {
  Object.assign(pen, { lineWidth: width, strokeStyle: colour, lineCap, lineJoin: "round" });
  pen.beginPath();
  for (const line of lines) line.forEach(([x, y], at) => (at ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  pen.stroke();
}

function disc([x, y], radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Writes centred text as large as `size` and `room` allow, unless that is too small to read. */
function write(text, [x, y], size, room, colour, weight = "") {
  size = Math.floor(Math.min(size, room / (0.58 * text.length)));
  if (!text || size < 7) return;
  Object.assign(pen, { font: `${weight} ${size}px ${FONT}`, fillStyle: colour, textAlign: "center" });
  pen.fillText(text, x, y + size * 0.36);
}

const offset = ([x, y], [across, down], length) => [x + across * length, y + down * length];

function drawArrow(centre, move, length, colour) {
  const [x, y] = move.map((part) => part / Math.hypot(...move));
  const tip = offset(centre, [x, y], length / 2);
  const barb = (turn) => offset(tip, [-x - turn * y, -y + turn * x], length * 0.34);
  stroke([[offset(tip, [x, y], -length), tip], [barb(0.85), tip, barb(-0.85)]], Math.max(length / 10, 1), colour);
}

/** A triangle that points the way through a one-way side. */
function drawGate(centre, [x, y], size) {
  const base = offset(centre, [x, y], -size * 0.45);
  const left = offset(base, [-y, x], size * 0.62);
  stroke([[left, offset(base, [x, y], size), offset(base, [y, -x], size * 0.62), left]], size * 0.3, colours.paper);
  pen.fillStyle = colours.ink;
  pen.fill();
}

/** One painting of the canvas. */
class Painting {
  constructor(time) {
    this.time = time;
    [this.origin, this.pitch, this.side] = [camera.origin(), camera.pitch(), camera.side];
    this.first = camera.toMap([0, 0]).map((at) => Math.max(Math.floor(at), 0));
    this.end = camera.toMap(camera.size()).map((at, axis) => Math.min(Math.ceil(at), [cols, rows][axis]));
  }

  centre(cell) {
    const [{ origin, pitch }, row] = [this, Math.floor(cell / cols)];
    return [origin[0] + (cell - row * cols + 0.5) * pitch[0], origin[1] + (row + 0.5) * pitch[1]];
  }

  /** The open cells in view, about `spacing` apart. */
  visible(spacing = 0) {
    const [across, down] = this.pitch.map((pitch) => Math.max(Math.ceil(spacing / pitch), 1));
    const cells = [];
    for (let row = Math.ceil(this.first[1] / down) * down; row < this.end[1]; row += down) {
      for (let col = Math.ceil(this.first[0] / across) * across; col < this.end[0]; col += across) {
        if (flags[row * cols + col] & OPEN) cells.push(row * cols + col);
      }
    }
    return cells;
  }

  paint(pointed) {
    const [width, height] = camera.size().map((length) => Math.round(length * devicePixelRatio));
    Object.assign(canvas, { width, height });
    pen.scale(devicePixelRatio, devicePixelRatio);
    const detailed = this.side >= camera.DETAILED;
    const cells = detailed ? this.visible() : [];
    let gates = [];
    if (detailed) gates = this.cells(cells);
    else this.pixels();

    const arrived = !facts.distances || this.time >= Math.min(distance(route.at(-1)), facts.distances.most);
    const walked = route.length > 0 && arrived;
    if (walked) this.path();
    if (this.side >= 16) cells.forEach((cell) => this.contents(cell, walked && onRoute.has(cell)));
    else if (hasArrows) this.visible(26).forEach((cell) => this.arrow(cell, 13));
    gates.forEach(([middle, way]) => drawGate(middle, way, Math.max(this.side * 0.19, 3.5)));
    this.marks();
    if (pointed !== null) this.outline(pointed);
  }

  /** Small cells: each pixel is the mean of four samples, with open ones counting more. */
  pixels() {
    const ratio = Math.min(devicePixelRatio, 2);
    // For each sample along an axis: its cell, and the third of the cell that it falls in.
    const [across, down] = [cols, rows].map((cells, axis) => {
      const start = Math.max(this.origin[axis], 0);
      const length = Math.min(this.origin[axis] + cells * this.pitch[axis], camera.size()[axis]) - start;
      const pixels = Math.max(Math.round(length * ratio), 1);
      const place = (pixel) => (start - this.origin[axis] + pixel / ratio) / this.pitch[axis];
      // Where a maze is finer than the pixels, evenly spaced samples would make stripes. A pixel then takes the
      // middle of a cell, and the wall or cell next to it.
      const tiny = this.pitch[axis] * ratio < 1.5;
      const next = facts.pipes || facts.thinWalls ? 1 : 3;
      const thirds = Uint32Array.from({ length: 2 * pixels }, (_, sample) => {
        const at = tiny ? 3 * Math.floor(place(sample >> 1)) + 1 + next * (sample & 1) : 3 * place(sample / 2 + 0.25);
        return clamp(at, 0, 3 * cells - 1);
      });
      return { start, pixels, cell: thirds.map((at) => at / 3), third: thirds.map((at) => at % 3) };
    });
    // For each ninth of a cell, the bits of which one is needed for it not to be wall.
    const [right, bottom] = [3 << 6, 3 << 8];
    const needs = facts.pipes
      ? [0, UP, 0, LEFT, OPEN, RIGHT, 0, DOWN, 0]
      : facts.thinWalls
        ? [OPEN, OPEN, right, OPEN, OPEN, right, bottom, bottom, 0]
        : Array(9).fill(OPEN);

    const image = new ImageData(across.pixels, down.pixels);
    const [data, wall, time] = [image.data, parseColour(colours.wall), this.time];
    for (let y = 0, at = 0; y < down.pixels; y++) {
      for (let x = 0; x < across.pixels; x++, at += 4) {
        let red = 0, green = 0, blue = 0, total = 0;
        for (let sample = 0; sample < 4; sample++) {
          const i = 2 * x + (sample & 1), j = 2 * y + (sample >> 1);
          const cell = down.cell[j] * cols + across.cell[i];
          const open = flags[cell] & needs[3 * down.third[j] + across.third[i]];
          const colour = open ? fill(cell, time) : wall, weight = open ? 3 : 1;
          red += weight * (colour >> 16);
          green += weight * ((colour >> 8) & 255);
          blue += weight * (colour & 255);
          total += weight;
        }
        data[at] = red / total;
        data[at + 1] = green / total;
        data[at + 2] = blue / total;
        data[at + 3] = 255;
      }
    }
    const sheet = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    sheet.getContext("2d").putImageData(image, 0, 0);
    pen.drawImage(sheet, across.start, down.start, image.width / ratio, image.height / ratio);
  }

  /** Large cells: floors or pipes, then what lies between them. Returns the one-way sides. */
  cells(cells) {
    const { side, origin } = this;
    const [left, top] = offset(origin, this.first, side);
    const [right, bottom] = offset(origin, this.end, side);
    pen.fillStyle = colours.wall;
    pen.fillRect(left - 2, top - 2, right - left + 4, bottom - top + 4);
    cells.forEach((cell) => (facts.pipes ? this.pipe(cell) : this.floor(cell)));

    const [seams, walls, gates] = [[], [], []];
    for (const cell of cells) {
      for (const [edge, [x, y]] of [[rightEdge(cell), [1, 0]], [bottomEdge(cell), [0, 1]]]) {
        const middle = offset(this.centre(cell), [x, y], side / 2);
        const line = [-0.5, 0.5].map((reach) => offset(middle, [y, x], reach * side));
        (edge === WALL ? walls : seams).push(line);
        if (edge > PASSAGE) gates.push([middle, edge === FORWARD ? [x, y] : [-x, -y]]);
      }
    }
    if (!facts.pipes && side >= 14) stroke(seams, 1, "#fff8", "butt");
    if (facts.thinWalls) stroke(walls, clamp(side / 10, 2, 8), colours.wall);
    return gates;
  }

  floor(cell) {
    const snap = (at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
    const [[left, top], [right, bottom]] = [-0.5, 0.5].map((by) => offset(this.centre(cell), [by, by], this.side).map(snap));
    pen.fillStyle = css(fill(cell, this.time));
    pen.fillRect(left, top, right - left, bottom - top);
  }

  /** A pipe that leads nowhere stops short of the cell's border. */
  pipe(cell) {
    const [{ side }, centre, colour] = [this, this.centre(cell), css(fill(cell, this.time))];
    const arms = [
      [UP, [0, -1], cell >= cols && bottomEdge(cell - cols)],
      [RIGHT, [1, 0], rightEdge(cell)],
      [DOWN, [0, 1], bottomEdge(cell)],
      [LEFT, [-1, 0], cell % cols > 0 && rightEdge(cell - 1)],
    ].filter(([bit]) => flags[cell] & bit);
    const line = ([, way, leadsOn]) => [centre, offset(centre, way, leadsOn ? side / 2 + 0.4 : side * 0.43)];
    stroke(arms.map(line), side * 0.4, colour, "butt");
    disc(centre, side * (side >= 16 && (caption(cell, this.time) || arrow(cell)) ? 0.33 : 0.2), colour);
  }

  arrow(cell, length, colour = inkOn(fill(cell, this.time))) {
    const pending = distance(cell) > this.time && distance(cell) < Infinity;
    if (arrow(cell) && !pending) drawArrow(this.centre(cell), arrow(cell), length, colour);
  }

  /** A cell's number, arrow and cost. On the path they stand on a bead. */
  contents(cell, onPath) {
    if (marks.has(cell)) return;
    const [{ side }, centre, text] = [this, this.centre(cell), caption(cell, this.time)];
    const ink = inkOn(fill(cell, this.time));
    const cornerInk = facts.pipes ? colours.paper : ink;
    const room = side * (facts.pipes || onPath ? 0.62 : 0.8);
    const legible = text && Math.min(side * 0.42, room / (0.58 * text.length)) >= 7;
    if (onPath && (legible || hasArrows)) disc(centre, side * 0.35, colours.path);
    if (hasArrows) {
      this.arrow(cell, side * 0.3 + 4, onPath ? colours.paper : ink);
      write(text, offset(centre, [-0.26, -0.34], side), side * 0.2, side * 0.44, cornerInk);
    } else {
      write(text, centre, Math.min(side * 0.42, side * 0.2 + 7), room, onPath ? colours.paper : ink);
    }
    if (facts.costs && (facts.distances || facts.labelName) && cost(cell) !== 1) {
      write(`+${show(cost(cell))}`, offset(centre, [0.27, 0.35], side), side * 0.2, side * 0.42, cornerInk);
    }
  }

  path() {
    const width = clamp(this.side * 0.2, route.length > 6 * (rows + cols) ? 2 : 3, 12);
    const lines = [[]];
    const [right, bottom] = camera.size();
    const margin = Math.max(...this.pitch) + width;
    // Points out of view, or too close to the last one, are left out.
    route.forEach((cell, at) => {
      const [[x, y], line] = [this.centre(cell), lines.at(-1)];
      if (x < -margin || y < -margin || x > right + margin || y > bottom + margin) {
        if (line.length) lines.push([]);
      } else if (!line.length || at === route.length - 1 || Math.hypot(x - line.at(-1)[0], y - line.at(-1)[1]) >= 1) {
        line.push([x, y]);
      }
    });
    if (facts.gap) {
      pen.setLineDash([0, 2 * width]);
      stroke([facts.gap.map((cell) => this.centre(cell))], width, colours.path);
      pen.setLineDash([]);
    }
    stroke(lines, width + Math.min(width / 2, 3), colours.paper);
    stroke(lines, width, colours.path);
  }

  marks() {
    const radius = Math.max(this.side * 0.37, marks.size <= 24 ? 10 : 2.5);
    for (const { cell, rim, face, ink, text } of marks.values()) {
      disc(this.centre(cell), radius, rim);
      disc(this.centre(cell), radius * 0.84, face);
      write(text, this.centre(cell), radius * 1.1, radius * 1.4, ink, "bold");
    }
  }

  outline(cell) {
    const [left, top] = offset(this.centre(cell), this.pitch, -0.5);
    for (const [lineWidth, strokeStyle] of [[4, colours.paper], [2, colours.ink]]) {
      Object.assign(pen, { lineWidth, strokeStyle }).strokeRect(left, top, ...this.pitch);
    }
  }
}
