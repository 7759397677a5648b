/** Both sides of Rachel's cards: the front has her actions, the back steers her choices. */

import { Art, CREAM, NIGHT } from "../art/Art";
import { Building } from "../art/Building";
import { Drawing, type DrawingName } from "../art/icons";
import { entry, useCruise } from "../model/context";
import { Info } from "../parts/Spot";

const ACTIONS: Record<string, [drawing: DrawingName, label: string, effect: string]> = {
  "launch-2": ["ship", "Launch 2+", "She launches a ship of 2 or more segments on a free cruise."],
  "launch-3": ["ship", "Launch 3+", "She launches a ship of 3 segments on a free cruise."],
  "build-segments": ["segments", "Build", "She builds 2 blueprints from the offer."],
  "refresh-blueprints": ["blueprints", "Refresh", "She loses 1 reputation to replace the offer."],
  "hire-expert": ["hire", "Hire", "Her first expert must cost 6 or less, her second 3 or less."],
  "develop-network": ["ring", "Link", "She builds a development on a link."],
  "develop-technology": ["develop", "Tech", "She builds a development on a technology."],
  "draw-agendas": ["draw", "Agendas", "She discards 2 cards from the display."],
  "refill-agendas": ["redeal", "Redeal", "She deals 4 new agenda cards."],
  "gain-resources": ["gain", "Resources", "She takes 3 resources out of the silo."],
  "refill-silo": ["refill", "Refill", "She fills the tank that ran short, for 1 reputation."],
  advertise: ["advertise", "Advertise", "She puts 2 guests on an empty cruise, for 2 reputation."],
};

export function ActionCard({ number, place }: { number: number; place?: string }) {
  const { solo_cards: cards, solo_actions: names } = useCruise().catalogue;
  const { first_choice: first, fallback } = entry(cards, number - 1);
  const [[drawing, label, effect], [otherDrawing, otherLabel, otherEffect]] = [
    entry(ACTIONS, first),
    entry(ACTIONS, fallback),
  ];
  return (
    <Info
      class="gc-solo-card front"
      {...(place && { place })}
      title={`Rachel's card: ${names[first]}`}
      about={
        <>
          <p>{effect}</p>
          <p class="gc-note">
            If she cannot: {names[fallback]}. {otherEffect}
          </p>
        </>
      }
    >
      <span>
        <Drawing name={drawing} size={30} />
      </span>
      <b>{label}</b>
      <small>
        <Drawing name={otherDrawing} size={13} />
        {otherLabel}
      </small>
    </Info>
  );
}

export function SupportCard({ number }: { number: number }) {
  const { solo_cards: cards, locations } = useCruise().catalogue;
  const { numbers, location } = entry(cards, number - 1);
  const name = entry(locations, location);
  return (
    <Info
      class="gc-solo-card back"
      title={`Support card: ${name}, ${numbers.join(" or ")}`}
      about={
        <>
          <p>
            It sends her worker to {name}, and starts her at position {numbers[0]} of a display, or
            at {numbers[1]} if there are too few.
          </p>
          <p class="gc-note">Her next draw turns it over, and the card beneath takes its place.</p>
        </>
      }
    >
      <Art grid={[90, 76]} size={54}>
        <circle cx="45" cy="52" r="34" fill={CREAM} opacity=".25" />
        <Building location={location} />
        <path d="M0 70h90v6H0z" fill={NIGHT} />
      </Art>
      <small>{name}</small>
      <b>
        <i>{numbers[0]}</i>
        <i>{numbers[1]}</i>
      </b>
    </Info>
  );
}
