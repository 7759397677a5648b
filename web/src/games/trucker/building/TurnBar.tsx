/** Building in turns: whose turn it is, the points left, their prices, and ending the turn. */

import { UndoButton } from "../../../ui/Prompt";
import { givenName, SeatMark } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { range } from "../art/primitives";
import type { TurnView, YardView } from "../generated/views";
import { useTable } from "../model/table";
import { count } from "../model/words";
import { ActionButton } from "../parts/common";
import type { BuildController } from "./BuildController";
import "./turn.css";

const PRICED = [
  ["draw", "Draw"],
  ["place", "Place"],
  ["aside", "Set aside"],
  ["read", "Read"],
] as const;

function Points({ turn }: { turn: TurnView }) {
  const { allowance, carry } = turn;
  const left = turn.points[turn.seat] ?? 0;
  return (
    <span
      class="points"
      {...tip(`A turn gives ${allowance} points. Up to ${carry} are kept for the next turn.`)}
    >
      {range(Math.max(allowance, left)).map((point) => (
        <i key={point} class={point < left ? "left" : ""} />
      ))}
    </span>
  );
}

export function TurnBar({
  controller,
  building,
}: {
  controller: BuildController;
  building: YardView;
}) {
  const table = useTable();
  const { turn } = building;
  if (!turn || table.over.value) return null;
  const mine = turn.seat === table.seat.value;
  const left = turn.points[turn.seat] ?? 0;
  const emptying = controller.state.held !== null || controller.state.reading;
  return (
    <section class={`row turn ${mine ? "mine" : ""}`} aria-label="Turn">
      <div>
        <h3 aria-live="polite">
          <SeatMark seat={turn.seat} />{" "}
          <bdi>{mine ? "Your" : `${givenName(table, turn.seat)}'s`}</bdi> turn:{" "}
          {count(left, "point")}
        </h3>
        <Points turn={turn} />
      </div>
      <ul class="prices" aria-label="Prices in points">
        {PRICED.filter(([verb]) => !controller.learning || verb === "draw" || verb === "place").map(
          ([verb, label]) => (
            <li key={verb} class={controller.tooFewPointsFor(verb) && mine ? "unaffordable" : ""}>
              {label} <b>{turn.costs[verb]}</b>
            </li>
          ),
        )}
      </ul>
      <UndoButton table={table} />
      <ActionButton
        class={`btn single-press ${mine && controller.tooFewPointsFor("place") ? "gold glow" : "solid"}`}
        hotkey="E"
        blocked={controller.whyIdle ?? (emptying ? undefined : building.blocked.end)}
        things={["move:end turn"]}
        help={`You keep ${count(Math.min(left, turn.carry), "point")}.${emptying ? " What you hold goes back first." : ""}`}
        onPress={() => controller.endTurn()}
      >
        End turn
      </ActionButton>
    </section>
  );
}
