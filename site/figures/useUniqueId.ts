import { useState } from "preact/hooks";

let made = 0;

/** Preact's own `useId` repeats itself across roots, and a lesson has a root for each picture. */
export function useUniqueId(): string {
  return useState(() => `fig-${made++}`)[0];
}
