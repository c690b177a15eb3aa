// The Input box: it takes a text, a file or a link, and shows what the work's input was read as.

import { LONGEST_SHOWN, byId, inputById, option } from "../../shared/dom";
import { acceptFiles, download } from "../../shared/files";
import { complain, limitsOf, numberIn } from "../fields";
import { type Action, Notice } from "../notice";
import type { MapOptions } from "../protocol";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { inputOf, linked, mayBeOfProblem, withInputRead } from "../sources";
import { SAY } from "../words";
import { type Input, NO_OPTIONS, type Work } from "../work";

const MOST_FILE_MEGABYTES = 64;
const MAP_OPTIONS = Object.keys(NO_OPTIONS) as (keyof MapOptions)[];
/** What comes before the board in a link. */
const LINK = /^\s*(?:(?:file|https?):[^#\n]*#|[\w.-]+\.html#|#?(?=g\d+\.))/;

export class InputPanel {
  private readonly notice: Notice;
  private readonly box = byId<HTMLTextAreaElement>("text");
  private readonly seed = inputById("seed");
  private readonly casePicker = byId<HTMLSelectElement>("case");
  /** The board as its problem's input, which the box shows while the work has no input of its own. */
  private written = "";
  /** A text is typed and read in one step of the history, which has this key. */
  private key = {};
  private isSeedTyped = false;

  constructor(
    private readonly session: Session,
    private readonly rust: RustWorker,
  ) {
    const { box, seed } = this;
    this.notice = new Notice(session, byId("input-notice"));
    box.oninput = () => box.value === this.text || this.type();
    box.onpaste = (event) => this.paste(event);
    byId("read").onclick = () => this.readBox();
    acceptFiles((file) => this.takeFile(file));

    byId("generate").onclick = () => this.generate();
    seed.addEventListener("keydown", ({ key }) => key === "Enter" && this.generate());
    const checkSeed = (): void => complain(seed, seed.validity.valid ? undefined : session.say(limitsOf(seed)));
    seed.oninput = () => {
      this.isSeedTyped = seed.value !== "" || seed.validity.badInput;
      checkSeed();
    };
    this.casePicker.onchange = () => this.chooseCase(this.casePicker.selectedIndex);
    for (const name of MAP_OPTIONS) {
      const field = inputById(`map-${name}`);
      field.onchange = () => this.readAsMap({ [name]: field.value });
    }
    session.watch(["work"], () => this.render());
    session.watch(["lang"], checkSeed);
  }

  showWritten(text: string): void {
    this.written = text;
    this.showText();
  }

  private get text(): string {
    return this.session.work.input?.text ?? this.written;
  }

  private type(): void {
    const { session } = this;
    const { input, lineage } = session.work;
    const typed = { text: this.box.value, isDraft: true, options: input?.options ?? NO_OPTIONS };
    session.change({ ...session.work, input: typed, lineage: input?.isDraft ? lineage : {} }, { key: this.key });
  }

  /** A paste takes the place of the text, unless it goes into a draft or over a part that is selected. */
  private paste(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd, value } = this.box;
    const [pasted, selected] = [event.clipboardData?.getData("text") ?? "", selectionEnd - selectionStart];
    const isEdit = selected < value.trimEnd().length && (selected > 0 || this.session.work.input?.isDraft);
    if (!pasted.trim() || (isEdit && pasted.length <= LONGEST_SHOWN && !LINK.test(pasted))) return;
    event.preventDefault();
    void (LINK.test(pasted) ? this.openLink(pasted) : this.take(inputOf(pasted)));
  }

  private readBox(): void {
    const { value } = this.box;
    if (LINK.test(value)) {
      this.session.takeBack(this.key);
      void this.openLink(value);
    } else if (!value.trim()) {
      this.notice.show("error", [SAY.nothingPasted]);
    } else {
      if (!this.session.work.input) this.type();
      void this.read();
    }
  }

  private async takeFile(file: File): Promise<void> {
    const { name } = file;
    const isTooLarge = file.size > MOST_FILE_MEGABYTES << 20;
    const buffer = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
    if (buffer) {
      const text = mayBeOfProblem({ name }) ? new TextDecoder().decode(buffer) : "";
      // The Rust code knows other encodings, but the box would garble them.
      const input = { ...inputOf(/[\0\ufffd]/.test(text) ? "" : text), bytes: new Uint8Array(buffer), name };
      await (LINK.test(text) ? this.openLink(text) : this.take(input));
    } else {
      const reason = isTooLarge ? SAY.fileTooLarge(MOST_FILE_MEGABYTES) : SAY.fileUnreadable;
      this.notice.show("error", [SAY.inFile(name, reason)]);
    }
    if (this.notice.host.matches(".error")) this.notice.host.scrollIntoView({ block: "nearest" });
  }

  /** With the seed that was typed, or else with a new one. */
  private generate(): Promise<void> | undefined {
    const seed = this.isSeedTyped ? numberIn(this.seed) : Math.floor(Math.random() * 1e6);
    if (seed === undefined) return;
    return this.update(async (work) => {
      const { problem } = work.board;
      if (!problem) return work;
      const input = { ...inputOf((await this.rust.ask("generate", { problem, seed })).text), seed };
      return withInputRead(this.rust, { ...work, input, lineage: {} }, problem);
    });
  }

  private openLink(link: string): Promise<void> {
    return this.update(() => linked(this.rust, link.replace(LINK, "")));
  }

  private take(input: Input): Promise<void> {
    this.session.change({ ...this.session.work, input, lineage: {} }, { key: (this.key = {}) });
    return this.read();
  }

  private read(): Promise<void> {
    const { key } = this;
    this.key = {};
    const problemOf = ({ board, input }: Work): string | null =>
      input && mayBeOfProblem(input) ? board.problem : null;
    return this.update((work) => withInputRead(this.rust, work, problemOf(work)), key);
  }

  private readAsMap(changed: Partial<MapOptions> = {}): Promise<void> {
    return this.update(async (work) => {
      const input = work.input && { ...work.input, options: { ...work.input.options, ...changed } };
      return input ? withInputRead(this.rust, { ...work, input }, null) : work;
    });
  }

  private chooseCase(chosen: number): void {
    const { work } = this.session;
    if (!work.input?.reading) return;
    const reading = { ...work.input.reading, chosen };
    this.session.change({ ...work, board: reading.cases[chosen], input: { ...work.input, reading } });
  }

  private update(next: (work: Work) => Promise<Work>, key?: object): Promise<void> {
    return this.notice.during(this.rust, () => this.session.update(next, { key }));
  }

  private showText(): void {
    if (this.box.value !== this.text) this.box.value = this.text;
  }

  private render(): void {
    const { input } = this.session.work;
    this.showText();
    if (!this.isSeedTyped) this.seed.value = String(input?.seed ?? "");

    const mapOptions = byId<HTMLDetailsElement>("map-options");
    mapOptions.hidden = input?.problem !== null;
    // The message names one of these options, as the fix or as the cause.
    mapOptions.open ||= !mapOptions.hidden && Boolean(input?.refusal?.en.includes("`--"));
    for (const name of MAP_OPTIONS) inputById(`map-${name}`).value = input?.options[name] ?? "";

    const { cases = [], chosen = 0, output = "" } = input?.reading ?? {};
    if (this.casePicker.length !== cases.length) {
      const options = document.createDocumentFragment();
      cases.forEach((_, index) => options.append(option(String(index), `${index + 1} / ${cases.length}`)));
      this.casePicker.replaceChildren(options);
    }
    this.casePicker.selectedIndex = chosen;
    byId("case-field").hidden = cases.length < 2;
    byId("result").hidden = !output;
    byId("output").textContent = output.length > LONGEST_SHOWN ? `${output.slice(0, LONGEST_SHOWN)}…` : output;
    this.showOutcome(input);
  }

  private showOutcome(input?: Input): void {
    const { bytes, name, problem, reading, refusal, text } = input ?? {};
    if (refusal) {
      const remedy: Action = { name: SAY.readAsMap, run: () => void this.readAsMap() };
      return this.notice.show("error", [refusal], problem && name ? remedy : undefined);
    }
    if (!reading) return this.notice.clear();
    const done =
      reading.cases.length > 1 ? SAY.readCases(reading.cases.length) : SAY.readGrid(SAY.size(reading.cases[0]));
    const save =
      bytes && !text && !name ? { name: SAY.saveAsFile, run: () => download(bytes, "input.txt") } : undefined;
    this.notice.show(
      "note",
      [name ? SAY.inFile(name, done) : done, ...(save ? [SAY.notShown] : []), ...reading.notes],
      save,
    );
  }
}
