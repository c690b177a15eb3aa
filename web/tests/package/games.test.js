// Links, turns, sight, batches and lattices, against plain references.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid, Lattice } from "../../dist/package/index.js";
import { seeded } from "./reference.js";

const SIDES = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const FACES = [...SIDES.map((side) => [0, ...side]), [-1, 0, 0], [1, 0, 0]];
const plus = (cell, offset) => cell.map((at, axis) => at + offset[axis]);
const allCells = (shape) => shape.reduce((cells, length) => cells.flatMap((cell) => Array.from({ length }, (_, at) => [...cell, at])), [[]]);

/** The distance of each node that is reached, by its text. */
function search(moves, start) {
  const found = new Map([[String(start), 0]]);
  const queue = [start];
  for (const node of queue) {
    for (const [to, cost] of moves(node)) {
      const offer = found.get(String(node)) + cost;
      if (offer >= (found.get(String(to)) ?? Infinity)) continue;
      queue.push(to);
      found.set(String(to), offer);
    }
  }
  return found;
}

/** For each kind: its shape, how it is made from costs, and the offsets of a cell's moves. */
const KINDS = {
  grid: [[6, 150], (costs) => new Grid(null, { costs, rows: 6, cols: 150 }), () => SIDES],
  hexagons: [
    [8, 11],
    (costs) => new Lattice(null, { costs, rows: 8, cols: 11, moves: "hex-odd-r" }),
    ([row]) => [...SIDES, [-1, row % 2 ? 1 : -1], [1, row % 2 ? 1 : -1]],
  ],
  volume: [[3, 5, 6], (costs) => new Lattice(null, { costs, shape: [3, 5, 6], moves: 6 }), () => FACES],
};

for (const [kind, [shape, make, offsets]] of Object.entries(KINDS)) {
  test(`a turn with links and edits: ${kind}`, () => {
    for (let seed = 0; seed < 8; seed++) {
      const [random, cells] = [seeded(seed), allCells(shape)];
      const [place, pick] = [new Map(cells.map((cell, i) => [String(cell), i])), () => cells[random(cells.length)]];
      const costs = cells.map(() => [1, 1, 2, 5, Infinity][random(5)]);
      const [original, cheap, closed] = [make(costs), [pick(), pick()], [pick(), pick(), pick()]];
      original.setCost(cheap, 0.5);
      original.setOpen(closed, false);
      for (const cell of cheap) costs[place.get(String(cell))] = 0.5;
      for (const cell of closed) costs[place.get(String(cell))] = Infinity;
      const links = [0, 1, 2, 3].map((cost) => ({ a: cells[9 * cost + seed], b: cells.at(-1 - 7 * cost), cost, oneWay: cost % 2 === 1 }));
      for (const { a, b, cost, oneWay } of links) original.link(a, b, cost, { oneWay });
      const board = original.clone();
      original.free();
      assert.deepEqual(board.links, links);

      const cost = (cell) => costs[place.get(String(cell))] ?? Infinity;
      const hops = links.flatMap(({ a, b, cost, oneWay }) => [[a, b, cost], [b, a, oneWay ? Infinity : cost]]);
      const moves = (cell) => [
        ...offsets(cell).map((offset) => [plus(cell, offset), cost(plus(cell, offset))]),
        ...hops.filter(([from, to]) => String(from) === String(cell) && cost(to) < Infinity).map((hop) => hop.slice(1)),
      ];
      const price = (from, to) => Math.min(...moves(from).map(([next, cost]) => (String(next) === String(to) ? cost : Infinity)));
      const walked = (way) => way.slice(1).reduce((sum, cell, i) => sum + price(way[i], cell), 0);
      const start = cells.find((cell) => cost(cell) < Infinity);
      const found = search(moves, start);
      const wanted = cells.map((cell) => found.get(String(cell)) ?? Infinity);
      const [distances, routes] = [board.distances(start), board.routes(start)];
      assert.deepEqual([...distances], wanted);
      assert.deepEqual(cells.map((cell) => board.isOpen(cell)), costs.map(Number.isFinite));
      assert.deepEqual(routes.cells, cells.filter((_, i) => wanted[i] < Infinity));

      const goal = routes.cells.at(-1);
      const total = routes.cost(goal);
      for (const path of [board.path(start, goal), routes.pathTo(goal), board.trace(distances, goal, { sources: start })]) {
        assert.deepEqual([walked(path.cells), path.cost], [total, found.get(String(goal))]);
        const turn = board.truncate(path, total / 2);
        assert.deepEqual([turn.cells, turn.cost], [path.cells.slice(0, turn.steps + 1), walked(turn.cells)]);
      }
      const [flow, way] = [board.flow(goal), [start]];
      const change = (cell) => flow.subarray(shape.length * place.get(String(cell))).subarray(0, shape.length);
      while (change(way.at(-1)).some(Boolean)) way.push(plus(way.at(-1), change(way.at(-1))));
      assert.deepEqual([flow.constructor, way.at(-1), walked(way)], [Int32Array, goal, total]);
      assert.throws(() => board.flow(goal, { out: new Int8Array(flow.length) }), /an Int32Array/);
    }
  });
}

