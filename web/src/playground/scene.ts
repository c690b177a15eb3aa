// A board, and what a search made of it, as the painter takes them.

import { type Mark, OPEN, type Scene } from "../painter";
import { ALL_SIDES, isPiece, isTunnel } from "./board";
import type { Board, Legend, Solved, Tile } from "./protocol";

/** More pieces than this could not be told apart, and would slow the painting down. */
const MOST_MARKS = 5000;

/** A piece keeps its letter. A digit would be taken for a distance. */
function markOf(cell: number, { role, symbol }: Tile): Mark {
  const kind = role === "start" ? "source" : role === "goal" ? "goal" : "closest";
  return { cell, kind, text: /\d/.test(symbol) ? undefined : symbol };
}

function marksOf({ tiles, starts, goals }: Board, legend: Legend): Mark[] {
  const [first, last] = legend.isCornerToCorner ? [[0], [tiles.length - 1]] : [starts, goals];
  const marks: Mark[] = [
    ...first.map((cell): Mark => ({ cell, kind: "source" })),
    ...last.map((cell): Mark => ({ cell, kind: "goal" })),
  ];
  legend.tiles.forEach((tile, index) => {
    let cell = isPiece(tile) ? tiles.indexOf(index) : -1;
    for (let count = 0; cell >= 0 && count < MOST_MARKS; count++, cell = tiles.indexOf(index, cell + 1)) {
      marks.push(markOf(cell, tile));
    }
  });
  return marks;
}

/** A value for each cell, by its tile. */
function mapped(tiles: Uint8Array, values: number[]): Uint8Array {
  const [table, result] = [Uint8Array.from(values), new Uint8Array(tiles.length)];
  for (let cell = 0; cell < tiles.length; cell++) result[cell] = table[tiles[cell]];
  return result;
}

function styleOf({ problem, tiles, options }: Board, legend: Legend): Scene["style"] {
  if (problem) return legend.tiles.some(isTunnel) ? "pipes" : "blocks";
  if (options.pipes) return "pipes";
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] !== ALL_SIDES && tiles[cell] !== 0) return "walls";
  return "blocks";
}

export function sceneOf(board: Board, legend: Legend, solved: Solved | null): Scene {
  const { layers, rows, cols, tiles } = board;
  // Where there are regions, the values are heights and no costs.
  const values =
    legend.hasValues && !solved?.labels
      ? mapped(
          tiles,
          legend.tiles.map(({ value }) => value),
        )
      : undefined;
  // Where the colours do not tell the kinds of floor apart, each cell shows its symbol.
  const floors = legend.tiles.filter((tile) => tile.role === "floor").length;
  const showsSymbols = board.problem && floors > 1 && !values && !legend.tiles.some(isTunnel);
  return {
    rows: layers * rows,
    cols,
    layerRows: layers > 1 ? rows : undefined,
    cells: mapped(
      tiles,
      legend.tiles.map(({ sides }) => sides && OPEN | sides),
    ),
    style: styleOf(board, legend),
    costs: board.costs.length ? board.costs : values,
    distances: solved?.distances,
    countsHours: solved?.countsHours,
    labels: solved?.labels,
    region: solved?.region,
    flow: solved?.flow,
    caption: showsSymbols ? (cell) => legend.tiles[tiles[cell]].symbol : undefined,
    lines: solved?.route.length ? [{ cells: solved.route }] : [],
    marks: [
      ...marksOf(board, legend),
      ...(solved?.built ?? []).map((cell): Mark => ({ cell, kind: "closest", text: "+" })),
    ],
  };
}
