import { useState } from "preact/hooks";
import type { LogLine, Table } from "../contract/game";
import { Drawer } from "./Dialog";
import { RuleLink } from "./RuleLink";
import { givenName, MarkedName } from "./seats";
import { sentenceParts } from "./sentences";
import "./log.css";

const PANEL_LINES = 24;

export function Sentence({ table, text }: { table: Table; text: string }) {
  const parts = sentenceParts(text, table.seat.value, (seat) => givenName(table, seat));
  return <>{parts.map((part) => (typeof part === "string" ? part : <MarkedName {...part} />))}</>;
}

function newestFirst(log: readonly LogLine[], limit = log.length) {
  const first = Math.max(0, log.length - limit);
  return log
    .slice(first)
    .map((line, index) => ({ line, number: first + index }))
    .reverse();
}

/** The latest events, as many as fit its box. */
export function LogPanel({ table, class: extra = "" }: { table: Table; class?: string }) {
  const [open, setOpen] = useState(false);
  const lines = newestFirst(table.log.value, PANEL_LINES);
  return (
    <section class={`panel ui-log ${extra}`} aria-label="Log">
      <header>
        <h2 class="ui-heading">Log</h2>
        <button type="button" class="ui-link" onClick={() => setOpen(true)}>
          Show all
        </button>
      </header>
      <ol class="ui-log-latest">
        {lines.length === 0 && <li>Nothing has happened yet.</li>}
        {lines.map(({ line, number }) => (
          <li key={number}>
            <Sentence table={table} text={line.text} />
          </li>
        ))}
      </ol>
      {open && <LogDrawer table={table} onClose={() => setOpen(false)} />}
    </section>
  );
}

export function LogDrawer({ table, onClose }: { table: Table; onClose: () => void }) {
  const lines = newestFirst(table.log.value);
  return (
    <Drawer title="Log" class="ui-log-drawer" onClose={onClose}>
      <p class="ui-note">{lines.length ? "Newest first." : "Nothing has happened yet."}</p>
      <ol>
        {lines.map(({ line, number }) => (
          <li key={number}>
            <span>
              <Sentence table={table} text={line.text} />
            </span>
            {line.rule && <RuleLink table={table} rule={line.rule} />}
          </li>
        ))}
      </ol>
    </Drawer>
  );
}
