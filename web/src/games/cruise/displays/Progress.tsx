import { SeatName } from "../../../ui/seats";
import { Cube } from "../art/pieces";
import type { GoalView, YearView } from "../generated/views";
import { entry, useCruise } from "../model/context";
import { counted, upTo } from "../model/words";
import { Panel } from "../parts/Panel";
import { Info } from "../parts/Spot";

function Year({ size, cubes, scored, number }: YearView & { number: number }) {
  const { view } = useCruise();
  return (
    <Info
      class={`gc-year ${number === view.year ? "now" : ""} ${scored ? "scored" : ""}`}
      title={`Year ${number}: ${scored ? "scored" : `${cubes.length} of ${size} cubes`}`}
      about="Every launch and every goal adds a cube. At the annual meeting, everyone scores their wings times their cubes in that year. The most reputation counts one more cube."
    >
      Year {number}
      <span data-place={`year:${number}`}>
        {upTo(Math.max(size, cubes.length)).map((space) => {
          const owner = cubes[space];
          return owner === undefined ? (
            <i key={space} />
          ) : (
            <Cube key={space} owner={owner} size={16} />
          );
        })}
      </span>
    </Info>
  );
}

function Goal({ id, levels, level, claimed, amounts }: GoalView) {
  const { table, view, catalogue } = useCruise();
  const { name, text } = entry(catalogue.goals, id);
  const need = entry(levels, level);
  const mine = view.seat !== null && claimed.includes(view.seat);
  const hers = view.rachel?.goals[view.goals.findIndex((goal) => goal.id === id)];
  const needOf = (seat: number) =>
    hers && seat === view.rachel?.seat
      ? `${hers.needed} ${entry(catalogue.goals, hers.id).name.toLowerCase()}`
      : need;
  const standing = (seat: number) =>
    claimed.includes(seat) ? "done" : `${amounts[seat]} of ${needOf(seat)}`;
  return (
    <Info
      class="gc-goal"
      title={`Goal: ${name}`}
      about={
        <>
          <p>
            {text} Reach {need} to add a cube to the track and gain a wing. Each claim raises the
            tracker.
          </p>
          {amounts.map((_, seat) => (
            <p key={seat} class="gc-note">
              <SeatName table={table} seat={seat} />: {standing(seat)}
            </p>
          ))}
        </>
      }
    >
      <b>{name}</b>
      <span class={mine ? "done" : ""}>{view.seat !== null && `You: ${standing(view.seat)}`}</span>
      <span class="gc-waiting-cubes">
        {amounts.map(
          (_, seat) => !claimed.includes(seat) && <Cube key={seat} owner={seat} size={13} />,
        )}
      </span>
      <span class="gc-tracker">
        {levels.map((amount, step) => (
          <i key={step} class={step === level ? "now" : ""}>
            {amount}
          </i>
        ))}
      </span>
    </Info>
  );
}

export function Progress() {
  const { view } = useCruise();
  const open = view.progress.find(({ size, cubes }) => cubes.length < size);
  const goal = open === view.progress.at(-1) ? "the end" : "year end";
  const note = open && `${counted(open.size - open.cubes.length, "cube")} to ${goal}`;
  return (
    <Panel title="Progress" note={note} class="gc-progress">
      {view.progress.map((year, index) => (
        <Year key={index} {...year} number={index + 1} />
      ))}
      {view.goals.map((each) => (
        <Goal key={each.id} {...each} />
      ))}
    </Panel>
  );
}
