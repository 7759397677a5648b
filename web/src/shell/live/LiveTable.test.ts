import { expect, test, vi } from "vitest";
import type { GamePage } from "../../contract/game";
import type { StateMessage, TableSummary } from "../../generated/server";
import { speed } from "../../ui/motion";
import { ownCopyOf } from "../client/tables";
import type { Answer, Request } from "./connection";
import { LiveTable, nextFrame } from "./LiveTable";

speed.value = "instant";

const SUMMARY = {
  game: "toy",
  options: { setup: "intro" },
  seats: ["human", "human", "easy"].map((kind) => ({ kind, name: kind, invited: false })),
} as unknown as TableSummary;

/** Seats 0 and 1 share the screen. Each view says whose it is. */
function state(asked: number, move = "go", more: Partial<StateMessage> = {}): StateMessage {
  const views = [0, 1, null].map((seat) => ({
    seat,
    view: { of: seat },
    moves: seat === asked ? [{ move, label: move }] : [],
    undo: 0,
  }));
  const rest = { seq: 0, deadline: null, real_time: false, can_pause: true, log_from: 0, log: [] };
  const updates = { resume: "" };
  const presence = { chat_from: 0, chat: [], connected: [], spectators: 0, clocks: [] };
  return { type: "state", table: SUMMARY, views, ...rest, ...presence, ...updates, ...more };
}

const PAGE: GamePage = {
  Page: () => null,
  quickChoice: (_view, _seat, offers) =>
    offers[0]?.move === "fund" ? { question: "Which?", lookAt: "my cards", offers } : null,
};

function sit() {
  const send = vi.fn(
    async (request: Request): Promise<Answer> =>
      "move" in request && request.move === "bad"
        ? { ok: false, cause: "No.", rule: null }
        : { ok: true },
  );
  const line = { send, status: { value: "open" } };
  const table = new LiveTable(PAGE, {}, line, nextFrame(null, state(0)));
  table.takeScreen(0);
  return { table, line, show: (next: StateMessage) => table.push(nextFrame(null, next)) };
}

test("between two people the page has only the public view", () => {
  const { table, show } = sit();
  expect(table.view.value).toEqual({ of: 0 });
  show(state(1));
  expect(table.turn.value).toEqual({ kind: "hand-over", seat: 1 });
  expect([table.view.value, table.offers.value]).toEqual([{ of: null }, []]);
  table.takeScreen(1);
  expect(table.view.value).toEqual({ of: 1 });
});

test("a bot's turn needs no hand-over", () => {
  const { table, show } = sit();
  show(state(2));
  expect(table.turn.value).toEqual({ kind: "play", seat: 0 });
});

test("a quick choice hides all cards, and then gives the screen straight back", () => {
  const { table, show } = sit();
  show(state(1, "fund"));
  expect([table.turn.value.kind, table.view.value]).toEqual(["quick-choice", { of: null }]);
  show(state(0));
  expect(table.view.value).toEqual({ of: 0 });
});

test("a gesture's moves are joined, and stop at a refusal", async () => {
  const { table, line } = sit();
  expect(await table.play(["go", "bad", "never"])).toMatchObject({ ok: false });
  expect(line.send.mock.calls.flat()).toMatchObject([
    { move: "go", joined: false },
    { move: "bad", joined: true },
  ]);
});

test("clicking again while the server is away does not queue a second move", async () => {
  const { table, line } = sit();
  line.status.value = "away";
  line.send.mockReturnValue(new Promise(() => {}));
  void table.play("go");
  expect(await table.play("go")).toMatchObject({ ok: false });
  expect(line.send).toHaveBeenCalledOnce();
});

test("an undo cuts the log back", () => {
  const lines = (...texts: string[]) =>
    texts.map((text) => ({ type: "", seat: 0, rule: "", text, data: {} }));
  const before = nextFrame(null, state(0, "go", { log: lines("a", "b", "c") }));
  const after = nextFrame(before, state(0, "go", { log_from: 1, log: lines("d") }));
  expect(after.log).toEqual(lines("a", "d"));
});

test("chat and comings and goings leave the game's view and offers untouched", () => {
  const { table, show } = sit();
  const [view, offers] = [table.view.value, table.offers.value];
  const chat = [{ seat: 1, name: null, text: "Hello", at: 1, id: null, notice: null }];
  show(state(0, "go", { chat, connected: [1] }));
  expect(table.chat.value).toEqual(chat);
  expect(table.view.value).toBe(view);
  expect(table.offers.value).toBe(offers);
});

test("a spectator's rematch keeps bots and options, and opens the other people's seats", () => {
  expect(ownCopyOf(SUMMARY)).toEqual({
    game: "toy",
    options: { setup: "intro" },
    seats: ["human", "open", "easy"],
  });
});

test("moves made without waiting each name the position that the one before made", async () => {
  const { table, line } = sit();
  line.send.mockResolvedValueOnce({ ok: true, seq: 4 }).mockResolvedValueOnce({ ok: true, seq: 5 });
  await Promise.all([table.play("draw"), table.play("return"), table.undo()]);
  expect(line.send.mock.calls.map(([request]) => request)).toMatchObject([
    { move: "draw", seq: 0 },
    { move: "return", seq: 4 },
    { type: "undo", seq: 5 },
  ]);
});

test("only the update that a reconnection brings counts as catching up", () => {
  const table = new LiveTable(
    PAGE,
    {},
    { send: vi.fn(), status: { value: "open" } },
    nextFrame(null, state(0)),
  );
  table.push(nextFrame(table.latest.value, state(0, "go", { seq: 5 }), true));
  expect(table.catchingUp.value).toBe(true);
  table.push(nextFrame(table.latest.value, state(0, "go", { seq: 6 })));
  expect(table.catchingUp.value).toBe(false);
});
