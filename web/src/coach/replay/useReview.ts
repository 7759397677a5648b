/** Asks for the review of the seat on show, and keeps asking while the server works on it. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewProgress } from "../../generated/review";
import { request } from "../../shell/client/api";
import type { ReplayTable } from "./ReplayTable";

const ASK_EVERY_MS = 700;

export interface ReviewState {
  progress?: ReviewProgress;
  error?: unknown;
  retry(): void;
}

/** Once the panel has been `opened`, polling goes on even if it is closed again. */
export function useReview(table: ReplayTable, opened: boolean): ReviewState {
  const begun = useRef(false);
  begun.current ||= opened;
  const wanted = begun.current;
  const seat = table.seat.value;
  const [tries, setTries] = useState(0);
  const [latest, setLatest] = useState<Omit<ReviewState, "retry"> & { seat?: number | null }>({});
  useEffect(() => {
    if (!wanted) return;
    const asking = new AbortController();
    const { signal } = asking;
    async function ask() {
      try {
        const path = `tables/${table.id}/review`;
        const progress = await request<ReviewProgress>(path, { seat }, undefined, signal);
        setLatest({ seat, progress });
        if (!progress.finished) setTimeout(() => signal.aborted || ask(), ASK_EVERY_MS);
      } catch (error) {
        if (!signal.aborted) setLatest({ seat, error });
      }
    }
    void ask();
    return () => asking.abort();
  }, [table, seat, wanted, tries]);
  return { ...(latest.seat === seat && latest), retry: () => setTries(tries + 1) };
}
