/** An attempt at the real table, under a bar that says what is asked and how it stands. */

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Cues } from "../../ui/cues";
import { Icon, type IconName } from "../../ui/Icon";
import { Sentence } from "../../ui/Log";
import { reservedEdges } from "../../ui/Stage";
import { useHeight } from "../../ui/useHeight";
import { PointedMove } from "../hints/Hints";
import portrait from "../lessons/coach.svg";
import { Spotlight } from "../lessons/Spotlight";
import type { AttemptTable } from "./AttemptTable";
import "../lessons/lessons.css";
import "./attempt.css";

const NOTHING_ELSE: string[] = [];

interface ButtonProps {
  table: AttemptTable;
  label: string;
  /** With one, a narrow screen shows no label. */
  icon?: IconName;
  gold?: boolean;
  idle?: boolean;
  onPress(): void;
}

export function BarButton({ table, label, icon, gold, idle, onPress }: ButtonProps) {
  return (
    <button
      type="button"
      class={`btn ${gold ? "gold" : ""} ${icon ? "with-icon" : ""}`}
      aria-label={label}
      aria-disabled={idle}
      onClick={() => idle || table.busy.peek() || onPress()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

/** What the bar says of the move that is pointed at. */
function Help({ table, due }: { table: AttemptTable; due: string }) {
  const { kind, line } = table.help.value ?? { line: [] };
  const label = table.offers.value.find(({ move }) => move === due)?.label ?? due;
  const number = (table.state.value?.moves.length ?? 0) + 1;
  const text =
    kind === "nudge" ? `Nudge: ${label}` : `Answer, ${number} of ${line.length}: ${label}`;
  return <Sentence table={table} text={text} />;
}

/** When the button that has the focus gives way to another, the focus follows. */
function Next({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const focused = box.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && !box.current?.contains(document.activeElement))
      box.current?.querySelector<HTMLElement>(".btn")?.focus();
  });
  return (
    <div ref={box} class="attempt-next">
      {children}
    </div>
  );
}

interface Props {
  table: AttemptTable;
  name: string;
  /** Stands above the heading. */
  place: string;
  heading: string;
  tone?: "good" | "bad";
  /** They follow Undo and Start again, unless an answer is being shown. */
  buttons: ComponentChildren;
  leave: ComponentChildren;
  children: ComponentChildren;
}

export function AttemptScreen(props: Props) {
  const { table, tone } = props;
  const box = useHeight((top) => {
    reservedEdges.value = { top, right: 0 };
  });
  useEffect(() => () => table.stop(), [table]);
  const [due, { guide }] = [table.due.value, table.page];
  const unmoved = table.undoable.value === 0;
  const answering = table.help.value?.kind === "answer" && (due || !table.state.value);
  return (
    <>
      <section
        ref={box}
        class="lesson-bar attempt-bar"
        aria-label={props.name}
        data-busy={table.busy.value || !table.state.value}
        data-due={due}
        data-kind={table.attempt}
        data-tone={due ? undefined : tone}
      >
        <img class="lesson-coach" src={portrait} alt="" />
        <p class="lesson-place">{props.place}</p>
        <div class="lesson-words" aria-live="polite">
          <h2>{due ? <Help table={table} due={due} /> : props.heading}</h2>
          {props.children}
        </div>
        <div class="lesson-buttons">
          <BarButton table={table} label="Undo" icon="undo" idle={unmoved} onPress={table.undo} />
          <BarButton
            table={table}
            label="Start again"
            icon="again"
            idle={unmoved && !table.answerShown.value}
            onPress={() => table.startAgain()}
          />
          <Next>
            {answering ? (
              <BarButton
                table={table}
                label="Play it"
                gold
                onPress={() => due && table.play(due)}
              />
            ) : (
              props.buttons
            )}
          </Next>
        </div>
        {props.leave}
      </section>
      <PointedMove.Provider value={due}>
        <table.page.Page key={table.jumpCount.value} table={table} />
      </PointedMove.Provider>
      <Cues table={table} />
      {guide && due && (
        <Spotlight
          guide={guide}
          show={NOTHING_ELSE}
          move={due}
          dim={false}
          top={reservedEdges.value.top}
        />
      )}
    </>
  );
}
