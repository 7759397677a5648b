import { useState } from "preact/hooks";
import { Tip, tip } from "../../../ui/tooltip";
import { capitalised } from "../../../ui/words";
import { Good, StatusMark } from "../art/icons";
import type { CheckItem } from "../generated/views";
import { useCruise } from "../model/context";
import { shipName, upTo } from "../model/words";
import { Info, Spot } from "../parts/Spot";

const MARKS = { ok: "yes", warn: "warn", missing: "no" } as const;

/** What is due, unit by unit: in storage, on a card in hand, or still to find. */
function Units({ id, need = 0, stored = 0, cards = 0, text }: CheckItem) {
  if (need === 0 || (id !== "food" && id !== "oxygen" && id !== "fuel")) return <b>{text}</b>;
  return (
    <b>
      {upTo(need).map((unit) =>
        unit < stored + cards ? (
          <Good key={unit} good={unit < stored ? id : "cards"} size={15} />
        ) : (
          <i key={unit} />
        ),
      )}
    </b>
  );
}

export function Checklist() {
  const { view, gestures } = useCruise();
  const [wanted, setWanted] = useState("");
  const list = view.checklists.find(({ ship }) => ship === wanted) ?? view.checklists[0];
  if (!list) return null;
  const launchable = view.prompt?.kind === "main" && gestures.canTouch(`ship:${list.ship}`);
  return (
    <section class="gc-checklist" aria-label="Launch check">
      <h2 class="ui-heading">Launch check</h2>
      <p>
        {view.checklists.map(({ ship, summary }) => (
          <button
            key={ship}
            type="button"
            aria-label={`Check ${shipName(ship)}`}
            aria-pressed={ship === list.ship}
            onClick={() => setWanted(ship)}
            {...tip(<Tip title={shipName(ship)}>{summary}</Tip>)}
          >
            {ship === list.ship ? shipName(ship) : ship.at(-1)}
          </button>
        ))}
      </p>
      {list.items.map((item) => (
        <Info key={item.id} class={item.state} title={`${capitalised(item.id)}: ${item.text}`}>
          <StatusMark is={MARKS[item.state]} size={14} />
          {capitalised(item.id)}
          <Units {...item} />
        </Info>
      ))}
      {launchable ? (
        <Spot
          id={`ship:${list.ship}`}
          class="gc-launch-status"
          title={`Launch ${shipName(list.ship)}`}
          spoken=""
        >
          Launch {shipName(list.ship)}
        </Spot>
      ) : (
        <p class={`gc-launch-status ${list.ready ? "ready" : ""}`}>{list.summary}</p>
      )}
    </section>
  );
}
