/** Opens the site's gzipped files: from its host, or from inside a one-file lab. */

import { cacheName } from "../offline/names";
import { page } from "../protocol/page";
import { Downloads } from "../runtime/downloads";

const address = (file: string) => `${page.root}assets/${file}`;

export const downloads = new Downloads((file, signal, again) =>
  page.root === null
    ? fetch(`data:;base64,${document.getElementById(file)?.textContent}`, { signal })
    : fetch(address(file), { signal, cache: again ? "reload" : "default" }),
);

export async function loadText(file: string): Promise<string> {
  return new TextDecoder().decode(await downloads.load(file));
}

/** Hands what this page has downloaded to the offline cache, so that it is not fetched twice. */
export async function shareDownloads(scope: string): Promise<void> {
  const cache = await caches.open(cacheName(scope));
  for (const [file, bytes] of downloads.whole) {
    if (!(await cache.match(address(file)))) await cache.put(address(file), new Response(bytes));
  }
}
