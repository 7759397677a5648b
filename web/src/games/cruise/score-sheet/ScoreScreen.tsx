/** A score sheet for the cardboard Galactic Cruise. The server does the scoring. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { causeOf, request } from "../../../shell/client/api";
import { openRules } from "../../../shell/rules/RulesLayer";
import { isServerUnreachable, useTitle } from "../../../shell/status/loading";
import { Brand } from "../../../ui/Brand";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { PointsTable } from "../../../ui/PointsTable";
import { MarkedName } from "../../../ui/seats";
import { signed } from "../../../ui/words";
import { Good } from "../art/icons";
import type { Scores } from "../generated/score_sheet";
import { PlayerForm } from "./PlayerForm";
import { entries, entryFrom, nameAt, PLAYERS } from "./sheet";
import "./sheet.css";

const RETRY_MS = 2000;
const RULES = { openRules: (rule?: string) => openRules("cruise", rule) };

/** `current` is whether the scores are those of the sheet as it stands. */
function useScores() {
  const scored = useSignal<{ scores: Scores; of: unknown } | null>(null);
  const failure = useSignal("");
  useSignalEffect(() => {
    const [of, asking] = [entries.value, new AbortController()];
    const players = of.map(({ name: _, ...counts }) => counts);
    const ask = (): unknown =>
      request<Scores>("score-sheet", { players }, undefined, asking.signal).then(
        (scores) => {
          scored.value = { scores, of };
          failure.value = "";
        },
        (error) => {
          if (asking.signal.aborted) return;
          failure.value = `${causeOf(error)} Your numbers are kept.`;
          if (isServerUnreachable(error)) setTimeout(ask, RETRY_MS);
        },
      );
    ask();
    return () => asking.abort();
  });
  const fits = scored.value?.scores.totals.length === entries.value.length && !failure.value;
  return {
    scores: fits ? (scored.value?.scores ?? null) : null,
    current: scored.value?.of === entries.value,
    failure: failure.value,
  };
}

function Result({ scores: { items, totals, ranking, ties } }: { scores: Scores }) {
  const winner = ranking[0] ?? 0;
  return (
    <section class="panel sheet-result" aria-label="Result">
      <Good good="vp" size={54} />
      <h2>
        <bdi>{nameAt(winner)}</bdi> wins with {signed(totals[winner] ?? 0)} VP
      </h2>
      {ties.map(({ ahead, behind, by }) => (
        <p key={ahead}>
          <bdi>{nameAt(ahead)}</bdi> and <bdi>{nameAt(behind)}</bdi> are tied.{" "}
          <bdi>{nameAt(ahead)}</bdi> is ahead on {by}.
        </p>
      ))}
      <PointsTable rows={items} players={ranking} name={nameAt} rules={RULES} />
    </section>
  );
}

export default function ScoreScreen() {
  const page = useSignal<number | "result">(0);
  const asking = useSignal<"clear" | "remove" | null>(null);
  const { scores, current, failure } = useScores();
  const all = entries.value;
  const place = page.value === "result" ? null : Math.min(page.value, all.length - 1);
  const entry = all[place ?? -1];
  useTitle("Score sheet");
  useEffect(() => void scrollTo(0, 0), [place]);
  const turnTo = (next: typeof page.value) => () => {
    page.value = next;
  };
  const ask = (what: typeof asking.value) => () => {
    asking.value = what;
  };
  function confirm() {
    const clearing = asking.value === "clear";
    entries.value = clearing
      ? all.map(({ name }) => entryFrom({ name }))
      : all.toSpliced(place ?? 0, 1);
    asking.value = null;
    page.value = 0;
  }
  const last = place === all.length - 1;
  return (
    <div class="score-sheet">
      <section class="sheet-top" aria-label="Title and way home">
        <Brand title="Score sheet" subtitle="For the cardboard Galactic Cruise" />
        <a class="btn solid round" href="/" aria-label="Home">
          <Icon name="home" />
        </a>
      </section>
      <nav aria-label="Players, in turn order">
        {[...all.keys()].map((at) => (
          <button key={at} type="button" aria-current={at === place} onClick={turnTo(at)}>
            <MarkedName seat={at} name={nameAt(at)} />{" "}
            <b>{scores ? `${signed(scores.totals[at] ?? 0)} VP` : "–"}</b>
          </button>
        ))}
        {all.length < PLAYERS.most && (
          <button
            type="button"
            class="sheet-add"
            aria-label="Add a player"
            onClick={() => {
              entries.value = [...all, entryFrom()];
              page.value = all.length;
            }}
          >
            <Icon name="plus" />
          </button>
        )}
      </nav>
      <main aria-busy={!current}>
        {failure && (
          <p class="refusal" role="alert">
            {failure}
          </p>
        )}
        {place !== null && entry ? (
          <PlayerForm key={place} place={place} entry={entry} scores={scores} />
        ) : (
          scores && <Result scores={scores} />
        )}
        <p class="ui-note">Enter the players in turn order, which settles the last tie-break.</p>
        <div class="sheet-tidy">
          {place !== null && all.length > PLAYERS.least && (
            <button type="button" class="btn" onClick={ask("remove")}>
              Remove this player
            </button>
          )}
          <button type="button" class="btn" onClick={ask("clear")}>
            Clear the sheet
          </button>
        </div>
      </main>
      {place !== null && (
        <footer>
          {!last && (
            <button type="button" class="btn large gold" onClick={turnTo(place + 1)}>
              Next player
              <Icon name="next" />
            </button>
          )}
          <button
            type="button"
            class={`btn large ${last ? "gold" : "solid"}`}
            onClick={turnTo("result")}
          >
            <Icon name="flag" />
            Result
          </button>
        </footer>
      )}
      {asking.value && (
        <Dialog
          title={asking.value === "clear" ? "Clear every number?" : `Remove ${nameAt(place ?? 0)}?`}
          onClose={ask(null)}
        >
          <div class="ui-actions">
            <button type="button" class="btn large" onClick={ask(null)}>
              Keep
            </button>
            <button type="button" class="btn large gold" onClick={confirm}>
              {asking.value === "clear" ? "Clear" : "Remove"}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
