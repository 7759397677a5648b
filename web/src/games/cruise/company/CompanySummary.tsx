import { SeatFace } from "../../../ui/Portrait";
import { nameOf, SeatMark } from "../../../ui/seats";
import { capitalised } from "../../../ui/words";
import { EXPERT_TILE_ART } from "../art/abilityArt";
import { ExpertTileDrawing, Good, UpgradeDrawing } from "../art/icons";
import { Development, Worker } from "../art/pieces";
import type { ExpertView, StorageView } from "../generated/views";
import { entry, useCruise, usePlayer } from "../model/context";
import { candidateOn, isForHire } from "../model/hiring";
import { counted, upTo } from "../model/words";
import { Amount } from "../parts/Amount";
import { Info, Spot } from "../parts/Spot";
import { Holding, Wings } from "./Holding";

/** The upgrade whose crown also marks the expert ability. */
const ALL_EXPERTS = "R3";

export interface SeatProps {
  seat: number;
}

function StorageRow({ seat, resource, amount, limit, built }: SeatProps & StorageView) {
  const costs = useCruise().catalogue.development_costs.slice(built);
  return (
    <Spot
      id={`row:${resource}`}
      place={`${resource}:${seat}`}
      class="gc-row"
      title={`${capitalised(resource)} row: ${amount} of ${limit} stored`}
      about={
        costs.length
          ? `Its next development costs ${costs[0]} in money and ${resource}, and frees a space. Empty columns score at the end.`
          : "All its developments are built."
      }
    >
      {upTo(limit).map((space) => (
        <i key={space} class={space < amount ? "full" : ""}>
          <Good good={resource} size={18} />
          {space === limit - 1 && amount > limit && <b aria-hidden="true">+{amount - limit}</b>}
        </i>
      ))}
      {costs.map((cost) => (
        <span key={cost} aria-hidden="true">
          <Development owner={seat} size={20} />
          {cost}
        </span>
      ))}
    </Spot>
  );
}

function ForHire({ seat, ...space }: SeatProps & ExpertView) {
  const { id, cost, worker_waits: waits } = space;
  const { name, text } = candidateOn(space, useCruise().catalogue);
  return (
    <Spot
      id={`hire:${id}`}
      class="gc-for-hire"
      title={`For hire: ${name}`}
      spoken={`${name}, for hire at ${cost} money`}
      about={text}
    >
      <Worker owner={seat} expert={!waits} size={19} />
      <Amount good="money" amount={cost} size={13} />
    </Spot>
  );
}

export function IdleWorkers({ seat, size }: SeatProps & { size: number }) {
  const { idle_workers: workers, idle_experts: experts } = usePlayer(seat);
  return (
    <Info
      class="gc-idle"
      place={`workers:${seat}`}
      title={`Break room: ${counted(workers, "worker")} and ${counted(experts, "expert")}`}
      about="They can be placed, or pilot a launch. Each one that comes home earns a funding bonus."
    >
      {upTo(workers + experts).map((index) => (
        <Worker key={index} owner={seat} expert={index >= workers} size={size} />
      ))}
      {workers + experts === 0 && "All at work"}
    </Info>
  );
}

function BreakRoom({ seat }: SeatProps) {
  const { view, catalogue } = useCruise();
  const ability = entry(catalogue.expert_tiles, view.expert_tile);
  return (
    <div class="gc-break-room">
      <header>
        <h2 class="ui-heading">Break room</h2>
        <Info title={`Expert ability: ${ability.name}`} about={ability.text}>
          {view.expert_tile in EXPERT_TILE_ART ? (
            <ExpertTileDrawing id={view.expert_tile} size={15} />
          ) : (
            <UpgradeDrawing id={ALL_EXPERTS} size={13} />
          )}{" "}
          {ability.name}
        </Info>
      </header>
      <div>
        <IdleWorkers seat={seat} size={24} />
        {usePlayer(seat).experts.map(
          (expert) => isForHire(expert) && <ForHire key={expert.id} seat={seat} {...expert} />,
        )}
      </div>
    </div>
  );
}

export function CompanySummary({ seat }: SeatProps) {
  const { table } = useCruise();
  return (
    <section class="gc-summary" role="group" aria-label="Company">
      <header class="gc-nameplate">
        <SeatFace table={table} seat={seat} />
        <SeatMark seat={seat} size={18} />
        <bdi>{nameOf(table, seat)}</bdi>
        <Wings seat={seat} />
        <Holding seat={seat} good="vp" size={21} />
      </header>
      <div class="gc-counters">
        <Holding seat={seat} good="money" size={22} />
        <Holding seat={seat} good="ads" size={22} />
        <Holding seat={seat} good="reputation" size={22} />
      </div>
      <div class="gc-storage">
        <header>
          <h2 class="ui-heading">Storage</h2>
          Development cost
        </header>
        {usePlayer(seat).storage.map((row) => (
          <StorageRow key={row.resource} seat={seat} {...row} />
        ))}
      </div>
      <BreakRoom seat={seat} />
    </section>
  );
}
