/** One scenario: its story, twist, rivals and goals, and the way to play it. */

import type { SeatTokens } from "../../../generated/server";
import { request } from "../../../shell/client/api";
import { botTitle, makeTable } from "../../../shell/client/tables";
import { Icon } from "../../../ui/Icon";
import { speed } from "../../../ui/motion";
import { Face } from "../../../ui/Portrait";
import { tablePath } from "../../../ui/router";
import { GoalList } from "../../../ui/Stars";
import type { ScenarioSheet } from "../generated/career";
import { Portrait } from "../solo/Portrait";
import { Harbour, Holdings } from "./Opening";
import { Prop } from "./props";

const RACHEL = 1;

export const scenarioPath = (id: string) => `/career/${id}`;

function Rivals({ rivals }: Pick<ScenarioSheet, "rivals">) {
  return (
    <ul class="career-rivals">
      {rivals.map(({ bot, name }) => (
        <li key={bot}>
          <Face game="cruise" bot={bot} />
          <span>
            {name}
            <small>{botTitle(bot)}</small>
          </span>
        </li>
      ))}
      {rivals.length === 0 && (
        <li>
          <Portrait seat={RACHEL} size={44} />
          <span>
            Rachel
            <small>The solo opponent</small>
          </span>
        </li>
      )}
    </ul>
  );
}

interface Props {
  scenario: ScenarioSheet;
  number: number;
  /** The scenario that is due, if it is another. */
  next?: ScenarioSheet;
}

function Actions({ scenario: { id, table, attempts, best }, next }: Omit<Props, "number">) {
  const onward = !table && best !== null && next;
  const play = () =>
    makeTable(() => request<SeatTokens>("career", { scenario: id, speed: speed.value }));
  const again = attempts ? "Play again" : "Play";
  return (
    <div class="career-actions">
      <button
        type="button"
        class={`btn large ${table || onward ? "solid" : "gold"}`}
        onClick={play}
      >
        <Icon name={table || attempts ? "again" : "play"} />
        {table ? "Start again" : again}
      </button>
      {table && (
        <a class="btn large gold" href={tablePath(table)}>
          Go on
          <Icon name="next" />
        </a>
      )}
      {onward && (
        <a class="btn large gold" href={scenarioPath(onward.id)}>
          Next
          <span class="sr-only">: {onward.title}</span>
          <Icon name="next" />
        </a>
      )}
    </div>
  );
}

export function Brief({ scenario, number, next }: Props) {
  const { id, title, story, twist, minutes, opening, goals, best } = scenario;
  return (
    <section class="panel career-brief" aria-labelledby="career-title">
      <Harbour opening={opening}>
        <Prop scenario={id} />
      </Harbour>
      <header>
        <p class="ui-heading">{`Scenario ${number}, about ${minutes} minutes`}</p>
        <h2 id="career-title">{title}</h2>
        <p>{story}</p>
        <p class="career-twist">{twist}</p>
      </header>
      <div class="career-facts">
        <div>
          <h3 class="ui-heading">Goals</h3>
          <GoalList goals={goals} />
          <p class="ui-note">
            {best === null
              ? "The other stars count only together with the first."
              : `Your best score is ${best} VP.`}
          </p>
          {scenario.new.length > 0 && <h3 class="ui-heading">New here</h3>}
          {scenario.new.map(({ name, adds }) => (
            <p key={name} class="career-new">
              <b>{name}</b>
              {adds}
            </p>
          ))}
        </div>
        <div>
          <h3 class="ui-heading">Your company</h3>
          <Holdings opening={opening} />
          <h3 class="ui-heading">Against</h3>
          <Rivals rivals={scenario.rivals} />
        </div>
      </div>
      <Actions scenario={scenario} next={next} />
    </section>
  );
}
