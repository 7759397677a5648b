/** What sets a player apart: a partner, a handicap, a cyan alien's trade and loans. */

import type { ComponentChildren } from "preact";
import { givenName, SeatMark } from "../../../ui/seats";
import { Tip, tip } from "../../../ui/tooltip";
import { GlyphIcon } from "../art/glyphs";
import { SvgIcon } from "../art/primitives";
import { Alien, Coin } from "../art/tokens";
import type { PlayerView } from "../generated/views";
import { type TruckerTable, useTable } from "../model/table";
import { count } from "../model/words";

interface Trait {
  icon: ComponentChildren;
  label: string;
  help: string;
}

function traitsOf(table: TruckerTable, player: PlayerView): Trait[] {
  const { partner, loans, debt } = player;
  const handicap = table.catalogue.handicaps?.[player.handicap ?? ""];
  const trade = table.catalogue.trades?.[player.trade ?? ""];
  const traits = [
    partner !== undefined && {
      icon: <SeatMark seat={partner} size={10} />,
      label: `With ${givenName(table, partner)}`,
      help: "Partners pool their credits, and each flies the ship that the other finishes.",
    },
    handicap && { ...handicap, icon: <GlyphIcon name="plus" size={11} /> },
    trade && {
      ...trade,
      icon: (
        <SvgIcon size={16} reach={22}>
          <Alien colour="cyan" />
        </SvgIcon>
      ),
    },
    loans && {
      icon: <Coin size={14} />,
      label: count(loans, "loan"),
      help: `To be repaid with ${count(debt, "credit")} at the settlement.`,
    },
  ];
  return traits.flatMap((trait) => trait || []);
}

/** `brief` leaves the words to the tooltip. */
export function Traits({ player, brief }: { player: PlayerView; brief?: boolean }) {
  const traits = traitsOf(useTable(), player);
  if (traits.length === 0) return null;
  return (
    <span class={`traits ${brief ? "brief" : ""}`}>
      {traits.map(({ icon, label, help }) => (
        <span key={label} class="chip" {...tip(() => <Tip title={label}>{help}</Tip>)}>
          {icon}
          <bdi class={brief ? "sr-only" : ""}>{label}</bdi>
        </span>
      ))}
    </span>
  );
}
