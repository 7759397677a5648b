/** Reading board files. The page finds only their class names; the engine checks the rest. */

import { api, causeOf } from "../../../shell/client/api";

const MOST_KIB = 256;

/** Throws an error that names the cause. */
export async function readBoardFile(file: Blob): Promise<string> {
  if (file.size > MOST_KIB * 1024)
    throw new Error(`It is larger than the limit of ${MOST_KIB} KiB.`);
  const text = await api.textOf(file);
  if (text.includes("\0")) throw new Error("It is not text. Save it as UTF-8.");
  if (classesIn(text).length === 0)
    throw new Error("It names no class. Begin it with a line such as “class: IIC”.");
  await api.checkOptions("trucker", { boards: [text] }).catch((error) => {
    throw new Error(causeOf(error).replace("Board file 1: ", ""));
  });
  return text;
}

export function classesIn(text: string): string[] {
  const names = /^\s*class[ \t]*:([^#\r\n]*)/im.exec(text.normalize("NFKC"))?.[1] ?? "";
  return names.split(",").flatMap((name) => name.trim().toUpperCase() || []);
}
