// The size of the grid, clearing it, and examples to put in its place.

import { byId, inputById } from "../../shared/dom";
import { type Size, cleared, resized } from "../board";
import { numberIn } from "../fields";
import type { Notice } from "../notice";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { example } from "../sources";
import { SAY } from "../words";

const AXES = ["layers", "rows", "cols"] as const;

export function gridPanel(session: Session, rust: RustWorker, notice: Notice): void {
  const showSize = (): void => {
    for (const axis of AXES) inputById(axis).value = String(session.board[axis]);
    byId("layers-field").hidden = !session.legend.hasLayers;
  };
  session.watch(["board"], () => {
    showSize();
    notice.clear();
  });

  for (const axis of AXES) {
    inputById(axis).onchange = () => {
      const { board, catalogue, legend } = session;
      const length = numberIn(inputById(axis)) ?? 0;
      const size: Size = { layers: board.layers, rows: board.rows, cols: board.cols, [axis]: length };
      if (legend.isSquare && axis !== "layers") size.rows = size.cols = length;
      if (length && size.layers * size.rows * size.cols <= catalogue.mostCells) {
        session.edit(resized(session.before("size").board, legend, size), { kind: "size" });
      } else {
        notice.show("error", [SAY.badSize(catalogue.mostCells)]);
        showSize();
      }
    };
  }
  byId("clear").onclick = () => session.edit(cleared(session.board, session.legend));

  const showExample = (seed: number): Promise<void> =>
    notice.during(rust, () => session.update((work) => example(rust, work, work.board.problem, seed)));
  for (const button of document.querySelectorAll<HTMLElement>("[data-example]")) {
    button.onclick = () => showExample(Number(button.dataset.example));
  }
  let seed = 0;
  byId("another").onclick = () => showExample(++seed);
}
