/** The map: regions and routes, with a link for each job. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { arrowKeyFocus } from "../../../ui/arrowFocus";
import { Stars } from "../../../ui/Stars";
import { Beam, GOLD, Line, Transform } from "../art/primitives";
import { Rocket, Stars as StarField } from "../art/space";
import type { Campaign, JobSheet } from "../generated/campaign";
import { Landmark, Padlock, SKIES } from "./landmarks";
import { DESK, type Layout, layOut, PHONE, type Point, route, TABLET } from "./layout";
import { isDone, jobPath, starsOf } from "./progress";

const shapeNow = () => (innerWidth >= 1100 ? DESK : innerWidth >= 700 ? TABLET : PHONE);

function useShape() {
  const [shape, setShape] = useState(shapeNow);
  useEffect(() => {
    const update = () => setShape(shapeNow());
    addEventListener("resize", update);
    return () => removeEventListener("resize", update);
  }, []);
  return shape;
}

function Chart({ layout: { width, height, regions, jobs } }: { layout: Layout }) {
  return (
    <svg class="campaign-chart" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {regions.map(({ region: { id }, middle }) => (
        <g key={id}>
          <radialGradient id={`sky-${id}`}>
            <stop stop-color={SKIES[id]?.[0]} stop-opacity=".5" />
            <stop offset=".55" stop-color={SKIES[id]?.[0]} stop-opacity=".24" />
            <stop offset="1" stop-color={SKIES[id]?.[0]} stop-opacity="0" />
          </radialGradient>
          <ellipse cx={middle.x} cy={middle.y} rx="300" ry="250" fill={`url(#sky-${id})`} />
        </g>
      ))}
      <StarField width={width} height={height} count={420} />
      {regions.map(({ region: { id }, corner }) => (
        <Transform key={id} {...corner} scale={0.85}>
          {SKIES[id]?.[1]()}
        </Transform>
      ))}
      {[...jobs.values()].flatMap((to) =>
        to.job.opened_by.map((id) => {
          const from = jobs.get(id);
          if (!from) return null;
          const [key, d] = [`${id} ${to.job.id}`, route(from, to)];
          if (!isDone(from.job))
            return <Line key={key} d={d} colour="#b3bcdb" width={2} dash="0 7" opacity={0.6} />;
          if (isDone(to.job)) return <Beam key={key} d={d} colour={GOLD} width={2.2} />;
          return <Line key={key} d={d} colour={GOLD} width={2.5} dash="6 7" />;
        }),
      )}
    </svg>
  );
}

function Stop({ job, next }: { job: JobSheet; next: boolean }) {
  return (
    <>
      <svg class="campaign-landmark" viewBox="-50 -40 100 80" aria-hidden="true">
        {next && <circle class="campaign-beacon" r="46" />}
        <g class="campaign-picture">
          <Landmark job={job} />
        </g>
        {next && (
          <Transform x={-58} y={-14} angle={20} scale={1.25}>
            <Rocket trim="#4da3ff" />
          </Transform>
        )}
      </svg>
      <span class="campaign-label">
        {job.open && job.licence && <Padlock />}
        {job.title}
      </span>
      {!job.open && <span class="sr-only">Not open yet.</span>}
      {job.open && job.licence && <span class="sr-only">Needs a licence.</span>}
      {next ? (
        <b class="campaign-next">{job.table ? "Under way" : "Next job"}</b>
      ) : (
        job.open && <Stars earned={starsOf(job)} />
      )}
    </>
  );
}

/** The job `shown` is scrolled into view. */
export function CampaignMap({ campaign, shown }: { campaign: Campaign; shown?: string | null }) {
  const shape = useShape();
  const layout = layOut(campaign.regions, shape);
  const { width, height } = layout;
  const target = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => target.current?.scrollIntoView({ block: "center" }), [shown, shape]);
  const at = ({ x, y }: Point) => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  return (
    <div
      class={`campaign-map ${shape.across ? "across" : ""}`}
      style={{ "--width": width, "--height": height }}
    >
      <Chart layout={layout} />
      {layout.regions.map(({ region, corner }) => (
        <section key={region.id} aria-labelledby={`region-${region.id}`}>
          <h2 id={`region-${region.id}`} style={at(corner)}>
            {region.title}
          </h2>
          {region.jobs.map((job) => (
            <a
              key={job.id}
              ref={job.id === shown ? target : undefined}
              class={`campaign-stop ${job.open ? "" : "closed"}`}
              style={at(layout.jobs.get(job.id) ?? corner)}
              href={jobPath(job.id)}
              onKeyDown={arrowKeyFocus(".campaign-stop")}
              aria-current={job.id === campaign.next ? "step" : undefined}
            >
              <Stop job={job} next={job.id === campaign.next} />
            </a>
          ))}
        </section>
      ))}
    </div>
  );
}
