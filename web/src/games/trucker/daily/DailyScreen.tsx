/** The daily challenge: today's class and rivals, and the ship that set par. */

import { attemptsAt } from "../../../coach/daily/attempts";
import { Daily, finishedOn, loadPlay, ParCard, type Play } from "../../../coach/daily/Daily";
import type { DailyGame } from "../../../coach/daily/dailyGame";
import type { TableSummary } from "../../../generated/server";
import { request } from "../../../shell/client/api";
import { defaultName } from "../../../shell/client/tables";
import { useLoaded } from "../../../shell/status/loading";
import { Failure, Loading } from "../../../shell/status/Notice";
import { Icon } from "../../../ui/Icon";
import { MarkedName } from "../../../ui/seats";
import { listed } from "../../../ui/words";
import { Defs } from "../art/Defs";
import { Coin } from "../art/tokens";
import type { Challenge, Par } from "../generated/daily";
import { designOf, labPath, textOf } from "../model/design";
import { boxForLink } from "../model/ownBox";
import { count, ordinal } from "../model/words";
import { Miniature, useGrid } from "../ship/Ship";
import "./daily.css";

const loadToday = () => request<Challenge>("daily");
const parOf = (day: string, table?: string) => request<Par>("daily/par", { day, table });

const TRUCKER: DailyGame = {
  name: "trucker",
  attempts: attemptsAt("daily", async () => (await loadToday()).board.name),
  par: (day) => parOf(day).then((par) => ({ ...par, score: par.credits })),
  points: (credits) => count(credits, "credit"),
  heading: ({ day, name }) => `Spaceport daily ${day}, Class ${name}`,
  icon: (size) => <Coin size={size} />,
  start: "Start building",
};

/** The bot's ship would give the tiles away, so it is shown only after a flight. */
function ParAndShip({ today, flight }: { today: Challenge; flight?: TableSummary }) {
  const { value: par, error } = useLoaded(() => parOf(today.day, flight?.id));
  const flown = flight && par?.ship.length !== 0;
  const grid = useGrid(today.board);
  const ship = par && flown && <Miniature grid={grid} parts={par.ship} seat={0} />;
  return (
    <ParCard game={TRUCKER} score={par?.credits} error={error} picture={ship}>
      <p class="ui-note">
        What the hard bot earned with the same tiles, on the same flight.{" "}
        {par && flown
          ? `It ${par.place ? `arrived ${ordinal(par.place)}` : "did not arrive"}, and lost ${count(par.lost, "tile")}.`
          : "Fly to see its ship."}
      </p>
      {par && flown && (
        <a class="btn" href={labPath(textOf(designOf(today.board, par.ship)), boxForLink())}>
          <Icon name="search" />
          Open its ship in the lab
        </a>
      )}
    </ParCard>
  );
}

function Flight({ today, play }: { today: Challenge; play: Play }) {
  const { board, day } = today;
  const grid = useGrid(board);
  const about = (
    <>
      <p>
        {board.blurb}{" "}
        {board.dice.length > 0 && `Today's dice are rolled: ${listed(board.dice.map(String))}.`}
      </p>
      <p class="ui-note">
        Everyone draws the same tiles in the same order, and meets the same cards and dice. You
        start {ordinal(today.start)}. A new challenge comes at midnight, UTC.
      </p>
    </>
  );
  return (
    <Daily
      play={play}
      day={day}
      name={board.name}
      title={`Class ${board.name}`}
      picture={<Miniature grid={grid} parts={[]} seat={0} />}
      about={about}
    >
      <Defs />
      <ParAndShip today={today} flight={finishedOn(play, day)} />
      <section class="panel daily-rivals" aria-label="Your rivals">
        <h2 class="ui-heading">Your rivals, already built</h2>
        <ul>
          {[...today.rivals.entries()].map(([place, parts]) => (
            <li key={place}>
              <a href={labPath(textOf(designOf(board, parts)), boxForLink())}>
                <Miniature grid={grid} parts={parts} seat={place + 1} />
                <MarkedName seat={place + 1} name={defaultName(place + 1, "bot")} />
                <span class="sr-only">: open in the ship lab</span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    </Daily>
  );
}

export default function DailyScreen() {
  const { value, error } = useLoaded(() => Promise.all([loadToday(), loadPlay(TRUCKER)]));
  if (value) return <Flight today={value[0]} play={value[1]} />;
  return error ? <Failure error={error} /> : <Loading />;
}
