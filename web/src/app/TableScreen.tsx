/** Opening a table: claim a seat, connect, load the game, and show its page. */

import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { WithCatchUp } from "../coach/catchUp/WithCatchUp";
import { WithHints } from "../coach/hints/Hints";
import { Tips } from "../coach/tips/Tips";
import { loadPage } from "../contract/registry";
import type { GameInfo } from "../generated/server";
import { useTurnAlert } from "../shell/alerts/turnAlert";
import { api } from "../shell/client/api";
import { seatTokens, setHidden, takeSeat, tokensOf } from "../shell/client/credentials";
import { Connection } from "../shell/live/connection";
import { Interruption } from "../shell/live/Interruption";
import { type Frame, LiveTable, nextFrame } from "../shell/live/LiveTable";
import { JoinForm } from "../shell/online/JoinForm";
import { OnlineFrame } from "../shell/online/OnlineFrame";
import { ClaimForm, LinkWarning } from "../shell/online/SeatLinks";
import { WaitingRoom } from "../shell/online/WaitingRoom";
import { useLoaded } from "../shell/status/loading";
import {
  Failure,
  HomeLink,
  Loading,
  NoSuchTable,
  Notice,
  ServerUnreachable,
} from "../shell/status/Notice";
import { Cues } from "../ui/cues";
import { Sentence } from "../ui/Log";
import { MissingMoves } from "../ui/MissingMoves";
import { speed } from "../ui/motion";
import { dropFragment, fragment } from "../ui/router";
import { toast } from "../ui/toast";

export function TableScreen({ id }: { id: string }) {
  const [invite, setInvite] = useState(() => fragment("invite"));
  const [seatLink] = useState(() => fragment("seat"));
  const [claim, setClaim] = useState(() => fragment("claim"));
  useEffect(() => {
    if (!invite && !claim) dropFragment();
  }, [invite, claim]);
  if (claim) return <ClaimForm id={id} link={claim} onDone={() => setClaim(null)} />;
  if (invite) return <JoinForm id={id} invite={invite} onDone={() => setInvite(null)} />;
  return <WithTokens id={id} seatLink={seatLink} />;
}

function WithTokens({ id, seatLink }: { id: string; seatLink: string | null }) {
  const { value: ready, error } = useLoaded(async () => {
    if (seatLink && !(await takeSeat(id, seatLink))) {
      toast("That seat link no longer works. Make a new one on a device that has the seat.");
    }
    const tokens = await seatTokens(id);
    // A game can be looked at while nothing can be stored.
    if (tokens.some(Boolean)) setHidden(id, false).catch(() => {});
    return tokens;
  });
  // A change of tokens needs a new socket.
  const held = useComputed(() => tokensOf(id).join()).value;
  if (ready) return <Connected key={held} id={id} tokens={held ? held.split(",") : []} />;
  return error ? <Failure error={error} /> : <Loading />;
}

/** Forgets the revoked token, after which the table opens for a spectator. */
function SeatEnded({ id }: { id: string }) {
  const { error } = useLoaded(async () => {
    await seatTokens(id);
    toast("This device no longer has that seat. You can still watch.");
  });
  return error ? <Failure error={error} /> : <Loading />;
}

function Connected({ id, tokens }: { id: string; tokens: string[] }) {
  const latest = useSignal<Frame | null>(null);
  const [connection] = useState(
    () =>
      new Connection(id, tokens, (state, resumed) => {
        latest.value = nextFrame(latest.peek(), state, resumed);
      }),
  );
  useEffect(() => () => connection.close(), [connection]);
  const first = useComputed(() => latest.value !== null).value && latest.peek();
  // The waiting room may change the box, and with it the catalogue.
  const box = useComputed(() => `${latest.value?.state.table.options.box ?? ""}`).value;
  const refusal = connection.refusal.value;
  if (refusal?.status === 404) return <NoSuchTable />;
  if (refusal?.status === 403 && tokens.length > 0) return <SeatEnded id={id} />;
  if (refusal) {
    return (
      <Notice title="No way in">
        <p>{refusal.cause}</p>
        <HomeLink />
      </Notice>
    );
  }
  if (first) return <WithGame key={box} connection={connection} first={first} latest={latest} />;
  return connection.status.value === "away" ? <ServerUnreachable /> : <Loading />;
}

interface GameProps {
  connection: Connection;
  first: Frame;
  latest: ReadonlySignal<Frame | null>;
}

function WithGame({ connection, first, latest }: GameProps) {
  const { game } = first.state.table;
  const { value, error } = useLoaded(async () => {
    // The page's code comes second: a browser may never retry an import that has failed.
    const [catalogue, games] = await Promise.all([api.catalogueAt(first.state.table), api.games()]);
    const table = new LiveTable(
      await loadPage(game),
      catalogue,
      connection,
      latest.peek() ?? first,
    );
    return { table, game: games.find((each) => each.name === game) as GameInfo };
  });
  if (value) return <RunningTable {...value} connection={connection} latest={latest} />;
  return error ? <Failure error={error} /> : <Loading />;
}

function RunningTable({
  table,
  game,
  connection,
  latest,
}: Omit<GameProps, "first"> & { table: LiveTable; game: GameInfo }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  useTurnAlert(table, game.title);
  useEffect(() => {
    const unsubscribe = latest.subscribe((frame) => frame && table.push(frame));
    return () => {
      unsubscribe();
      table.stop();
    };
  }, [table, latest]);
  useSignalEffect(() => {
    // The server paces the bots, so it has to know this screen's speed.
    const chosen = speed.value;
    const { over, speed: paced } = latest.peek()?.state.table ?? table.summary.peek();
    if (chosen === paced || over || table.held.peek().length === 0) return;
    void connection.send({ type: "settings", speed: chosen });
  });
  const { waiting } = table.summary.value;
  if (fault) return <Failure error={fault} />;
  return (
    <>
      {waiting ? (
        <WaitingRoom table={table} game={game} />
      ) : (
        <WithCatchUp table={table}>
          <OnlineFrame table={table}>
            <WithHints key={`seat ${table.seat.value}`} table={table}>
              <table.page.Page table={table} />
              <Tips table={table} />
            </WithHints>
            <Cues table={table} />
            <Interruption table={table} />
            <Announcements table={table} />
            <MissingMoves missing={table.summary.value.missing} />
          </OnlineFrame>
        </WithCatchUp>
      )}
      <LinkWarning table={table} />
      <Reconnecting connection={connection} />
    </>
  );
}

function Announcements({ table }: { table: LiveTable }) {
  return (
    <div class="sr-only" role="log" aria-label="What just happened">
      {table.newEvents.value.map((line, index) => (
        <p key={table.log.peek().length + index}>
          <Sentence table={table} text={line.text} />
        </p>
      ))}
    </div>
  );
}

function Reconnecting({ connection }: { connection: Connection }) {
  if (connection.status.value !== "away") return null;
  return (
    <p class="reconnecting" role="alert">
      <strong>The server is away.</strong> Your game is saved, and goes on when it is back.
    </p>
  );
}
