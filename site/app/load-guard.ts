/** Inline in every page: says so if the page's script, style or data did not arrive whole. */

/** A script that has not come after this long has stalled. The notice goes if it does come. */
const STALL_MS = 20_000;

let started = false;
let unstyled = false;

function report(): void {
  const notice = document.getElementById("load-failure");
  if (!notice) return;
  notice.hidden = started && !unstyled;
  notice.querySelector("button")?.addEventListener("click", reload);
  for (const bench of started ? [] : document.querySelectorAll("[data-state]")) {
    bench.setAttribute("data-state", "failed");
  }
}

/** A plain reload could take the same bad copies from the browser's cache. */
async function reload(): Promise<void> {
  const files = document.querySelectorAll("script[src], link[rel=stylesheet]");
  const fetches = [...files].map(async (file) => {
    const address = file.getAttribute("src") ?? file.getAttribute("href") ?? "";
    await (await fetch(address, { cache: "reload", signal: AbortSignal.timeout(STALL_MS) })).blob();
  });
  await Promise.allSettled(fetches);
  location.reload();
}

addEventListener("steplab-started", () => {
  started = true;
  report();
});
// An element's error does not bubble, but it can be caught on its way down.
addEventListener(
  "error",
  ({ target }) => (unstyled ||= target instanceof HTMLLinkElement && target.rel === "stylesheet"),
  true,
);
// Deferred scripts have run by then, or have failed to.
addEventListener("DOMContentLoaded", report);
setTimeout(report, STALL_MS);

export {};
