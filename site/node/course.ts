/** What the command line says of the course. Import it first: it sets the runtime's language. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { RuntimeManifest } from "../protocol/worker";

export const [folder = "", manifestJson = ""] = process.argv.slice(2);
export const manifest: RuntimeManifest = JSON.parse(readFileSync(manifestJson, "utf8"));

if (manifest.hostCatalogue) {
  const json = gunzipSync(readFileSync(join(folder, manifest.hostCatalogue)));
  globalThis.steplabCatalogue = JSON.parse(json.toString());
}
