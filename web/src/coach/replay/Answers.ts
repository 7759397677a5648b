/** Which decisions' better lines are on show. Each is hidden at first, so that it can be looked for. */

import { signal } from "@preact/signals";

export class Answers {
  private readonly shown = signal<readonly string[]>([]);

  isShown(seat: number, at: number): boolean {
    return this.shown.value.includes(`${seat} ${at}`);
  }

  show(seat: number, at: number): void {
    this.shown.value = [...this.shown.peek(), `${seat} ${at}`];
  }
}
