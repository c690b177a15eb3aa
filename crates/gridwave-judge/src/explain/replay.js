"use strict";
// Each search is a list of events. A step is one push or pop, with the marking and unmarking that follow it.

const [PUSH, POP, MARK, UNMARK] = [0, 1, 2, 3];
const LISTED = 24;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const rootStyle = getComputedStyle(document.documentElement);
const colours = Object.fromEntries(
  ["ink", "wall", "floor", "ground", "seen", "marked", "waiting", "current", "wrong", "right"]
    .map((name) => [name, rootStyle.getPropertyValue(`--${name}`)]),
);
const place = (cell) => [Math.floor(cell / data.cols), cell % data.cols];
const named = (cell) => `(${place(cell).join(", ")})`;
const size = Math.max(3, Math.min(56, Math.floor(720 / data.cols), Math.floor(480 / data.rows)));

/** A search's state, which can be wound to any step. */
class Replay {
  constructor(run) {
    this.run = run;
    this.steps = [];
    for (let at = 0; at < run.events.length; at += 3) {
      const [kind, cell, depth] = run.events.slice(at, at + 3);
      if (kind === PUSH || kind === POP) this.steps.push([]);
      this.steps.at(-1).push({ kind, cell, depth });
    }
    this.rewind();
  }

  rewind() {
    this.done = 0;
    this.held = [];
    this.front = 0;
    this.marked = new Uint8Array(data.sides.length);
    this.copies = new Uint32Array(data.sides.length);
    this.depths = new Uint32Array(data.sides.length);
  }

  windTo(step) {
    if (step < this.done) this.rewind();
    for (; this.done < Math.min(step, this.steps.length); this.done++) {
      for (const event of this.steps[this.done]) this.apply(event);
    }
  }

  apply({ kind, cell, depth }) {
    if (kind === PUSH) {
      this.held.push(cell);
      this.copies[cell]++;
      this.depths[cell] = depth;
    } else if (kind === POP) {
      if (this.run.container === "stack") this.held.pop();
      else this.front++;
      this.copies[cell]--;
    } else {
      this.marked[cell] = kind === MARK;
    }
  }

  /** The step at which the search goes wrong: the last one, if it never comes to the cell. */
  faultStep() {
    const { cell, copy } = this.run.fault;
    let copies = 0;
    const index = this.steps.findIndex(([event]) => {
      if (event.cell === cell) copies += event.kind === PUSH ? 1 : -1;
      return copies === copy;
    });
    return index < 0 ? this.steps.length : index + 1;
  }

  describe() {
    const words = this.run.container === "stack" ? ["enter", "return from"] : ["queue", "pop"];
    const phrase = ({ kind, cell, depth }) =>
      `${[...words, "mark", "unmark"][kind]} ${named(cell)}${kind === PUSH ? ` at distance ${depth}` : ""}`;
    const last = (this.steps[this.done - 1] ?? []).map(phrase).join("; ");
    const end = this.run.whole ? "The end." : "The replay stops here, but the search goes on.";
    return `${last ? `Step ${this.done}: ${last}.` : ""} ${this.done === this.steps.length ? end : ""}`.trim();
  }
}

function drawCell(pen, replay, cell, current) {
  const [row, col] = place(cell);
  const [x, y, sides] = [col * size, row * size, data.sides[cell]];
  const state = cell === current ? "current"
    : replay.copies[cell] ? "waiting"
    : replay.marked[cell] ? "marked"
    : replay.depths[cell] ? "seen"
    : "floor";
  if (!data.pipes) {
    const gap = size > 8 && sides ? 1 : 0;
    pen.fillStyle = colours[sides ? state : "wall"];
    pen.fillRect(x + gap, y + gap, size - gap, size - gap);
  } else if (sides) {
    // The middle of the pipe, then an arm for each open side: up, right, down, left.
    const [arm, bore] = [size / 4, size / 2];
    const parts = [[arm, 0, bore, arm], [arm + bore, arm, arm, bore], [arm, arm + bore, bore, arm], [0, arm, arm, bore]];
    pen.fillStyle = colours[state];
    pen.beginPath();
    pen.rect(x + arm, y + arm, bore, bore);
    parts.forEach(([dx, dy, width, height], side) => sides >> side & 1 && pen.rect(x + dx, y + dy, width, height));
    pen.fill();
  }
}

function drawRoute(pen, route, colour, shift) {
  pen.strokeStyle = colours[colour];
  pen.lineWidth = Math.max(1, size / 14);
  pen.lineJoin = pen.lineCap = "round";
  pen.beginPath();
  for (const [row, col] of route.map(place)) pen.lineTo((col + 0.5 + shift) * size, (row + 0.5 + shift) * size);
  pen.stroke();
}

