/** Runs one Python script in stock Pyodide: `compile.mjs PYODIDE_FOLDER SCRIPT WORK_FOLDER`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder = "", script = "", work = ""] = process.argv.slice(2);
const entry = pathToFileURL(join(folder, "pyodide.mjs")).href;
const { loadPyodide }: typeof import("pyodide") = await import(entry);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder, env });
pyodide.mountNodeFS("/work", work);
pyodide.runPython(readFileSync(script, "utf8"));
