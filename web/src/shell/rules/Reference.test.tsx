import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test } from "vitest";
import { Reference } from "./Reference";

const RULES = `# Rules

## 1. Fees

- **GC-1.1** A fee is 2 money (rulebook). See GC-2.10.
- **GC-1.2** Owners' fees go to them & nobody else.

## 2. Launching

- **GC-2.10** Pay fuel.
- **GC-2.1** Board guests.
`;
const CARDS =
  "# Cards\n\n| Name | Effect |\n| --- | --- |\n| Pivot | Move. |\n| Windfall | Pay no fee. |";

const page = (name: string, markdown: string) => ({ name, title: name, markdown });
const texts = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);
const marked = () => document.querySelector("[aria-current]")?.id;

function open(rule?: string, pages = [page("rules", RULES), page("cards", CARDS)]) {
  return act(() => render(<Reference pages={pages} rule={rule} />, document.body));
}

function type(query: string) {
  const input = document.querySelector("input") as HTMLInputElement;
  input.value = query;
  return act(() => void input.dispatchEvent(new Event("input")));
}

afterEach(() => render(null, document.body));

test.each([
  ["GC-2.1", "GC-2.1"],
  ["gc-2.10", "GC-2.10"],
  ["GC-1", "GC-1.1"],
])("opening at %s points out %s", async (asked, found) => {
  await open(asked);
  expect(marked()).toBe(found);
});

test("a cited rule is a link", async () => {
  await open();
  const cited = [...document.querySelectorAll("button")].find(
    (each) => each.textContent === "GC-2.10",
  );
  await act(() => cited?.click());
  expect(marked()).toBe("GC-2.10");
});

test("search finds rules and table rows with every word, on every page", async () => {
  await open();
  await type("no FEE");
  expect(texts("li")).toEqual(["GC-1.2 Owners' fees go to them & nobody else."]);
  expect(texts("td:first-child")).toEqual(["Windfall"]);
});

test("a query is words, not a pattern", async () => {
  await open();
  await type("(rule");
  expect(texts("mark")).toEqual(["(rule"]);
  await type(".*");
  expect(texts("article")).toEqual(["Nothing in the rules matches “.*”."]);
});

test("markup stays text, and links lead only to the web", async () => {
  const markdown =
    "<img src=x>\n\n[a](javascript:void) ![b](/b.png) <b>c</b> [d](https://example.org)";
  await open(undefined, [page("odd", markdown)]);
  expect(document.querySelectorAll("article :is(img, b)")).toHaveLength(0);
  expect(texts("article a")).toEqual(["d"]);
  expect(texts("article")[0]).toContain("<b>c</b>");
});
