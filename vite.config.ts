import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { vitePlugin as remix } from "@remix-run/dev";
import { minify } from "terser";
import { defineConfig, type Plugin } from "vite";
import remixConfig from "./remix.config.js";

/**
 * Builds the command line beside the routes, so that both share one database connection, and the
 * programs that read uploaded catalogues and large photos for them.
 */
function commandLine(): Plugin {
  return {
    name: "shea:command-line",
    enforce: "post",
    config(config, { isSsrBuild }) {
      const rollup = config.build?.rollupOptions;
      if (!isSsrBuild || !config.build || !rollup) return;
      config.build.target = "node20";
      rollup.input = {
        index: "virtual:remix/server-build",
        cli: "server/cli.ts",
        "import-reader": "app/workflows/importing/reader/main.ts",
        "picture-decoder": "app/workflows/media/decoder.ts",
      };
      // One flat folder: every chunk finds the migrations and those programs at the same relative path.
      rollup.output = { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" };
    },
  };
}

/** Fails the build when server code would be sent to browsers. */
function serverCodeStaysHome(): Plugin {
  const serverFolder = /\/app\/(db|domain|services|workflows|web)\//;
  return {
    name: "shea:server-code-stays-home",
    apply: (_config, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    moduleParsed({ id, importedIds }) {
      const leak = importedIds.find((imported) => serverFolder.test(imported));
      if (leak) this.error(`${id} uses ${leak} outside its loader or action`);
    },
  };
}

/** Left alone, a shop page is over 50 tiny files, which are slow to fetch and compress badly. */
const SHARED_CHUNKS = {
  framework: /\/node_modules\/(react|react-dom|scheduler|@remix-run\/react|clsx)\/|commonjsHelpers/,
  kit: /\/app\/components\/(error-page|connection\/[\w-]+|ui\/(badge|callout|picture|toasts))\.|\/app\/lib\/(catalogue\/products|dates|money|page-title)\./,
  storefront: /\/app\/components\/(shell|cart|catalogue)\/|\/app\/components\/ui\/disclosure\./,
  office: /\/app\/components\/admin\/(page|sections|role|filter-bar|figures|copy|row-menu)\./,
};

/** Every page loads Remix's list of every route's files, the back office's too. */
const SHORT_NAMES = {
  entryFileNames: "assets/[hash:7].js",
  chunkFileNames: "assets/[hash:7].js",
  // The server's build names the fonts too, and must agree with this one.
  assetFileNames: ({ names }: { names: string[] }) =>
    names[0]?.endsWith(".css") ? "assets/[hash:6].css" : "assets/[name]-[hash][extname]",
};

/** A module that is not named goes with the first of these chunks to need it. */
function sharedChunks(): Plugin {
  const manualChunks = (id: string) =>
    Object.entries(SHARED_CHUNKS).find(([, modules]) => modules.test(id))?.[0];
  return {
    name: "shea:shared-chunks",
    apply: (_config, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    outputOptions: (options) => ({ ...options, ...SHORT_NAMES, manualChunks }),
    // Terser saves 4% more than esbuild, but is too slow to run on every file.
    renderChunk: {
      order: "post",
      handler: async (code, { name }) =>
        name in SHARED_CHUNKS ? (await minify(code, { module: true })).code : null,
    },
  };
}

/** Compresses scripts and styles once, as hard as can be, for the server to send as they are. */
function precompress(): Plugin {
  return {
    name: "shea:precompress",
    apply: (_config, { command, isSsrBuild }) => command === "build" && Boolean(isSsrBuild),
    // The server is built last, and by then Remix has written its manifest for browsers.
    closeBundle() {
      const folder = "build/client/assets";
      for (const name of readdirSync(folder).filter((name) => /\.(js|css)$/.test(name))) {
        const text = readFileSync(`${folder}/${name}`);
        writeFileSync(`${folder}/${name}.gz`, gzipSync(text, { level: 9 }));
        writeFileSync(`${folder}/${name}.br`, brotliCompressSync(text));
      }
    },
  };
}

/** A resource route has no code for the browser, and zod's comments mention annotations. */
const HARMLESS = ["EMPTY_BUNDLE", "INVALID_ANNOTATION"];

export default defineConfig({
  plugins: [
    remix(remixConfig),
    commandLine(),
    serverCodeStaysHome(),
    sharedChunks(),
    precompress(),
  ],
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  server: { host: "127.0.0.1", port: 3000 },
  build: {
    cssTarget: "chrome61",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      onwarn: (warning, warn) => !HARMLESS.includes(warning.code ?? "") && warn(warning),
    },
  },
});
