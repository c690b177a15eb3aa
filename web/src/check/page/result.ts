// What the page says of a check: its progress, and then the report and the replay, or why there is none.

import { type MountedReplay, mountReplay } from "../../pages/replay";
import { prose } from "../../pages/replay/parts";
import { mountReport } from "../../pages/replay/report";
import { type Lang, element } from "../../painter";
import { LONGEST_SHOWN, byId } from "../../shared/dom";
import { download } from "../../shared/files";
import type { Words } from "../../shared/words";
import type { Answer, News, Refusal } from "../protocol";
import { part } from "./parts";
import { SAY } from "./words";

export interface Actions {
  goToLine(): void;
  useInput(input: string): void;
}

let playground: Promise<string> | undefined;
const playgroundAddress = (): Promise<string> =>
  (playground ??= part("playground").then((bytes) => URL.createObjectURL(new Blob([bytes], { type: "text/html" }))));

export class Result {
  private lang: Lang = "en";
  /** The news so far, which stays if the check is stopped after its verdict. */
  private news: News = {};
  private reply: Answer | Refusal | "working" | null = null;
  private replay: MountedReplay | null = null;

  constructor(private readonly actions: Actions) {}

  setLang(lang: Lang): void {
    this.lang = lang;
    this.draw();
  }

  begin(): void {
    [this.news, this.reply] = [{ stage: SAY.starting }, "working"];
    this.draw();
  }

  tell(news: News): void {
    Object.assign(this.news, news);
    if (news.failed) this.draw();
    else this.drawProgress();
  }

  finish(reply: Answer | Refusal): void {
    this.reply = reply;
    this.draw();
  }

  private drawProgress(): void {
    const { stage, done = 0, total = 0 } = this.news;
    const bar = byId<HTMLProgressElement>("bar");
    byId("stage").textContent = stage?.[this.lang] ?? "";
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
  }

  private draw(): void {
    const { lang, news, reply } = this;
    const answer = reply && reply !== "working" && "views" in reply ? reply : null;
    const [view, host] = [answer?.views[lang], byId("result")];
    host.ariaBusy = String(reply === "working");
    Object.assign(host.dataset, { verdict: answer?.verdict ?? "", mistake: answer?.mistake ?? "" });
    byId("progress").hidden = reply !== "working";
    byId("welcome").hidden = reply !== null;
    this.drawProgress();

    const report = view?.report ?? (news.failed && { headline: news.failed[lang], blocks: [], line: null });
    if (report) mountReport(byId("report"), { ...report, source: null });
    else byId("report").replaceChildren();
    const refusal = reply && reply !== "working" && "error" in reply ? reply.error : null;
    const estimate = answer?.verdict === "accepted" ? SAY.estimates : null;
    const notes = [(answer ?? news).times, ...(answer?.notes ?? []), estimate].filter((note): note is Words =>
      Boolean(note),
    );
    byId("notes").replaceChildren(...notes.map((note) => element("p", {}, ...prose(note[lang]))));
    byId("refusal").replaceChildren(...(refusal ? prose(refusal[lang]) : []));
    // An error in an input points at its place with a caret.
    byId("refusal").classList.toggle("lined", Boolean(refusal?.[lang].includes("\n")));
    byId("announcement").textContent = refusal?.[lang] ?? report?.headline ?? "";
    byId("actions").replaceChildren(...(answer ? this.buttons(answer) : []));

    this.replay?.destroy();
    byId("replay").hidden = !view?.replay;
    this.replay = view?.replay ? mountReplay(byId("replay"), view.replay) : null;
  }

  private buttons({ views, input, link }: Answer): HTMLElement[] {
    const button = (id: string, words: Words, onclick: () => unknown): HTMLElement =>
      element("button", { type: "button", id, onclick }, words[this.lang]);
    const { line } = views.en.report;
    return [
      line && button("go-to-line", SAY.goToLine(line), this.actions.goToLine),
      link && button("explore", SAY.explore, async () => open(`${await playgroundAddress()}#${link}`)),
      input && input.length <= LONGEST_SHOWN && button("use-input", SAY.useInput, () => this.actions.useInput(input)),
      input && button("save-input", SAY.saveInput, () => download(input, "input.txt")),
    ].filter((it) => it instanceof HTMLElement);
  }
}
