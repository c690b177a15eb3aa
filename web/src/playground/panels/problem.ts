// The list of problems. To pick one makes the work one of that problem.

import { byId, option, problemGroups } from "../../shared/dom";
import type { Words } from "../../shared/words";
import type { Notice } from "../notice";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { example, withProblem } from "../sources";
import { SAY } from "../words";
import type { Work } from "../work";

export function problemPicker(session: Session, rust: RustWorker, notice: Notice): void {
  const picker = byId<HTMLSelectElement>("problem");
  /** The latest choice, until the work has followed it. */
  let choice: { problem: string | null } | null = null;
  const showCurrent = (): void => void (picker.value = (choice ?? session.board).problem ?? "");
  session.watch(["lang"], () => {
    const groups = problemGroups(session.catalogue.problems, session.lang);
    picker.replaceChildren(option("", session.say(SAY.freeDrawing)), ...groups);
    showCurrent();
  });

  session.watch(["work"], () => {
    showCurrent();
    notice.clear();
  });

  picker.onchange = async () => {
    const picked = (choice = { problem: picker.value || null });
    const showExample = (): void =>
      void notice.during(rust, () => session.update((work) => example(rust, work, picked.problem)));
    await notice.during(rust, async () => {
      let notes: Words[] = [];
      const next = async (): Promise<Work> => {
        let work: Work;
        [work, notes] = await withProblem(rust, session.before("problem"), picked.problem);
        return work;
      };
      await session.update(next, { kind: "problem" });
      notice.show("note", notes, { name: SAY.showExample, run: showExample });
    });
    if (choice === picked) choice = null;
    showCurrent();
  };
}
