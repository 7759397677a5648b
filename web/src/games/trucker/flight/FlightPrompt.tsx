/** The one prompt: the decision to make, or else what is happening. */

import { useState } from "preact/hooks";
import type { LogLine } from "../../../contract/game";
import { Dialog } from "../../../ui/Dialog";
import { Sentence } from "../../../ui/Log";
import { UndoButton } from "../../../ui/Prompt";
import { nameOf } from "../../../ui/seats";
import { BY_RESIGNATION, capitalised, listed } from "../../../ui/words";
import { Die } from "../art/tokens";
import type { PlayerView } from "../generated/views";
import { useKeys, useTimeLeft } from "../model/hooks";
import { hasVariant, useTable } from "../model/table";
import { SIDES, threatName, WHY_OUT } from "../model/words";
import { ActionButton, Rule } from "../parts/common";
import { Switch } from "../parts/Frame";
import { Choices } from "./Choices";
import type { FlightController } from "./FlightController";
import { attackKey } from "./Threats";

const RECENT_LINES = 4;
const SECTION_EVENTS = ["CardTurned", "Launched", "Finished"];

interface Props {
  controller: FlightController;
  player: PlayerView;
  seat: number;
}

function DiceRoll() {
  const table = useTable();
  const { flight } = table.view.value;
  // An attack without dice comes from a Rough Roads card.
  const cause = flight?.attack?.dice.length ? "Rolled" : "RoadApplied";
  const roll = table.log.value.findLast(({ type }) => type === cause);
  if (!flight?.attack || !roll) return null;
  return (
    <div key={attackKey(flight)} class="roll">
      <span class="row">
        {[...flight.attack.dice.entries()].map(([place, value]) => (
          <Die key={place} value={value} size={44} />
        ))}
      </span>
      <p>
        <Sentence table={table} text={roll.text} />
      </p>
    </div>
  );
}

/** A button for a move that happens by itself when the time, if any, runs out. */
export function Countdown({ label, onPress }: { label: string; onPress(): void }) {
  useKeys({ enter: onPress });
  const left = useTimeLeft();
  const timed = useTable().view.value.deadline !== null;
  return (
    <ActionButton class="btn large gold" hotkey="Enter" onPress={onPress}>
      {label}
      {timed && (
        <span class="seconds" aria-hidden="true">
          {Math.ceil(left / 1000)}s
        </span>
      )}
    </ActionButton>
  );
}

/** Lines of the log, each with its number. */
function Events({ lines }: { lines: readonly [number, LogLine][] }) {
  const table = useTable();
  return (
    <>
      {lines.map(([number, line]) => (
        <li key={number} class={line.type === "Rolled" ? "rolled" : ""}>
          <Sentence table={table} text={line.text} />
        </li>
      ))}
    </>
  );
}

function FlightStatus({ controller, player, seat: shown }: Props) {
  const table = useTable();
  const { players, flight, seat } = table.view.value;
  const log = table.log.value;
  // Without a clock a whole card may be resolved in one update, so all its events are listed.
  const untimed = hasVariant(table.view.value, "turns");
  const section = [...log.entries()].slice(
    log.findLastIndex(({ type }) => SECTION_EVENTS.includes(type)) + 1,
  );
  const lines = section.filter(
    ([, line]) => !untimed || !flight?.attack || line.seat === shown || line.type === "Rolled",
  );
  const lastRoll = lines.findLastIndex(([, { type }]) => type === "Rolled");
  const recent = lines.slice(lastRoll + 1).slice(untimed ? 0 : -RECENT_LINES);
  const earlier = untimed ? lines.slice(0, Math.max(0, lastRoll)) : [];
  const deciders = [...players.entries()].filter(
    ([other, { deciding }]) =>
      other !== seat && deciding && (deciding !== "pause" || (untimed && !controller.decision)),
  );
  const attack = flight?.attack;
  const card = table.catalogue.cards[flight?.turned.at(-1) ?? -1];
  const title =
    attack && attack.side !== null
      ? `${capitalised(threatName(attack.kind))} from the ${SIDES[attack.side]}`
      : card?.title;
  const waiting =
    deciders.length > 0 && `Waiting for ${listed(deciders.map(([other]) => nameOf(table, other)))}`;
  const { decision } = controller;
  const faced = table.replay && table.view.value.decision;
  return (
    <>
      <header>
        <p class="eyebrow">
          {player.out
            ? `Out of this flight: ${WHY_OUT[player.out]}`
            : waiting || (player.jumped ? "Jumped clear" : "Under way")}
        </p>
        <h2>{title ?? "Ready for lift-off"}</h2>
      </header>
      <DiceRoll />
      {faced && faced.kind !== "pause" && (
        <p>
          <b>{faced.title}</b> <Sentence table={table} text={faced.text} />
        </p>
      )}
      <ul class="recent">
        <Events lines={recent} />
      </ul>
      {earlier.length > 0 && (
        <div class="earlier">
          <p id="tk-earlier" class="eyebrow">
            Earlier on this card
          </p>
          <ul class="recent" aria-labelledby="tk-earlier">
            <Events lines={earlier} />
          </ul>
        </div>
      )}
      {decision && (
        <Countdown
          label={card ? "Next card" : "First card"}
          onPress={() => controller.play(decision.suggested)}
        />
      )}
    </>
  );
}

