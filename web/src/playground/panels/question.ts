// What is asked of the board: a free drawing's switches, or a problem's story and parameters.

import { element } from "../../painter";
import { byId, inputById } from "../../shared/dom";
import { followNumber, followTyping, showUnlessTyping } from "../fields";
import type { Notice } from "../notice";
import type { Board, Legend, Options } from "../protocol";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { SAY } from "../words";

const SWITCHES = ["distances", "path", "range", "flow", "diagonals", "pipes"] as const;

export function questionPanel(session: Session, rust: RustWorker, notice: Notice): void {
  const adjust = (part: Partial<Options>): void =>
    session.adjust((work) => ({ ...work, board: { ...work.board, options: { ...work.board.options, ...part } } }));
  for (const name of SWITCHES) {
    const box = inputById(`show-${name}`);
    box.onchange = () => adjust({ [name]: box.checked });
  }
  const within = inputById("within");
  followNumber(
    session,
    within,
    () => session.board.options.within,
    (within) => adjust({ range: true, within }),
  );

  const change = (part: Partial<Board>, key: unknown): void => session.edit({ ...session.board, ...part }, { key });
  const parameterField = ({ name, meaning, least }: Legend["parameters"][number]): HTMLElement => {
    const field = element("input", {
      type: "number",
      id: `parameter-${name}`,
      min: String(Math.min(least, 1)),
      max: "1000000",
    });
    const use = (value: number): void => change({ parameters: { ...session.board.parameters, [name]: value } }, field);
    followNumber(session, field, () => session.board.parameters[name], use);
    const words = session.say(meaning);
    return element("label", {}, words === name ? name : `${name} (${words})`, field);
  };

  // The list is typed as an input has it.
  const listField = ({ meaning, width, base }: NonNullable<Legend["list"]>): HTMLElement => {
    const field = element("textarea", { id: "list", rows: width > 1 ? 4 : 2, spellcheck: false });
    const typed = (): number[] | undefined => {
      const list = field.value.split(/[\s,]+/).flatMap((word) => (word ? [Number(word) - base] : []));
      return list.length % width === 0 && list.every((item) => item >>> 0 === item) ? list : undefined;
    };
    followTyping(session, field, {
      typed,
      current: () => session.board.list ?? [],
      use: (list) => change({ list }, field),
      rule: () => SAY.useList(base, width),
    });
    return element("label", { className: "list" }, session.say(meaning), field);
  };
  const showList = (numbers: number[], { width, base }: NonNullable<Legend["list"]>): void => {
    const after = (at: number): string => (width > 1 && (at + 1) % width === 0 ? "\n" : " ");
    showUnlessTyping(byId("list"), numbers.map((number, at) => `${number + base}${after(at)}`).join(""));
  };

  byId("describe").onclick = () =>
    notice.during(rust, async () => {
      byId("statement-text").textContent = session.say(
        await rust.ask("describe", { problem: session.board.problem ?? "" }),
      );
      byId<HTMLDialogElement>("statement").showModal();
    });

  let rendered = "";
  session.watch(["board", "lang"], () => {
    const { board, lang, problem } = session;
    const wanted = `${board.problem} ${lang}`;
    if (rendered !== wanted) {
      rendered = wanted;
      for (const part of document.querySelectorAll<HTMLElement>("[data-only]")) {
        part.hidden = part.dataset.only !== (problem ? "problem" : "free");
      }
      byId("title").textContent = problem ? session.say(problem.title) : "";
      byId("about").textContent = problem ? session.say(problem.about) : "";
      byId("parameters").replaceChildren(...session.legend.parameters.map(parameterField));
      if (session.legend.list) byId("parameters").append(listField(session.legend.list));
    }
    if (session.legend.list) showList(board.list ?? [], session.legend.list);
    for (const name of SWITCHES) inputById(`show-${name}`).checked = board.options[name];
    showUnlessTyping(within, board.options.within);
    for (const [name, value] of Object.entries(board.parameters))
      showUnlessTyping(inputById(`parameter-${name}`), value);
  });
}
