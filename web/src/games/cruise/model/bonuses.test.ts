import { expect, it } from "vitest";
import type { LogLine } from "../../../contract/game";
import { withBonusesSplit } from "./bonuses";

const KINDS = [
  { label: "Funding bonuses", rule: "GC-7.3", logged_as: ["GC-7.3"] },
  { label: "Days in space", rule: "GC-22.3", logged_as: ["GC-22.3"] },
  { label: "Penalties", rule: "GC-25.3", logged_as: ["GC-1.11"] },
];
const line = (type: string, seat: number, rule: string, vp: number): LogLine => ({
  type,
  seat,
  rule,
  text: "",
  data: { goods: { vp } },
});

it("splits bonuses and penalties into the parts that anybody has", () => {
  const sum = { id: "bonuses", label: "Both", rule: "GC-7.3", final: false, points: [3, 3] };
  const log = [
    line("Gained", 0, "GC-7.3", 1),
    line("Gained", 0, "GC-7.3", 2),
    line("Paid", 1, "GC-1.11", 1),
  ];

  expect(withBonusesSplit([sum], KINDS, log).map(({ label, points }) => [label, points])).toEqual([
    ["Funding bonuses", [3, 0]],
    ["Penalties", [0, -1]],
    ["Earlier bonuses and penalties", [0, 4]],
  ]);
});
