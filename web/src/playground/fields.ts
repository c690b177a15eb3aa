// Fields whose value takes effect as it is typed.

import { element } from "../painter";
import type { Words } from "../shared/words";
import type { Session } from "./session";
import { SAY } from "./words";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** The number in a field, unless it is empty or breaks the field's limits. */
export function numberIn(field: HTMLInputElement): number | undefined {
  return field.value !== "" && field.validity.valid ? field.valueAsNumber : undefined;
}

export const limitsOf = ({ min, max, step }: HTMLInputElement): Words =>
  (step === "any" ? SAY.useNumber : SAY.useWholeNumber)(Number(min), Number(max));

/** Says beside a field what is wrong with it, or with no text takes that back. */
export function complain(field: Field, text?: string): void {
  if (field.nextElementSibling?.matches(".complaint")) field.nextElementSibling.remove();
  field.ariaInvalid = String(Boolean(text));
  if (text) field.after(element("span", { className: "complaint", role: "alert" }, text));
}

/**
 * Hands each value that is typed to `use`. While the field holds none, it says so, and the value from before the
 * typing is used: 1001 that is too large must not count as the 100 that was typed on the way.
 */
export function followTyping<Value>(
  session: Session,
  field: Field,
  value: { typed(): Value | undefined; current(): Value; use(value: Value): void; rule(): Words },
): void {
  let before: Value | undefined;
  field.onblur = () => (before = undefined);
  field.oninput = () => {
    before ??= value.current();
    const typed = value.typed();
    complain(field, typed === undefined ? session.say(SAY.notUsed(value.rule())) : undefined);
    value.use(typed ?? before);
  };
}

export function followNumber(
  session: Session,
  field: HTMLInputElement,
  current: () => number,
  use: (value: number) => void,
): void {
  followTyping(session, field, { current, use, typed: () => numberIn(field), rule: () => limitsOf(field) });
}

/** Shows the value that is in use, unless the field is being typed in. */
export function showUnlessTyping(field: Field, value: string | number): void {
  if (field === document.activeElement) return;
  field.value = String(value);
  complain(field);
}
