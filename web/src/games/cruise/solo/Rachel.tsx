import { useState } from "preact/hooks";
import { Drawer } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { RuleLink } from "../../../ui/RuleLink";
import { ScreenReaderText } from "../../../ui/ScreenReaderText";
import { SeatMark, seatColour } from "../../../ui/seats";
import { capitalised } from "../../../ui/words";
import { Drawing, type DrawingName, StatusMark, StopIcon } from "../art/icons";
import { IdleWorkers } from "../company/CompanySummary";
import { Fleet } from "../company/Fleet";
import { Holding, Wings } from "../company/Holding";
import { SmallFleet } from "../company/Rival";
import type { SoloView } from "../generated/views";
import { entry, useCruise, usePlayer } from "../model/context";
import { GUEST_TYPES } from "../model/words";
import { Amount } from "../parts/Amount";
import { Info, InRivalBoard } from "../parts/Spot";
import { Portrait } from "./Portrait";
import { TurnPartText } from "./Recap";
import { ActionCard, SupportCard } from "./SoloCards";
import { latestTurnParts } from "./turnSummary";

const GOAL_DRAWINGS: Record<string, DrawingName> = {
  developments: "develop",
  segments: "segments",
  "different-ships-launched": "ship",
};

function levelText(level: string): string {
  const reach = level.startsWith("easy") ? "" : ", or one link away";
  return [
    `She acts twice if her first action lies where her worker stands${reach}.`,
    level.startsWith("hard") ? "She also acts after a meeting." : "",
    level.endsWith("+") ? "Her experts earn two funding bonuses when they come home." : "",
  ].join(" ");
}

function Goals({ seat, goals }: SoloView) {
  const { view, catalogue } = useCruise();
  return goals.map(({ id, needed }, index) => {
    const { claimed, amounts, id: replaced } = entry(view.goals, index);
    const done = claimed.includes(seat);
    const standing = done ? "done" : `${amounts[seat]} of ${needed}`;
    return (
      <Info
        key={id}
        class="gc-solo-goal"
        title={`Her goal, ${entry(catalogue.goals, id).name}: ${standing}`}
        about={`Reaching ${needed} gives her a cube and a wing, and raises your goal “${entry(catalogue.goals, replaced).name}” to its top level.`}
      >
        <Drawing name={entry(GOAL_DRAWINGS, id)} size={15} />
        {done ? <StatusMark is="yes" size={14} /> : `${amounts[seat]}/${needed}`}
      </Info>
    );
  });
}

function Assets({ seat, cards_left: cardsLeft }: SoloView) {
  const { storage, experts, tower, destination_vp: values } = usePlayer(seat);
  const facts = {
    "Developments built": `${storage.reduce((sum, { built }) => sum + built, 0)} of 9`,
    "Experts hired": `${experts.filter(({ hired }) => hired).length} of ${experts.length}`,
    "Tokens in her tower": tower.filter(({ state }) => state !== "gone").length,
    "Fuel for each launch": storage.at(-1)?.limit,
    "Cards before a shuffle": cardsLeft,
    "Per guest": GUEST_TYPES.map((type) => (
      <Info key={type} title={`${capitalised(type)} destinations: ${values[type]} VP per guest`}>
        <StopIcon stop={type} size={19} />
        <Amount good="vp" amount={entry(values, type)} size={12} />
      </Info>
    )),
  };
  return (
    <dl>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function HerBoard(rachel: SoloView) {
  const { table } = useCruise();
  const { seat, level } = rachel;
  const parts = latestTurnParts(table.log.value, seat);
  return (
    <div class="gc-solo-board">
      <header>
        <Portrait seat={seat} size={84} />
        <p>
          Rachel follows her cards and pays for nothing. Your fees for her developments go to the
          bank. <b>{capitalised(level)}:</b> {levelText(level)}{" "}
          <RuleLink table={table} rule="GCS-8.1" />
        </p>
      </header>
      <Assets {...rachel} />
      <InRivalBoard.Provider value={true}>
        <Fleet seat={seat} />
      </InRivalBoard.Provider>
      {parts.length > 0 && <h3 class="ui-heading">Her latest turn</h3>}
      {parts.map((part, index) => (
        <TurnPartText key={index} part={part} seat={seat} />
      ))}
    </div>
  );
}

/** The solo opponent at a glance. Her nameplate opens a drawer with the rest. */
export function Rachel(rachel: SoloView) {
  const { seat, level, card, support } = rachel;
  const [open, setOpen] = useState(false);
  return (
    <section class="gc-rachel" style={{ "--seat": seatColour(seat) }} aria-label="Rachel">
      <button type="button" class="gc-nameplate" onClick={() => setOpen(true)}>
        <ScreenReaderText text="Open Rachel's board." />
        <Info title={`Rachel, on ${capitalised(level)}`} about={levelText(level)}>
          <Portrait seat={seat} size={38} />
        </Info>
        <span aria-hidden="true">
          <span>
            <SeatMark seat={seat} size={11} /> Rachel
          </span>
          <small>
            {capitalised(level)} <Wings seat={seat} size={11} />
          </small>
        </span>
        <Holding seat={seat} good="vp" size={16} />
        <Icon name="next" />
      </button>
      <div class="gc-solo-table">
        {card ? (
          <ActionCard number={card} place={`cards:${seat}`} />
        ) : (
          <span class="gc-solo-card gc-slot">No card</span>
        )}
        <SupportCard number={support} />
        <SmallFleet seat={seat} />
        <IdleWorkers seat={seat} size={13} />
      </div>
      <div class="gc-solo-goals">
        <Goals {...rachel} />
        <Holding seat={seat} good="reputation" size={15} />
      </div>
      {open && (
        <Drawer title="Rachel's board" class="gc-drawer" onClose={() => setOpen(false)}>
          <HerBoard {...rachel} />
        </Drawer>
      )}
    </section>
  );
}
