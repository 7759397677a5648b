/** The seat tokens that this browser holds, and the tables that it can go back to. */

import type { SeatTokens, TableSummary } from "../../generated/server";
import { stored } from "../../ui/stored";
import { ApiError, api } from "./api";

const MOST_LISTED = 100;

interface Credentials {
  id: string;
  tokens: string[];
  /** The seats that the tokens were last seen to hold. */
  seats?: number[];
  invite?: string | null;
  /** A token sent in a request that was never answered. The server may have given it a seat. */
  claim?: string;
  /** Taken off the home page. The tokens are kept, so that the table's address still works. */
  hidden?: boolean;
}

const isCredentials = (entry: Partial<Credentials> | null): entry is Credentials =>
  typeof entry?.id === "string" && Array.isArray(entry.tokens);

/** The latest used comes first. */
const savedCredentials = stored("tables", (found) =>
  Array.isArray(found) ? found.filter(isCredentials) : [],
);

/** Lets the host's own browser back into its tables after a change of port or cleared storage. */
export const hostKey = stored("host", (found) => (typeof found === "string" ? found : null));

/** The name that this browser's player last gave. */
export const myName = stored("name", (found) => (typeof found === "string" ? found : ""));

export const credentialsOf = (id: string): Credentials =>
  savedCredentials.value.find((keys) => keys.id === id) ?? { id, tokens: [] };

function update(id: string, change: Partial<Credentials>): void {
  savedCredentials.value = [
    { ...credentialsOf(id), ...change },
    ...savedCredentials.value.filter((keys) => keys.id !== id),
  ];
}

export function saveTokens({ id, tokens, invite }: SeatTokens): void {
  const seats = tokens.flatMap((token, seat) => (token === null ? [] : [seat]));
  update(id, { tokens: tokens.filter((token) => token !== null), seats, invite });
}

/** The same tokens hold the same seats at a table's rematch. */
export function saveRematchTokens({ id, rematch }: TableSummary): void {
  const { tokens, seats } = credentialsOf(id);
  if (!rematch || tokens.length === 0 || savedCredentials.value.some((keys) => keys.id === rematch))
    return;
  update(rematch, { tokens, seats });
}

/**
 * This browser's seats. If none are stored, it made or hosts the table, and has every uninvited
 * person's seat.
 */
export const seatsAt = (table: TableSummary): number[] =>
  credentialsOf(table.id).seats ??
  table.seats.flatMap(({ kind, invited }, seat) => (kind === "human" && !invited ? [seat] : []));

const isAuthError = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 401 || error.status === 403);

/** Asks the server which seat each token holds, and leaves out revoked tokens. */
async function tokensBySeat(id: string, tokens: readonly string[]): Promise<Map<number, string>> {
  const held = new Map<number, string>();
  for (const token of tokens) {
    try {
      const { seat } = await api.state(id, token);
      if (seat !== null) held.set(seat, token);
    } catch (error) {
      if (!isAuthError(error)) throw error;
    }
  }
  return held;
}

function replaceTokens(id: string, held: Map<number, string>): void {
  update(id, { tokens: [...held.values()], seats: [...held.keys()], hidden: held.size === 0 });
}

export async function tokenOf(id: string, seat: number): Promise<string> {
  const token = (await tokensBySeat(id, credentialsOf(id).tokens)).get(seat);
  if (!token) throw new Error("This device no longer holds that seat.");
  return token;
}

/** Adds the seat of a private link to those held. Returns whether the link was still good. */
export async function takeSeat(id: string, token: string): Promise<boolean> {
  // A token with other characters was damaged in the link, and may not be valid in a header.
  if (!/^[\w.-]+$/.test(token)) return false;
  const held = await tokensBySeat(id, [...credentialsOf(id).tokens, token]);
  const good = [...held.values()].includes(token);
  if (good) replaceTokens(id, held);
  return good;
}

function freshToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Recovers the seat of a request whose answer was lost. Returns whether there was one. */
export async function recoverSeat(id: string): Promise<boolean> {
  const { claim } = credentialsOf(id);
  if (!claim || !(await takeSeat(id, claim))) return false;
  update(id, { claim: undefined });
  return true;
}

/** Claims an open seat. Trying again after a lost answer claims no second one. */
export async function join(id: string, invite: string, name: string | null): Promise<void> {
  const token = credentialsOf(id).claim ?? freshToken();
  update(id, { claim: token, invite, hidden: true });
  saveTokens({ ...(await api.join(id, { invite, name, token })), invite });
  update(id, { claim: undefined, hidden: false });
}

let rekeying: Promise<unknown> = Promise.resolve();

/** Revokes every other token of the seat, so that its earlier links stop working. */
export function rekey(id: string, seat: number): Promise<void> {
  const done = tokensBySeat(id, credentialsOf(id).tokens).then(async (held) => {
    const claim = freshToken();
    update(id, { claim });
    await api.rekey(id, held.get(seat) ?? "", claim);
    replaceTokens(id, held.set(seat, claim));
    update(id, { claim: undefined });
  });
  rekeying = done.catch(() => {});
  return done;
}

/** Forgets the tokens that the server has revoked. Returns whether there were any. */
export async function dropRevokedTokens(id: string): Promise<boolean> {
  // During this browser's own rekeying, the socket is refused before the new token arrives.
  await rekeying;
  if (await recoverSeat(id)) return false;
  const { tokens } = credentialsOf(id);
  const held = await tokensBySeat(id, tokens);
  replaceTokens(id, held);
  return held.size < tokens.length;
}

export async function inviteTo(id: string): Promise<string> {
  const { invite, tokens } = credentialsOf(id);
  if (!invite) update(id, { invite: (await api.invite(id, tokens[0])).invite });
  return credentialsOf(id).invite ?? "";
}

export const setHidden = (id: string, hidden: boolean): void => update(id, { hidden });

export async function asHost<T>(ask: (key: string) => Promise<T>): Promise<T | null> {
  if (!hostKey.value) return null;
  try {
    return await ask(hostKey.value);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) throw error;
    // The key changes at each start of the server.
    if (isAuthError(error)) hostKey.value = null;
    return null;
  }
}

/** This browser's tokens for a table that it is opening: none for a spectator. */
export async function tokensFor(id: string): Promise<string[]> {
  await recoverSeat(id);
  if (credentialsOf(id).tokens.length === 0) {
    const reclaimed = await asHost((key) => api.reclaim(id, key));
    if (reclaimed) saveTokens(reclaimed);
  }
  const { tokens } = credentialsOf(id);
  if (tokens.length > 0) setHidden(id, false);
  return tokens;
}

/** The latest played comes first. */
export async function myTables(): Promise<TableSummary[]> {
  const ids = savedCredentials.value.filter((keys) => !keys.hidden).map((keys) => keys.id);
  const [held, hosted] = await Promise.all([
    ids.length ? api.summaries(ids.slice(0, MOST_LISTED)) : [],
    asHost(api.hostTables),
  ]);
  for (const table of held) saveRematchTokens(table);
  const byId = new Map([...held, ...(hosted ?? [])].map((table) => [table.id, table]));
  const shown = [...byId.values()].filter((table) => !credentialsOf(table.id).hidden);
  return shown.sort((a, b) => b.updated - a.updated);
}
