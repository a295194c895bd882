/**
 * Keeps the whole site for use offline.
 *
 * Pages come from the network when it answers, so an update arrives on the next load. Everything
 * that a page names has its content's hash in its name, so old and new files cannot mix.
 */

import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { cacheName } from "./names";

/** The builder puts this in front of the script. */
declare const SITE: { version: string; files: PrecacheEntry[] };

interface Events {
  install: Parameters<PrecacheController["install"]>[0];
  activate: Events["install"];
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: MessageEvent<string> & { waitUntil(work: Promise<unknown>): void };
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
};

/** On a network that is up but useless, a page waits this long before it uses the stored copy. */
const PATIENCE_MS = 2000;

const { scope } = worker.registration;
const precache = new PrecacheController({ cacheName: cacheName(scope) });
precache.addToCacheList(SITE.files);

worker.addEventListener("install", (event) => void precache.install(event));
worker.addEventListener("activate", (event) => {
  precache.activate(event);
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  if (request.method !== "GET" || !precache.getCacheKeyForURL(address)) return;
  const stored = precache.matchPrecache(address);
  event.respondWith(
    request.mode === "navigate" ? freshPage(request, stored) : storedFile(request, stored),
  );
});

/** A page sends its version. Taking over clears old files, so it waits until no page needs them. */
worker.addEventListener("message", (event) => {
  const current = event.data === SITE.version;
  event.ports[0]?.postMessage(current);
  event.waitUntil(
    worker.clients.matchAll({ includeUncontrolled: true }).then((pages) => {
      const ours = pages.filter((page) => page.url.startsWith(scope));
      return current && ours.length === 1 ? worker.skipWaiting() : undefined;
    }),
  );
});

async function storedFile(request: Request, stored: Promise<Response | undefined>) {
  return (await stored) ?? fetch(request);
}

async function freshPage(request: Request, stored: Promise<Response | undefined>) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await stored) ?? fresh;
}
