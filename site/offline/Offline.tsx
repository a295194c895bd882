/** Has the course stored for use offline, and says when it is, or when a newer one is ready. */

import { signal } from "@preact/signals";
import { shareDownloads } from "../page/assets";
import { page } from "../page/data";
import { StatusMark } from "../page/StatusMark";

const state = signal<"none" | "saving" | "saved" | "outdated">("none");

/** Plain http, some frames and one-file labs have no service worker. The page works without. */
export async function keepOffline(mayDownload: Promise<unknown>): Promise<void> {
  try {
    if (page.root === null || !navigator.serviceWorker) return;
    const scope = new URL(page.root || ".", location.href).href;
    const existing = await navigator.serviceWorker.getRegistration(scope);
    if (existing?.scope === scope && existing.active) state.value = "saved";
    await mayDownload;
    await shareDownloads(scope);
    const registration = await navigator.serviceWorker.register(`${scope}service-worker.js`);
    const follow = () => watch(registration.installing ?? registration.waiting, registration);
    registration.addEventListener("updatefound", follow);
    follow();
    const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
    document.addEventListener("visibilitychange", lookForUpdate);
    addEventListener("online", () => registration.active || keepOffline(mayDownload), {
      once: true,
    });
    if (registration.active) lookForUpdate();
  } catch {
    // What is stored stays stored, and the next visit tries again.
  }
}

function watch(worker: ServiceWorker | null, registration: ServiceWorkerRegistration): void {
  if (!worker) return;
  const first = !registration.active;
  const report = () => {
    if (first && worker.state !== "activated") {
      state.value = worker.state === "redundant" ? "none" : "saving";
    } else if (first) {
      state.value = "saved";
    } else if (worker.state === "installed") {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: current }) => (state.value = current ? "saved" : "outdated");
      worker.postMessage(page.siteVersion, [port2]);
    }
  };
  worker.addEventListener("statechange", report);
  report();
}

export function Offline() {
  return (
    <span class="offline" role="status" data-offline={state.value}>
      {state.value === "saving" && "Saving for offline use…"}
      {state.value === "saved" && (
        <>
          <StatusMark mark="passed" /> Works offline
        </>
      )}
      {state.value === "outdated" && (
        <button type="button" onClick={() => location.reload()}>
          Load the new version
        </button>
      )}
    </span>
  );
}
