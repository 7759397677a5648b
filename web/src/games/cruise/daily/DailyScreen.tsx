/** The daily challenge: today's module and start. */

import { attemptsAt } from "../../../coach/daily/attempts";
import { Daily, loadPlay, ParCard, type Play } from "../../../coach/daily/Daily";
import type { DailyGame } from "../../../coach/daily/dailyGame";
import type { DailyPar } from "../../../generated/dailies";
import { request } from "../../../shell/client/api";
import { useLoaded } from "../../../shell/status/loading";
import { Failure, Loading } from "../../../shell/status/Notice";
import { Good } from "../art/icons";
import { Harbour, Holdings } from "../career/Opening";
import type { DailyCruise } from "../generated/daily";

const ROUTE = "cruise-daily";

const loadToday = () => request<DailyCruise>(ROUTE);
const nameOf = ({ module }: DailyCruise) => module?.name ?? "The base game";

const CRUISE: DailyGame = {
  name: "cruise",
  attempts: attemptsAt(ROUTE, () => loadToday().then(nameOf)),
  par: (day) => request<DailyPar>(`${ROUTE}/par`, { day }),
  points: (vp) => `${vp} VP`,
  heading: ({ day }) => `Spaceport daily ${day}, Galactic Cruise`,
  icon: (size) => <Good good="vp" size={size} />,
  start: "Take over the company",
};

function Today({ today, play }: { today: DailyCruise; play: Play }) {
  const { day, module, opening } = today;
  const { value: par, error } = useLoaded(() => CRUISE.par(day));
  const about = (
    <>
      <p>{module?.adds ?? "No module today: only ships, guests and a rival."}</p>
      <p class="ui-note">
        Play the last turns of a game against the medium bot, in about a quarter of an hour.
        Everyone has the same start. A new challenge comes at midnight, UTC.
      </p>
    </>
  );
  const name = nameOf(today);
  const picture = <Harbour opening={opening} />;
  return (
    <Daily play={play} day={day} name={name} title={name} picture={picture} about={about}>
      <ParCard game={CRUISE} score={par?.score} error={error}>
        <p class="ui-note">What the hard bot scored from the same start, against the same rival.</p>
      </ParCard>
      <section class="panel" aria-labelledby="daily-company">
        <h2 id="daily-company" class="ui-heading">
          Your company
        </h2>
        <Holdings opening={opening} />
      </section>
    </Daily>
  );
}

export default function DailyScreen() {
  const { value, error } = useLoaded(() => Promise.all([loadToday(), loadPlay(CRUISE)]));
  if (value) return <Today today={value[0]} play={value[1]} />;
  return error ? <Failure error={error} /> : <Loading />;
}
