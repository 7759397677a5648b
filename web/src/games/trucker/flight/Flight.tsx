/** The table from the spot check to the settlement. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { LogDrawer, LogPanel } from "../../../ui/Log";
import { capitalised } from "../../../ui/words";
import { Badge } from "../art/glyphs";
import { Pic } from "../art/primitives";
import { Alien, Block } from "../art/tokens";
import type { PlayerView } from "../generated/views";
import { useKeys } from "../model/hooks";
import { useTable } from "../model/table";
import { Key } from "../parts/common";
import { type Entry, Legend, Sky, Tabs, TopBar } from "../parts/Frame";
import { Figures } from "../parts/ShipStats";
import { Traits } from "../parts/Traits";
import { onPhone, TruckerStage, upright } from "../parts/TruckerStage";
import type { Grid } from "../ship/grid";
import { RINGS } from "../ship/marks";
import { Rivals } from "../ship/Rivals";
import { CardInPlay, Deck } from "./Deck";
import { Helm } from "./FlightController";
import { Bridge } from "./FlightPrompt";
import { Voyager } from "./FlightShip";
import { Accounts } from "./Settlement";
import { Track } from "./Track";
import "./flight.css";
import "./track.css";

const TABS = [
  ["Ship", "grid"],
  ["Card", "cards"],
  ["Race", "loop"],
  ["Log", "list"],
] as const;
const KEY_LEGEND: Entry[] = [
  [<Key key="enter" name="Enter" spoken />, "Next card"],
  [<Key key="log" name="L" spoken />, "Full log"],
];
const MARKS = [
  ["destroyed", "Destroyed"],
  ["falls", "Falls off"],
  ["used", "In use"],
] as const;

function markLegend(prices: Record<string, number>): Entry[] {
  return [
    ...MARKS.map(
      ([kind, meaning]): Entry => [
        <Pic key={kind} size={18} reach={12}>
          <Badge name={RINGS[kind].glyph} fill={RINGS[kind].colour} />
        </Pic>,
        meaning,
      ],
    ),
    ...Object.entries(prices).map(
      ([colour, price]): Entry => [
        <Pic key={colour} size={20} reach={13}>
          <Block colour={colour} />
        </Pic>,
        `${capitalised(colour)} ${price}`,
      ],
    ),
    [
      <Pic key="purple" size={22} reach={24}>
        <Alien colour="purple" />
      </Pic>,
      "+2 cannons",
    ],
    [
      <Pic key="brown" size={22} reach={24}>
        <Alien colour="brown" />
      </Pic>,
      "+2 engines",
    ],
  ];
}

interface Props {
  grid: Grid;
  seat: number;
  player: PlayerView;
}

type LayoutProps = Props & { helm: Helm };

function Prompt(props: LayoutProps) {
  const { results, round } = useTable().view.value;
  const result = results[round]?.[props.seat];
  return result ? <Accounts helm={props.helm} result={result} /> : <Bridge {...props} />;
}

function Desk(props: LayoutProps) {
  const { helm, player, seat } = props;
  const table = useTable();
  return (
    <>
      <TopBar>
        <Deck />
      </TopBar>
      <main class="columns">
        <div class="stack">
          <CardInPlay />
          <LogPanel table={table} />
        </div>
        <div class="panel arena">
          <Sky moving={table.view.value.stage === "flight" && !player.out} />
          <Figures player={player} />
          <div class="field">
            <Voyager {...props} />
            <Traits player={player} />
            <Prompt {...props} />
          </div>
        </div>
        <div class="stack">
          <Track helm={helm} />
          <Rivals except={seat} />
        </div>
      </main>
      <footer>
        <Legend entries={KEY_LEGEND} />
        <Legend entries={markLegend(table.catalogue.prices)} />
      </footer>
    </>
  );
}

function Phone(props: LayoutProps) {
  const { helm, player, seat } = props;
  const table = useTable();
  const tab = useSignal<(typeof TABS)[number][0]>("Ship");
  return (
    <>
      <TopBar>
        <Deck />
      </TopBar>
      <main class={`page of-${tab.value.toLowerCase()}`}>
        {(tab.value === "Ship" || tab.value === "Card") && <CardInPlay />}
        {tab.value === "Ship" && (
          <>
            <div class="field">
              <Voyager {...props} />
              <Traits player={player} brief />
            </div>
            <Figures player={player} />
          </>
        )}
        {tab.value === "Race" && (
          <>
            <Track helm={helm} />
            <Rivals except={seat} />
          </>
        )}
        {tab.value === "Log" && <LogPanel table={table} />}
      </main>
      <Prompt {...props} />
      <Tabs tabs={TABS} chosen={tab} />
    </>
  );
}

export function Flight(props: Props) {
  const table = useTable();
  const [helm] = useState(() => new Helm(table));
  const [logOpen, setLogOpen] = useState(false);
  useSignalEffect(() => helm.answerUnasked());
  useKeys({ l: () => setLogOpen(true) });
  const asked = helm.autopilot.value ? null : helm.decision;
  const Layout = onPhone.value ? Phone : Desk;
  return (
    <TruckerStage class={`flight ${props.grid.width > 5 || upright.value ? "broad" : ""}`}>
      <Layout {...props} helm={helm} />
      <p class="sr-only" aria-live="polite">
        {asked && asked.kind !== "pause" && `You must decide: ${asked.title}`}
      </p>
      {logOpen && <LogDrawer table={table} onClose={() => setLogOpen(false)} />}
    </TruckerStage>
  );
}
