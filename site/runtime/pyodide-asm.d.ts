declare module "pyodide/pyodide.asm.mjs" {
  import type { loadPyodide } from "pyodide";

  type Config = NonNullable<Parameters<typeof loadPyodide>[0]>;
  const createModule: NonNullable<Config["createPyodideModule"]>;
  export default createModule;
}
