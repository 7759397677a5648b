/** /replay/ID: a finished game on its own table, with the timeline under it and the review beside. */

import { useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../../contract/plugin";
import { loadPage } from "../../contract/registry";
import type { Timeline } from "../../generated/replay";
import type { Decision } from "../../generated/review";
import { ApiError, api, causeOf, request } from "../../shell/client/api";
import { seatTokens } from "../../shell/client/credentials";
import { isBot } from "../../shell/client/tables";
import { useLoaded, useTitle } from "../../shell/status/loading";
import { Failure, Loading, NoSuchTable, Notice } from "../../shell/status/Notice";
import { Cues } from "../../ui/cues";
import { MissingMoves } from "../../ui/MissingMoves";
import { tablePath } from "../../ui/router";
import { compact, reservedBottom, reservedEdges, viewport } from "../../ui/Stage";
import { toast } from "../../ui/toast";
import { Answers } from "./Answers";
import { type Place, ReplayTable, SceneCache } from "./ReplayTable";
import { openRetry, Retry, type Retrying } from "./Retry";
import { ReviewPanel } from "./ReviewPanel";
import { TimelineBar } from "./TimelineBar";
import { type ReviewState, useReview } from "./useReview";
import "./replay.css";

const BAR_HEIGHT = 84;
const PHONE_BAR_HEIGHT = 112;
const LOW_BAR = { fromWidth: 640, height: 68 };
const PANEL_WIDTH = 400;
/** In a narrower window the panel would leave the table too small, so it lies over it. */
const PANEL_BESIDE_FROM = 1280;
const SPECTATOR = "none";
/** Some browsers refuse more than a few changes of address a second. */
const ADDRESS_AFTER_MS = 300;

/** The address may name a moment and a seat. Else it is the start, from the player's seat. */
function firstPlace({ table, last }: Timeline, mine: number): Place {
  const asked = new URLSearchParams(location.search);
  const number = (name: string, most: number) => {
    const text = asked.get(name) ?? "";
    return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : undefined;
  };
  const person = table.seats.findIndex(({ kind }) => !isBot(kind));
  const own = mine < 0 ? Math.max(0, person) : mine;
  const seat = number("from", table.seats.length - 1) ?? own;
  return { seat: asked.get("from") === SPECTATOR ? null : seat, at: number("move", last) ?? 0 };
}

async function open(id: string): Promise<ReplayTable> {
  const timeline = await request<Timeline>(`tables/${encodeURIComponent(id)}/replay`);
  const [{ game }, scenes] = [timeline.table, new SceneCache(id)];
  const mine = (await seatTokens(id)).findIndex(Boolean);
  const [catalogue, first] = await Promise.all([
    api.catalogueAt(timeline.table),
    scenes.at(firstPlace(timeline, mine)),
  ]);
  return new ReplayTable(timeline, await loadPage(game), catalogue, scenes, first);
}

const isPanelBeside = () => viewport.value.width >= PANEL_BESIDE_FROM;

interface WatchingProps {
  table: ReplayTable;
  review: ReviewState;
  reviewing: boolean;
  setReviewing(reviewing: boolean): void;
  answers: Answers;
  onRetry(seat: number, decision: Decision): void;
}

function Watching({ table, review, reviewing, setReviewing, ...retries }: WatchingProps) {
  const [phone, beside] = [compact.value, isPanelBeside()];
  const compactHeight =
    viewport.value.width < LOW_BAR.fromWidth ? PHONE_BAR_HEIGHT : LOW_BAR.height;
  const bottom = phone ? compactHeight : BAR_HEIGHT;
  const right = reviewing && beside ? PANEL_WIDTH : 0;
  useLayoutEffect(() => {
    [reservedEdges.value, reservedBottom.value] = [{ top: 0, right }, bottom];
    return () => {
      [reservedEdges.value, reservedBottom.value] = [{ top: 0, right: 0 }, 0];
    };
  }, [right, bottom]);
  useEffect(() => () => table.pause(), [table]);
  useSignalEffect(() => {
    const { at, seat } = table.wanted.value;
    const address = `?move=${at}&from=${seat ?? SPECTATOR}`;
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  });
  return (
    <div class="replay" style={{ "--bar": `${bottom}px`, "--panel-width": `${PANEL_WIDTH}px` }}>
      <div inert={reviewing && !beside}>
        <table.page.Page key={`seat ${table.seat.value}`} table={table} />
      </div>
      <Cues table={table} />
      <TimelineBar
        table={table}
        marks={review.progress?.review?.decisions.map(({ at }) => at) ?? []}
        reviewing={reviewing}
        onReview={() => setReviewing(!reviewing)}
      />
      {reviewing && (
        <ReviewPanel
          table={table}
          {...review}
          {...retries}
          onShown={() => beside || setReviewing(false)}
        />
      )}
      <MissingMoves missing={table.timeline.table.missing} />
    </div>
  );
}

function Replay({ table }: { table: ReplayTable }) {
  const [reviewing, setReviewing] = useState(isPanelBeside());
  const review = useReview(table, reviewing);
  const [answers] = useState(() => new Answers());
  const [retrying, setRetrying] = useState<Retrying | null>(null);
  const retry = (seat: number, decision: Decision) =>
    openRetry(table, seat, decision).then(setRetrying, (error) => toast(causeOf(error)));
  useEffect(() => {
    if (!retrying) return;
    // The review opens again where it was left.
    return () =>
      document.querySelector<HTMLElement>(`[data-retry="${retrying.decision.at}"]`)?.focus();
  }, [retrying]);
  if (!retrying)
    return <Watching {...{ table, review, reviewing, setReviewing, answers }} onRetry={retry} />;
  return (
    <Retry
      {...retrying}
      onAnswered={() => answers.show(retrying.table.seat.peek(), retrying.decision.at)}
      onLeave={() => setRetrying(null)}
    />
  );
}

function ReplayLoader({ id }: { id: string }) {
  useTitle("Replay");
  const { value: table, error } = useLoaded(() => open(id));
  if (table) return <Replay table={table} />;
  const status = error instanceof ApiError && error.status;
  if (status === 404) return <NoSuchTable />;
  if (status !== 409) return error ? <Failure error={error} /> : <Loading />;
  return (
    <Notice title="This game is not over yet">
      <p>{(error as ApiError).message}</p>
      <a class="btn large gold" href={tablePath(id)}>
        Go to the table
      </a>
    </Notice>
  );
}

export default function ReplayScreen({ rest }: ScreenProps) {
  return rest ? <ReplayLoader key={rest} id={rest} /> : <NoSuchTable />;
}