test("a path pays for its turns", () => {
  for (let seed = 0; seed < 12; seed++) {
    const [random, turnCost, heading] = [seeded(seed), [1 / 1024, 0.75, 4][seed % 3], seed % 2 ? [0, -1] : null];
    const open = Array.from({ length: 9 }, (_, row) => Array.from({ length: 12 }, (_, col) => row + col === 0 || random(5) > 0));
    const moves = ([row, col, ...facing]) =>
      SIDES.filter(([down, right]) => open[row + down]?.[col + right]).map(([down, right]) => [
        [row + down, col + right, down, right],
        1 + (facing.length ? turnCost * (1 - facing[0] * down - facing[1] * right) : 0),
      ]);
    const found = search(moves, [0, 0, ...(heading ?? [])]);
    const wanted = Math.min(...SIDES.map((way) => found.get(String([8, 11, ...way])) ?? Infinity));
    assert.equal(new Grid(open).path([0, 0], [8, 11], { turnCost, heading })?.cost ?? Infinity, wanted);
  }
});

test("a truncated path pays for its turns", () => {
  const grid = new Grid(null, { rows: 3, cols: 3 });
  const path = grid.path([0, 0], [2, 2], { turnCost: 2, heading: [0, -1] });
  for (const twin of [path, JSON.parse(JSON.stringify(path)), grid.truncate(path, 8)]) {
    const turns = [2.9, 3, 6.9, 7].map((budget) => grid.truncate(twin, budget));
    assert.deepEqual(turns.map(({ steps, cost }) => [steps, cost]), [[0, 0], [1, 3], [2, 4], [3, 7]]);
  }
});

test("an open cell is seen if the segment to it, moved by a hair, crosses each line in a clear cell", () => {
  for (let seed = 0; seed < 8; seed++) {
    const [random, origin, radius] = [seeded(seed), [2 + 2 * seed, 9], seed % 2 ? 5 : null];
    const opaque = Uint8Array.from({ length: 21 * 17 }, () => random(5) === 0);
    const view = new Grid(opaque.map((flag) => 1 - flag), { rows: 21, cols: 17 }).visible(origin, radius);
    assert.deepEqual(new Grid(null, { rows: 21, cols: 17 }).visible(origin, radius, { opaque }).cells, view.cells);
    for (const cell of allCells([21, 17]).filter((_, i) => !opaque[i])) {
      const gap = cell.map((at, axis) => at - origin[axis]);
      const depth = Math.max(...gap.map(Math.abs));
      const crossed = (line, hair) => gap.map((change, axis) => Math.round(origin[axis] + (change * line) / depth + hair));
      const isClear = (hair) => Array.from({ length: depth }, (_, line) => crossed(line, hair)).slice(1).every(([row, col]) => !opaque[row * 17 + col]);
      assert.equal(view.has(cell), Math.hypot(...gap) <= (radius ?? 99) && [-1e-9, 1e-9].some(isClear), String(cell));
    }
  }
});

test("a batch honours its options, and a start on a wall has no path", () => {
  const [grid, starts, goals] = [new Grid([[1, 1, 1, 0], [1, 1, 1, 1]]), [[0, 0], [0, 1], [0, 3]], [[0, 2], [0, 2], [0, 2]]];
  assert.deepEqual([...grid.pathCosts(starts, goals, { blocked: starts })], [4, 1, Infinity]);
  assert.deepEqual(grid.paths(starts, goals, { blocked: starts, within: 3 }).map((path) => path?.cost), [undefined, 1, undefined]);
});

test("a flow moves its blocked cells, into an array of either width", () => {
  const grid = new Grid(null, { rows: 2, cols: 4 });
  for (const out of [new Int8Array(16).fill(9), new Int32Array(16).fill(9)]) {
    assert.equal(grid.flow([0, 3], { blocked: [[0, 0], [0, 1]], out }), out);
    assert.deepEqual([...out.subarray(0, 8)], [1, 0, 0, 1, 0, 1, 0, 0]);
  }
  assert.deepEqual(new Lattice([[[1]], [[1]]], { moves: 6 }).flow([[[true]], [[false]]]), Int8Array.of(0, 0, 0, -1, 0, 0));
});

test("a lattice has offsets, wraps, corner rules and sizes", () => {
  assert.deepEqual([...new Lattice([[1, 1, 1]], { moves: [[0, -1]], wrap: [false, true] }).distances([0, 0])], [0, 2, 1]);
  const squeeze = new Lattice([[1, 0], [0, 1]], { moves: 8, corners: "always", sampling: [3, 4], costs: [[1, 1], [1, 3]], stepCost: "mean" });
  assert.equal(squeeze.path([0, 0], [1, 1]).cost, 10);
});
