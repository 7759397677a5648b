/** What a game can earn: a challenge's stars, and achievements. */

import { useEffect } from "preact/hooks";
import type { Goals } from "../../generated/goals";
import { Dialog } from "../../ui/Dialog";
import { GoalList } from "../../ui/Stars";
import { request } from "../client/api";
import { clubApi } from "../client/club";
import { player } from "../client/player";
import type { LiveTable } from "../live/LiveTable";
import { useLoaded } from "../status/loading";

function LoadGoals({ table }: { table: LiveTable }) {
  const { value } = useLoaded(() => request<Goals>(`tables/${table.id}/goals`));
  useEffect(() => {
    if (value) table.goals.value = value;
  }, [value]);
  return null;
}

function LoadAchievements({ table, playerId }: { table: LiveTable; playerId: string }) {
  const { value = [] } = useLoaded(() => clubApi.achievements(playerId));
  useEffect(() => {
    table.achievements.value = value.filter((each) => each.table === table.id);
  }, [value.length]);
  return null;
}

/** Keeps both ready for the final score. */
export function LoadRewards({ table }: { table: LiveTable }) {
  const { challenge, over } = table.summary.value;
  const playerId = table.mySeats.value.length > 0 && player.value?.id;
  return (
    <>
      {challenge && <LoadGoals key={over} table={table} />}
      {over && playerId && <LoadAchievements table={table} playerId={playerId} />}
    </>
  );
}

export function GoalsDialog({ table, onClose }: { table: LiveTable; onClose(): void }) {
  const sheet = table.goals.value;
  return (
    <Dialog title={sheet?.title ?? "Goals"} class="online-dialog" onClose={onClose}>
      <LoadGoals key={table.summary.value.seq} table={table} />
      {sheet?.twist && <p>{sheet.twist}</p>}
      {sheet && <GoalList goals={sheet.goals} />}
      {sheet && sheet.goals.length > 1 && (
        <p class="ui-note">The other stars count only together with the first.</p>
      )}
    </Dialog>
  );
}
