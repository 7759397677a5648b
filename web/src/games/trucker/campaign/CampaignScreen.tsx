/** The campaign. The rest of its address opens a job's sheet, the licences or the ending. */

import { useState } from "preact/hooks";
import type { ScreenProps } from "../../../contract/plugin";
import { request } from "../../../shell/client/api";
import { useLoaded, useTitle } from "../../../shell/status/loading";
import { Failure, Loading } from "../../../shell/status/Notice";
import { Brand } from "../../../ui/Brand";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { navigate } from "../../../ui/router";
import { Star } from "../../../ui/Stars";
import { Defs } from "../art/Defs";
import { SvgIcon } from "../art/primitives";
import { Coin } from "../art/tokens";
import type { Campaign } from "../generated/campaign";
import { CampaignMap } from "./CampaignMap";
import { JobDetails } from "./JobDetails";
import { Licences } from "./Licences";
import { Cup } from "./landmarks";
import { allStars, jobPath, jobsOf, MAP_PATH } from "./progress";
import { Story } from "./Story";
import "./campaign.css";

const close = () => navigate(MAP_PATH);

function Ending({ campaign }: { campaign: Campaign }) {
  const { earned, of } = allStars(campaign);
  return (
    <Dialog title="Signed for at last" class="campaign-list" onClose={close}>
      <div class="campaign-cup sunset">
        <SvgIcon size={120} reach={40}>
          <Cup />
        </SvgIcon>
      </div>
      <Story lines={campaign.ending} />
      <p class="campaign-new">
        <b class="ui-heading">The end</b>
        {`You earned ${campaign.earned} credits, and ${earned} of ${of} stars. Every job can be flown again.`}
      </p>
      <a class="btn large gold" href={MAP_PATH}>
        Back to the map
      </a>
    </Dialog>
  );
}

function Screen({ loaded, rest }: ScreenProps & { loaded: Campaign }) {
  const [campaign, onChange] = useState(loaded);
  const jobWith = (id: string | null) => jobsOf(campaign).find((each) => each.id === id);
  const [job, next, stars] = [jobWith(rest), jobWith(campaign.next), allStars(campaign)];
  const ended = campaign.ending.length > 0;
  useTitle(job?.title ?? "Campaign");
  return (
    <div class="campaign">
      <Defs />
      <section class="campaign-top" aria-label="Your progress">
        <a class="btn solid round" href="/" aria-label="Home">
          <Icon name="home" />
        </a>
        <Brand game="trucker" title="Campaign" subtitle="Last Resort Haulage" />
        <p class="campaign-total" role="img" aria-label={`Stars: ${stars.earned} of ${stars.of}`}>
          <Star earned />
          {stars.earned}
          <small>/ {stars.of}</small>
        </p>
        <p class="campaign-total" role="img" aria-label={`Purse: ${campaign.purse}`}>
          <Coin size={20} />
          {campaign.purse}
        </p>
      </section>
      <nav class="campaign-bar" aria-label="Campaign">
        <a class="btn solid" href={jobPath("licences")}>
          Licences
        </a>
        {ended && (
          <a class="btn solid" href={jobPath("ending")} aria-label="The ending">
            <Icon name="cup" />
          </a>
        )}
        {next && (
          <a class="btn gold" href={jobPath(next.id)}>
            <Icon name="play" />
            {next.title}
          </a>
        )}
      </nav>
      <main>
        <CampaignMap campaign={campaign} shown={campaign.next} />
      </main>
      {job && (
        <Dialog key={job.id} title={job.title} class="campaign-sheet" onClose={close}>
          <JobDetails job={job} campaign={campaign} onChange={onChange} />
        </Dialog>
      )}
      {rest === "licences" && (
        <Dialog title="Licences" class="campaign-list" onClose={close}>
          <Licences campaign={campaign} onChange={onChange} />
        </Dialog>
      )}
      {rest === "ending" && ended && <Ending campaign={campaign} />}
    </div>
  );
}

export default function CampaignScreen({ rest }: ScreenProps) {
  const { value, error } = useLoaded(() => request<Campaign>("campaign"));
  if (value) return <Screen loaded={value} rest={rest} />;
  return error ? <Failure error={error} /> : <Loading />;
}
