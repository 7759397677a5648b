import type { Table } from "../contract/game";
import { Icon } from "./Icon";
import { replayPath } from "./router";

export function RecordLink({ table, class: extra = "" }: { table: Table; class?: string }) {
  return (
    <a
      class={`btn ${extra}`}
      href={`/api/tables/${table.id}/record`}
      download={`${table.game}-${table.id}.json`}
    >
      <Icon name="download" />
      Export the record
    </a>
  );
}

export function ReplayLink({ table, class: extra = "" }: { table: Table; class?: string }) {
  return (
    <a class={`btn ${extra}`} href={replayPath(table.id)}>
      <Icon name="plot" />
      Replay and review
    </a>
  );
}

/** The buttons after a game: rematch, replay, home and export. */
export function GameOverActions({ table }: { table: Table }) {
  const league = table.league?.value;
  const challenge = table.goals?.value;
  const again = league ? "Rematch, outside the league" : "Rematch";
  return (
    <>
      {league && (
        <a class="btn large gold" href={league}>
          <Icon name="cup" />
          League standings
        </a>
      )}
      {challenge ? (
        <a class="btn large gold" href={challenge.page}>
          <Icon name="next" />
          Continue
        </a>
      ) : (
        <button
          type="button"
          class={`btn large ${league ? "" : "gold"}`}
          onClick={() => table.rematch()}
        >
          <Icon name="again" />
          {table.rematchMade.value ? "Join the rematch" : again}
        </button>
      )}
      {!table.replay && <ReplayLink table={table} class="large solid" />}
      <a class="btn large" href="/">
        <Icon name="home" />
        Home
      </a>
      <RecordLink table={table} class="large" />
    </>
  );
}
