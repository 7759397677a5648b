import { loadEnv } from "vite";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../src/spaceport/server/static",
    emptyOutDir: true,
    // Newer syntax, such as nested styles and ranges in media queries, is rewritten for these.
    target: ["chrome111", "firefox121", "safari16", "ios16"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
  },
  server: {
    proxy: {
      "/api": {
        target: loadEnv(mode, ".", "SPACEPORT_").SPACEPORT_SERVER ?? "http://127.0.0.1:8000",
        ws: true,
      },
    },
  },
  test: { environment: "happy-dom", include: ["src/**/*.test.{ts,tsx}"] },
}));
