/** The bar above a lesson's table: the current step's text, and the buttons to go on or back. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { LessonInfo, LessonState, StepInfo } from "../../generated/lessons";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { RuleLink } from "../../ui/RuleLink";
import { reservedEdges } from "../../ui/Stage";
import { useHeight } from "../../ui/useHeight";
import portrait from "./coach.svg";
import type { LessonTable } from "./LessonTable";
import { lessonPath, startPracticeGame } from "./links";

interface Props {
  table: LessonTable;
  /** The lesson that follows this one. */
  next: LessonInfo | undefined;
}

type StepProps = Props & { state: LessonState; step: StepInfo };

function Ending({ table, next }: Props) {
  // The first lessons are enough for a game, so that comes before the further ones.
  const goOn = next?.group === table.lesson.group;
  return (
    <>
      <button
        type="button"
        class={`btn ${goOn ? "" : "gold"}`}
        onClick={() => startPracticeGame(table.lesson)}
      >
        Play a real game
      </button>
      {next && (
        <a class={`btn ${goOn ? "gold" : ""}`} href={lessonPath(next)}>
          Next lesson
          <Icon name="next" />
        </a>
      )}
    </>
  );
}

function Buttons({ table, next, state, step }: StepProps) {
  const last = state.step === table.lesson.steps.length - 1;
  const again = step.exercise && state.moves.length > 0;
  const press = (act: () => void) => () => table.busy.peek() || act();
  return (
    <>
      {(again || state.step > 0) && (
        <button
          type="button"
          class="btn"
          onClick={press(() => table.jumpTo(again ? state.step : state.step - 1))}
        >
          {again ? "Start again" : "Back"}
        </button>
      )}
      {last ? (
        <Ending table={table} next={next} />
      ) : (
        <button
          key="on"
          type="button"
          class={`btn ${step.asks ? "" : "gold"}`}
          onClick={press(() => table.forward())}
        >
          {step.asks ? "Skip step" : "Next"}
          <Icon name="next" />
        </button>
      )}
    </>
  );
}

/** For those who cannot see the arrow. */
function NextMoveText({ table, state }: Pick<StepProps, "table" | "state">) {
  const offer = table.offers.value.find(({ move }) => move === state.due);
  return offer ? <span class="sr-only"> Your move: {offer.label}.</span> : null;
}

interface BarProps {
  busy: boolean;
  /** The move that is asked for. A game's styles may make room for its control. */
  due: string | null | undefined;
  children: ComponentChildren;
}

function Bar({ busy, due, children }: BarProps) {
  const box = useHeight((top) => {
    reservedEdges.value = { top, right: 0 };
  });
  return (
    <section ref={box} class="lesson-bar" aria-label="Lesson" data-busy={busy} data-due={due}>
      {children}
    </section>
  );
}

export function LessonBar({ table, next }: Props) {
  const { title, steps } = table.lesson;
  const state = table.state.value;
  const step = state && steps[state.step];
  const reached = useRef(0);
  if (state) reached.current = state.step + 1;
  const latest = table.log.value.at(-1);
  return (
    <Bar busy={table.busy.value || !state} due={state?.due}>
      <img class="lesson-coach" src={portrait} alt="" />
      <p class="lesson-place">
        {title} · {reached.current} of {steps.length}
      </p>
      <div class="lesson-words" aria-live="polite">
        <h2>{step ? step.title : "Watch the table…"}</h2>
        <p>
          <Sentence table={table} text={step?.text ?? latest?.text ?? ""} />{" "}
          {step && <RuleLink table={table} rule={step.rule} />}
          {state && <NextMoveText table={table} state={state} />}
        </p>
      </div>
      <div class="lesson-buttons single-press">
        {step && <Buttons table={table} next={next} state={state} step={step} />}
      </div>
      <a class="btn round" href={`/learn/${table.game}`} aria-label="Leave the lesson">
        <Icon name="close" />
      </a>
      <progress aria-label="Steps taken" value={reached.current} max={steps.length} />
    </Bar>
  );
}
