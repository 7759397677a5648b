/** The goals at a challenge's table. */

import { Dialog } from "../../ui/Dialog";
import { GoalList } from "../../ui/Stars";
import type { LiveTable } from "../live/LiveTable";
import { useLoaded } from "../status/loading";

function Asking({ table }: { table: LiveTable }) {
  useLoaded(table.askForGoals);
  return null;
}

/** Keeps `table.goals` ready for the end of the game, when the stars are known. */
export function WatchGoals({ table }: { table: LiveTable }) {
  return table.summary.value.challenge ? <Asking key={table.over.value} table={table} /> : null;
}

export function GoalsDialog({ table, onClose }: { table: LiveTable; onClose(): void }) {
  const sheet = table.goals.value;
  return (
    <Dialog title={sheet?.title ?? "Goals"} class="online-dialog" onClose={onClose}>
      <Asking key={table.summary.value.seq} table={table} />
      {sheet?.twist && <p>{sheet.twist}</p>}
      {sheet && <GoalList goals={sheet.goals} />}
      {sheet && sheet.goals.length > 1 && (
        <p class="ui-note">The other stars count only together with the first.</p>
      )}
    </Dialog>
  );
}
