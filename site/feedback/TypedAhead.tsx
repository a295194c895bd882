import type { ReadonlySignal, Signal } from "@preact/signals";
import { t } from "../messages";
import { asksForInput, CAN_PAUSE } from "../state/job";

/** The lines for `input()`, in a browser that cannot pause a program to ask. */
export function TypedAhead({
  code,
  typed,
}: {
  code: ReadonlySignal<string>;
  typed: Signal<string>;
}) {
  if (CAN_PAUSE || !asksForInput(code.value)) return null;
  return (
    <label class="field">
      {t("Answers for input(), one on each line")}
      <textarea rows={2} value={typed} onInput={(e) => (typed.value = e.currentTarget.value)} />
    </label>
  );
}
