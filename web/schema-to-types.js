/** For tools/page_types.py. Reads a JSON list of titled schemas, and writes their declarations. */

import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const OPTIONS = { bannerComment: "", style: { printWidth: 100 } };

/** Without comments, so that rewording a Python docstring does not make the types stale. */
async function declare(schema) {
  const text = await compile(schema, schema.title, OPTIONS);
  return text.replace(/^ *\/\*\*.*?\*\/\n/gms, "");
}

const schemas = await json(process.stdin);
console.log(JSON.stringify(await Promise.all(schemas.map(declare))));
