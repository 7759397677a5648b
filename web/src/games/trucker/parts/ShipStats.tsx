/** A ship's strengths and counts. */

import type { ComponentChildren } from "preact";
import { Tip, tip } from "../../../ui/tooltip";
import { listed } from "../../../ui/words";
import { FigureIcon, ShieldedIcon } from "../art/icons";
import type { PlayerView } from "../generated/views";
import { useTable } from "../model/table";
import { count, SIDES, span } from "../model/words";
import "./ships.css";

interface Figure {
  label: string;
  value: ComponentChildren;
  help: string;
}

type Measured = Pick<PlayerView, "figures" | "ships" | "lost" | "loss_limit" | "loss_cost">;

function figuresOf(player: Measured, launched: boolean) {
  const { cannons, engines, crew, cells, cargo, capacity, shielded, exposed } = player.figures;
  const fleet = player.ships.filter((ship) => ship.tiles).length > 1;
  const sides = listed(shielded.map((side) => SIDES[side] ?? ""));
  const limit = player.loss_limit === null ? "without limit" : `up to ${player.loss_limit} in all`;
  return {
    cannons: {
      label: "Cannons",
      value: span(cannons),
      help: "Strength against enemies: for free, and with the doubles powered.",
    },
    engines: {
      label: fleet ? "Slowest ship" : "Engines",
      value: span(engines),
      help: "Days gained in Open Space: for free, and with the doubles powered. A ship with none drops out there.",
    },
    crew: { label: "Crew", value: crew, help: "Humans and aliens. A ship needs a human to fly." },
    cells: {
      label: "Cells",
      value: cells,
      help: "Each battery cell powers a double cannon, a double engine or a shield once.",
    },
    cargo: {
      label: "Cargo",
      value: launched ? `${cargo} of ${capacity}` : capacity,
      help: "Containers for goods, which are sold after the flight.",
    },
    shielded: {
      label: "Shielded",
      value: count(shielded.length, "side"),
      help: sides ? `Shields cover the ${sides}.` : "No side has a shield.",
    },
    exposed: {
      label: "Exposed",
      value: exposed,
      help: "Connectors that face an empty square. Small meteors and stardust find them; the fewest win a prize.",
    },
    lost: {
      label: "Lost",
      value: player.lost,
      help: `Lost components cost 1 credit each, ${limit}. So far: ${player.loss_cost}.`,
    },
  } satisfies Record<string, Figure>;
}

export type FigureName = keyof ReturnType<typeof figuresOf>;

interface Props {
  player: Measured;
  /** A short list without labels. All of them, labelled, if left out. */
  only?: readonly FigureName[];
}

export function Figures(props: Props) {
  return <FigureList {...props} launched={useTable().view.value.yard === null} />;
}

export function FigureList({ player, only, launched }: Props & { launched: boolean }) {
  const figures = figuresOf(player, launched);
  const all = (Object.keys(figures) as FigureName[]).filter((name) => launched || name !== "lost");
  const size = only ? 18 : 28;
  return (
    <ul class={only ? "facts" : "totals"}>
      {(only ?? all).map((name) => {
        const { label, value, help }: Figure = figures[name];
        return (
          <li key={name} class={name} {...tip(() => <Tip title={label}>{help}</Tip>)}>
            {name === "shielded" ? (
              <ShieldedIcon sides={player.figures.shielded} size={size} />
            ) : (
              <FigureIcon name={name} size={size} />
            )}
            <span>
              <b key={value}>{value}</b> <small class={only ? "sr-only" : ""}>{label}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
