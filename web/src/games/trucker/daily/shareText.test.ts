import { expect, test } from "vitest";
import { attempts, savePar } from "./attempts";
import { shareText } from "./shareText";

const ATTEMPT = { day: "2030-01-31", id: "table", name: "IIIC", par: 20 };

test("the text gives the result against par, and mentions a second attempt", () => {
  expect(shareText(ATTEMPT, 23, 1)).toContain("Class IIIC: 23 credits, 3 better than par (20).");
  expect(shareText(ATTEMPT, 1, 2)).toContain("1 credit, 19 short of par (20), at attempt 2");
  expect(shareText({ ...ATTEMPT, par: undefined }, 5, 1)).not.toContain("par");
});

test("a result that was stored without a mark keeps its par, and a new one gets both", () => {
  attempts.value = [ATTEMPT, { ...ATTEMPT, id: "later", par: undefined }];

  savePar({ day: ATTEMPT.day, credits: 44, mark: "3FA90", place: 1, lost: 0, ship: [] });

  expect(attempts.value.map((each) => shareText(each, 23, 1).split("credits, ")[1])).toEqual([
    "3 better than par (20).",
    "21 short of par (44). Compare with lines marked 3FA90.",
  ]);
});
