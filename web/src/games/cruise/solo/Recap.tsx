import { useEffect, useState } from "preact/hooks";
import type { LogLine } from "../../../contract/game";
import { Icon } from "../../../ui/Icon";
import { Sentence } from "../../../ui/Log";
import { scaled } from "../../../ui/motion";
import { RuleLink } from "../../../ui/RuleLink";
import { useCruise } from "../model/context";
import { LIFTOFF_MS } from "../overlays/Liftoff";
import { Portrait } from "./Portrait";
import { ActionCard } from "./SoloCards";
import { latestTurnParts, type TurnPart } from "./turnSummary";

const PART_MS = 1500;
const LINE_MS = 800;
const FOLDED = -1;

const isReason = ({ rule }: LogLine) => rule.startsWith("GCS");

/** One part of her turn. Her reasons stand out, each with its rule. */
export function TurnPartText({ part: { card, lines }, seat }: { part: TurnPart; seat: number }) {
  const { table } = useCruise();
  const her = new RegExp(`^\\{${seat}\\}`);
  return (
    <div class="gc-turn-part">
      {card && <ActionCard number={card} />}
      <p>
        {lines.map((line, index) => (
          <span key={index} class={isReason(line) ? "why" : ""}>
            <Sentence table={table} text={line.text.replace(her, "She")} />{" "}
            {isReason(line) && <RuleLink table={table} rule={line.rule} />}{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

function TurnParts({ parts, seat }: { parts: TurnPart[]; seat: number }) {
  const { table } = useCruise();
  const fresh = table.newEvents.peek().length > 0 && scaled(PART_MS) > 0;
  const [open, setOpen] = useState(fresh ? 0 : FOLDED);
  const [running, setRunning] = useState(true);
  const part = parts[open];
  useEffect(() => {
    if (!part || !running) return;
    const launch = parts.some(({ lines }) => lines.some(({ type }) => type === "LiftedOff"));
    const liftoff = open === 0 && launch ? LIFTOFF_MS : 0;
    const wait = scaled(liftoff + PART_MS + part.lines.length * LINE_MS);
    const timer = setTimeout(() => setOpen(open + 1), wait);
    return () => clearTimeout(timer);
  }, [open, running]);
  const choose = (index: number) => {
    setRunning(false);
    setOpen(index === open ? FOLDED : index);
  };
  return (
    <section class="gc-recap" aria-label="Rachel's turn">
      <header>
        <Portrait seat={seat} size={26} />
        <h2 class="ui-heading">Rachel</h2>
        {parts.map(({ title }, index) => (
          <button
            key={index}
            type="button"
            aria-expanded={index === open}
            onClick={() => choose(index)}
          >
            {title}
          </button>
        ))}
        {part && (
          <button type="button" class="fold" aria-label="Fold away" onClick={() => choose(open)}>
            <Icon name="close" />
          </button>
        )}
      </header>
      {part && <TurnPartText key={open} part={part} seat={seat} />}
    </section>
  );
}

/** Shows Rachel's turn part by part. The headings stay until the player makes a move. */
export function Recap() {
  const { table, view } = useCruise();
  const log = table.log.value;
  const unmoved = log.at(-1)?.type === "TurnStarted";
  if (!view.rachel || !unmoved || view.prompt?.kind === "funding") return null;
  const parts = latestTurnParts(log, view.rachel.seat);
  return parts.length > 0 && <TurnParts key={view.round} parts={parts} seat={view.rachel.seat} />;
}
