import type { Plugin, Rule } from "postcss";
import { loadEnv } from "vite";
import { defineConfig } from "vitest/config";

/** On a touch screen, `:hover` would stay on whatever was tapped last. */
const hoverNeedsAMouse: Plugin = {
  postcssPlugin: "hover-needs-a-mouse",
  Once(root, { AtRule }) {
    const rules: Rule[] = [];
    root.walkRules(/:hover/, (rule) => void rules.push(rule));
    for (const rule of rules) {
      const hovering = rule.selectors.filter((selector) => selector.includes(":hover"));
      const others = rule.selectors.filter((selector) => !hovering.includes(selector));
      const media = new AtRule({ name: "media", params: "(hover: hover)", source: rule.source });
      rule.after(media.append(rule.clone({ selectors: hovering })));
      if (others.length > 0) rule.selectors = others;
      else rule.remove();
    }
  },
};

export default defineConfig(({ mode }) => ({
  oxc: { jsx: { importSource: "preact" } },
  css: { postcss: { plugins: [hoverNeedsAMouse] } },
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
