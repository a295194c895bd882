/** Writes the snapshot: `snapshot.mjs OUT WASM ARCHIVE...`, where the inputs are gzipped. */

import { readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { gunzipSync } from "node:zlib";
import { loadWorker } from "./workerShim";

process.env.TZ = "UTC";
const [out = "", ...inputs] = process.argv.slice(2);
const [wasm = new Uint8Array(), ...archives] = inputs.map(
  (file) => new Uint8Array(gunzipSync(readFileSync(file))),
);
const { buildSnapshot } = await loadWorker();
writeFileSync(out, await buildSnapshot(wasm, archives));
process.exit(); // Pyodide leaves a message port open.
