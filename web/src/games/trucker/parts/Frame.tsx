/** What surrounds both building and flying: the top bar, the legend, the sky and a phone's tabs. */

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { HintButton } from "../../../coach/hints/Hints";
import { Brand } from "../../../ui/Brand";
import { Icon } from "../../../ui/Icon";
import { saveFile } from "../../../ui/saveFile";
import { SeatName } from "../../../ui/seats";
import { TableMenu } from "../../../ui/TableMenu";
import { tip } from "../../../ui/tooltip";
import { GlyphIcon, type GlyphName } from "../art/glyphs";
import type { Children } from "../art/primitives";
import { Stars } from "../art/space";
import { Coin } from "../art/tokens";
import { aidsOn, askAll, useTable } from "../model/table";
import { count } from "../model/words";
import { ActionButton } from "./common";
import { LabLinks } from "./LabLinks";

const STAGES: Record<string, string> = {
  building: "Building",
  check: "Spot check",
  launch: "Boarding",
  flight: "In flight",
  settlement: "Settlement",
  over: "Game over",
};

export function Switch({ on, help, children }: Children & { on: Signal<boolean>; help: string }) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on.value}
      onClick={() => {
        on.value = !on.value;
      }}
      {...tip(help)}
    >
      <i />
      {children}
    </button>
  );
}

export function AidsSwitch() {
  return (
    <Switch
      on={aidsOn}
      help="Marks where the tile in hand fits, turns it to fit, and points out mistakes."
    >
      Building aids
    </Switch>
  );
}

/** `children` stand in the middle. */
export function TopBar({ children }: Children) {
  const table = useTable();
  const { round, flights, stage, seat, players } = table.view.value;
  const { box } = table.catalogue;
  const me = players[seat ?? -1];
  const whose =
    me?.partner === undefined ? "Your credits, which only you see." : "Your team's credits.";
  const owed = me?.debt ? ` You owe ${count(me.debt, "credit")} at the settlement.` : "";
  return (
    <section class="top" aria-label="Status and tools">
      <Brand
        game="trucker"
        title="Galaxy Trucker"
        subtitle={
          <>
            {`Flight ${round + 1} of ${flights.length} · Class ${flights[round]} · ${STAGES[stage]}`}
            {box && <span class="corrected-box"> Corrected box</span>}
          </>
        }
      />
      {children}
      <div class="row me">
        <p class="who">{seat === null ? "Watching" : <SeatName table={table} seat={seat} />}</p>
        {me && (
          <span class="btn solid credits" {...tip(`${whose}${owed}`)}>
            <Coin size={18} />
            {me.credits}
            {me.debt > 0 && <span class="bad">−{me.debt}</span>}
          </span>
        )}
        <HintButton class="solid" />
        {table.canPause.value && (
          <ActionButton
            class="btn solid round extra"
            label="Pause"
            help="Pause"
            onPress={() => table.setPaused(true)}
          >
            <Icon name="pause" />
          </ActionButton>
        )}
        <ActionButton
          class="btn solid round extra"
          label="Rules"
          help="Rules"
          onPress={() => table.openRules()}
        >
          <Icon name="book" />
        </ActionButton>
        <TableMenu table={table}>
          <LabLinks seat={seat ?? 0} />
          {box && (
            <button
              type="button"
              class="btn"
              onClick={() => saveFile("box.toml", "application/toml", box.text)}
            >
              <Icon name="download" />
              This table's corrected box
            </button>
          )}
          <AidsSwitch />
          <Switch
            on={askAll}
            help="Also asks which battery pays, and other choices that seldom matter."
          >
            Ask me every choice
          </Switch>
        </TableMenu>
      </div>
    </section>
  );
}

const STARS = <Stars width={800} height={800} count={110} />;

/** Two copies, one above the other, so that it can roll by in flight. */
export function Starfield({ moving }: { moving?: boolean }) {
  return (
    <div class={`starfield ${moving ? "moving" : ""}`}>
      {[0, 1].map((copy) => (
        <svg
          key={copy}
          viewBox="0 0 800 800"
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
        >
          {STARS}
        </svg>
      ))}
    </div>
  );
}

export type LegendEntry = readonly [picture: ComponentChildren, meaning: string];

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul class="legend">
      {entries.map(([picture, meaning]) => (
        <li key={meaning}>
          {picture}
          {meaning}
        </li>
      ))}
    </ul>
  );
}

interface TabsProps<Name> {
  tabs: readonly (readonly [Name, GlyphName])[];
  chosen: Signal<Name>;
}

export function Tabs<Name extends string>({ tabs, chosen }: TabsProps<Name>) {
  return (
    <nav class="tabs">
      {tabs.map(([name, sign]) => (
        <button
          key={name}
          type="button"
          data-tab={name}
          aria-current={name === chosen.value}
          onClick={() => {
            chosen.value = name;
          }}
        >
          <GlyphIcon name={sign} />
          {name}
        </button>
      ))}
    </nav>
  );
}
