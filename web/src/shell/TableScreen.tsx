/** The way into a table: claim a seat, connect, load the game, and show its page. */

import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Sentence } from "../ui/Log";
import { speed } from "../ui/motion";
import { api } from "./api";
import { Connection } from "./connection";
import { Interruption } from "./Interruption";
import { JoinForm } from "./Invitation";
import { keysOf, tokensFor } from "./keyring";
import { type Frame, LiveTable, nextFrame } from "./LiveTable";
import { useLoaded, useTitle } from "./loading";
import { loadPage } from "./modules";
import { Failure, HomeLink, Loading, Notice, ServerAway } from "./Notice";
import { dropFragment, fragment } from "./router";

export function TableScreen({ id }: { id: string }) {
  const [invite, setInvite] = useState(() =>
    keysOf(id).tokens.length ? null : fragment("invite"),
  );
  useEffect(() => {
    if (!invite) dropFragment();
  }, [invite]);
  if (invite) return <JoinForm id={id} invite={invite} onDone={() => setInvite(null)} />;
  return <WithTokens id={id} />;
}

function WithTokens({ id }: { id: string }) {
  const { value: tokens, error } = useLoaded(() => tokensFor(id));
  if (tokens) return <Connected id={id} tokens={tokens} />;
  return error ? <Failure error={error} /> : <Loading />;
}

function Connected({ id, tokens }: { id: string; tokens: string[] }) {
  const latest = useSignal<Frame | null>(null);
  const [connection] = useState(
    () =>
      new Connection(id, tokens, (state) => {
        latest.value = nextFrame(latest.peek(), state);
      }),
  );
  useEffect(() => () => connection.close(), [connection]);
  const first = useComputed(() => latest.value !== null).value && latest.peek();
  const refusal = connection.refusal.value;
  if (refusal) {
    return (
      <Notice title={refusal.status === 404 ? "No such table" : "No way in"}>
        <p>
          {refusal.status === 404
            ? "The address may be mistyped, or belong to another Spaceport server."
            : refusal.cause}
        </p>
        <HomeLink />
      </Notice>
    );
  }
  if (first) return <WithGame connection={connection} first={first} latest={latest} />;
  return connection.status.value === "away" ? <ServerAway /> : <Loading />;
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
    const [catalogue, games] = await Promise.all([api.catalogue(game), api.games()]);
    const table = new LiveTable(
      await loadPage(game),
      catalogue,
      connection,
      latest.peek() ?? first,
    );
    return { table, title: games.find((each) => each.name === game)?.title ?? "" };
  });
  if (value) return <Playing {...value} connection={connection} latest={latest} />;
  return error ? <Failure error={error} /> : <Loading />;
}

function Playing({
  table,
  title,
  connection,
  latest,
}: Omit<GameProps, "first"> & { table: LiveTable; title: string }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  useTitle(title);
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
  if (fault) return <Failure error={fault} />;
  return (
    <>
      <table.page.Page key={`seat ${table.seat.value}`} table={table} />
      <Interruption table={table} />
      <Announcements table={table} />
      <Reconnecting connection={connection} />
    </>
  );
}

function Announcements({ table }: { table: LiveTable }) {
  return (
    <div class="sr-only" role="log" aria-label="What just happened">
      {table.news.value.map((line, index) => (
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
