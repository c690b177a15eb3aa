// The scene: the page's data, unpacked. A cell is its index in reading order.

const element = (id) => document.getElementById(id);
const facts = JSON.parse(element("facts").textContent);
const { rows, cols, colours } = facts;

/** An array stored as gzip in base 64, or null if the page has none. */
async function unpack(id) {
  const layer = element(id);
  if (!layer) return null;
  const text = atob(layer.textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const Type = { u16: Uint16Array, u32: Uint32Array, f64: Float64Array }[layer.dataset.type];
  return new Type(await new Response(stream).arrayBuffer());
}

/** A function from a cell to its value in a layer, which gives Infinity where there is none. */
async function lookup(id) {
  const values = await unpack(id);
  if (!values) return () => Infinity;
  const none = values instanceof Uint32Array ? 0xffffffff : Infinity;
  return (cell) => (values[cell] === none ? Infinity : values[cell]);
}

const route = await unpack("route");
const onRoute = new Set(route);
const [distance, cost, label] = await Promise.all(["distances", "costs", "labels"].map(lookup));
const marks = new Map(facts.marks.map((mark) => [mark.cell, mark]));

// From the lowest bit: four for the open sides, one each for being open and in the region, two each for the
// right and bottom edges, and four for the arrow, counted in reading order over a 3 x 3 square.
const flags = await unpack("flags");
const [UP, RIGHT, DOWN, LEFT, OPEN, IN_REGION] = [1, 2, 4, 8, 16, 32];
const [WALL, PASSAGE, FORWARD] = [0, 1, 2];
const rightEdge = (cell) => (flags[cell] >> 6) & 3;
const bottomEdge = (cell) => (flags[cell] >> 8) & 3;
const hasArrows = flags.some((bits) => bits >> 10 !== 4);

/** A cell's next move, across and down, or null. */
function arrow(cell) {
  const code = flags[cell] >> 10;
  return code === 4 ? null : [(code % 3) - 1, Math.floor(code / 3) - 1];
}

// Colours are numbers, 0xrrggbb, until they are handed to the canvas.
const parseColour = (text) => parseInt(text.slice(1), 16);
const css = (colour) => "#" + colour.toString(16).padStart(6, "0");
const isLight = (colour) => 2 * (colour >> 16) + 7 * ((colour >> 8) & 255) + (colour & 255) > 1200;
const inkOn = (colour) => (isLight(colour) ? colours.ink : colours.paper);

function mix(one, other, share) {
  const channel = (shift) => (((one >> shift) & 255) * (1 - share) + ((other >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

const along = (scale, value) => (value - scale.least) / (scale.most - scale.least || 1);

function colourScale(scale) {
  const ramp = scale?.ramp.map(parseColour);
  return (value) => ramp[Math.round(along(scale, value) * (ramp.length - 1))];
}

// Each cell's colour before the wave reaches it, and after.
const before = new Uint32Array(rows * cols);
const after = new Uint32Array(rows * cols);
{
  const [wall, floor, region, earth] = ["wall", "floor", "region", "earth"].map((name) => parseColour(colours[name]));
  const [byDistance, byCost] = [facts.distances, facts.costs].map(colourScale);
  const byLabel = facts.labelColours.map(parseColour);
  for (let cell = 0; cell < flags.length; cell++) {
    const priced = cost(cell) < Infinity;
    const ground = priced ? byCost(cost(cell)) : flags[cell] & OPEN ? floor : wall;
    let paint = null;
    if (label(cell) < Infinity) paint = byLabel[label(cell) % byLabel.length];
    else if (distance(cell) < Infinity) paint = byDistance(distance(cell));
    else if (flags[cell] & IN_REGION) paint = region;
    if (paint !== null && priced) paint = mix(paint, earth, facts.costShade * along(facts.costs, cost(cell)));
    after[cell] = paint ?? ground;
    before[cell] = distance(cell) < Infinity ? ground : after[cell];
  }
}

const fill = (cell, time) => (distance(cell) <= time ? after[cell] : before[cell]);

/** A number to so many decimals, or to two figures if it is tiny. */
const show = (value, decimals = 2) => String(Number(value < 0.1 ? value.toPrecision(2) : value.toFixed(decimals)));

/** The number that a cell carries at a time, or "". */
function caption(cell, time) {
  if (facts.distances) return distance(cell) <= time ? show(distance(cell), distance(cell) < 100 ? 1 : 0) : "";
  const value = facts.labelName ? label(cell) : cost(cell);
  return value < Infinity ? show(value) : "";
}

/** All that is known of a cell, in words. */
function describe(cell) {
  const parts = [`row ${Math.floor(cell / cols)}`, `column ${cell % cols}`];
  if (!(flags[cell] & OPEN)) parts.push("wall");
  else if (distance(cell) < Infinity) parts.push(`distance ${show(distance(cell), 3)}`);
  else if (flags[cell] & IN_REGION) parts.push("within reach");
  else if (facts.distances) parts.push("not reached");
  if (cost(cell) < Infinity) parts.push(`cost ${show(cost(cell), 3)}`);
  if (label(cell) < Infinity) parts.push(`${facts.labelName} ${label(cell)}`);
  if (marks.has(cell)) parts.push(marks.get(cell).name);
  else if (onRoute.has(cell)) parts.push("on the path");
  return parts.join(" · ");
}
