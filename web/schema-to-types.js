/** For tools/page_types.py. Reads a JSON list of titled schemas, and writes their declarations. */

import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const OPTIONS = { bannerComment: "", style: { printWidth: 100 } };

const schemas = await json(process.stdin);
const declarations = schemas.map((schema) => compile(schema, schema.title, OPTIONS));
console.log(JSON.stringify(await Promise.all(declarations)));
