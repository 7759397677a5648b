/** The other ships, each with what its owner is doing. A press shows one at full size. */

import { useState } from "preact/hooks";
import type { PlayerView, TruckerView } from "../../generated/trucker";
import { Dialog } from "../../ui/Dialog";
import { givenName, SeatName } from "../../ui/seats";
import { tip } from "../../ui/tooltip";
import { signed } from "../../ui/words";
import { Glyph } from "../art/glyphs";
import { Box, DANGER, Put } from "../art/pen";
import { TilePic } from "../art/Tile";
import { Coin } from "../art/tokens";
import type { Grid } from "../ship/grid";
import { Layer } from "../ship/Layer";
import { Miniature, Ship } from "../ship/Ship";
import { Squares } from "../ship/Squares";
import { useTable } from "../table";
import { count, halves, OUTCOMES, ordinal, WHY_OUT } from "../words";
import { Chip, tileTip } from "./bits";
import { Figures } from "./Figures";

export const isStocked = ({ stage }: TruckerView): boolean =>
  stage !== "building" && stage !== "check";

function Status({ player, seat, view }: { player: PlayerView; seat: number; view: TruckerView }) {
  const { builder, order, out, deciding, declared, planet, outcomes } = player;
  if (builder) {
    if (order)
      return (
        <Chip tone="gold" sign="flag">
          Starts {ordinal(order)}
        </Chip>
      );
    if (builder.reading) return <Chip sign="eye">Pile {builder.reading}</Chip>;
    return <Chip>{count(player.parts.length, "tile")}</Chip>;
  }
  const result = view.results[view.round]?.[seat];
  if (result)
    return <Chip tone={result.net < 0 ? "bad" : "good"}>Earned {signed(result.net)}</Chip>;
  if (out) return <Chip tone="bad">{WHY_OUT[out]}</Chip>;
  if (deciding && deciding !== "pause") return <Chip tone="gold">Deciding…</Chip>;
  const outcome = player.strikes.length > 0 && outcomes.at(-1);
  if (outcome === "destroyed")
    return (
      <Chip tone="bad" sign="cross">
        Hit
      </Chip>
    );
  if (outcome)
    return (
      <Chip tone="good" sign="tick">
        {OUTCOMES[outcome]}
      </Chip>
    );
  if (planet) return <Chip>Planet {planet}</Chip>;
  if (declared !== null) return <Chip>Strength {halves(declared)}</Chip>;
  return <Chip>{player.place ? ordinal(player.place) : "Ready"}</Chip>;
}

/** The tile in a rival's hand, and those set aside. */
function Belongings({ player, seat }: { player: PlayerView; seat: number }) {
  const { catalogue } = useTable();
  if (!player.builder) return null;
  const { held, aside } = player.builder;
  const places = [held, ...aside.map((place) => (place && !place.out ? place.tile : null))];
  return (
    <span class="belongings">
      {[...places.entries()].map(([place, id]) => {
        const tile = catalogue.tiles[id ?? -1];
        const where = place ? "Set aside" : "In hand";
        return (
          <span
            key={place}
            class={place ? "" : "held"}
            {...tip(tile ? tileTip(catalogue, tile, seat, where) : `${where}: nothing`)}
          >
            {tile && <TilePic tile={tile} seat={seat} id={id} />}
          </span>
        );
      })}
    </span>
  );
}

function Hit() {
  return (
    <>
      <Box at={[0, 0, 100, 100, 14]} fill="#ff4a3c88" edge={DANGER} width={10} />
      <Put x={50} y={50} scale={4.5}>
        <Glyph name="cross" colour="#fff" width={3} />
      </Put>
    </>
  );
}

interface Props {
  grid: Grid;
  /** The seat whose ship is already large. */
  except: number;
}

export function Rivals({ grid, except }: Props) {
  const table = useTable();
  const view = table.view.value;
  const [opened, setOpened] = useState<number | null>(null);
  const inspected = view.players[opened ?? -1];
  const stocked = isStocked(view);
  return (
    <section class={`panel rivals of-${view.players.length - 1}`} aria-label="Rivals">
      {[...view.players.entries()].map(([seat, player]) => {
        const hits = player.strikes.filter(({ outcome }) => outcome === "destroyed");
        return (
          seat !== except && (
            <div key={seat} class={`rival ${player.out ? "out" : ""}`}>
              <h3>
                <SeatName table={table} seat={seat} />
              </h3>
              <Status player={player} seat={seat} view={view} />
              <button
                type="button"
                class="peek"
                aria-label={`Look at ${givenName(table, seat)}'s ship`}
                onClick={() => setOpened(seat)}
              >
                <Miniature grid={grid} parts={player.parts} seat={seat} stocked={stocked}>
                  <Layer
                    grid={grid}
                    draw={({ square }) => hits.some((hit) => hit.square === square) && <Hit />}
                  />
                </Miniature>
              </button>
              <div class="about">
                <Figures
                  player={player}
                  only={["cannons", "engines", "crew", "cells", view.yard ? "cargo" : "lost"]}
                />
                {view.yard && player.weak_spot && (
                  <b class="due" {...tip("The premium for this ship's weak spot")}>
                    <Coin size={18} />
                    {player.weak_spot.premium} due
                  </b>
                )}
              </div>
              <Belongings player={player} seat={seat} />
            </div>
          )
        );
      })}
      {inspected && opened !== null && (
        <Dialog
          title={<SeatName table={table} seat={opened} />}
          class="inspection"
          onClose={() => setOpened(null)}
        >
          <Figures player={inspected} />
          <Ship
            grid={grid}
            parts={inspected.parts}
            seat={opened}
            stocked={stocked}
            label={`${givenName(table, opened)}'s ship`}
          >
            <Squares grid={grid} parts={inspected.parts} seat={opened} />
          </Ship>
        </Dialog>
      )}
    </section>
  );
}
