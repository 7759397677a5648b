/** Which tip is on show. It stays until it is dismissed, or has had its time and another matters. */

import { batch, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Table } from "../../contract/game";
import type { Tip } from "../../contract/tip";
import { tipsSeen } from "../../ui/tipSettings";

export const READING_MS = 8000;

export class TipQueue {
  readonly shown = signal<Tip | null>(null);
  private readonly hadItsTime = signal(false);
  private timer: number | undefined;

  /** Of several tips that matter, the first in the list is shown. */
  constructor(
    private readonly table: Table,
    private readonly tips: ReadonlySignal<readonly Tip[]>,
  ) {}

  /** The returned function stops it. */
  start(): () => void {
    const stop = effect(() => {
      const [due, shown] = [this.firstDue(), this.shown.peek()];
      const replaceable = this.hadItsTime.value || !shown;
      if (due && due !== shown && replaceable) this.show(due);
    });
    return () => {
      stop();
      clearTimeout(this.timer);
      this.shown.value = null;
    };
  }

  dismiss = (): void => this.show(null);

  private keyOf(tip: Tip): string {
    return `${this.table.game}/${tip.id}`;
  }

  private firstDue(): Tip | undefined {
    const { view, catalogue, seat, offers, newEvents } = this.table;
    if (seat.value === null) return undefined;
    const moment = {
      view: view.value,
      catalogue,
      seat: seat.value,
      offers: offers.value,
      newEvents: newEvents.value,
    };
    const seen = tipsSeen.value;
    return this.tips.value.find((tip) => !seen.includes(this.keyOf(tip)) && tip.matters(moment));
  }

  private show(next: Tip | null): void {
    const before = this.shown.peek();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.hadItsTime.value = true;
    }, READING_MS);
    batch(() => {
      this.shown.value = next;
      this.hadItsTime.value = false;
      if (before) tipsSeen.value = [...new Set(tipsSeen.peek()).add(this.keyOf(before))];
    });
  }
}
