// The tools above the grid.

import { DOWN, LEFT, RIGHT, UP, element } from "../../painter";
import { byId, inputById } from "../../shared/dom";
import { type Brush, type Ink, brushesFor } from "../brushes";
import { complain, followNumber, numberIn } from "../fields";
import type { Session } from "../session";
import { SAY } from "../words";

/** On a grid with a longer side than this, the brush can be widened. */
const WIDE = 40;

function tunnelIcon(sides: number): HTMLElement {
  const arms = Object.entries({ up: UP, right: RIGHT, down: DOWN, left: LEFT }).filter(([, side]) => sides & side);
  return element("span", { className: "icon tunnel" }, ...arms.map(([className]) => element("i", { className })));
}

export class Toolbar {
  private brushes: Brush[] = [];
  private chosenId = "";
  /** Each brush's shape or number. */
  private readonly choices = new Map<string, number>();
  private readonly widthField = byId<HTMLSelectElement>("width");
  private readonly amount = inputById("amount");

  constructor(private readonly session: Session) {
    let problem: string | null | undefined;
    session.watch(["work"], () => {
      const { board } = session;
      byId("width-field").hidden = Math.max(board.layers * board.rows, board.cols) <= WIDE;
      if (board.problem === problem) return;
      problem = board.problem;
      this.brushes = brushesFor(board, session.legend);
      this.choices.clear();
      this.render();
    });
    session.watch(["lang"], () => this.render());

    followNumber(
      session,
      this.amount,
      () => this.choice,
      (amount) => this.choices.set(this.brush.id, amount),
    );
  }

  /** What a stroke would leave, unless it would move the view, or the field holds no number to paint. */
  get ink(): Ink | undefined {
    return this.brush.range && numberIn(this.amount) === undefined ? undefined : this.brush.ink?.(this.choice);
  }

  get width(): number {
    return byId("width-field").hidden ? 1 : Number(this.widthField.value);
  }

  /** Takes the tool at this place, from 0. */
  choose(place: number): void {
    this.chosenId = (this.brushes[place] ?? this.brush).id;
    this.render();
  }

  private get brush(): Brush {
    return this.brushes.find(({ id }) => id === this.chosenId) ?? this.brushes[0];
  }

  private get choice(): number {
    return this.choices.get(this.brush.id) ?? this.brush.usual ?? 0;
  }

  private render(): void {
    const { brush: chosen, session } = this;
    const focused = document.activeElement?.id;
    const symbolOf = (symbol?: string): Node[] => (symbol ? [element("code", {}, symbol)] : []);
    const button = (id: string, isChosen: boolean, onclick: () => void, ...face: (Node | string)[]): HTMLElement =>
      element("button", { type: "button", id, ariaPressed: String(isChosen), onclick }, ...face);

    const tool = (brush: Brush, place: number): HTMLElement => {
      const icon = brush.shapes ? tunnelIcon(LEFT | UP | RIGHT) : element("span", { className: `icon ${brush.icon}` });
      const name = element("span", {}, session.say(brush.name), ...symbolOf(brush.symbol));
      return button(`tool-${brush.id}`, brush === chosen, () => this.choose(place), icon, name);
    };
    const shape = (tile: number): HTMLElement => {
      const { sides, symbol } = session.legend.tiles[tile];
      const choose = (): void => {
        this.choices.set(chosen.id, tile);
        this.render();
      };
      const made = button(`shape-${tile}`, tile === this.choice, choose, tunnelIcon(sides), ...symbolOf(symbol));
      return Object.assign(made, { ariaLabel: "↑→↓←".replace(/./g, (arrow, at) => (sides & (1 << at) ? arrow : "")) });
    };
    byId("tools").replaceChildren(...this.brushes.map(tool));
    byId("shapes").replaceChildren(...(chosen.shapes ?? []).map(shape));
    // The first tool's hint also says how starts and goals move, which is the same with every tool.
    const hasEnds = this.brushes.some(({ icon }) => icon === "start");
    const ends = session.legend.isCornerToCorner ? [SAY.cornersHint] : hasEnds ? [SAY.dragHint] : [];
    const hints = [chosen.hint, ...(chosen === this.brushes[0] ? ends : [])];
    byId("hint").textContent = hints.map((hint) => session.say(hint)).join(" ");
    byId("touch-hint").hidden = !chosen.ink;
    byId("canvas").classList.toggle("draws", Boolean(chosen.ink));

    const [min, max] = (chosen.range ?? []).map(String);
    const step = chosen.takesFractions ? "any" : "1";
    Object.assign(this.amount, { hidden: !chosen.range, min, max, step, value: String(this.choice) });
    complain(this.amount);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
}
