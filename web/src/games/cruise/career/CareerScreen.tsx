/** The career: its scenarios beside the chosen one. A phone shows one or the other. */

import { useEffect, useRef } from "preact/hooks";
import type { ScreenProps } from "../../../contract/plugin";
import { request } from "../../../shell/client/api";
import { useLoaded, useTitle } from "../../../shell/status/loading";
import { Failure, Loading, NoSuchPage } from "../../../shell/status/Notice";
import { Brand } from "../../../ui/Brand";
import { Icon } from "../../../ui/Icon";
import { Stars } from "../../../ui/Stars";
import { Gradients } from "../art/Art";
import type { Career, ScenarioSheet } from "../generated/career";
import { Brief, scenarioPath } from "./Brief";
import { Prop } from "./props";
import "./career.css";

const starsOf = ({ goals }: ScenarioSheet) => goals.filter(({ met }) => met).length;

interface CardProps {
  scenario: ScenarioSheet;
  number: number;
  due: boolean;
  chosen: boolean;
}

function Card({ scenario, number, due, chosen }: CardProps) {
  const { id, title, table } = scenario;
  return (
    <a class={`career-card ${due ? "due" : ""}`} href={scenarioPath(id)} aria-current={chosen}>
      <span class="career-picture">
        <b>{number}</b>
        <Prop scenario={id} />
      </span>
      <span class="career-name">{title}</span>
      <Stars earned={starsOf(scenario)} />
      {(due || table) && <span class="career-flag">{table ? "Under way" : "Next"}</span>}
    </a>
  );
}

function Scenarios({ career: { scenarios, next }, opened }: { career: Career; opened: string }) {
  const due = scenarios.find(({ id }) => id === next);
  const fallback = due ?? scenarios.find((each) => starsOf(each) < 3) ?? scenarios[0];
  const chosen = opened ? scenarios.find(({ id }) => id === opened) : fallback;
  const stars = scenarios.reduce((sum, each) => sum + starsOf(each), 0);
  const brief = useRef<HTMLDivElement>(null);
  useTitle(opened && chosen ? chosen.title : "Career");
  useEffect(() => {
    if (opened) brief.current?.focus({ preventScroll: true });
  }, [opened]);
  if (!chosen) return <NoSuchPage />;
  return (
    <div class={`career sunset ${opened ? "opened" : ""}`}>
      <Gradients />
      <section class="career-top" aria-label="Title and way home">
        <Brand
          game="cruise"
          title="Career"
          subtitle={`Stars: ${stars} of ${3 * scenarios.length}`}
        />
        <a class="btn solid career-back" href="/career">
          <Icon name="list" />
          Scenarios
        </a>
        <a class="btn solid round" href="/" aria-label="Home">
          <Icon name="home" />
        </a>
      </section>
      <main>
        <nav aria-label="Scenarios">
          {!due && (
            <p class="panel career-ending">
              <Prop scenario="the-corner-office" />
              The chair is yours, and so is the fern. Somewhere past the moon, the director is very
              nearly impressed.
            </p>
          )}
          <ol>
            {scenarios.map((each, place) => (
              <li key={each.id}>
                <Card
                  scenario={each}
                  number={place + 1}
                  due={each === due}
                  chosen={each === chosen}
                />
              </li>
            ))}
          </ol>
        </nav>
        <div ref={brief} class="career-chosen" tabIndex={-1}>
          <Brief
            scenario={chosen}
            number={scenarios.indexOf(chosen) + 1}
            next={due === chosen ? undefined : due}
          />
        </div>
      </main>
    </div>
  );
}

export default function CareerScreen({ rest }: ScreenProps) {
  const { value, error } = useLoaded(() => request<Career>("career"));
  if (value) return <Scenarios career={value} opened={rest} />;
  return error ? <Failure error={error} /> : <Loading />;
}
