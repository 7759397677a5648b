import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useHintedMove } from "../../../coach/hints/Hints";
import { Box, type Children, Ink, Pic, Put } from "../art/primitives";
import { Pipes } from "../art/Tile";
import type { PlayerView, YardView } from "../generated/views";
import { useKeys } from "../model/hooks";
import { useTable } from "../model/table";
import { Key } from "../parts/common";
import { AidsSwitch, type Entry, Legend, Sky, Tabs, TopBar } from "../parts/Frame";
import { Figures } from "../parts/ShipStats";
import { Traits } from "../parts/Traits";
import { onPhone, TruckerStage } from "../parts/TruckerStage";
import type { Grid } from "../ship/grid";
import { Fits, KeepClear } from "../ship/marks";
import { Rivals } from "../ship/Rivals";
import { Slipway } from "./BuildBoard";
import { Bench } from "./BuildController";
import { ClassNotes } from "./ClassNotes";
import { Bulletin, Carried, Confirm, Dock, Refusal } from "./Hand";
import { Piles, Reading } from "./Piles";
import { Orders, Timer } from "./Timer";
import { Turn } from "./TurnBar";
import { Warehouse } from "./Warehouse";
import "./building.css";
import "./supplies.css";

function Swatch({ reach = 46, children }: Children & { reach?: number }) {
  return (
    <Pic size={20} reach={reach}>
      <Put x={-50} y={-50}>
        {children}
      </Put>
    </Pic>
  );
}

const KEYS = [
  ["Space", "Draw"],
  ["R", "Turn"],
  ["Arrows", "Aim"],
  ["Enter", "Place"],
  ["F", "Finish"],
] as const;
const KEY_LEGEND = KEYS.map(
  ([name, meaning]): Entry => [<Key key={name} name={name} spoken />, meaning],
);
const MARK_LEGEND: Entry[] = [
  [
    <Swatch key="fits">
      <Fits />
    </Swatch>,
    "Fits",
  ],
  [
    <Swatch key="turned">
      <Fits ifTurned />
    </Swatch>,
    "Fits if turned",
  ],
  [
    <Swatch key="clear" reach={18}>
      <KeepClear />
    </Swatch>,
    "Keep clear",
  ],
  ...["Smooth", "Simple", "Double", "Universal"].map(
    (name, connector): Entry => [
      <svg key={name} width="31" height="18" viewBox="12 -2 76 44" aria-hidden="true">
        <Ink>
          <Pipes connector={`${connector}`} />
          <Box at={[14, 30, 72, 12, 4]} fill="#46547f" />
        </Ink>
      </svg>,
      name,
    ],
  ),
];
const TABS = [
  ["Warehouse", "grid"],
  ["Cards", "cards"],
  ["Class", "eye"],
  ["Finish", "flag"],
] as const;

interface Props {
  grid: Grid;
  yard: YardView;
  seat: number;
  player: PlayerView;
}

type LayoutProps = Props & { bench: Bench };

function Desk(props: LayoutProps) {
  const { bench, grid, player, seat } = props;
  return (
    <>
      <TopBar>
        <Timer {...props} />
      </TopBar>
      <main class="columns">
        <div class="stack">
          <Warehouse {...props} />
          <Piles {...props} />
        </div>
        <div class="panel arena">
          <Sky />
          <Figures player={player} />
          <div class="field">
            <Slipway {...props} />
            <Traits player={player} />
            <ClassNotes bench={bench} board={grid.board} />
            <Reading {...props} />
            <Bulletin />
            <Refusal bench={bench} />
          </div>
          <Turn {...props} />
          <Dock bench={bench} />
        </div>
        <div class="stack">
          <Rivals except={seat} />
          <Orders {...props} />
        </div>
      </main>
      <footer>
        <Legend entries={KEY_LEGEND} />
        <AidsSwitch />
        <Legend entries={MARK_LEGEND} />
      </footer>
    </>
  );
}

function Phone(props: LayoutProps) {
  const { bench, grid, yard, player, seat } = props;
  const chosen = useSignal<(typeof TABS)[number][0]>("Warehouse");
  const tab = yard.closed ? "Finish" : chosen.value;
  return (
    <>
      <TopBar>
        <Timer {...props} />
      </TopBar>
      <Rivals except={seat} />
      <main class="field">
        <Slipway {...props} />
        <Traits player={player} brief />
        <Reading {...props} />
        <Bulletin />
        <Refusal bench={bench} />
      </main>
      <section class="figures" aria-label="Figures">
        <Figures player={player} />
      </section>
      <section aria-label="Placing">
        <Turn {...props} />
        <Confirm bench={bench} />
      </section>
      <Dock bench={bench} />
      <div class="sheet">
        {tab === "Warehouse" && <Warehouse {...props} />}
        {tab === "Cards" && <Piles {...props} />}
        {tab === "Class" && <ClassNotes bench={bench} board={grid.board} />}
        {tab === "Finish" && <Orders {...props} />}
      </div>
      <Tabs tabs={TABS} chosen={chosen} />
    </>
  );
}

export function Building(props: Props) {
  const table = useTable();
  const [bench] = useState(() => new Bench(table, props.seat));
  const hinted = useHintedMove();
  useEffect(() => bench.propose(hinted ?? ""), [bench, hinted]);
  const held = props.player.builder?.held;
  useEffect(() => bench.aimAtFit(props.grid), [bench, held]);
  const aim = (side: number) => () => bench.moveAim(props.grid, side);
  useKeys({
    " ": () => bench.grab("draw"),
    r: () => bench.rotate(),
    arrowup: aim(0),
    arrowright: aim(1),
    arrowdown: aim(2),
    arrowleft: aim(3),
    enter: () => (bench.aim.value ? bench.place(bench.aim.value) : bench.moveAim(props.grid, 0)),
    q: () => bench.putAway("return"),
    s: () => bench.putAway("aside"),
    t: () => bench.workHourglass(),
    e: () => bench.endTurn(),
    f: () => bench.finish(),
    1: () => bench.read(1),
    2: () => bench.read(2),
    3: () => bench.read(3),
    escape: () => bench.sketch.reading && bench.read(bench.sketch.reading),
  });
  const Layout = onPhone.value ? Phone : Desk;
  return (
    <>
      <TruckerStage class="building">
        <Layout {...props} bench={bench} />
      </TruckerStage>
      <Carried bench={bench} grid={props.grid} />
    </>
  );
}
