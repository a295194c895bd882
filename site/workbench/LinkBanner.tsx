/** Stands over someone else's code, with the two ways on from it. */

import { useEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import type { Links } from "../state/links";

export function LinkBanner({ links }: { links: Links }) {
  const banner = useRef<HTMLElement>(null);
  useEffect(() => {
    banner.current?.closest(".workbench")?.scrollIntoView({ block: "nearest" });
    banner.current?.focus();
  }, []);
  return (
    <section class="notice link-banner" ref={banner} tabIndex={-1} aria-labelledby="link-banner">
      <p id="link-banner">
        <strong>{t("This code came from a link.")}</strong>{" "}
        {t("You can run it, but not edit it. Your own work is untouched.")}
      </p>
      <button type="button" data-action="use-link" onClick={() => links.useAsOwn()}>
        {t("Use as my code")}
      </button>
      <button type="button" data-action="leave-link" onClick={() => links.leave()}>
        {t("Back to my code")}
      </button>
      {links.opened.value?.notes.map((note) => (
        <p class="link-note">{note}</p>
      ))}
    </section>
  );
}
