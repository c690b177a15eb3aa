// Undo and Redo: their buttons and their keys.

import { byId } from "../../shared/dom";
import type { Session } from "../session";

export function undoControls(session: Session): void {
  session.watch(["work"], () => {
    byId<HTMLButtonElement>("undo").disabled = !session.canUndo;
    byId<HTMLButtonElement>("redo").disabled = !session.canRedo;
  });
  byId("undo").onclick = () => session.undo();
  byId("redo").onclick = () => session.redo();
  listenForUndo(session);
}

/** Ctrl+Z and Ctrl+Y act on the field that is being typed in, and on no other. Elsewhere they act on the work. */
function listenForUndo(session: Session): void {
  let pressedIn: EventTarget | null = null;
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || (event.code !== "KeyZ" && event.code !== "KeyY")) return;
    pressedIn = event.target;
    if ((event.target as Element).matches("textarea, input:not([type=checkbox], [type=range])")) return;
    event.preventDefault();
    session[event.code === "KeyY" || event.shiftKey ? "redo" : "undo"]();
  });
  addEventListener("keyup", () => (pressedIn = null));
  // Chromium has one history for all of a page's fields.
  addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && pressedIn && event.target !== pressedIn) event.preventDefault();
  });
}
