/** Shows a table's updates one at a time, so that a rival's turn can be followed. */

/** With more updates waiting than this, each is shown for less time. */
const UNHURRIED_BACKLOG = 4;

export interface FrameDisplay<Frame> {
  /** Returns how many milliseconds the frame should stay. */
  show(frame: Frame): number;
  /** Whether to skip to the latest frame, as when the player has already acted. */
  shouldSkip(): boolean;
}

export class Playback<Frame> {
  private readonly waiting: { frame: Frame; shown: (() => void)[] }[] = [];
  private dwellUntil = 0;
  private heldUntil = 0;
  private timer: number | undefined;

  constructor(private readonly display: FrameDisplay<Frame>) {}

  push(frame: Frame): void {
    this.waiting.push({ frame, shown: [] });
    this.advance();
  }

  /** Delays the next frame, even when skipping. The returned function ends the delay early. */
  hold(ms: number): () => void {
    this.heldUntil = Math.max(this.heldUntil, performance.now() + ms);
    return () => {
      this.heldUntil = 0;
      this.advance();
    };
  }

  /** Resolves when every frame pushed so far has been shown. */
  async caughtUp(): Promise<void> {
    const last = this.waiting.at(-1);
    if (last) await new Promise<void>((resolve) => last.shown.push(resolve));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(): void {
    this.stop();
    if (this.waiting.length === 0) return;
    const skipping = this.display.shouldSkip();
    const wait = Math.max(this.heldUntil, skipping ? 0 : this.dwellUntil) - performance.now();
    if (wait <= 0) this.showNext(skipping ? this.waiting.length : 1);
    this.timer = window.setTimeout(() => this.advance(), Math.max(0, wait));
  }

  private showNext(count: number): void {
    const passed = this.waiting.splice(0, count);
    const last = passed.at(-1);
    if (!last) return;
    const speedUp = Math.max(1, this.waiting.length / UNHURRIED_BACKLOG);
    this.dwellUntil = this.display.show(last.frame) / speedUp + performance.now();
    for (const resolve of passed.flatMap((each) => each.shown)) resolve();
  }
}
