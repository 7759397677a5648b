import { Dialog } from "../../../ui/Dialog";
import { FinalScore, ScoreTable } from "../../../ui/FinalScore";
import { Sentence } from "../../../ui/Log";
import { reservedEdges } from "../../../ui/Stage";
import { withBonusesSplit } from "../model/bonuses";
import { useCruise } from "../model/context";

/** The final score, or before the end, how it would fall now. */
export function Scores({ onClose }: { onClose: () => void }) {
  const { table, view, catalogue } = useCruise();
  const { result } = view;
  const rows = withBonusesSplit(view.score_sheet, catalogue.bonus_lines, table.log.value);
  // A lesson's words stay in sight, and it has no rematch or replay to offer.
  if (result && table.scripted)
    return (
      <Dialog title="Final score" below={reservedEdges.value.top} onClose={onClose}>
        <ScoreTable table={table} rows={rows} />
      </Dialog>
    );
  if (result)
    return (
      <FinalScore
        table={table}
        rows={rows}
        winners={result.ranking.slice(0, 1)}
        unit={() => "VP"}
        note={result.tie_text && <Sentence table={table} text={result.tie_text} />}
        onClose={onClose}
      />
    );
  return (
    <Dialog title="If the game ended now" onClose={onClose}>
      <ScoreTable table={table} rows={rows} />
      <p class="ui-note">
        The lines from “{rows.find((row) => row.final)?.label}” down are scored only at the end.
      </p>
    </Dialog>
  );
}
