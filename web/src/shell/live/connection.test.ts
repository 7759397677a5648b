import { beforeEach, expect, test, vi } from "vitest";
import type { StateMessage } from "../../generated/server";
import { Connection } from "./connection";

let sockets: FakeSocket[];

class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  readyState = 0;
  sent: { type: string; id?: string; move?: string }[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;

  constructor() {
    sockets.push(this);
  }

  open() {
    this.readyState = 1;
    this.onopen?.();
  }

  close() {
    this.readyState = 3;
    this.onclose?.();
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

let connection: Connection;
const socket = () => sockets.at(-1) as FakeSocket;
const play = (move: string) => connection.send({ type: "move", seat: 0, move });

function reconnect() {
  vi.runOnlyPendingTimers();
  socket().open();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  sockets = [];
  connection = new Connection("table", ["secret"], () => {});
  socket().open();
});

test("an unanswered move is sent again under the same id, and an answered one is not", async () => {
  const outcomes = Promise.all([play("first"), play("second")]);
  const [hello, first, second] = socket().sent;
  socket().say({ type: "done", id: first?.id, seq: 1 });
  socket().close();
  reconnect();
  expect(socket().sent).toEqual([hello, second]);
  socket().say({ type: "refused", id: second?.id, cause: "No.", rule: "GC-1.1" });
  expect(await outcomes).toEqual([
    { ok: true, seq: 1 },
    { ok: false, cause: "No.", rule: "GC-1.1" },
  ]);
});

test("a move made while the server is away goes out after the greeting", () => {
  socket().close();
  void play("late");
  expect(connection.status.value).toBe("away");
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "hello", tokens: ["secret"] }, { move: "late" }]);
});

test("a refused greeting is final", () => {
  socket().say({ type: "refused", id: null, status: 404, cause: "No such table." });
  vi.runAllTimers();
  expect(sockets).toHaveLength(1);
  expect(connection.refusal.value?.status).toBe(404);
});

test("leaving the table stops the retries", () => {
  socket().close();
  connection.close();
  vi.runAllTimers();
  expect(sockets).toHaveLength(1);
});

test("a socket that has died without closing is replaced, and the move sent again", () => {
  void play("lost");
  const dead = socket();
  reconnect();
  expect(socket()).not.toBe(dead);
  expect(socket().sent).toEqual(dead.sent);
});

test("a greeting refused because the database is away is tried again", () => {
  socket().say({ type: "refused", id: null, status: 503, cause: "The database is away." });
  socket().close();
  reconnect();
  expect([sockets.length, connection.refusal.value]).toEqual([2, null]);
});

test("a quiet socket is asked for a sign of life, and replaced only if it gives none", () => {
  const first = socket();
  vi.runOnlyPendingTimers();
  expect(first.sent.at(-1)?.type).toBe("ping");
  first.say({ type: "done", id: first.sent.at(-1)?.id, seq: 0 });
  vi.runOnlyPendingTimers();
  expect(socket()).toBe(first);
  vi.runOnlyPendingTimers();
  expect(socket()).not.toBe(first);
  expect(connection.status.value).toBe("away");
});

test("a handshake that gets no answer is given up, and its socket closed", () => {
  socket().close();
  vi.runOnlyPendingTimers();
  const silent = socket();
  vi.advanceTimersByTime(10_000);
  expect([silent.readyState, sockets.length]).toEqual([3, 3]);
});

test("a state is made whole from the last one, and a reconnection says how far it had come", async () => {
  const states: StateMessage[] = [];
  connection = new Connection("table", [], (state) => states.push(state));
  socket().open();
  const view = { board: ["A"], players: [1, 2] };
  socket().say({ type: "state", views: [{ seat: null, view }], resume: "first" });
  const answer = play("move");
  socket().say({
    type: "changes",
    changes: { views: { 0: { view: { players: { 1: [null] } } } }, resume: ["second"] },
    done: { type: "done", id: socket().sent.at(-1)?.id, seq: 1 },
  });
  expect(states.map(({ views }) => views[0]?.view)).toEqual([
    view,
    { ...view, players: [1, null] },
  ]);
  expect(states[1]?.views[0]?.view.board).not.toBe(states[0]?.views[0]?.view.board);
  expect(await answer).toEqual({ ok: true, seq: 1 });
  socket().close();
  vi.advanceTimersByTime(200);
  socket().open();
  expect(socket().sent).toMatchObject([{ type: "hello", resume: "second" }]);
});
