// The tools that a board can be drawn with. They follow from its legend.

import { DOWN, LEFT, RIGHT, UP } from "../painter";
import type { Words } from "../shared/words";
import { ALL_SIDES, FREE, isTunnel } from "./board";
import type { Board, Legend, Role, Tile } from "./protocol";
import { SAY } from "./words";

/** What a stroke leaves behind. */
export type Ink = { tile: number } | { cost: number } | { marker: "starts" | "goals" };

export interface Brush {
  id: string;
  icon: Role | "tunnel" | "cost" | "hand";
  name: Words;
  hint: Words;
  /** As the problem's input has it. */
  symbol?: string;
  /** The tiles to choose from, or the range of a number to choose. */
  shapes?: number[];
  range?: [least: number, most: number];
  takesFractions?: boolean;
  /** The choice that it starts with. */
  usual?: number;
  /** With none, a stroke moves the view. */
  ink?: (choice: number) => Ink;
}

const HAND: Brush = { id: "hand", icon: "hand", name: SAY.hand, hint: SAY.handHint };
/** Sums of larger costs would be rounded. */
const MOST_COST = 1e9;

const tileBrush = (tile: number, { role, symbol, isUnique }: Tile): Brush => ({
  id: role === "floor" && symbol ? `floor-${symbol}` : role,
  icon: role,
  name: SAY.roles[role],
  hint: role === "wall" ? SAY.wallHint : role === "floor" ? SAY.floorHint : isUnique ? SAY.placeHint : SAY.addHint,
  symbol,
  ink: () => ({ tile }),
});

const tunnelBrush = (shapes: number[]): Brush => ({
  id: "tunnel",
  icon: "tunnel",
  name: SAY.tunnel,
  hint: SAY.tunnelHint,
  shapes,
  usual: shapes[0],
  ink: (tile) => ({ tile }),
});

function markerBrushes(board: Board): Brush[] {
  const hint = board.problem ? SAY.placeHint : SAY.addHint;
  const brush = (marker: "starts" | "goals", role: Role): Brush[] =>
    board.problem && !board[marker].length
      ? []
      : [{ id: role, icon: role, name: SAY.roles[role], hint, ink: () => ({ marker }) }];
  return [...brush("starts", "start"), ...brush("goals", "goal")];
}

function freeBrushes(): Brush[] {
  const shapes = [LEFT | RIGHT, UP | DOWN, UP | RIGHT, DOWN | RIGHT, DOWN | LEFT, UP | LEFT, ALL_SIDES];
  const cost = { id: "cost", icon: "cost", name: SAY.cost, hint: SAY.costHint } as const;
  return [
    tileBrush(0, FREE.tiles[0]),
    { ...tileBrush(ALL_SIDES, FREE.tiles[ALL_SIDES]), name: SAY.erase, hint: SAY.eraseHint },
    tunnelBrush(shapes),
    { ...cost, range: [0, MOST_COST], takesFractions: true, usual: 5, ink: (cost) => ({ cost }) },
  ];
}

function problemBrushes({ tiles, hasValues }: Legend): Brush[] {
  const each = tiles.map((tile, index) => tileBrush(index, tile));
  const floors = [...tiles.keys()].filter((tile) => tiles[tile].role === "floor");
  const others = each.filter(({ icon }) => icon !== "floor");
  if (tiles.some(isTunnel)) return [...others, tunnelBrush(floors)];
  if (!hasValues && floors.length > 1)
    return each.map((brush) => (brush.icon === "floor" ? { ...brush, name: SAY.symbol } : brush));
  if (!hasValues) return [...each.filter(({ icon }) => icon === "wall"), ...each.filter(({ icon }) => icon !== "wall")];
  const values = floors.map((tile) => tiles[tile].value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const ink = (value: number): Ink => ({ tile: floors[values.indexOf(value)] });
  return [
    ...others,
    { id: "value", icon: "cost", name: SAY.value, hint: SAY.valueHint, range: [least, most], usual: most, ink },
  ];
}

export function brushesFor(board: Board, legend: Legend): Brush[] {
  if (legend.numbers) {
    const brush = { id: "value", icon: "cost", name: SAY.value, hint: SAY.valueHint } as const;
    return [{ ...brush, range: legend.numbers, usual: legend.numbers[0], ink: (cost) => ({ cost }) }, HAND];
  }
  // On a board with one kind of tile, there is nothing to paint.
  const tiles = legend === FREE ? freeBrushes() : legend.tiles.length > 1 ? problemBrushes(legend) : [];
  return [...tiles, ...markerBrushes(board), HAND];
}