function draw({ replay, pen, faultStep }) {
  const { run } = replay;
  pen.fillStyle = colours[data.pipes ? "wall" : "ground"];
  pen.fillRect(0, 0, data.cols * size, data.rows * size);
  const current = replay.steps[replay.done - 1]?.[0].cell;
  data.sides.forEach((_, cell) => drawCell(pen, replay, cell, current));
  if (replay.done === faultStep) {
    drawRoute(pen, run.fault.route, "wrong", -0.22);
    drawRoute(pen, run.fault.rightRoute, "right", 0.22);
  } else if (replay.done === replay.steps.length && run.whole) {
    drawRoute(pen, run.route, run.right ? "right" : "wrong", 0.3);
  }
  if (replay.done >= faultStep) {
    const [row, col] = place(run.fault.cell);
    pen.strokeStyle = colours.wrong;
    pen.strokeRect(col * size + 1, row * size + 1, size - 2, size - 2);
  }
  if (size < 20) return;
  pen.fillStyle = colours.ink;
  pen.font = `${Math.round(size * 0.32)}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  replay.depths.forEach((depth, cell) => {
    const [row, col] = place(cell);
    const label = depth || (cell === data.start ? "S" : cell === data.goal ? "G" : "");
    pen.fillText(label, (col + 0.5) * size, (row + 0.53) * size);
  });
}

/** Lists the end of the stack or queue that cells leave by, first. */
function list({ replay, find }) {
  const { held, front, run } = replay;
  const count = held.length - front;
  const isStack = run.container === "stack";
  const cells = isStack ? held.slice(-LISTED).reverse() : held.slice(front, front + LISTED);
  const item = (textContent, className = "") => Object.assign(document.createElement("li"), { textContent, className });
  find("h3").textContent = isStack ? `Stack of ${count}, top first` : `Queue of ${count}, front first`;
  find("ol").replaceChildren(...cells.map((cell) => item(named(cell))));
  if (count > LISTED) find("ol").append(item(`and ${count - LISTED} more`, "more"));
}

function addPanel(run) {
  const section = byId("panel").content.firstElementChild.cloneNode(true);
  const find = (selector) => section.querySelector(selector);
  const replay = new Replay(run);
  const faultStep = run.fault ? replay.faultStep() : Infinity;
  find("h2").textContent = run.name;
  find(".outcome").textContent = run.outcome;
  find(".outcome").classList.toggle("failed", !run.right);
  find(".work").textContent = `${run.visits.toLocaleString("en")} visits, ${run.container} of up to ${run.peak}`;
  find(".story").textContent = run.story;
  find(".fix").textContent = run.fix && `Fix: ${run.fix}`;
  if (run.fault) {
    find(".fault").hidden = false;
    find(".fault p").textContent = `It first goes wrong here: ${run.fault.what}`;
    find(".fault button").onclick = () => pauseAt(faultStep);
  }
  const canvas = find("canvas");
  const scale = Math.ceil(devicePixelRatio);
  [canvas.width, canvas.height] = [data.cols * size * scale, data.rows * size * scale];
  canvas.style.width = `${data.cols * size}px`;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  document.querySelector("main").append(section);
  return { replay, faultStep, find, pen };
}

const panels = data.runs.map(addPanel);
const lastStep = Math.max(...panels.map(({ replay }) => replay.steps.length));
let step = 0;
let timer = null;

function show(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  byId("time").value = step;
  byId("clock").textContent = `step ${step} of ${lastStep}`;
  for (const panel of panels) {
    panel.replay.windTo(step);
    panel.find(".action").textContent = panel.replay.describe();
    draw(panel);
    list(panel);
  }
}

function pauseAt(wanted) {
  clearInterval(timer);
  timer = null;
  byId("play").textContent = "Play";
  show(wanted);
}

function play() {
  pauseAt(step === lastStep ? 0 : step);
  const speed = Number(byId("speed").value);
  const stride = Math.ceil(speed / 30);
  byId("play").textContent = "Pause";
  timer = setInterval(() => (step + stride < lastStep ? show : pauseAt)(step + stride), 1000 * stride / speed);
}

const actions = {
  " ": () => (timer === null ? play() : pauseAt(step)),
  ArrowLeft: () => pauseAt(step - 1),
  ArrowRight: () => pauseAt(step + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(lastStep),
};
byId("summary").textContent = data.summary;
byId("time").max = lastStep;
byId("time").oninput = () => pauseAt(Number(byId("time").value));
byId("speed").onchange = () => timer !== null && play();
byId("play").onclick = actions[" "];
byId("back").onclick = actions.ArrowLeft;
byId("forward").onclick = actions.ArrowRight;
document.addEventListener("keydown", (event) => {
  const isTaken = event.target.tagName === "SELECT" || (event.key === " " && event.target.tagName === "BUTTON");
  if (!actions[event.key] || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
});
show(1);