/** Leaving is allowed only between cards, so the move is queued until then. */
function Leave({ controller, player }: Props) {
  const [asking, setAsking] = useState(false);
  const order = (move: string | null) => () => {
    controller.queuedMove.value = move;
    setAsking(false);
  };
  const begun = player.ships.filter(({ tiles }) => tiles);
  if (controller.queuedMove.value) {
    return (
      <ActionButton
        class="btn small bad"
        help="You leave before the next card. Press to fly on instead."
        onPress={order(null)}
      >
        Cancel leaving
      </ActionButton>
    );
  }
  return (
    <>
      <ActionButton class="btn small" onPress={() => setAsking(true)}>
        Give up…
      </ActionButton>
      {asking && (
        <Dialog
          title="Leave before the next card?"
          class="leaving"
          onClose={() => setAsking(false)}
        >
          <button type="button" class="choice harmful" onClick={order("give up")}>
            <strong>Give up</strong>
            <span class="detail">
              No bonus, and your goods fetch half their price. You pay for what is lost so far,{" "}
              {player.loss_cost} in all, and lose nothing more.
            </span>
          </button>
          {begun.length > 1 &&
            begun.map(({ name, tiles }) => (
              <button
                key={name}
                type="button"
                class="choice harmful"
                onClick={order(`abandon ${name}`)}
              >
                <strong>Abandon ship {name}</strong>
                <span class="detail">
                  Its components count as lost, {tiles} in all. The others fly on without it.
                </span>
              </button>
            ))}
          <ActionButton class="btn large gold" onPress={order(null)}>
            Fly on
          </ActionButton>
        </Dialog>
      )}
    </>
  );
}

function ResignedNotice() {
  return (
    <section class="panel flight-prompt single-press" aria-label="What is happening">
      <div class="prompt-body">
        <header>
          <h2>The game is over</h2>
        </header>
        <p>{BY_RESIGNATION}</p>
      </div>
    </section>
  );
}

export function FlightPrompt(props: Props) {
  const { controller, player } = props;
  const table = useTable();
  const view = table.view.value;
  const { stage, seat } = view;
  // Without a clock every pause waits for the player, so leaving is offered only then.
  const mayLeave =
    stage === "flight" &&
    !hasVariant(view, "learning") &&
    (!hasVariant(view, "turns") || view.decision?.kind === "pause");
  const decision = controller.decision?.kind === "pause" ? null : controller.decision;
  if (table.over.value && stage !== "over") return <ResignedNotice />;
  return (
    <section
      class={`panel flight-prompt single-press ${decision ? "asking" : ""}`}
      data-decision={decision?.kind}
      aria-label={decision ? "Your decision" : "What is happening"}
    >
      <div class="prompt-body">
        {decision ? (
          <>
            <header>
              <p class="eyebrow row spread">
                {controller.autopilot.value ? "The autopilot decides" : "Your decision"}
                <Rule id={decision.rule} />
              </p>
              <h2>{decision.title}</h2>
            </header>
            {decision.kind === "defend" || decision.kind === "steer" ? (
              <DiceRoll />
            ) : (
              <p>
                <Sentence table={table} text={decision.text} />
              </p>
            )}
            <Choices key={decision.title} {...props} decision={decision} />
          </>
        ) : (
          <FlightStatus {...props} />
        )}
      </div>
      {seat !== null && !player.out && !table.replay && (
        <div class="row spread controls">
          {!table.attempt && (
            <Switch
              on={controller.autopilot}
              help="Takes the highlighted choice every time, until you switch it off."
            >
              Autopilot
            </Switch>
          )}
          {decision && table.undoable.value > 0 ? (
            <UndoButton table={table} />
          ) : (
            mayLeave && <Leave {...props} />
          )}
        </div>
      )}
    </section>
  );
}
