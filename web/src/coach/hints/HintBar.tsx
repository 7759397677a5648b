/** The hard bot's plan and its reasons, under the table, with its next move pointed at. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LiveTable } from "../../shell/live/LiveTable";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { compact, reservedBottom, reservedEdges } from "../../ui/Stage";
import { Spotlight } from "../lessons/Spotlight";
import { HintTracker } from "./HintTracker";
import type { HintState } from "./hinting";
import "../lessons/lessons.css";
import "./hints.css";

const HEIGHT = 104;
const PHONE_HEIGHT = 92;
const NOTHING_ELSE: string[] = [];

export function HintBar({ table, hintState }: { table: LiveTable; hintState: HintState }) {
  const [tracker] = useState(() => new HintTracker(table));
  const height = compact.value ? PHONE_HEIGHT : HEIGHT;
  const plan = tracker.hasDecision.value ? tracker.plan.value : null;
  const due = plan?.steps[plan.done]?.move ?? null;
  const current = useRef<HTMLLIElement>(null);
  const { top, right } = reservedEdges.value;
  const { guide } = table.page;
  useEffect(() => tracker.start(), [tracker]);
  useLayoutEffect(() => {
    [reservedBottom.value, hintState.due.value] = [height, due];
    current.current?.scrollIntoView({ block: "nearest", inline: "center" });
    return () => {
      [reservedBottom.value, hintState.due.value] = [0, null];
    };
  }, [height, due, hintState]);
  return (
    <>
      <section
        class="hint-bar"
        aria-label="Hint"
        style={{ height: `${height}px`, right: `${right}px` }}
      >
        <Icon name="hint" />
        <div class="hint-words" role="status">
          {plan ? (
            <>
              <ol tabindex={0} aria-label="The hard bot's plan">
                {plan.steps.map(({ label, minor }, index) => (
                  <li
                    key={`step ${index}`}
                    ref={index === plan.done ? current : undefined}
                    hidden={minor && index !== plan.done}
                    class={index < plan.done ? "done" : ""}
                    aria-current={index === plan.done && "step"}
                  >
                    <Sentence table={table} text={label} />
                  </li>
                ))}
                {plan.open_ended && <li class="done">then see what is drawn</li>}
              </ol>
              <p tabindex={0}>
                <Sentence table={table} text={plan.reasons.join(" ")} />
              </p>
            </>
          ) : (
            <p>
              {tracker.hasDecision.value
                ? "The hard bot is thinking…"
                : "A hint comes with your next decision."}
            </p>
          )}
        </div>
        <button
          type="button"
          class="btn gold single-press"
          aria-disabled={!due || table.busy.value}
          onClick={() => due && !table.busy.peek() && table.play(due)}
        >
          Play it
        </button>
        <button
          type="button"
          class="btn round"
          aria-label="Close the hint"
          onClick={() => {
            hintState.open.value = false;
          }}
        >
          <Icon name="close" />
        </button>
      </section>
      {guide && due && (
        <Spotlight guide={guide} show={NOTHING_ELSE} move={due} dim={false} top={top} />
      )}
    </>
  );
}
