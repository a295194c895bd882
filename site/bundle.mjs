/** Bundles this folder's scripts: `node bundle.mjs page|runtime NODE_MODULES OUT_FOLDER`. */

import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [target, modules, outdir] = process.argv.slice(2);
const { build } = createRequire(join(modules, "esbuild", "package.json"))("esbuild");

const common = {
  absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
  nodePaths: [modules],
  outdir,
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "error",
};
const modulesOut = { format: "esm", outExtension: { ".js": ".mjs" } };

const builds = {
  // Classic scripts: a browser runs those whatever type the host serves them with.
  page: [
    {
      entryPoints: {
        app: "main.ts",
        "service-worker": "offline/service-worker.ts",
        grading: "grading/main.ts",
      },
      format: "iife",
      jsx: "automatic",
      jsxImportSource: "preact",
      define: { "process.env.NODE_ENV": '"production"' },
    },
  ],
  runtime: [
    {
      ...modulesOut,
      entryPoints: { worker: "runtime/worker.ts" },
      external: ["node:*", "ws"],
      keepNames: true,
      // Stack traces would otherwise repeat the whole data: URL.
      footer: { js: "//# sourceURL=worker.mjs" },
    },
    {
      ...modulesOut,
      entryPoints: {
        host: "node/host.ts",
        thread: "node/thread.ts",
        compile: "node/compile.ts",
        prime: "node/prime.ts",
      },
      platform: "node",
    },
  ],
};

await Promise.all(builds[target].map((options) => build({ ...common, ...options })));
