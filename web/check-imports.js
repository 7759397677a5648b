/** Checks the page's imports: `node check-imports.js`. Type-only imports and `import()` count. */

import { cruise, format } from "dependency-cruiser";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const RULES = [
  forbid("no-circular-modules", {}, { circular: true }),
  forbid("shared-code-imports-no-game", { pathNot: "^src/games/" }, { path: "^src/games/" }),
  forbid(
    "games-do-not-import-each-other",
    { path: "^src/games/([^/]+)/" },
    { path: "^src/games/", pathNot: "^src/games/$1/" },
  ),
  forbid("nothing-imports-the-app", { pathNot: "^src/app/" }, { path: "^src/app/" }),
  forbid("only-tests-import-fakes", { pathNot: "\\.test\\.tsx?$" }, { path: "^src/testing/" }),
];

/**
 * The two folders that an import joins, just below the deepest one that holds both files. The
 * files that lie directly in a folder count as one more subfolder, written `*`.
 */
function foldersJoinedBy(from, to) {
  const paths = [from, to].map((file) => file.split("/").with(-1, "*"));
  const depth = paths[0].findIndex((name, at) => name !== paths[1][at]);
  return depth < 0 ? [] : paths.map((path) => path.slice(0, depth + 1).join("/"));
}

/**
 * Each ring, as one import for each of its steps. dependency-cruiser's own rule for folders misses
 * a ring that passes through subfolders, such as a/x -> b/y and b/z -> a/w.
 */
function folderRings(modules) {
  const imports = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = foldersJoinedBy(source, resolved);
      if (from) imports.set(from, { ...imports.get(from), [to]: `${source} -> ${resolved}` });
    }
  }
  const [rings, done] = [[], new Set()];
  function walk(folder, trail) {
    const start = trail.findIndex((step) => step.folder === folder);
    if (start >= 0) rings.push(trail.slice(start).map(({ example }) => example));
    if (done.has(folder)) return;
    done.add(folder);
    for (const [next, example] of Object.entries(imports.get(folder) ?? {}))
      walk(next, [...trail, { folder, example }]);
  }
  for (const folder of imports.keys()) walk(folder, []);
  return rings;
}

const { output: graph } = await cruise(["src"], {
  includeOnly: "^src/",
  tsPreCompilationDeps: true,
  validate: true,
  ruleSet: { forbidden: RULES },
});
const { output: report, exitCode } = await format(graph, { outputType: "err" });
const rings = folderRings(graph.modules);

console.log(report.trim());
for (const ring of rings)
  console.log(["These imports join folders in a ring:", ...ring].join("\n  "));
// dependency-cruiser silently skips the files of a TypeScript version that it does not support.
const parsed = graph.modules.some(
  ({ source, dependencies }) => source.endsWith(".tsx") && dependencies.length,
);
if (!parsed) console.log("dependency-cruiser read no TypeScript. See `npx depcruise --info`.");
process.exitCode = exitCode || rings.length || !parsed ? 1 : 0;
