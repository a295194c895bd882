/** What kind of screen this is. The style sheets have the same conditions. */

import { type ReadonlySignal, signal } from "@preact/signals";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener("change", () => (holds.value = list.matches));
  return holds;
}

export const isPhone = matches("(max-width: 44rem), (max-height: 30rem) and (pointer: coarse)");
export const isTouched = matches("(pointer: coarse)");
/** Whether there is room for two columns. */
export const isWide = matches("(min-width: 62rem)");
