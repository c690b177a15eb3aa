// Texts in English and Korean, and putting them on a page.

import type { Lang } from "../painter";

/** A text in both languages. */
export type Words = Record<Lang, string>;

export const say = (en: string, ko: string): Words => ({ en, ko });

export const browsersLang: Lang = navigator.language.startsWith("ko") ? "ko" : "en";

/** In page.html, `data-say` names an element's text, `data-label` its name and `data-hint` its placeholder. */
export function translate(catalogue: Record<string, unknown>, lang: Lang): void {
  const fill = (attribute: string, put: (target: HTMLElement, text: string) => void): void => {
    for (const target of document.querySelectorAll<HTMLElement>(`[${attribute}]`)) {
      put(target, (catalogue[target.getAttribute(attribute) ?? ""] as Words)[lang]);
    }
  };
  document.documentElement.lang = lang;
  fill("data-say", (target, text) => (target.textContent = text));
  fill("data-label", (target, text) => (target.title = target.ariaLabel = text));
  fill("data-hint", (target, text) => target.setAttribute("placeholder", text));
}
