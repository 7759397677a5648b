/** A new game's seats and options. */

import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/server";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { OptionField } from "../../ui/OptionField";
import { SeatMark } from "../../ui/seats";
import { capitalised } from "../../ui/words";
import type { LobbyProps } from "../game";
import { useLoaded } from "../loading";
import { loadLobby } from "../modules";
import { defaultName, HUMAN, LONGEST_NAME, OPEN } from "../tables";
import { botSeat, type Plan, type PlannedSeat, quickPlan } from "./plan";
import { POSTERS } from "./posters";

function EveryOption({ options, values, onChange }: LobbyProps) {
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
      <select
        class="ui-input"
        aria-label={`Seat ${seat + 1}`}
        value={planned.kind}
        onChange={(event) => onChange({ ...planned, kind: event.currentTarget.value })}
      >
        <option value={HUMAN}>Person here</option>
        {game.bots.map((level) => (
          <option key={level} value={level}>
            {capitalised(level)} bot
          </option>
        ))}
        <option value={OPEN}>Friend by link</option>
      </select>
      <input
        class="ui-input"
        aria-label={`Name of seat ${seat + 1}`}
        maxLength={LONGEST_NAME}
        disabled={open}
        value={open ? "" : planned.name}
        placeholder={open ? "They choose" : defaultName(seat, planned.kind)}
        onInput={(event) => onChange({ ...planned, name: event.currentTarget.value })}
      />
    </li>
  );
}

interface Props {
  game: GameInfo;
  busy: boolean;
  onStart(plan: Plan): void;
  onClose(): void;
}

export function Setup({ game, busy, onStart, onClose }: Props) {
  const [plan, setPlan] = useState(() => quickPlan(game));
  const { value: own, error } = useLoaded(() => loadLobby(game.name));
  const Options = own === null || error ? EveryOption : own;
  const people = plan.seats.filter(({ kind }) => kind === HUMAN).length;
  const opponent = POSTERS[game.name]?.soloOpponent;
  const counts = game.seats.map((count) => ({
    value: `${count}`,
    label: count === 1 && opponent ? `Solo against ${opponent}` : `${count}`,
    note: "",
  }));
  const resize = (length: number) =>
    setPlan({
      ...plan,
      seats: Array.from({ length }, (_, seat) => plan.seats[seat] ?? botSeat(game)),
    });
  return (
    <Dialog title={game.title} class="setup" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onStart(plan);
        }}
      >
        <OptionField
          option={{ label: "Players", choices: counts }}
          value={`${plan.seats.length}`}
          onChange={(count) => resize(Number(count))}
        />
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
          {people > 1 && (
            <p class="ui-note">
              People here share this screen. It hides each one's secrets from the next.
            </p>
          )}
        </div>
        {Options && (
          <Options
            options={game.options}
            seats={plan.seats.length}
            people={people}
            values={plan.options}
            onChange={(options) => setPlan({ ...plan, options })}
          />
        )}
        <div class="setup-start">
          <button type="submit" class="btn large gold" disabled={busy}>
            <Icon name="play" />
            Start the game
          </button>
        </div>
      </form>
    </Dialog>
  );
}
