import { expect, test } from "vitest";
import { sentenceParts } from "./sentences";

const NAMES = ["Blue", "{0} <b>"];

function read(text: string, reader: number | null): string {
  const parts = sentenceParts(text, reader, (seat) => NAMES[seat] ?? "");
  return parts.map((part) => (typeof part === "string" ? part : part.name)).join("");
}

test.each([
  ["{0} launched.", "You launched."],
  ["The NPC bumped {0}.", "The NPC bumped you."],
  ["It is over. {0} won.", "It is over. You won."],
  ["{0}'s ship landed.", "Your ship landed."],
  ["A meteor hit {0}’s ship.", "A meteor hit your ship."],
  ["{0} was bumped.", "You were bumped."],
  ["{0} washed up.", "You washed up."],
])("the reader is addressed in %s", (text, expected) => {
  expect(read(text, 0)).toBe(expected);
});

test("others keep their name and their grammar", () => {
  expect(read("{0} was in {0}'s way.", null)).toBe("Blue was in Blue's way.");
});

test("a name is never read as a template", () => {
  expect(read("{1} paid {0}.", 0)).toBe("{0} <b> paid you.");
});
