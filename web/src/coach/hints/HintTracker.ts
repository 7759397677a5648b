/**
 * Keeps a hint for the current position: it follows the hinted plan, and asks again if the player
 * departs from it.
 */

import { computed, effect, signal } from "@preact/signals";
import type { Hint } from "../../generated/hints";
import { causeOf, request } from "../../shell/client/api";
import { tokenOf } from "../../shell/client/credentials";
import type { LiveTable } from "../../shell/live/LiveTable";
import { isServerUnreachable } from "../../shell/status/loading";

/** One gesture may be several moves, so the request waits until they have stopped. */
const DEBOUNCE_MS = 150;
const RETRY_MS = 1500;

interface Plan extends Hint {
  done: number;
  /** The length of the log when it was made. */
  lines: number;
  /** It only says that the server is away, so it is asked for again. */
  unreachable: boolean;
}

export class HintTracker {
  private readonly latest = signal<Plan | null>(null);
  readonly hasDecision = computed(
    () => this.table.offers.value.length > 0 && !this.table.paused.value,
  );

  /** Null while there is none for this position. */
  readonly plan = computed(() => {
    const [plan, { offers, log, busy }] = [this.latest.value, this.table];
    if (!plan || busy.value) return plan;
    const due = plan.steps[plan.done]?.move;
    // A plan of several steps stays valid as the log grows. A single choice does not.
    const outdated = plan.steps.length < 2 && plan.lines !== log.value.length;
    return outdated || (due && !offers.value.some(({ move }) => move === due)) ? null : plan;
  });
  private readonly needsHint = computed(
    () => this.hasDecision.value && !this.table.busy.value && !this.plan.value,
  );

  constructor(private readonly table: LiveTable) {}

  /** Returns how to stop. */
  start(): () => void {
    const stops = [
      this.table.lastMove.subscribe(({ move }) => this.follow(move)),
      effect(() => {
        void [this.latest.value, this.table.lastMove.value];
        const retrying = this.plan.value?.unreachable && this.hasDecision.value;
        if (!this.needsHint.value && !retrying) return;
        const asking = new AbortController();
        const timer = setTimeout(() => this.ask(asking.signal), retrying ? RETRY_MS : DEBOUNCE_MS);
        return () => {
          clearTimeout(timer);
          asking.abort();
        };
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  private follow(move: string | null): void {
    const plan = this.latest.peek();
    const onward = plan?.steps[plan.done]?.move === move && plan.done + 1 < plan.steps.length;
    this.latest.value = onward ? { ...plan, done: plan.done + 1 } : null;
  }

  private async ask(signal: AbortSignal): Promise<void> {
    const { id, seat, log } = this.table;
    const lines = log.peek().length;
    let unreachable = false;
    const hint = await tokenOf(id, seat.peek() ?? 0)
      .then((token) => request<Hint>(`tables/${id}/hint`, {}, token, signal))
      .catch((error): Hint => {
        unreachable = isServerUnreachable(error);
        return { steps: [], reasons: [causeOf(error)], open_ended: false };
      });
    if (!signal.aborted) this.latest.value = { ...hint, done: 0, lines, unreachable };
  }
}
