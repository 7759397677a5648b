/** Turns touches into the moves that the engine offers. */

import { computed, signal } from "@preact/signals";
import type { CruiseOffer, PromptKind } from "../../generated/cruise";
import type { CruiseTable } from "../context";
import { outlook, verbOf } from "./routes";

/** Decisions that finish what the move before began, so one undo takes both back. */
const FOLLOW_UPS: readonly PromptKind[] = ["resources", "payment", "flip-token"];
/** Decisions that are worth a stop even with one answer: the moment for a free move. */
const PAUSES: readonly PromptKind[] = ["main", "action", "advance", "fuel", "end-turn", "reset"];
/** Free moves that could change the answer, which is therefore not the only one. */
const SECOND_THOUGHTS = ["play", "boost", "trade"];
const OTHER_MEANS = ["spend", "cash-in"];
/** Decisions in which a borrowed technology could bring a price within reach. */
const DISCOUNTED: readonly PromptKind[] = ["segments", "advertise", "board"];

interface Progress {
  /** The offers that these touches belong to; new offers forget them. */
  offers: readonly CruiseOffer[];
  touched: readonly string[];
  /** The element beside which a menu asks between moves that share their spots. */
  menuAt: Element | null;
}

/** The answer to a question that has only one. */
export function onlyAnswer(kind: PromptKind, offers: readonly CruiseOffer[]) {
  const [answer, other] = offers.filter((offer) => !offer.free);
  if (!answer || other || answer.short || PAUSES.includes(kind)) return undefined;
  const doubts = [
    ...SECOND_THOUGHTS,
    ...(kind === "payment" ? OTHER_MEANS : []),
    ...(answer.move === "done" && DISCOUNTED.includes(kind) ? ["rent"] : []),
  ];
  if (offers.some((offer) => doubts.includes(verbOf(offer)))) return undefined;
  // What cannot be undone needs a touch of its own, unless the touch before carried the warning.
  return answer.final && kind !== "refill-cards" ? undefined : answer;
}

/** Free moves are nearly always there, so they glow only when timely or when nothing else is. */
export function glows(offer: CruiseOffer, all: readonly CruiseOffer[]): boolean {
  if (!offer.free || verbOf(offer) === "play") return true;
  return verbOf(offer) !== "reset" && all.every(({ free }) => free);
}

export function isFinal(offer: CruiseOffer): boolean {
  return offer.final === true || /^(act|extra) refill-agendas$/.test(offer.move);
}

export function createGestures(table: CruiseTable) {
  const progress = signal<Progress | null>(null);
  const sending = signal(false);
  const current = computed(() =>
    progress.value?.offers === table.offers.value ? progress.value : null,
  );
  const touched = computed(() => current.value?.touched ?? []);
  const ahead = computed(() => outlook(table.offers.value, touched.value));
  const afresh = computed(() => outlook(table.offers.value, []));
  const barred = computed(() => {
    const moves = Object.entries(table.view.value.blocked).map(([move, why]) => ({ move, why }));
    return outlook(moves, touched.value);
  });

  /** `wish` answers the question that the move leads to, if it is offered then. */
  async function play(offer: CruiseOffer, wish?: string): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    const asked = table.view.value.prompt?.kind;
    let joined = !offer.free && asked !== undefined && FOLLOW_UPS.includes(asked);
    let next: CruiseOffer | undefined = offer;
    while (next && (await table.play(next.move, { joined })).ok) {
      const { prompt, seat }: CruiseTable["view"]["value"] = table.view.value;
      const offers = table.offers.value;
      const wished: CruiseOffer | undefined = offers.find(
        ({ move }) => move === wish && next === offer,
      );
      next = wished ?? (prompt?.seat === seat ? onlyAnswer(prompt.kind, offers) : undefined);
      joined = true;
    }
    progress.value = null;
    sending.value = false;
  }

  function follow(spots: readonly string[], element: Element): void {
    const offers = table.offers.value;
    const { made, next } = outlook(offers, spots);
    const [only, ...others] = new Set([...made, ...[...next.values()].flat()]);
    const [forced, ...alternatives] = next.keys();
    if (only && !only.free && others.length === 0) void play(only);
    else if (forced && !alternatives.length && !made.length) follow([...spots, forced], element);
    else progress.value = { offers, touched: spots, menuAt: forced ? null : element };
  }

  function cancel(): void {
    progress.value = null;
  }

  /** Continues the gesture if it can, else lets go of the spot or starts again from it. */
  function touch(spot: string, element: Element): void {
    if (sending.value) return;
    if (ahead.value.next.has(spot)) follow([...touched.value, spot], element);
    else if (touched.value.includes(spot)) {
      if (touched.value.length === 1) cancel();
    } else if (afresh.value.next.has(spot)) follow([spot], element);
  }

  return {
    touched,
    ahead,
    sending,
    /** Whether a gesture has begun and waits for another touch. */
    underWay: computed(() => current.value?.menuAt === null),
    menuAt: computed(() => current.value?.menuAt ?? null),
    /** The moves that touching the spot now would lead to. */
    offersAt: (spot: string) => ahead.value.next.get(spot) ?? [],
    canTouch: (spot: string) => ahead.value.next.has(spot) || afresh.value.next.has(spot),
    reasonAt: (spot: string) => barred.value.next.get(spot)?.[0]?.why,
    /** Why the card just touched cannot be played for its ability. */
    abilityBarred: () => barred.value.made.find((each) => verbOf(each) === "play")?.why,
    touch,
    play,
    cancel,
  };
}

export type Gestures = ReturnType<typeof createGestures>;
