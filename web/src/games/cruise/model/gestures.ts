/** Turns touches into the moves that the engine offers. */

import { computed, signal } from "@preact/signals";
import type { CruiseOffer, CruiseView, PromptKind } from "../generated/views";
import { matchRoutes, verbOf } from "./routes";
import type { CruiseTable } from "./table";

/** Decisions that finish what the move before began, so one undo takes both back. */
const FOLLOW_UPS: readonly PromptKind[] = ["resources", "payment", "flip-token"];
/** Decisions that are asked even with one answer, since a free move may be made first. */
const PAUSES: readonly PromptKind[] = ["main", "action", "fuel", "end-turn", "reset"];
/** Free moves that could change the answer. If one is offered, the player is asked. */
const ANSWER_CHANGING_VERBS = ["play", "boost", "trade"];
const PAYMENT_HELPING_VERBS = ["spend", "cash-in"];
/** Decisions in which a borrowed technology could bring a price within reach. */
const DISCOUNTED: readonly PromptKind[] = ["segments", "advertise", "board"];
/** The technology that has to be borrowed before a ship flies on, if at all. */
const BEFORE_FLYING = "self-piloting-system";

/** Moves to play after a touch's own. Each is played only if it is offered when its turn comes. */
interface QueuedMoves {
  moves: readonly string[];
  /** The offers at the time of the touch. If a card has become playable since, the queue stops. */
  before: readonly CruiseOffer[];
}

interface Progress {
  /** The offers that these touches belong to. The touches are dropped when the offers change. */
  offers: readonly CruiseOffer[];
  touched: readonly string[];
  /** The element beside which a menu asks between moves that share their spots. */
  menuAt: Element | null;
  queued: readonly string[];
}

/** The answer to a question that has only one. */
export function onlyAnswer(kind: PromptKind, offers: readonly CruiseOffer[]) {
  const [answer, other] = offers.filter((offer) => !offer.free);
  if (!answer || other || answer.short || PAUSES.includes(kind)) return undefined;
  const changingVerbs = [
    ...ANSWER_CHANGING_VERBS,
    ...(kind === "payment" ? PAYMENT_HELPING_VERBS : []),
    ...(answer.move === "done" && DISCOUNTED.includes(kind) ? ["rent"] : []),
  ];
  if (offers.some((offer) => changingVerbs.includes(verbOf(offer)))) return undefined;
  // A move that cannot be undone needs its own touch, unless the previous touch already warned of
  // it.
  return answer.final && kind !== "refill-cards" ? undefined : answer;
}

function nextQueuedOffer({ moves, before }: QueuedMoves, offers: readonly CruiseOffer[]) {
  const isNew = ({ move }: CruiseOffer) => !before.some((offer) => offer.move === move);
  if (offers.some((offer) => verbOf(offer) === "play" && isNew(offer))) return undefined;
  const queuedOffer = offers.find(({ move }) => move === moves[0]);
  return queuedOffer &&
    !queuedOffer.short &&
    !(verbOf(queuedOffer) === "act" && isFinal(queuedOffer))
    ? queuedOffer
    : undefined;
}

function mayBorrowFirst({ technologies }: CruiseView, offers: readonly CruiseOffer[]): boolean {
  const area = technologies.find(({ technology }) => technology === BEFORE_FLYING);
  return offers.some(({ move }) => move === `rent ${area?.id}`);
}

/**
 * Free moves are nearly always offered, so they glow only if they play a card or nothing else is
 * offered.
 */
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
  const ahead = computed(() => matchRoutes(table.offers.value, touched.value));
  const fromStart = computed(() => matchRoutes(table.offers.value, []));
  const blockedMatches = computed(() => {
    const moves = Object.entries(table.view.value.blocked).map(([move, why]) => ({ move, why }));
    return matchRoutes(moves, touched.value);
  });

  let queue: QueuedMoves = { moves: [], before: [] };

  function takeQueuedOffer(): CruiseOffer | undefined {
    const queuedOffer = nextQueuedOffer(queue, table.offers.value);
    queue = { ...queue, moves: queuedOffer ? queue.moves.slice(1) : [] };
    return queuedOffer;
  }

  function automaticAnswer(): CruiseOffer | undefined {
    const [view, offers] = [table.view.value, table.offers.value];
    const pauses =
      view.prompt?.kind === "advance" && (table.scripted || mayBorrowFirst(view, offers));
    return view.prompt && !pauses ? onlyAnswer(view.prompt.kind, offers) : undefined;
  }

  async function play(offer: CruiseOffer, queued = current.value?.queued ?? []): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    queue = { moves: queued, before: table.offers.value };
    const asked = table.view.value.prompt?.kind;
    let joined = !offer.free && asked !== undefined && FOLLOW_UPS.includes(asked);
    let next: CruiseOffer | undefined = offer;
    while (next && (await table.play(next.move, { joined })).ok) {
      const { prompt, seat }: CruiseView = table.view.value;
      next = prompt?.seat === seat ? (takeQueuedOffer() ?? automaticAnswer()) : undefined;
      joined = table.undoable.value > 0;
    }
    if (next) queue = { ...queue, moves: [] };
    progress.value = null;
    sending.value = false;
  }

  function follow(spots: readonly string[], element: Element, queued: readonly string[]): void {
    const offers = table.offers.value;
    const { made, next } = matchRoutes(offers, spots);
    const [only, ...others] = new Set([...made, ...[...next.values()].flat()]);
    const [forced, ...alternatives] = next.keys();
    if (only && !only.free && others.length === 0) void play(only, queued);
    else if (forced && !alternatives.length && !made.length)
      follow([...spots, forced], element, queued);
    else progress.value = { offers, touched: spots, menuAt: forced ? null : element, queued };
  }

  /** When the decision returns from a rival, plays a queued move, or a lone ship's next stop. */
  function resume(): void {
    const { prompt, seat, rachel } = table.view.value;
    if (sending.value || table.busy.value || prompt?.seat !== seat) return;
    // Not in a solo game, where it would hide Rachel's recap, nor after an undo, which brings no
    // events.
    const flies = prompt.kind === "advance" && !rachel && table.newEvents.value.length > 0;
    const next = takeQueuedOffer() ?? (flies ? automaticAnswer() : undefined);
    if (next) void play(next);
  }

  function cancel(): void {
    progress.value = null;
  }

  /**
   * Continues the gesture if it can. Otherwise deselects the spot, or starts a new gesture from it.
   */
  function touch(spot: string, element: Element, queued: readonly string[] = []): void {
    if (sending.value) return;
    if (ahead.value.next.has(spot)) follow([...touched.value, spot], element, queued);
    else if (touched.value.includes(spot)) {
      if (touched.value.length === 1) cancel();
    } else if (fromStart.value.next.has(spot)) follow([spot], element, queued);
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
    canTouch: (spot: string) => ahead.value.next.has(spot) || fromStart.value.next.has(spot),
    reasonAt: (spot: string) => blockedMatches.value.next.get(spot)?.[0]?.why,
    /** Why the card just touched cannot be played for its ability. */
    abilityRefusal: () => blockedMatches.value.made.find((each) => verbOf(each) === "play")?.why,
    touch,
    play,
    resume,
    cancel,
  };
}

export type Gestures = ReturnType<typeof createGestures>;
