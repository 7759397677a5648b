import type { Signal } from "@preact/signals";

export interface HintState {
  open: Signal<boolean>;
  /** The move that is pointed at. */
  due: Signal<string | null>;
}
