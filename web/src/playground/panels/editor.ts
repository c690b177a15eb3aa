// The grid: it shows the board with its search, and is drawn on with a pointer or the keys.

import {
  type Keys,
  Painter,
  type Scene,
  type Tool,
  describeCell,
  listenForKeys,
  viewButtons,
  viewKeys,
} from "../../painter";
import { byId } from "../../shared/dom";
import type { Words } from "../../shared/words";
import { isSameGrid } from "../board";
import type { Board, Solved } from "../protocol";
import { sceneOf } from "../scene";
import type { Session } from "../session";
import { Stroke, hasPiece } from "../stroke";
import { SAY } from "../words";
import { Toolbar } from "./toolbar";

/** An edit waits this many milliseconds for its search, and is then painted over the last one. */
const WAIT = 50;

export class Editor implements Tool {
  readonly painter: Painter;
  private readonly toolbar: Toolbar;
  private scene!: Scene;
  private painted: Board | null = null;
  private timer: number | undefined;
  private solved: Solved | null = null;
  private stroke: Stroke | null = null;
  /** The cell that the keys act on, once they have been used. */
  private cursor: number | null = null;
  private pointed: number | null = null;

  constructor(private readonly session: Session) {
    this.toolbar = new Toolbar(session);
    const painter = (this.painter = new Painter(byId("canvas"), session.catalogue.palette));
    Object.assign(painter, { tool: this, letsPageScroll: true });
    painter.onPoint = (cell) => {
      this.pointed = cell;
      this.describe();
    };
    Object.assign(painter.canvas, { tabIndex: 0, role: "application" });
    listenForKeys(painter.canvas, { ...viewKeys([painter]), ...this.keys() });
    painter.canvas.addEventListener("keyup", ({ key }) => key === "Shift" && this.release());
    painter.canvas.addEventListener("blur", () => {
      this.release();
      this.cursor = null;
      this.paint();
    });

    session.watch(["board"], () => {
      if (this.painted && isSameGrid(this.painted, session.board)) {
        // The new search usually comes sooner, and a large grid is then painted once and not twice.
        this.timer ??= setTimeout(() => this.paint(), WAIT);
      } else {
        this.solved = this.cursor = this.pointed = null;
        this.paint();
      }
    });
    session.watch(["lang"], () => {
      painter.canvas.ariaLabel = session.say(SAY.gridLabel);
      byId("view").replaceChildren(viewButtons([painter], session.lang));
      this.describe();
    });
  }

  show(solved: Solved | null): void {
    this.solved = solved;
    this.paint();
  }

  press(cell: number, event: PointerEvent): boolean {
    this.cursor = null;
    return this.begin(cell, event.button === 2);
  }

  holds(cell: number): boolean {
    return hasPiece(this.session.board, this.session.legend, cell);
  }

  drag(cell: number): void {
    this.stroke?.drag(cell);
  }

  release(): void {
    this.stroke?.release();
    this.stroke = null;
  }

  cancel(): void {
    this.stroke?.cancel();
    this.stroke = null;
  }

  /** Returns whether there is a stroke. With the Pan tool there is one only on a piece. */
  private begin(cell: number, erases = false): boolean {
    const { session, toolbar } = this;
    this.release();
    const ink = erases ? { tile: session.legend.floor } : toolbar.ink;
    // A stroke that begins on a piece paints nothing, so any ink will do.
    if (ink || this.holds(cell)) this.stroke = new Stroke(session, ink ?? { cost: 1 }, toolbar.width, cell);
    return this.stroke !== null;
  }

  private keys(): Keys {
    const cursor = (): number => (this.cursor ??= this.pointed ?? 0);
    const move = (down: number, across: number) => (event: KeyboardEvent) => {
      const { rows, cols } = this.scene;
      const from = cursor();
      const [row, col] = [Math.floor(from / cols) + down, (from % cols) + across];
      if (!event.shiftKey) this.release();
      else if (!this.stroke) this.begin(from);
      if (row >= 0 && row < rows && col >= 0 && col < cols) this.drag((this.cursor = row * cols + col));
      this.showCursor();
    };
    const tap = (erases: boolean) => () => {
      this.begin(cursor(), erases);
      this.release();
      this.showCursor();
    };
    const tools = Array.from({ length: 9 }, (_, place) => [String(place + 1), () => this.toolbar.choose(place)]);
    return {
      ArrowUp: move(-1, 0),
      ArrowDown: move(1, 0),
      ArrowLeft: move(0, -1),
      ArrowRight: move(0, 1),
      " ": tap(false),
      Enter: tap(false),
      Delete: tap(true),
      Backspace: tap(true),
      ...Object.fromEntries(tools),
    };
  }

  /** If the key has drawn too, the cursor is painted with that. */
  private showCursor(): void {
    if (this.painted === this.session.board) this.paint();
  }

  private paint(): void {
    clearTimeout(this.timer);
    [this.painted, this.timer] = [this.session.board, undefined];
    const frames = this.cursor === null ? [] : [{ cell: this.cursor }];
    this.scene = { ...sceneOf(this.session.board, this.session.legend, this.solved), frames };
    this.painter.show(this.scene);
    this.painter.follow(this.cursor);
    this.describe();
  }

  private describe(): void {
    const [cell, { lang }] = [this.cursor ?? this.pointed, this.session];
    const readout = byId("readout");
    // A screen reader follows the keys, and not the mouse.
    readout.ariaLive = this.cursor === null ? "off" : "polite";
    if (cell === null || cell >= this.scene.cells.length) {
      const axes = this.scene.layerRows ? SAY.axesOfLayers : SAY.axes;
      const note = this.solved?.labels ? SAY.regionsNote : this.solved?.built.length ? SAY.builtNote : axes;
      readout.textContent = this.session.say(note);
    } else {
      // The painter would call any other mark "closest cell".
      const marks = this.scene.marks?.filter(({ kind }) => kind !== "closest");
      const other = this.otherMark(cell)?.[lang].toLowerCase() ?? "";
      readout.textContent = describeCell({ ...this.scene, marks }, cell, lang, other);
    }
  }

  /** The name of a cell's mark, if it is neither a start nor a goal. */
  private otherMark(cell: number): Words | undefined {
    const { board, legend } = this.session;
    const role = legend.tiles[board.tiles[cell]]?.role;
    if (role === "stop" || role === "hazard") return SAY.roles[role];
    return this.solved?.built.includes(cell) ? SAY.newWall : undefined;
  }
}
