/** Starts stock Pyodide and runs one line. Given the name of NumPy's wheel, it imports that. */

import { loadPyodide } from "../pyodide/pyodide.mjs";

self.onmessage = async ({ data: wheel }) => {
  const packages = wheel ? [new URL(`../wheel/${wheel}`, location).href] : [];
  const pyodide = await loadPyodide({ packages });
  postMessage(pyodide.runPython(wheel ? "import numpy; numpy.__version__" : "1 + 1"));
};
