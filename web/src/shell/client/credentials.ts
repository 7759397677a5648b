/** The seat tokens that this browser holds, and the tables that it can go back to. */

import type { SeatTokens, TableSummary } from "../../generated/server";
import { stored } from "../../ui/stored";
import { ApiError, api, hostKey } from "./api";

const MOST_FINISHED_LISTED = 100;
const IDS_PER_REQUEST = 500;

interface Credentials {
  id: string;
  tokens: string[];
  /** The seats that the tokens were last seen to hold. */
  seats?: number[];
  /** They were seen before the start, so they may have moved up since. */
  early?: boolean;
  invite?: string | null;
  /** The table's `removals` when the invitation was given. The next one ends it. */
  removals?: number;
  /** The time of the latest one-use link to these seats that their player knows of. */
  linkSeen?: number;
  /** The game is known to be over. */
  over?: boolean;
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

/** Unlike an update, this does not count as using the table. */
function amend(id: string, change: Partial<Credentials>): void {
  savedCredentials.value = savedCredentials
    .peek()
    .map((keys) => (keys.id === id ? { ...keys, ...change } : keys));
}

export const noteSeats = (id: string, seats: number[], early: boolean): void =>
  amend(id, { seats, early });

export const noteLinkSeen = (id: string, linkSeen: number): void => amend(id, { linkSeen });

export function saveTokens({ id, tokens, invite }: SeatTokens): void {
  const seats = tokens.flatMap((token, seat) => (token === null ? [] : [seat]));
  update(id, { tokens: tokens.filter((token) => token !== null), seats, invite });
}

/** The same tokens hold the same seats at a table's rematch. */
export function saveRematchTokens({ id, rematch }: TableSummary): void {
  const { tokens, seats, linkSeen } = credentialsOf(id);
  if (!rematch || tokens.length === 0 || savedCredentials.value.some((keys) => keys.id === rematch))
    return;
  update(rematch, { tokens, seats, linkSeen, early: true });
}

/**
 * This browser's seats. If none are stored, it made or hosts the table, and has every uninvited
 * person's seat that was not rekeyed.
 */
export const seatsAt = (table: TableSummary): number[] =>
  credentialsOf(table.id).seats ??
  table.seats.flatMap(({ kind, invited, rekeyed }, seat) =>
    kind === "human" && !invited && !rekeyed ? [seat] : [],
  );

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

/** Trying again after a lost answer claims no second seat. */
async function claimSeat(id: string, invite: string, name: string | null): Promise<void> {
  const token = credentialsOf(id).claim ?? freshToken();
  update(id, { claim: token, hidden: true });
  saveTokens(await api.join(id, { invite, name, token }));
  update(id, { claim: undefined, hidden: false });
}

/** Claims an open seat. The invitation is kept, to be passed on. */
export async function join(table: TableSummary, invite: string, name: string | null) {
  await claimSeat(table.id, invite, name);
  update(table.id, { invite, removals: table.removals });
}

/** Claims the seat of a one-use link, which is then no news to this browser. */
export async function takeLink(id: string, link: string): Promise<void> {
  await claimSeat(id, link, null);
  const [table] = await api.summaries([id]);
  if (table) noteLinkSeen(id, table.seats[seatsAt(table)[0] ?? 0]?.link_used ?? 0);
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

export function holdsInvitation(table: TableSummary): boolean {
  const { invite, removals = 0 } = credentialsOf(table.id);
  return Boolean(invite) && removals === table.removals;
}

export async function inviteTo(table: TableSummary): Promise<string> {
  const { id, removals } = table;
  if (!holdsInvitation(table)) {
    const { invite } = await api.invite(id, credentialsOf(id).tokens[0]);
    update(id, { invite, removals });
  }
  return credentialsOf(id).invite ?? "";
}

export const setHidden = (id: string, hidden: boolean): void => update(id, { hidden });

export async function asHost<T>(ask: (key: string) => Promise<T>): Promise<T | null> {
  if (!hostKey.value) return null;
  try {
    return await ask(hostKey.value);
  } catch (error) {
    if (!(error instanceof ApiError) || ![401, 403, 404].includes(error.status)) throw error;
    return null;
  }
}

async function hostTables(): Promise<TableSummary[]> {
  const tables = await asHost(api.hostTables);
  // The key changes at each start of the server.
  if (!tables) hostKey.value = null;
  return tables ?? [];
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

/** Every game that is unfinished, and the latest of the rest. */
async function heldTables(): Promise<TableSummary[]> {
  const listed = savedCredentials.value.filter((keys) => !keys.hidden);
  const finished = listed.filter((keys) => keys.over).slice(0, MOST_FINISHED_LISTED);
  const ids = [...listed.filter((keys) => !keys.over), ...finished].map((keys) => keys.id);
  const tables: TableSummary[] = [];
  while (ids.length > 0) tables.push(...(await api.summaries(ids.splice(0, IDS_PER_REQUEST))));
  for (const table of tables) {
    const { id, tokens, early, over } = credentialsOf(table.id);
    if (table.over && !over) amend(id, { over: true });
    if (early && !table.waiting) {
      // A table that cannot be opened now must not keep the others off the list.
      const held = await tokensBySeat(id, tokens).catch(() => null);
      if (held) noteSeats(id, [...held.keys()], false);
    }
    saveRematchTokens(table);
  }
  return tables;
}

/** The latest played comes first. */
export async function myTables(): Promise<TableSummary[]> {
  const tables = (await Promise.all([heldTables(), hostTables()])).flat();
  const byId = new Map(tables.map((table) => [table.id, table]));
  const shown = [...byId.values()].filter((table) => !credentialsOf(table.id).hidden);
  return shown.sort((a, b) => b.updated - a.updated);
}
