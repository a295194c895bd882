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
  cacheTableEntries();
  return import(new URL("worker.mjs", import.meta.url).href);
}

/**
 * Without WebAssembly's typed references, as in Node 20, Python calls each C function through
 * JavaScript, and V8 is slow to look it up in the table. Only `set` replaces an entry.
 */
function cacheTableEntries(): void {
  const { get, set } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.get = function (this: WebAssembly.Table, first: number) {
    const entries: unknown[] = new Array(this.length);
    this.get = (index) => (entries[index] ??= get.call(this, index));
    this.set = (index, value) => {
      set.call(this, index, value);
      entries[index] = undefined;
    };
    return this.get(first);
  };
}
