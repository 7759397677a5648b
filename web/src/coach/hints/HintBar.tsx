/** The hard bot's plan and its reasons, under the table, with its next move pointed at. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LiveTable } from "../../shell/live/LiveTable";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { reservedBottom, reservedEdges } from "../../ui/Stage";
import { useHeight } from "../../ui/useHeight";
import { Spotlight } from "../lessons/Spotlight";
import { HintTracker } from "./HintTracker";
import type { HintState } from "./hinting";
import "../lessons/lessons.css";
import "./hints.css";

const NOTHING_ELSE: string[] = [];

export function HintBar({ table, hintState }: { table: LiveTable; hintState: HintState }) {
  const [tracker] = useState(() => new HintTracker(table));
  const bar = useHeight((height) => {
    reservedBottom.value = height;
  });
  const plan = tracker.hasDecision.value ? tracker.plan.value : null;
  const due = plan?.steps[plan.done]?.move ?? null;
  const current = useRef<HTMLLIElement>(null);
  const { top, right } = reservedEdges.value;
  const { guide } = table.page;
  useEffect(() => tracker.start(), [tracker]);
  useLayoutEffect(() => {
    hintState.due.value = due;
    current.current?.scrollIntoView({ block: "nearest", inline: "center" });
    return () => {
      hintState.due.value = null;
    };
  }, [due, hintState]);
  return (
    <>
      <section ref={bar} class="hint-bar" aria-label="Hint" style={{ right: `${right}px` }}>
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
              <p>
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
