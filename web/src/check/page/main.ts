// The check page: the learner's draft, the controls that change it, and the button that hands it to a `Judge`.

import init, * as rust from "../../../generated/gridwave-check-page/index.js";
import type { Lang } from "../../painter";
import { byId, option, problemGroups } from "../../shared/dom";
import { acceptFiles } from "../../shared/files";
import { type Words, browsersLang, translate } from "../../shared/words";
import type { Refusal } from "../protocol";
import { type Draft, loadDraft, saveDraft } from "./draft";
import { Editor } from "./editor";
import { Judge } from "./judge";
import { type SourceLanguage, guessLanguage, languageOfFile } from "./language";
import { part } from "./parts";
import { Result } from "./result";
import { SAY } from "./words";
// Last, so that its rules come after the painter's and the replay's.
import "./page.css";

/** The most bytes of a file, and characters of a pasted program. */
const LARGEST = 1 << 20;

class Page {
  private readonly draft = loadDraft();
  private readonly problems: { id: string; title: Words; kind: Words }[] = JSON.parse(rust.problems());
  private readonly picker = byId<HTMLSelectElement>("problem");
  private readonly languages = byId<HTMLSelectElement>("language");
  private readonly input = byId<HTMLTextAreaElement>("input");
  // A new program has its language guessed again.
  private readonly editor = new Editor(byId("editor"), this.draft.text, (text, isNew) =>
    queueMicrotask(() => this.change(isNew ? { text, language: "" } : { text })),
  );
  private readonly result = new Result({
    goToLine: () => this.editor.goToMark(),
    useInput: (input) => {
      this.change({ input });
      this.input.focus();
    },
  });
  /** A judge that is started while the learner types, and the one at work. */
  private waiting: Judge | null = null;
  private working: Judge | null = null;
  /** The draft that the result is about. */
  private judged: Draft | null = null;

  constructor() {
    byId("lang").onclick = () => this.change({ lang: this.lang === "en" ? "ko" : "en" });
    this.picker.onchange = () => this.change({ problem: this.picker.value });
    this.languages.onchange = () => this.change({ language: this.languages.value as SourceLanguage });
    this.input.oninput = () => this.change({ input: this.input.value });
    byId("check").onclick = () => this.judge(false);
    byId("try").onclick = () => this.judge(true);
    byId("stop").onclick = () => this.working?.stop();
    onkeydown = ({ key, ctrlKey, metaKey }) => void (key === "Enter" && (ctrlKey || metaKey) && this.judge(false));
    acceptFiles((file) => this.open(file));
    this.show(this.draft);
  }

  private get lang(): Lang {
    return this.draft.lang || browsersLang;
  }

  private get language(): SourceLanguage {
    return this.draft.language || guessLanguage(this.draft.text);
  }

  private change(changes: Partial<Draft>): void {
    byId("not-saved").hidden = saveDraft(Object.assign(this.draft, changes));
    this.show(changes);
  }

  private show(changed: Partial<Draft>): void {
    const { draft, judged, lang, language } = this;
    if ("lang" in changed) {
      translate(SAY, lang);
      this.picker.replaceChildren(option("", SAY.chooseProblem[lang]), ...problemGroups(this.problems, lang));
      this.editor.setWords(SAY.program[lang], SAY.paste[lang]);
      this.result.setLang(lang);
    }
    if ("lang" in changed || "problem" in changed) {
      this.picker.value = draft.problem;
      const { description }: { description?: Words } = JSON.parse(rust.describe(draft.problem));
      byId("about").hidden = !description;
      byId("description").textContent = description?.[lang] ?? "";
    }
    const names = Object.entries(SAY.languages).map(([id, name]) => option(id, name[lang]));
    this.languages.replaceChildren(option("", SAY.guessed(SAY.languages[guessLanguage(draft.text)])[lang]), ...names);
    this.languages.value = draft.language;
    this.editor.setLanguage(language);
    if (this.input.value !== draft.input) this.input.value = draft.input;
    byId<HTMLDetailsElement>("own").open ||= Boolean(changed.input);
    byId("stale").hidden = !judged || (judged.text === draft.text && judged.problem === draft.problem);
    if (!this.working) this.prepare();
  }

  /** Starts the next check's judge, since Python takes a second or two. */
  private prepare(): void {
    const { language } = this;
    if (language === "compiled" || this.waiting?.language === language) return;
    this.waiting?.stop();
    const judge = (this.waiting = new Judge(language));
    document.body.dataset.ready = "";
    void judge.ready.then(() => judge === this.waiting && (document.body.dataset.ready = language));
  }

  private async open(file: File): Promise<void> {
    if (file.size > LARGEST) return this.refuse(SAY.tooLarge);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read: Refusal | { text: string; problem: string | null } = JSON.parse(
      rust.read(file.name.replace(/\.\w+$/, ""), bytes),
    );
    if ("error" in read) return this.refuse(read.error);
    this.editor.replace(read.text);
    // The editor's listener resets the language, so it must run first.
    await null;
    this.change({ problem: read.problem ?? this.draft.problem, language: languageOfFile(file.name) ?? "" });
  }

  private refuse(error: Words): void {
    this.begin(null);
    this.result.finish({ error });
    this.reveal();
  }

  /** Ends whatever check is under way, and clears its result. */
  private begin(judge: Judge | null): void {
    this.working?.stop();
    [this.working, this.judged] = [judge, judge && { ...this.draft }];
    byId("stale").hidden = true;
    this.editor.mark(null);
    this.result.begin();
  }

  /** On a phone the result is below the editor. */
  private reveal(): void {
    byId("result").scrollIntoView({ block: "nearest" });
  }

  private async judge(isOnlyInput: boolean): Promise<void> {
    const [{ problem, text }, language] = [this.draft, this.language];
    const input = this.draft.input.trim() ? this.draft.input : null;
    if (!problem) return this.refuse(SAY.needsProblem);
    if (!text.trim()) return this.refuse(SAY.needsProgram);
    if (text.length > LARGEST) return this.refuse(SAY.tooLarge);
    if (language === "compiled") return this.refuse(SAY.needsCommand(problem));
    if (isOnlyInput && !input) return this.refuse(SAY.needsInput);

    this.prepare();
    const judge = this.waiting as Judge;
    this.waiting = null;
    this.begin(judge);
    this.reveal();
    const reply = await judge.ask({ problem, language, text, input, isOnlyInput }, (news) => this.result.tell(news));
    if (judge !== this.working) return;
    this.working = null;
    // The Stop button is about to be hidden.
    if (document.activeElement === byId("stop")) byId("check").focus();
    this.result.finish(reply);
    if ("views" in reply && text === this.draft.text) this.editor.mark(reply.views.en.report.line);
    this.prepare();
  }
}

async function start(): Promise<void> {
  await init({ module_or_path: await part("judge") });
  byId("page").hidden = false;
  new Page();
  byId("loading").remove();
}

start().catch((error: unknown) => {
  byId("page").hidden = true;
  byId("loading").textContent = SAY.cannotStart(String(error))[browsersLang];
});
