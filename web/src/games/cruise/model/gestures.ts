/** Turns touches into the moves that the engine offers. */

import { computed, signal } from "@preact/signals";
import type { CruiseOffer, CruiseView, PromptKind } from "../generated/views";
import { outlook, verbOf } from "./routes";
import type { CruiseTable } from "./table";

/** Decisions that finish what the move before began, so one undo takes both back. */
const FOLLOW_UPS: readonly PromptKind[] = ["resources", "payment", "flip-token"];
/** Decisions that are worth a stop even with one answer: the moment for a free move. */
const PAUSES: readonly PromptKind[] = ["main", "action", "fuel", "end-turn", "reset"];
/** Free moves that could change the answer, which is therefore not the only one. */
const SECOND_THOUGHTS = ["play", "boost", "trade"];
const OTHER_MEANS = ["spend", "cash-in"];
/** Decisions in which a borrowed technology could bring a price within reach. */
const DISCOUNTED: readonly PromptKind[] = ["segments", "advertise", "board"];
/** The technology that has to be borrowed before a ship flies on, if at all. */
const BEFORE_FLYING = "self-piloting-system";

/** Moves that a touch asks for beyond its own. Each is made only if it is offered when its time comes. */
interface Wishes {
  moves: readonly string[];
  /** What was on offer at the touch. A card that has become playable since is a reason to stop. */
  before: readonly CruiseOffer[];
}

interface Progress {
  /** The offers that these touches belong to; new offers forget them. */
  offers: readonly CruiseOffer[];
  touched: readonly string[];
  /** The element beside which a menu asks between moves that share their spots. */
  menuAt: Element | null;
  wishes: readonly string[];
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

function wishedFor({ moves, before }: Wishes, offers: readonly CruiseOffer[]) {
  const isNew = ({ move }: CruiseOffer) => !before.some((offer) => offer.move === move);
  if (offers.some((offer) => verbOf(offer) === "play" && isNew(offer))) return undefined;
  const wished = offers.find(({ move }) => move === moves[0]);
  return wished && !wished.short && !(verbOf(wished) === "act" && isFinal(wished))
    ? wished
    : undefined;
}

function mayBorrowFirst({ technologies }: CruiseView, offers: readonly CruiseOffer[]): boolean {
  const area = technologies.find(({ technology }) => technology === BEFORE_FLYING);
  return offers.some(({ move }) => move === `rent ${area?.id}`);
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

  let waiting: Wishes = { moves: [], before: [] };

  function grantWish(): CruiseOffer | undefined {
    const wished = wishedFor(waiting, table.offers.value);
    waiting = { ...waiting, moves: wished ? waiting.moves.slice(1) : [] };
    return wished;
  }

  function unasked(): CruiseOffer | undefined {
    const [view, offers] = [table.view.value, table.offers.value];
    const pauses =
      view.prompt?.kind === "advance" && (table.scripted || mayBorrowFirst(view, offers));
    return view.prompt && !pauses ? onlyAnswer(view.prompt.kind, offers) : undefined;
  }

  async function play(offer: CruiseOffer, wishes = current.value?.wishes ?? []): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    waiting = { moves: wishes, before: table.offers.value };
    const asked = table.view.value.prompt?.kind;
    let joined = !offer.free && asked !== undefined && FOLLOW_UPS.includes(asked);
    let next: CruiseOffer | undefined = offer;
    while (next && (await table.play(next.move, { joined })).ok) {
      const { prompt, seat }: CruiseView = table.view.value;
      next = prompt?.seat === seat ? (grantWish() ?? unasked()) : undefined;
      joined = table.undoable.value > 0;
    }
    if (next) waiting = { ...waiting, moves: [] };
    progress.value = null;
    sending.value = false;
  }

  function follow(spots: readonly string[], element: Element, wishes: readonly string[]): void {
    const offers = table.offers.value;
    const { made, next } = outlook(offers, spots);
    const [only, ...others] = new Set([...made, ...[...next.values()].flat()]);
    const [forced, ...alternatives] = next.keys();
    if (only && !only.free && others.length === 0) void play(only, wishes);
    else if (forced && !alternatives.length && !made.length)
      follow([...spots, forced], element, wishes);
    else progress.value = { offers, touched: spots, menuAt: forced ? null : element, wishes };
  }

  /** When the decision comes back from a rival: a wish that waited, or a lone ship's next stop. */
  function resume(): void {
    const { prompt, seat, rachel } = table.view.value;
    if (sending.value || table.busy.value || prompt?.seat !== seat) return;
    // Rachel's turn is on show until the next move, and after an undo there is no news.
    const flies = prompt.kind === "advance" && !rachel && table.news.value.length > 0;
    const next = grantWish() ?? (flies ? unasked() : undefined);
    if (next) void play(next);
  }

  function cancel(): void {
    progress.value = null;
  }

  /** Continues the gesture if it can, else lets go of the spot or starts again from it. */
  function touch(spot: string, element: Element, wishes: readonly string[] = []): void {
    if (sending.value) return;
    if (ahead.value.next.has(spot)) follow([...touched.value, spot], element, wishes);
    else if (touched.value.includes(spot)) {
      if (touched.value.length === 1) cancel();
    } else if (afresh.value.next.has(spot)) follow([spot], element, wishes);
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
    resume,
    cancel,
  };
}

export type Gestures = ReturnType<typeof createGestures>;
