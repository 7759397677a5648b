/** Whole-screen messages. */

import type { ComponentChildren } from "preact";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { ApiError, causeOf } from "../client/api";
import { isServerUnreachable, useTitle } from "./loading";

interface Props {
  title: string;
  game?: string;
  children?: ComponentChildren;
}

export function Notice({ title, game, children }: Props) {
  useTitle(title);
  return (
    <main class="notice sunset">
      <Logo game={game} />
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export function HomeLink() {
  return (
    <a class="btn large gold" href="/">
      <Icon name="home" />
      Home
    </a>
  );
}

export function Loading() {
  return (
    <main class="notice loading" aria-busy="true">
      <Logo />
      <h1>Loading…</h1>
    </main>
  );
}

export function NoSuchPage() {
  return (
    <Notice title="No such page">
      <p>Nothing is docked at this address.</p>
      <HomeLink />
    </Notice>
  );
}

export function NoSuchTable() {
  return (
    <Notice title="No such table">
      <p>It may have been cancelled or deleted, or the address may be mistyped.</p>
      <HomeLink />
    </Notice>
  );
}

export function ServerUnreachable() {
  return (
    <Notice title="The server is away">
      <p>Your games are saved. Start Spaceport again, and this page will carry on by itself.</p>
    </Notice>
  );
}

export function Failure({ error }: { error: unknown }) {
  if (isServerUnreachable(error)) return <ServerUnreachable />;
  if (error instanceof ApiError && error.status === 403) {
    return (
      <Notice title="Not open to you">
        <p>{causeOf(error)}</p>
        <HomeLink />
      </Notice>
    );
  }
  return (
    <Notice title="Something went wrong">
      <p>{causeOf(error)}</p>
      <p>Every move so far is saved.</p>
      <div class="ui-actions">
        <button type="button" class="btn large" onClick={() => location.reload()}>
          <Icon name="again" />
          Reload
        </button>
        <HomeLink />
      </div>
    </Notice>
  );
}
