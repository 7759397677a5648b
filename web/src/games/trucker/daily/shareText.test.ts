import { expect, test } from "vitest";
import { shareText } from "./shareText";

const ATTEMPT = { day: "2030-01-31", id: "table", name: "IIIC", par: 20 };

test("the text gives the result against par, and mentions a second attempt", () => {
  expect(shareText(ATTEMPT, 23, 1)).toContain("Class IIIC: 23 credits, 3 better than par (20).");
  expect(shareText(ATTEMPT, 1, 2)).toContain("1 credit, 19 short of par (20), at attempt 2");
  expect(shareText({ ...ATTEMPT, par: undefined }, 5, 1)).not.toContain("par");
});
