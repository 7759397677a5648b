/** The other ships, each with what its owner is doing. A press shows one at full size. */

import { useState } from "preact/hooks";
import { Dialog } from "../../../ui/Dialog";
import { SeatFace, shortName } from "../../../ui/Portrait";
import { givenName, MarkedName, SeatName } from "../../../ui/seats";
import { tip } from "../../../ui/tooltip";
import { signed } from "../../../ui/words";
import { Glyph } from "../art/glyphs";
import { Box, DANGER, Transform } from "../art/primitives";
import { TileIcon } from "../art/Tile";
import { Coin } from "../art/tokens";
import type { PlayerView, TruckerView } from "../generated/views";
import { useIncoming } from "../model/incoming";
import { useTable } from "../model/table";
import { count, OUTCOMES, ordinal, WHY_OUT, withHalves } from "../model/words";
import { Chip, tileTip } from "../parts/common";
import { LabLinks } from "../parts/LabLinks";
import { ShipStats } from "../parts/ShipStats";
import { Traits } from "../parts/Traits";
import { Hazards } from "./Hazards";
import { Layer } from "./Layer";
import { Miniature, Ship, useGrid } from "./Ship";
import { ShipAsText } from "./ShipAsText";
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
  if (declared !== null) return <Chip>Strength {withHalves(declared)}</Chip>;
  return <Chip>{player.place ? ordinal(player.place) : "Ready"}</Chip>;
}

/** The tile in a rival's hand, and those set aside. */
function HeldTiles({ player, seat }: { player: PlayerView; seat: number }) {
  const { catalogue } = useTable();
  if (!player.builder) return null;
  const { held, aside } = player.builder;
  const places = [held, ...aside.map((place) => (place && !place.out ? place.tile : null))];
  return (
    <span class="held-tiles">
      {[...places.entries()].map(([place, id]) => {
        const tile = catalogue.tiles[id ?? -1];
        const where = place ? "Set aside" : "In hand";
        return (
          <span
            key={place}
            class={place ? "" : "held"}
            {...tip(tile ? tileTip(catalogue, tile, seat, where) : `${where}: nothing`)}
          >
            {tile && <TileIcon tile={tile} seat={seat} id={id} />}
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
      <Transform x={50} y={50} scale={4.5}>
        <Glyph name="cross" colour="#fff" width={3} />
      </Transform>
    </>
  );
}

interface RivalProps {
  player: PlayerView;
  seat: number;
}

function RivalShipDialog({ player, seat, onClose }: RivalProps & { onClose(): void }) {
  const table = useTable();
  const view = table.view.value;
  const ship = { grid: useGrid(player.board ?? view.board), parts: player.parts, seat };
  const name = `${givenName(table, seat)}'s ship`;
  return (
    <Dialog
      title={
        <>
          <SeatFace table={table} seat={seat} /> <SeatName table={table} seat={seat} />
        </>
      }
      class="rival-dialog"
      onClose={onClose}
    >
      <Traits player={player} />
      <ShipStats player={player} />
      <Ship {...ship} stocked={isStocked(view)} label={name}>
        <Hazards grid={ship.grid} player={player} />
        <Squares {...ship} />
      </Ship>
      <ShipAsText {...ship} of={name} player={player} />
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
        <SeatFace table={table} seat={seat} />
        <MarkedName seat={seat} name={shortName(table, seat)} />
        <Traits player={player} brief />
      </h3>
      <Status player={player} seat={seat} view={view} />
      <button
        type="button"
        class="open-rival"
        aria-label={`Look at ${givenName(table, seat)}'s ship`}
        onClick={onOpen}
      >
        <Miniature grid={grid} parts={player.parts} seat={seat} stocked={isStocked(view)}>
          <Layer grid={grid} draw={({ square }) => !incoming && hits.includes(square) && <Hit />} />
        </Miniature>
      </button>
      <div class="about">
        <ShipStats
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
      <HeldTiles player={player} seat={seat} />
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
      {inspected && (
        <RivalShipDialog player={inspected} seat={opened} onClose={() => setOpened(-1)} />
      )}
    </section>
  );
}
