/** The other ships, each with what its owner is doing. A press shows one at full size. */

import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { givenName, SeatName } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { signed } from "../../../ui/words";
import { Glyph } from "../art/glyphs";
import { Box, DANGER, Put } from "../art/primitives";
import { TilePic } from "../art/Tile";
import { Coin } from "../art/tokens";
import type { PlayerView, TruckerView } from "../generated/views";
import { useIncoming } from "../model/incoming";
import { useTable } from "../model/table";
import { count, halves, OUTCOMES, ordinal, WHY_OUT } from "../model/words";
import { Chip, tileTip } from "../parts/common";
import { LabLinks } from "../parts/LabLinks";
import { Figures } from "../parts/ShipStats";
import { Traits } from "../parts/Traits";
import { Layer } from "./Layer";
import { Miniature, Ship, useGrid } from "./Ship";
import { Manifest } from "./ShipAsText";
import { Squares } from "./Squares";

export const isStocked = ({ stage }: TruckerView): boolean =>
  stage !== "building" && stage !== "check";

function Status({ player, seat, view }: { player: PlayerView; seat: number; view: TruckerView }) {
  const { builder, order, out, deciding, declared, planet, outcomes } = player;
  const incoming = useIncoming(seat) > 0;
  if (builder) {
    if (order)
      return (
        <Chip tone="gold" sign="flag">
          Starts {ordinal(order)}
        </Chip>
      );
    if (view.yard?.turn?.seat === seat) return <Chip tone="gold">Building…</Chip>;
    if (builder.reading) return <Chip sign="eye">Pile {builder.reading}</Chip>;
    return <Chip>{count(player.parts.length, "tile")}</Chip>;
  }
  const result = view.results[view.round]?.[seat];
  if (result)
    return <Chip tone={result.net < 0 ? "bad" : "good"}>Earned {signed(result.net)}</Chip>;
  if (out) return <Chip tone="bad">{WHY_OUT[out]}</Chip>;
  if (deciding && deciding !== "pause") return <Chip tone="gold">Deciding…</Chip>;
  if (player.jumped) return <Chip tone="good">Jumped</Chip>;
  if (incoming) return <Chip>Incoming…</Chip>;
  const outcome = player.strikes.length > 0 && outcomes.at(-1);
  if (outcome === "destroyed" || outcome === "boarded")
    return (
      <Chip tone="bad" sign="cross">
        {OUTCOMES[outcome]}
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

interface RivalProps {
  player: PlayerView;
  seat: number;
}

function Inspection({ player, seat, onClose }: RivalProps & { onClose(): void }) {
  const table = useTable();
  const view = table.view.value;
  const ship = { grid: useGrid(player.board ?? view.board), parts: player.parts, seat };
  const name = `${givenName(table, seat)}'s ship`;
  return (
    <Dialog title={<SeatName table={table} seat={seat} />} class="inspection" onClose={onClose}>
      <Traits player={player} />
      <Figures player={player} />
      <Ship {...ship} stocked={isStocked(view)} label={name}>
        <Squares {...ship} />
      </Ship>
      <Manifest {...ship} of={name} />
      <div class="ui-actions">
        <LabLinks seat={seat} />
      </div>
    </Dialog>
  );
}

function Rival({ player, seat, onOpen }: RivalProps & { onOpen(): void }) {
  const table = useTable();
  const view = table.view.value;
  const grid = useGrid(player.board ?? view.board);
  const incoming = useIncoming(seat) > 0;
  const hits = [
    ...player.strikes.filter(({ outcome }) => outcome === "destroyed").map(({ square }) => square),
    ...(player.walks ?? []).filter(({ end }) => end === "exploded").map(({ path }) => path.at(-1)),
  ];
  return (
    <div class={`rival ${player.out ? "out" : ""}`}>
      <h3>
        <SeatName table={table} seat={seat} />
        <Traits player={player} brief />
      </h3>
      <Status player={player} seat={seat} view={view} />
      <button
        type="button"
        class="peek"
        aria-label={`Look at ${givenName(table, seat)}'s ship`}
        onClick={onOpen}
      >
        <Miniature grid={grid} parts={player.parts} seat={seat} stocked={isStocked(view)}>
          <Layer grid={grid} draw={({ square }) => !incoming && hits.includes(square) && <Hit />} />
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
  );
}

/** `except` is the seat whose ship is already large. */
export function Rivals({ except }: { except: number }) {
  const { players } = useTable().view.value;
  const [opened, setOpened] = useState(-1);
  const inspected = players[opened];
  return (
    <section class={`panel rivals of-${players.length - 1}`} aria-label="Rivals">
      <h2 class="sr-only">Rivals</h2>
      {[...players.entries()].map(
        ([seat, player]) =>
          seat !== except && (
            <Rival key={seat} player={player} seat={seat} onOpen={() => setOpened(seat)} />
          ),
      )}
      {inspected && <Inspection player={inspected} seat={opened} onClose={() => setOpened(-1)} />}
    </section>
  );
}
