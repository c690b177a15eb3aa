// Finding and making the elements of the playground and the check page.

import { type Lang, element } from "../painter";
import type { Words } from "./words";

/** A browser takes seconds to lay out a longer text, so that is not shown. */
export const LONGEST_SHOWN = 300_000;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`page.html has no #${id}`);
  return found as Kind;
}

export const inputById = (id: string): HTMLInputElement => byId<HTMLInputElement>(id);

export function option(value: string, text: string): HTMLOptionElement {
  return element("option", { value }, text);
}

/** The options of a list of problems, by kind. */
export function problemGroups(
  problems: { id: string; kind: Words; title: Words }[],
  lang: Lang,
): HTMLOptGroupElement[] {
  const groups = new Map<string, HTMLOptGroupElement>();
  for (const { id, kind, title } of problems) {
    const label = kind[lang];
    if (!groups.has(label)) groups.set(label, element("optgroup", { label }));
    groups.get(label)?.append(option(id, `${id} · ${title[lang]}`));
  }
  return [...groups.values()];
}
