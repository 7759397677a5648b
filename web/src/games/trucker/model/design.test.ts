import { expect, test } from "vitest";
import { decoded, labPath, textInLink, textOf } from "./design";

test("a ship survives its link", () => {
  const parts = [{ square: "3,4a", kind: "cannon", sides: "0001", facing: 1 }];
  const text = textOf({ name: "IVC", dice: [3, 5], halves: [], parts });
  const fragment = new URL(labPath(text), "http://den.test").hash.slice(1);

  expect(textInLink(new URLSearchParams(fragment).get("ship") ?? "")).toBe(
    "class: IVC\ndice: 3,5\n3,4a cannon 0001 right",
  );
});

test("a file is read by its byte-order mark, or refused", () => {
  expect(decoded(Uint8Array.of(0xfe, 0xff, 0, 0x49))).toBe("I");
  expect(() => decoded(Uint8Array.of(0x49, 0xe9))).toThrow("not UTF-8");
});
