/** A job's sheet: its story, goals and rivals, and the way to fly it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { request } from "../../../shell/client/api";
import { botTitle, makeTable } from "../../../shell/client/tables";
import { Icon } from "../../../ui/Icon";
import { speed } from "../../../ui/motion";
import { OptionField } from "../../../ui/OptionField";
import { Face } from "../../../ui/Portrait";
import { tablePath } from "../../../ui/router";
import { GoalList, Stars } from "../../../ui/Stars";
import { stored } from "../../../ui/stored";
import { MissionPatch } from "../art/missions";
import { Transform } from "../art/primitives";
import { Rocket, Stars as StarField } from "../art/space";
import { Coin } from "../art/tokens";
import type { Building, Campaign, JobSheet } from "../generated/campaign";
import { BuyButton, Licence, type Shop } from "./Licences";
import { Landmark, SKIES } from "./landmarks";
import { isDone, jobPath, jobsOf, MAP_PATH, starsOf } from "./progress";
import { Story } from "./Story";

const BUILDING = {
  label: "Building",
  choices: [
    { value: "realtime", label: "In real time", note: "" },
    { value: "turns", label: "In turns", note: "" },
  ],
};

const building = stored<Building>("campaign.building", (found) =>
  found === "turns" ? found : "realtime",
);

const fly = ({ id }: JobSheet) =>
  makeTable(() =>
    request("campaign/jobs", {
      job: id,
      building: building.value,
      speed: speed.value,
      briefings: true,
    }),
  );

function Banner({ job, campaign }: { job: JobSheet; campaign: Campaign }) {
  const region = campaign.regions.find(({ jobs }) => jobs.includes(job));
  return (
    <div class="campaign-banner" style={{ "--sky": SKIES[region?.id ?? ""]?.[0] }}>
      <svg viewBox="0 0 420 84" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
        <StarField width={420} height={84} count={50} />
        <Transform x={364} y={42} scale={0.9}>
          <Landmark job={job} />
        </Transform>
        <Transform x={292} y={50} angle={-8} scale={0.8}>
          <Rocket trim="#4da3ff" />
        </Transform>
      </svg>
      {job.mission && <MissionPatch id={job.mission} size={44} />}
      {isDone(job) ? (
        <p>
          <b>Delivered</b>
          <Stars earned={starsOf(job)} />
        </p>
      ) : (
        <p>
          <b>{job.flights.length > 1 ? job.flights.join(" · ") : `Class ${job.flights[0]}`}</b>
          {region?.title}
        </p>
      )}
    </div>
  );
}

function Pay({ job: { fee, best } }: { job: JobSheet }) {
  return (
    <p class="campaign-pay">
      <Coin size={22} />
      {best === null
        ? `The first star pays a fee of ${fee}, and you keep the credits that you make.`
        : `Paid: a fee of ${fee}, and ${best} from your best flight. Beat that to earn the difference.`}
    </p>
  );
}

function Rivals({ job }: { job: JobSheet }) {
  return (
    <ul class="campaign-rivals" aria-label="Rivals">
      {job.rivals.map(({ bot, name }) => (
        <li key={bot}>
          <Face game="trucker" bot={bot} />
          <p>
            <b>{name}</b>
            {botTitle(bot)}
          </p>
        </li>
      ))}
    </ul>
  );
}

function WaysIn({ job, campaign }: { job: JobSheet; campaign: Campaign }) {
  const earlier = jobsOf(campaign).filter(({ id }) => job.opened_by.includes(id));
  return (
    <div class="campaign-ways">
      <p>{earlier.length > 1 ? "A star in either of these opens it:" : "A star here opens it:"}</p>
      {earlier.map(({ id, title }) => (
        <a key={id} class="btn solid" href={jobPath(id)}>
          {title}
        </a>
      ))}
    </div>
  );
}

function Flying({ job, campaign }: { job: JobSheet; campaign: Campaign }) {
  if (job.table) {
    return (
      <a class="btn large gold" href={tablePath(job.table)}>
        Continue
      </a>
    );
  }
  const done = isDone(job);
  const last = job === jobsOf(campaign).at(-1);
  return (
    <>
      <OptionField
        option={BUILDING}
        value={building.value}
        onChange={(value) => {
          building.value = value;
        }}
      />
      <button type="button" class={`btn large ${done ? "" : "gold"}`} onClick={() => fly(job)}>
        {!done && <Icon name="play" />}
        {job.attempts ? "Fly again" : "Fly"}
      </button>
      {done && (
        <a class="btn large gold" href={last ? jobPath("ending") : MAP_PATH}>
          {last ? "The parcel" : "Onward"}
        </a>
      )}
    </>
  );
}

export function JobDetails({ job, ...shop }: Shop & { job: JobSheet }) {
  const { campaign } = shop;
  const licence = campaign.licences.find(({ id }) => id === job.licence);
  const done = isDone(job);
  const actions = useRef<HTMLDivElement>(null);
  const lacked = useRef(job.licence);
  // The button that bought the licence has gone, and the focus must not go with it.
  useLayoutEffect(() => {
    if (lacked.current && !job.licence) actions.current?.querySelector("button")?.focus();
  }, [job.licence]);
  return (
    <>
      <div class="campaign-columns" tabindex={0}>
        <div>
          <Banner job={job} campaign={campaign} />
          {!job.open && <WaysIn job={job} campaign={campaign} />}
          {licence && <Licence licence={licence} purse={campaign.purse} />}
          {job.opened_by.length === 0 && job.attempts === 0 && (
            <a class="ui-link campaign-lessons" href="/learn/trucker">
              Never played? Take the lessons first.
            </a>
          )}
          {job.attempts > 0 && !done && !job.table && (
            <p class="campaign-new">
              No star yet, and nothing lost. Each try is dealt afresh, and hints are free.
            </p>
          )}
          {job.open && <Story lines={done ? job.after : job.before} />}
          {done ? (
            <Pay job={job} />
          ) : (
            <p class="campaign-new">
              <b class="ui-heading">New here</b>
              {job.new}
            </p>
          )}
        </div>
        <div>
          <h3 class="ui-heading">Goals</h3>
          <GoalList goals={job.goals} />
          {!done && <Pay job={job} />}
          <h3 class="ui-heading">Against</h3>
          <Rivals job={job} />
        </div>
      </div>
      {job.open && (
        <div class="campaign-actions" ref={actions}>
          {licence ? (
            <BuyButton licence={licence} {...shop} />
          ) : (
            <Flying job={job} campaign={campaign} />
          )}
        </div>
      )}
    </>
  );
}
