/** All that one player has at the end, in the order in which the rules score it. */

import type { ComponentChildren } from "preact";
import { LONGEST_NAME } from "../../../shell/client/tables";
import { Icon } from "../../../ui/Icon";
import { signed } from "../../../ui/words";
import { Good } from "../art/icons";
import { Cube, Development } from "../art/pieces";
import type { Scores, SheetShip } from "../generated/score_sheet";
import { Stepper } from "./Stepper";
import { type Count, type Entry, MOST_SHIPS, rangeOf, shipFrom, updateEntry } from "./sheet";

const ART = 26;
const LEFTOVERS = [
  ["food", "Food", "food"],
  ["oxygen", "Oxygen", "oxygen"],
  ["fuel", "Fuel", "fuel"],
  ["money", "Money", "money"],
  ["ads", "Ads", "ads"],
  ["cards", "Agenda cards", "cards"],
  ["blueprints", "Unbuilt blueprints", "blueprint"],
] as const;

interface Props {
  place: number;
  entry: Entry;
  scores: Scores | null;
}

function ShipFields({
  ship,
  title,
  onChange,
}: {
  ship: SheetShip;
  title: string;
  onChange(ship: SheetShip | null): void;
}) {
  return (
    <div class="sheet-ship">
      <header>
        <h3>{title}</h3>
        <label>
          <input
            type="checkbox"
            aria-label={`${title}: Has launched`}
            checked={ship.launched}
            onChange={() => onChange({ ...ship, launched: !ship.launched })}
          />
          Has launched
        </label>
        <button
          type="button"
          class="btn round"
          aria-label={`Remove ${title.toLowerCase()}`}
          onClick={() => onChange(null)}
        >
          <Icon name="close" />
        </button>
      </header>
      <Stepper
        of={title}
        label="Segments"
        hint="Their printed VP"
        art={<Good good="blueprint" size={ART} />}
        value={ship.segments}
        range={rangeOf()}
        onChange={(segments) => onChange({ ...ship, segments })}
      />
      <Stepper
        of={title}
        label="Cockpit"
        hint="The VP that it scores now"
        art={<Good good="ship" size={ART} />}
        value={ship.cockpit}
        range={rangeOf()}
        onChange={(cockpit) => onChange({ ...ship, cockpit })}
      />
    </div>
  );
}

export function PlayerForm({ place, entry, scores }: Props) {
  const stepper = (count: Count, label: string, art: ComponentChildren, hint?: string) => (
    <Stepper
      key={count}
      {...{ label, art, hint }}
      value={entry[count]}
      range={rangeOf(count)}
      onChange={(value) => updateEntry(place, { [count]: value })}
    />
  );
  /** A group of fields, with what the named items come to. */
  function group(title: string, items: string[], fields: ComponentChildren) {
    const rows = scores?.items.filter(({ label }) => items.includes(label));
    const sum = rows?.reduce((total, { points }) => total + (points[place] ?? 0), 0);
    return (
      <section class="panel" aria-label={title}>
        <header>
          <h2 class="ui-heading">{title}</h2>
          {sum !== undefined && <b>{signed(sum)} VP</b>}
        </header>
        {fields}
      </section>
    );
  }
  const { ships } = entry;
  return (
    <div class="sheet-form">
      {group(
        "Tracks and board",
        ["On the track", "Reputation", "Developments"],
        <>
          <input
            class="ui-input"
            aria-label="Name"
            placeholder={`Player ${place + 1}'s name`}
            maxLength={LONGEST_NAME}
            value={entry.name}
            onInput={(event) => updateEntry(place, { name: event.currentTarget.value })}
          />
          {stepper("vp", "VP so far", <Good good="vp" size={ART} />, "Before final scoring")}
          {stepper("reputation", "Reputation", <Good good="reputation" size={ART} />)}
          {stepper(
            "columns",
            "Empty columns",
            <Development owner={place} size={ART} />,
            "Of developments",
          )}
        </>,
      )}
      {group(
        "Leftovers",
        ["Leftovers"],
        LEFTOVERS.map(([count, label, good]) =>
          stepper(count, label, <Good good={good} size={ART} />),
        ),
      )}
      {group(
        "Third meeting",
        ["Third meeting"],
        <>
          {stepper("wings", "Wings", <Good good="wing" size={ART} />, "1, and 1 for each goal")}
          {stepper(
            "cubes",
            "Cubes in section 3",
            <Cube owner={place} size={ART} />,
            "And in the overflow",
          )}
          {stepper(
            "earlier_cubes",
            "Earlier cubes",
            <Cube owner={place} size={ART} />,
            "For the tie-break",
          )}
          {scores?.leaders.includes(place) && (
            <p class="ui-note">One more cube is counted, for the most reputation.</p>
          )}
        </>,
      )}
      {group(
        "Ships",
        ["Segments", "Cockpits"],
        <>
          {[...ships.entries()].map(([at, ship]) => (
            <ShipFields
              key={at}
              ship={ship}
              title={`Ship ${at + 1}`}
              onChange={(next) =>
                updateEntry(place, { ships: next ? ships.with(at, next) : ships.toSpliced(at, 1) })
              }
            />
          ))}
          {ships.length < MOST_SHIPS && (
            <button
              type="button"
              class="btn solid"
              onClick={() => updateEntry(place, { ships: [...ships, shipFrom()] })}
            >
              <Icon name="plus" />
              Add a ship
            </button>
          )}
        </>,
      )}
    </div>
  );
}
