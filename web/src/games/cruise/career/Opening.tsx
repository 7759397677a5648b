/** The company with which a scenario or the daily challenge starts. */

import type { ComponentChildren } from "preact";
import { seatColour } from "../../../ui/seats";
import { Gradients } from "../art/Art";
import { Good } from "../art/icons";
import { Rocket } from "../art/Rocket";
import { Scenery } from "../art/Scenery";
import type { Opening } from "../generated/career";
import "./opening.css";

const ROOM = 3;

/** The player's ships on their island, and anything else that stands there. */
export function Harbour({ opening, children }: { opening: Opening; children?: ComponentChildren }) {
  return (
    <div class="gc-harbour">
      <Gradients />
      <Scenery />
      <div class="gc-harbour-island">
        {[...opening.ships.entries()].map(([place, segments]) => (
          <Rocket key={place} colour={seatColour(0)} segments={segments} room={ROOM} />
        ))}
        {children}
      </div>
    </div>
  );
}

export function Holdings({ opening }: { opening: Opening }) {
  const figures = [
    ["money", "Money", opening.money],
    ["ads", "Ads", opening.ads],
    ["reputation", "Reputation", opening.reputation],
  ] as const;
  return (
    <>
      <dl class="gc-opening">
        {figures.map(([good, label, amount]) => (
          <div key={good}>
            <dt>{label}</dt>
            <dd>
              <Good good={good} size={22} />
              {amount}
            </dd>
          </div>
        ))}
      </dl>
      <p class="ui-note">
        {`The last round comes after ${opening.spaces_left} more progress cubes, from anyone's launches and company goals.`}
      </p>
    </>
  );
}
