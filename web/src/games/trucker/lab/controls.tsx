/** The board's settings, the choice of heat map, and what can be done to one tile. */

import type { Signal } from "@preact/signals";
import { OptionField } from "../../../ui/OptionField";
import { capitalised } from "../../../ui/words";
import { Sign } from "../art/glyphs";
import { range } from "../art/primitives";
import { TilePic } from "../art/Tile";
import { Action, tileName } from "../parts/common";
import { partAt } from "../ship/Ship";
import { MAPS } from "./HeatMap";
import type { Workshop } from "./LabController";

const HALVES = 5;
const MAP_OPTION = {
  label: "Heat map",
  choices: MAPS.map((value) => ({ value, label: capitalised(value), note: "" })),
};

interface PickProps {
  label: string;
  none: string;
  choices: readonly (string | number)[];
  value: string | number | undefined;
  onPick(value: string): void;
}

function Pick({ label, none, choices, value = "", onPick }: PickProps) {
  return (
    <select
      class="ui-input"
      aria-label={label}
      value={value}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      <option value="">{none}</option>
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  );
}

/** The building dice of a board with links, or the halves of Class IV. */
export function BoardSettings({ shop }: { shop: Workshop }) {
  const design = shop.design.value;
  const { dice, halves } = design;
  if (shop.study.value.board.links.length > 0) {
    const roll = (place: number, face: string) =>
      [0, 1].flatMap((at) => (at === place ? Number(face) : dice[at]) || []);
    return (
      <span class="row settings">
        <small>Dice</small>
        {["First", "Second"].map((which, place) => (
          <Pick
            key={which}
            label={`${which} building die`}
            none="–"
            choices={range(6, 1)}
            value={dice[place]}
            onPick={(face) => shop.change({ ...design, dice: roll(place, face) })}
          />
        ))}
      </span>
    );
  }
  if (design.name !== "IV") return null;
  const deal = (place: number, half: string) =>
    half ? [halves[0] ?? "F1", halves[1] ?? "R1"].with(place, half) : [];
  return (
    <span class="row settings">
      <small>Halves</small>
      {["Front", "Rear"].map((which, place) => (
        <Pick
          key={which}
          label={`${which} half`}
          none="Any"
          choices={range(HALVES, 1).map((number) => `${which[0]}${number}`)}
          value={halves[place]}
          onPick={(half) => shop.change({ ...design, halves: deal(place, half) })}
        />
      ))}
    </span>
  );
}

export function MapChoice({ map }: { map: Signal<string> }) {
  return (
    <OptionField
      option={MAP_OPTION}
      value={map.value}
      onChange={(value) => {
        map.value = value;
      }}
    />
  );
}

export function Hand({ shop }: { shop: Workshop }) {
  const held = shop.heldAt(shop.aim.value);
  const chosen = partAt(shop.design.value.parts, shop.chosen.value);
  const tile = held ?? chosen;
  const blocked = tile ? undefined : "Take a tile from the box, or choose one on the ship.";
  return (
    <div class="hand">
      <span class={`socket ${held ? "glow" : ""}`}>{tile && <TilePic tile={tile} seat={0} />}</span>
      <div class="about">
        <p class="eyebrow">
          {held ? "In hand: press a square" : chosen ? `Chosen: ${chosen.square}` : "No tile"}
        </p>
        <h2>{tile ? tileName(shop.catalogue, tile) : "Take one, or press one on the ship"}</h2>
      </div>
      <Action hotkey="R" blocked={blocked} onPress={() => shop.rotate()}>
        <Sign name="turn" />
        Turn
      </Action>
      {held ? (
        <Action hotkey="Q" onPress={() => shop.letGo()}>
          <Sign name="back" />
          Put back
        </Action>
      ) : (
        <Action hotkey="M" blocked={blocked} onPress={() => shop.lift()}>
          <Sign name="arrow" />
          Move
        </Action>
      )}
      <Action hotkey="X" blocked={blocked} onPress={() => shop.remove()}>
        <Sign name="cross" />
        Remove
      </Action>
    </div>
  );
}
