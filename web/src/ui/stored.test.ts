import { expect, test } from "vitest";
import { stored } from "./stored";

const count = (found: unknown) => (typeof found === "number" ? found : 0);

test("a value outlasts the page", () => {
  stored("kept", count).value = 7;
  expect(stored("kept", count).value).toBe(7);
});

test("damaged storage gives the default", () => {
  localStorage.setItem("spaceport.damaged", "{[");
  expect(stored("damaged", count).value).toBe(0);
});

test("another tab's change is taken up", () => {
  const value = stored("shared", count);
  localStorage.setItem("spaceport.shared", "3");
  dispatchEvent(new StorageEvent("storage", { key: "spaceport.shared" }));
  expect(value.value).toBe(3);
});
