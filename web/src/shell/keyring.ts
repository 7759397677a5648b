/** The seats that this browser holds, and the tables that it can go back to. */

import type { SeatTokens, TableSummary } from "../generated/server";
import { stored } from "../ui/stored";
import { ApiError, api } from "./api";

const MOST_LISTED = 100;

interface Keys {
  id: string;
  tokens: string[];
  invite?: string | null;
  /** Taken off the home page. The tokens are kept, so that the table's address still works. */
  hidden?: boolean;
}

const isKeys = (entry: Partial<Keys> | null): entry is Keys =>
  typeof entry?.id === "string" && Array.isArray(entry.tokens);

/** The latest used comes first. */
const keyring = stored("tables", (found) => (Array.isArray(found) ? found.filter(isKeys) : []));

/** Lets the host's own browser back into its tables after a change of port or cleared storage. */
export const hostKey = stored("host", (found) => (typeof found === "string" ? found : null));

export const keysOf = (id: string): Keys =>
  keyring.value.find((keys) => keys.id === id) ?? { id, tokens: [] };

function update(id: string, change: Partial<Keys>): void {
  keyring.value = [{ ...keysOf(id), ...change }, ...keyring.value.filter((keys) => keys.id !== id)];
}

export function keep({ id, tokens, invite }: SeatTokens): void {
  update(id, { tokens: tokens.filter((token) => token !== null), invite });
}

export const setHidden = (id: string, hidden: boolean): void => update(id, { hidden });

async function asHost<T>(ask: (key: string) => Promise<T>): Promise<T | null> {
  if (!hostKey.value) return null;
  try {
    return await ask(hostKey.value);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status === 0 || error.status >= 500) throw error;
    // The key changes at each start of the server.
    if (error.status === 401 || error.status === 403) hostKey.value = null;
    return null;
  }
}

/** This browser's tokens for a table that it is opening: none for a spectator. */
export async function tokensFor(id: string): Promise<string[]> {
  if (keysOf(id).tokens.length === 0) {
    const reclaimed = await asHost((key) => api.reclaim(id, key));
    if (reclaimed) keep(reclaimed);
  }
  const { tokens } = keysOf(id);
  if (tokens.length > 0) setHidden(id, false);
  return tokens;
}

/** The latest played comes first. */
export async function myTables(): Promise<TableSummary[]> {
  const ids = keyring.value.filter((keys) => !keys.hidden).map((keys) => keys.id);
  const [held, hosted] = await Promise.all([
    ids.length ? api.summaries(ids.slice(0, MOST_LISTED)) : [],
    asHost(api.hostTables),
  ]);
  const byId = new Map([...held, ...(hosted ?? [])].map((table) => [table.id, table]));
  const shown = [...byId.values()].filter((table) => !keysOf(table.id).hidden);
  return shown.sort((a, b) => b.updated - a.updated);
}
