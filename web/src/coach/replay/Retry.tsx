/** One of the review's costly decisions, made again at the table and weighed by the reviewer. */

import { useEffect, useState } from "preact/hooks";
import type { AttemptState } from "../../generated/puzzles";
import type { Comparison } from "../../generated/retry";
import type { Decision } from "../../generated/review";
import { causeOf } from "../../shell/client/api";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { AttemptScreen, BarButton } from "../attempts/AttemptScreen";
import { AttemptTable } from "../attempts/AttemptTable";
import { fetchScenes } from "../scenes/SceneTable";
import type { ReplayTable } from "./ReplayTable";
import { plainTitle } from "./TimelineBar";

const MOVES_NAMED = 2;

export interface Retrying {
  table: AttemptTable;
  decision: Decision;
  when: string;
}

export async function openRetry(replay: ReplayTable, seat: number, decision: Decision) {
  const { id, game, page, catalogue } = replay;
  const [path, place] = [`tables/${id}/retry`, { seat, at: decision.at }];
  const setting = { id, game, seat, seats: replay.seats.peek(), page, catalogue };
  const table = new AttemptTable(
    "retry",
    setting,
    path,
    place,
    await fetchScenes<AttemptState>(path, place),
  );
  return { table, decision, when: plainTitle(replay, decision.at) } satisfies Retrying;
}

interface Words {
  heading: string;
  text: string;
  tone?: "good" | "bad";
}

function wordsFor({ verdict, gain, shortfall, unit }: Comparison): Words {
  const [change, short] = [Math.abs(gain).toFixed(1), shortfall.toFixed(1)];
  const words: Record<Comparison["verdict"], Words> = {
    best: {
      heading: "As good as the best line!",
      text: `The hard bot rates it ${change} ${unit} above what was played.`,
      tone: "good",
    },
    better: {
      heading: "Better, but there is more",
      text: `The hard bot rates it ${change} ${unit} above what was played, and ${short} below its best line.`,
    },
    same: {
      heading: "No better than before",
      text: `The hard bot rates it the same as what was played, and ${short} ${unit} below its best line.`,
      tone: "bad",
    },
    worse: {
      heading: "Worse than before",
      text: `The hard bot rates it ${change} ${unit} below what was played, and ${short} below its best line.`,
      tone: "bad",
    },
  };
  return words[verdict];
}

/** Null until the decision has been made and weighed. */
function useVerdict({ table, decision }: Retrying): Words | null {
  const state = table.state.value;
  const [weighed, setWeighed] = useState<{ state: AttemptState; words: Words }>();
  useEffect(() => {
    if (!state?.ended) return;
    let wanted = true;
    table
      .ask<Comparison>("compare", { moves: state.moves, best: decision.line })
      .then(wordsFor, (error) => ({ heading: "It could not be weighed", text: causeOf(error) }))
      .then((words) => wanted && setWeighed({ state, words }));
    return () => {
      wanted = false;
    };
  }, [table, state, decision]);
  return weighed?.state === state ? weighed.words : null;
}

interface Props extends Retrying {
  /** The review need hide the better line no longer. */
  onAnswered(): void;
  onLeave(): void;
}

export function Retry({ onAnswered, onLeave, ...retrying }: Props) {
  const { table, decision, when } = retrying;
  const verdict = useVerdict(retrying);
  const played = decision.played.slice(0, MOVES_NAMED);
  if (decision.played.length > MOVES_NAMED) played.push("…");
  const found = verdict?.tone === "good";
  useEffect(() => {
    if (found) onAnswered();
  }, [found]);
  const { heading, text, tone }: Words = verdict ?? {
    heading: table.state.value?.ended ? "The hard bot is weighing it…" : "Find a better way",
    text: `Played before: ${played.join(" › ")}`,
  };
  const answer = () => {
    onAnswered();
    void table.follow("answer", async () => decision.line);
  };
  return (
    <AttemptScreen
      table={table}
      name="Try again"
      place={when}
      heading={heading}
      tone={tone}
      buttons={
        found ? (
          <BarButton table={table} label="Back to the review" gold onPress={onLeave} />
        ) : (
          <BarButton table={table} label="Show the answer" onPress={answer} />
        )
      }
      leave={
        <button type="button" class="btn round" aria-label="Leave this decision" onClick={onLeave}>
          <Icon name="close" />
        </button>
      }
    >
      <p>
        <Sentence table={table} text={text} />
      </p>
    </AttemptScreen>
  );
}
