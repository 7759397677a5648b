import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useHintedMove } from "../../../coach/hints/Hints";
import { Box, type Children, Outlined, SvgIcon, Transform } from "../art/primitives";
import { Pipes } from "../art/Tile";
import { Prizes } from "../flight/Prizes";
import type { PlayerView, YardView } from "../generated/views";
import { useKeys } from "../model/hooks";
import { useTable } from "../model/table";
import { Key } from "../parts/common";
import { AidsSwitch, Legend, type LegendEntry, Starfield, Tabs, TopBar } from "../parts/Frame";
import { ShipStats } from "../parts/ShipStats";
import { Traits } from "../parts/Traits";
import { onPhone, TruckerStage } from "../parts/TruckerStage";
import { RoadSigns } from "../roads/RoadCards";
import type { Grid } from "../ship/grid";
import { Fits, KeepClear } from "../ship/marks";
import { Rivals } from "../ship/Rivals";
import { Briefing } from "./Briefing";
import { BuildBoard } from "./BuildBoard";
import { BuildController } from "./BuildController";
import { ClassNotes } from "./ClassNotes";
import { CursorTile, Hand, LatestEvent, PhonePrompt, Refusal } from "./Hand";
import { OpenPile, Piles } from "./Piles";
import { OrderTiles, Timer } from "./Timer";
import { TurnBar } from "./TurnBar";
import { useClampSound } from "./useClampSound";
import { Warehouse } from "./Warehouse";
import "./building.css";
import "./supplies.css";

function Swatch({ reach = 46, children }: Children & { reach?: number }) {
  return (
    <SvgIcon size={20} reach={reach}>
      <Transform x={-50} y={-50}>
        {children}
      </Transform>
    </SvgIcon>
  );
}

const TALL_ROWS = 8;
const KEYS = [
  ["Space", "Draw"],
  ["R", "Turn"],
  ["Arrows", "Aim"],
  ["Enter", "Place"],
  ["F", "Finish"],
] as const;
const KEY_LEGEND = KEYS.map(
  ([name, meaning]): LegendEntry => [<Key key={name} name={name} spoken />, meaning],
);
const MARK_LEGEND: LegendEntry[] = [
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
    (name, connector): LegendEntry => [
      <svg key={name} width="31" height="18" viewBox="12 -2 76 44" aria-hidden="true">
        <Outlined>
          <Pipes connector={`${connector}`} />
          <Box at={[14, 30, 72, 12, 4]} fill="#46547f" />
        </Outlined>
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
  building: YardView;
  seat: number;
  player: PlayerView;
}

type LayoutProps = Props & { controller: BuildController };

function Desk(props: LayoutProps) {
  const { controller, grid, player, seat } = props;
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
        <div class="panel main-panel">
          <Starfield />
          <ShipStats player={player} />
          <div class="field">
            <Prizes seat={seat} />
            <BuildBoard {...props} />
            <Traits player={player} />
            <RoadSigns seat={seat} />
            <ClassNotes controller={controller} board={grid.board} />
            <OpenPile {...props} />
            <LatestEvent />
            <Refusal controller={controller} />
          </div>
          <TurnBar {...props} />
          <Hand controller={controller} />
        </div>
        <div class="stack">
          <Rivals except={seat} />
          <OrderTiles {...props} />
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
  const { controller, grid, building, player, seat } = props;
  const chosen = useSignal<(typeof TABS)[number][0]>("Warehouse");
  const tab = building.closed ? "Finish" : chosen.value;
  return (
    <>
      <TopBar>
        <Timer {...props} />
      </TopBar>
      <div class="others">
        <Rivals except={seat} />
        <LatestEvent />
      </div>
      <main class="field">
        <Prizes seat={seat} />
        <BuildBoard {...props} />
        <Traits player={player} brief />
        <RoadSigns seat={seat} brief />
        <OpenPile {...props} />
        <Refusal controller={controller} />
      </main>
      <section class="figures" aria-label="Figures">
        <ShipStats player={player} />
      </section>
      <section class="placing" aria-label="Placing">
        <TurnBar {...props} />
        <PhonePrompt controller={controller} />
      </section>
      <Hand controller={controller} />
      <div class="sheet">
        {tab === "Warehouse" && <Warehouse {...props} />}
        {tab === "Cards" && <Piles {...props} />}
        {tab === "Class" && <ClassNotes controller={controller} board={grid.board} />}
        {tab === "Finish" && <OrderTiles {...props} />}
      </div>
      <Tabs tabs={TABS} chosen={chosen} />
    </>
  );
}

export function Building(props: Props) {
  const table = useTable();
  const [controller] = useState(() => new BuildController(table, props.seat));
  useClampSound(controller);
  const hinted = useHintedMove();
  useEffect(() => controller.propose(hinted ?? ""), [controller, hinted]);
  const held = props.player.builder?.held;
  useEffect(() => controller.aimAtFit(props.grid), [controller, held]);
  const aim = (side: number) => () => controller.moveAim(props.grid, side);
  useKeys({
    " ": () => controller.grab("draw"),
    r: () => controller.rotate(),
    arrowup: aim(0),
    arrowright: aim(1),
    arrowdown: aim(2),
    arrowleft: aim(3),
    enter: () =>
      controller.aim.value
        ? controller.place(controller.aim.value)
        : controller.moveAim(props.grid, 0),
    q: () => controller.putAway("return"),
    s: () => controller.putAway("aside"),
    t: () => controller.pressHourglass(),
    e: () => controller.endTurn(),
    f: () => controller.finish(),
    w: () => table.skipWait?.value?.ask(),
    1: () => controller.read(1),
    2: () => controller.read(2),
    3: () => controller.read(3),
    escape: () => controller.state.reading && controller.read(controller.state.reading),
  });
  const racing = !table.view.value.yard?.turn;
  const tall = props.grid.height + (props.grid.wraps ? 2 : 0) >= TALL_ROWS;
  const Layout = onPhone.value ? Phone : Desk;
  return (
    <>
      <TruckerStage class={`building ${racing ? "every-press" : ""} ${tall ? "tall" : ""}`}>
        <Layout {...props} controller={controller} />
      </TruckerStage>
      <Briefing {...props} controller={controller} />
      <CursorTile controller={controller} grid={props.grid} />
    </>
  );
}
