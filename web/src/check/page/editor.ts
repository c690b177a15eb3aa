// The editor, and the line that is marked in it.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  defaultHighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";

import type { SourceLanguage } from "./language";

const GRAMMARS = { python: python(), javascript: javascript(), compiled: [] };

/** Marks the line that begins at a position, or with null none. */
const mark = StateEffect.define<number | null>();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const at = effects.find((effect) => effect.is(mark))?.value;
    if (at === undefined) return marks.map(changes);
    return at === null ? Decoration.none : Decoration.set(Decoration.line({ class: "marked" }).range(at));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private readonly words = new Compartment();

  /** `onChange` is told whether nothing is left of the earlier text. */
  constructor(parent: HTMLElement, doc: string, onChange: (text: string, isNew: boolean) => void) {
    const listener = EditorView.updateListener.of(({ docChanged, changes, state }) => {
      let kept = 0;
      changes.iterGaps((_, __, length) => (kept += length));
      if (docChanged) onChange(state.doc.toString(), kept === 0);
    });
    const extensions = [
      [
        lineNumbers(),
        highlightSpecialChars(),
        syntaxHighlighting(defaultHighlightStyle),
        bracketMatching(),
        markedLine,
      ],
      [EditorView.lineWrapping, history(), indentOnInput(), indentUnit.of("    ")],
      // Ctrl+Enter and dropped files are left to the page.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      [this.grammar.of([]), this.words.of([]), listener],
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  /** Undo brings the earlier text back. */
  replace(insert: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
  }

  setLanguage(language: SourceLanguage): void {
    const grammar = GRAMMARS[language];
    if (this.grammar.get(this.view.state) !== grammar)
      this.view.dispatch({ effects: this.grammar.reconfigure(grammar) });
  }

  setWords(label: string, hint: string): void {
    this.view.dispatch({
      effects: this.words.reconfigure([placeholder(hint), EditorView.contentAttributes.of({ "aria-label": label })]),
    });
  }

  /** Lines count from 1. */
  mark(line: number | null): void {
    const { view } = this;
    const at = line ? view.state.doc.line(Math.min(line, view.state.doc.lines)).from : null;
    view.dispatch({ effects: mark.of(at) });
    if (at !== null) view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
  }

  /** Puts the cursor on the marked line. */
  goToMark(): void {
    const { from } = this.view.state.field(markedLine).iter();
    this.view.dispatch({ selection: { anchor: Math.min(from, this.view.state.doc.length) }, scrollIntoView: true });
    this.view.focus();
  }
}
