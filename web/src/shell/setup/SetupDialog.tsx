/** A new game's seats and options. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { OptionsFormProps } from "../../contract/game";
import { pluginOf } from "../../contract/registry";
import type { GameInfo } from "../../generated/server";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { OptionField } from "../../ui/OptionField";
import { SeatMark } from "../../ui/seats";
import { HUMAN, LONGEST_NAME, OPEN } from "../client/tables";
import { useLoaded } from "../status/loading";
import { byPost, inOneSitting, isByPost, playingOption } from "./byPost";
import { lastPlan, rememberPlan } from "./lastPlan";
import { LevelsNote, SeatKind, usualName } from "./opponents";
import {
  botSeat,
  CLOCK_OPTION,
  maySetClock,
  OPEN_SEAT,
  type PlannedSeat,
  quickPlan,
  type TablePlan,
} from "./plan";

const HINTS_OPTION = {
  label: "Hints",
  choices: [
    { value: "on", label: "Allowed", note: "" },
    {
      value: "off",
      label: "No hints",
      note: "Nobody at this table can ask the hard bot. A game between people is then rated.",
    },
  ],
};

function DefaultOptionsForm({ options, values, onChange }: OptionsFormProps) {
  return (
    <>
      {options.map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={values[option.name] ?? option.default}
          onChange={(value) => onChange({ ...values, [option.name]: value })}
        />
      ))}
    </>
  );
}

interface SeatProps {
  game: GameInfo;
  seat: number;
  planned: PlannedSeat;
  onChange(planned: PlannedSeat): void;
}

function SeatRow({ game, seat, planned, onChange }: SeatProps) {
  const open = planned.kind === OPEN;
  return (
    <li>
      <span>
        <SeatMark seat={seat} size={18} />
        {seat + 1}
      </span>
      <SeatKind
        game={game}
        seat={seat}
        kind={planned.kind}
        here
        onChange={(kind) => onChange({ ...planned, kind })}
      />
      <input
        class="ui-input"
        aria-label={`Name of seat ${seat + 1}`}
        maxLength={LONGEST_NAME}
        disabled={open}
        value={open ? "" : planned.name}
        placeholder={open ? "They choose" : usualName(game, seat, planned.kind)}
        onInput={(event) => onChange({ ...planned, name: event.currentTarget.value })}
      />
    </li>
  );
}

interface Props {
  game: GameInfo;
  /** The plan of an existing table. Its seats are edited in the waiting room, not here. */
  existing?: TablePlan;
  /** For a table whose seats follow from whom its maker picks. */
  opponents?: { picker: ComponentChildren; seats: PlannedSeat[] };
  /** A league's game has no hints. */
  inLeague?: boolean;
  busy?: boolean;
  onDone(plan: TablePlan): void;
  onClose(): void;
}

export function SetupDialog({ game, existing, opponents, inLeague, busy, onDone, onClose }: Props) {
  const [edited, setPlan] = useState(() => existing ?? lastPlan(game));
  const plan = { ...edited, seats: opponents?.seats ?? edited.seats };
  const [remembered, setRemembered] = useState(
    () => !existing && JSON.stringify(plan) !== JSON.stringify(quickPlan(game)),
  );
  const plugin = pluginOf(game.name);
  const { value: form, error } = useLoaded(
    async () => (await plugin?.optionsForm?.())?.default ?? DefaultOptionsForm,
  );
  const Options = error ? DefaultOptionsForm : form;
  const people = existing ? 1 : plan.seats.filter(({ kind }) => kind === HUMAN).length;
  const fewest = (existing?.seats.findLastIndex(({ kind }) => kind === HUMAN) ?? 0) + 1;
  const inviting = plan.seats.some(({ kind }) => kind === OPEN);
  const added = existing || isByPost(game, plan) ? OPEN_SEAT : botSeat(game);
  const opponent = plugin?.poster.soloOpponent;
  const counts = game.seats
    .filter((count) => count >= fewest)
    .map((count) => ({
      value: `${count}`,
      label: count === 1 && opponent ? `Solo against ${opponent}` : `${count}`,
      note: "",
    }));
  const resize = (length: number) =>
    setPlan({
      ...plan,
      seats: Array.from({ length }, (_, seat) => plan.seats[seat] ?? added),
    });
  return (
    <Dialog title={game.title} class="setup" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const chosen = { ...plan, byPost: isByPost(game, plan) };
          if (!existing) rememberPlan(game, chosen);
          onDone(chosen);
        }}
      >
        {remembered && (
          <p class="ui-note">
            These are the options of your last game.{" "}
            <button
              type="button"
              class="ui-link"
              onClick={() => {
                setPlan(quickPlan(game));
                setRemembered(false);
              }}
            >
              Use the defaults
            </button>
          </p>
        )}
        <OptionField
          option={playingOption(game)}
          value={isByPost(game, plan) ? "post" : "live"}
          onChange={(how) => setPlan((how === "post" ? byPost : inOneSitting)(game, plan))}
        />
        {opponents?.picker ?? (
          <OptionField
            option={{ label: "Players", choices: counts }}
            value={`${plan.seats.length}`}
            onChange={(count) => resize(Number(count))}
          />
        )}
        {!existing && (
          <div>
            <ol class="setup-seats">
              {plan.seats.map((planned, seat) => (
                <SeatRow
                  key={`seat ${seat}`}
                  game={game}
                  seat={seat}
                  planned={planned}
                  onChange={(next) => setPlan({ ...plan, seats: plan.seats.with(seat, next) })}
                />
              ))}
            </ol>
            <LevelsNote game={game} kinds={plan.seats.map(({ kind }) => kind)} />
            {people > 1 && (
              <p class="ui-note">
                People here share this screen. It hides each one's secrets from the next.
              </p>
            )}
          </div>
        )}
        {Options && (
          <Options
            options={game.options}
            seats={plan.seats.length}
            people={people}
            values={plan.options}
            onChange={(options) => setPlan({ ...plan, options })}
          />
        )}
        {maySetClock(plan.seats) && (
          <OptionField
            option={CLOCK_OPTION}
            value={`${plan.turnSeconds}`}
            onChange={(seconds) => setPlan({ ...plan, turnSeconds: Number(seconds) })}
          />
        )}
        {!inLeague && (
          <OptionField
            option={HINTS_OPTION}
            value={plan.hints ? "on" : "off"}
            onChange={(choice) => setPlan({ ...plan, hints: choice === "on" })}
          />
        )}
        <div class="setup-start">
          <button type="submit" class="btn large gold" disabled={busy}>
            <Icon name={existing ? "check" : "play"} />
            {opponents
              ? "Invite them"
              : existing
                ? "Save"
                : inviting
                  ? "Open the waiting room"
                  : "Start the game"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
