import { useState } from "preact/hooks";
import type { Earned } from "../../generated/club";
import { Achievement } from "../../ui/Achievement";
import { Panel } from "./Frame";
import { dayAt } from "./words";

const SHOWN_AT_FIRST = 6;

/** Those of one game: the latest earned first, and then the rest in the game's order. */
export function Achievements({ title, all }: { title: string; all: Earned[] }) {
  const [whole, setWhole] = useState(false);
  const earned = all.filter(({ at }) => at).length;
  const sorted = all.toSorted((a, b) => (b.at ?? 0) - (a.at ?? 0));
  return (
    <Panel
      title={`Achievements: ${title}`}
      tool={<span class="record-count">{`${earned} of ${all.length}`}</span>}
    >
      <ul class="ui-achievements">
        {sorted.slice(0, whole ? undefined : SHOWN_AT_FIRST).map((each) => (
          <Achievement key={each.name} earned={each} note={each.at ? dayAt(each.at) : ""} />
        ))}
      </ul>
      {all.length > SHOWN_AT_FIRST && (
        <button type="button" class="btn" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${all.length}`}
        </button>
      )}
    </Panel>
  );
}
