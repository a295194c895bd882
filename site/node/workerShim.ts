/** Loads the page's own worker code under Node, dressed so that Pyodide sees a web worker. */
export function loadWorker(): Promise<typeof import("../runtime/worker")> {
  // Node loads its Response lazily, and needs `process` to do so.
  void Response;
  const location = new URL("https://steplab.invalid/");
  const navigator = { userAgent: "Steplab", language: "en" };
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location });
  Object.defineProperties(globalThis, {
    process: { value: undefined },
    navigator: { value: navigator },
  });
  return import(new URL("worker.mjs", import.meta.url).href);
}
