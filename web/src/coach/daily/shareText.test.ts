import { expect, test } from "vitest";
import { type Attempt, attemptsAt } from "./attempts";
import { shareText } from "./shareText";

const ATTEMPT = { day: "2030-01-31", id: "table", name: "IIIC", par: 20 };
const WORDS = { points: (score: number) => `${score} pts`, heading: ({ name }: Attempt) => name };

test("the text gives the result against par, and mentions a second attempt", () => {
  expect(shareText(WORDS, ATTEMPT, 23, 1)).toBe("IIIC: 23 pts, 3 better than par (20).");
  expect(shareText(WORDS, ATTEMPT, 1, 2)).toBe("IIIC: 1 pts, 19 short of par (20), at attempt 2.");
  expect(shareText(WORDS, { ...ATTEMPT, par: undefined }, 5, 1)).toBe("IIIC: 5 pts.");
});

test("a result that was stored without a mark keeps its par, and a new one gets both", () => {
  const { all, savePar } = attemptsAt("daily", async () => "");
  all.value = [ATTEMPT, { ...ATTEMPT, id: "later", par: undefined }];

  savePar({ day: ATTEMPT.day, score: 44, mark: "3FA90" });

  expect(all.value.map((each) => shareText(WORDS, each, 23, 1).split("pts, ")[1])).toEqual([
    "3 better than par (20).",
    "21 short of par (44). Compare with lines marked 3FA90.",
  ]);
});
