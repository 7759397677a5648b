import { expect, test } from "vitest";
import { reachableAt } from "./ShareLink";

test.each([
  ["http://127.0.0.1:8000", null, null],
  ["http://localhost:8000", "http://192.168.1.5:8000", "http://192.168.1.5:8000"],
  ["http://den.local:8000", "http://172.17.0.2:8000", "http://den.local:8000"],
  ["http://192.168.1.5:8000", "https://club.example", "https://club.example"],
])("a page at %s, told %s, links to %s", (here, told, expected) => {
  expect(reachableAt(told, new URL(here))).toBe(expected);
});
