/** esbuild bundles imported stylesheets. */
declare module "*.css";
