import { render } from "preact";
import { expect, test } from "vitest";
import type { GameInfo } from "../../generated/server";
import { SeatKind } from "./opponents";

test("a host's bot is listed by its short name, unless another shares it", () => {
  const bots = ["easy", "club.bots.trucker:Hasty", "ann:Greedy", "bob:Greedy"];
  const game: GameInfo = { name: "", title: "", seats: [2], options: [], bots, characters: [] };
  render(<SeatKind game={game} seat={1} kind="easy" onChange={() => {}} />, document.body);

  const listed = [...document.querySelectorAll("option")].map((each) => each.textContent);
  expect(listed.slice(2)).toEqual(["Hasty", "ann:Greedy", "bob:Greedy"]);
});
