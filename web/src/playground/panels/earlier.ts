// The list of the works that the browser keeps.

import { byId, option } from "../../shared/dom";
import { reopened } from "../keeping/resume";
import { type Kept, everyKept, worksAmong } from "../keeping/shelf";
import type { Notice } from "../notice";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { SAY } from "../words";

export function earlierPicker(session: Session, rust: RustWorker, notice: Notice): void {
  const picker = byId<HTMLSelectElement>("earlier");
  let works: Kept[] = [];
  const list = (): void => {
    const entry = (kept: Kept, at: number): HTMLElement => {
      const time = new Date(kept.time).toLocaleString(session.lang, { dateStyle: "medium", timeStyle: "short" });
      return option(String(at), [time, kept.problem, session.say(SAY.size(kept))].filter(Boolean).join(" · "));
    };
    works = worksAmong(everyKept());
    picker.replaceChildren(option("", session.say(SAY.earlier)), ...works.map(entry));
  };
  session.watch(["lang"], list);
  picker.onfocus = list;
  // The choice stays while the arrow keys go through the list.
  picker.onblur = () => (picker.value = "");
  picker.onchange = () => {
    const kept = works[picker.selectedIndex - 1];
    if (kept) void notice.during(rust, () => session.update(() => reopened(rust, kept)));
  };
}
