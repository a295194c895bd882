/** One worker of host.ts. */

import { parentPort } from "node:worker_threads";
import { loadWorker } from "./workerShim";

const { serve } = await loadWorker();
parentPort?.on(
  "message",
  serve((json) => parentPort?.postMessage(json)),
);
