/** A lesson's side of the launch page's frame. */

import type { Lms } from "../protocol/lms";
import type { Sync } from "./sync";

export function launchedBy(): Lms | undefined {
  try {
    return parent.steplabLms;
  } catch {
    return undefined; // The frame is another site's.
  }
}

export function watchFrame(sync: Sync): void {
  document.addEventListener("visibilitychange", () => document.hidden && sync.send());
  // The frame may show only the package, so a link to another site gets a tab of its own.
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.protocol.startsWith("http") && link.origin !== location.origin)
      link.target = "_blank";
  });
}
