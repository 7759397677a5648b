/** A table's socket. It reconnects by itself, and neither loses nor repeats a request. */

import { signal } from "@preact/signals";
import type { Outcome } from "../../contract/game";
import type {
  ClientMessage,
  Hello,
  RefusedMessage,
  ServerMessage,
  StateMessage,
} from "../../generated/server";
import { looking } from "./looking";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;
/** If a request gets no answer for this long, the socket is replaced. */
const ANSWER_TIMEOUT_MS = 15_000;
/** A browser would wait for minutes, and open no other socket to that server meanwhile. */
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** Browsers hide the server's pings, so the page sends its own to detect a lost connection. */
const PING_AFTER_MS = 20_000;
/** A page hidden for this long may have been suspended, and lost its connection unnoticed. */
const RECONNECT_AFTER_HIDDEN_MS = 20_000;
/** Refusals that are worth retrying: too many sockets, or an unavailable database. */
const TEMPORARY_STATUSES = [429, 503];

export type Request = Exclude<ClientMessage, Hello>;

/** `seq` is the table's once the request was stored. */
export type Answer = Outcome & { seq?: number };

interface Unanswered {
  text: string;
  settle(answer: Answer): void;
}

/** Not `crypto.randomUUID`, which pages on plain HTTP lack. */
const freshId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Alters `value` by the `changes` of a message, unless they replace it. */
function changed<T>(value: T, changes: unknown): T {
  if (Array.isArray(changes)) return changes[0];
  const entries = value as Record<string, unknown>;
  for (const [key, inner] of Object.entries(changes as object)) {
    entries[key] = changed(entries[key], inner);
  }
  return value;
}

export class Connection {
  readonly status = signal<"connecting" | "open" | "away">("connecting");
  /** Why the server has refused this socket for good. */
  readonly refusal = signal<RefusedMessage | null>(null);

  private readonly unanswered = new Map<string, Unanswered>();
  private socket: WebSocket | null = null;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;
  private watchdog: number | undefined;
  private hiddenAt = 0;
  private resuming = false;
  private last: StateMessage | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly tableId: string,
    private readonly tokens: string[],
    /** `resumed` marks a socket's first state, which brings all that was missed. */
    private readonly onState: (state: StateMessage, resumed: boolean) => void,
  ) {
    const { signal } = this.listening;
    addEventListener("online", () => this.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => this.onVisibilityChange(), { signal });
    signal.addEventListener(
      "abort",
      looking.subscribe((now) => this.tellLooking(now)),
    );
    this.connect();
  }

  /** Resolves with the server's answer, however many reconnections that takes. */
  send(request: Request): Promise<Answer> {
    const id = freshId();
    const text = JSON.stringify({ ...request, id });
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(text);
    return new Promise((settle) => {
      this.unanswered.set(id, { text, settle });
      if (this.unanswered.size === 1 && open) this.resetWatchdog();
    });
  }

  close(): void {
    this.listening.abort();
    this.closeSocket();
  }

  private onVisibilityChange(): void {
    if (document.hidden) this.hiddenAt = Date.now();
    else if (Date.now() - this.hiddenAt > RECONNECT_AFTER_HIDDEN_MS) this.reconnect();
  }

  /** Never sent again, since the next hello says it afresh. */
  private tellLooking(now: boolean): void {
    const message: Request = { type: "looking", looking: now };
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private resetWatchdog(): void {
    clearTimeout(this.watchdog);
    if (this.unanswered.size === 0) {
      this.watchdog = window.setTimeout(() => this.send({ type: "ping" }), PING_AFTER_MS);
      return;
    }
    this.watchdog = window.setTimeout(() => this.giveUp(), ANSWER_TIMEOUT_MS);
  }

  private giveUp(): void {
    this.status.value = "away";
    this.reconnect();
  }

  private reconnect(): void {
    this.closeSocket();
    this.connect();
  }

  private closeSocket(): void {
    clearTimeout(this.retry);
    clearTimeout(this.watchdog);
    const socket = this.socket;
    this.socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  private connect(): void {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/tables/${this.tableId}/socket`);
    this.socket = socket;
    this.resuming = true;
    this.watchdog = window.setTimeout(() => this.giveUp(), HANDSHAKE_TIMEOUT_MS);
    socket.onopen = () => {
      const resume = this.last?.resume;
      const hello: Hello = { type: "hello", tokens: this.tokens, resume, changes: true };
      socket.send(JSON.stringify({ ...hello, looking: looking.peek() }));
      this.resetWatchdog();
      // The server plays an id only once, so it does no harm if these had arrived after all.
      for (const { text } of this.unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => {
      this.receive(JSON.parse(event.data));
      if (this.socket === socket) this.resetWatchdog();
    };
    socket.onclose = () => {
      clearTimeout(this.watchdog);
      this.status.value = "away";
      this.retry = window.setTimeout(() => this.connect(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
    };
  }

  private receive(message: ServerMessage): void {
    if (message.type === "state") {
      this.retryMs = FIRST_RETRY_MS;
      this.status.value = "open";
      this.last = message;
      this.onState(message, this.resuming);
      this.resuming = false;
    } else if (message.type === "changes") {
      // A copy, since a page may tell two equal decisions apart by identity.
      this.receive(changed(structuredClone(this.last as StateMessage), message.changes));
      if (message.done) this.receive(message.done);
    } else if (message.id !== null) {
      const outcome: Answer =
        message.type === "done"
          ? { ok: true, seq: message.seq }
          : { ok: false, cause: message.cause, rule: message.rule };
      this.unanswered.get(message.id)?.settle(outcome);
      this.unanswered.delete(message.id);
    } else if (message.type === "refused" && !TEMPORARY_STATUSES.includes(message.status)) {
      this.refusal.value = message;
      this.close();
    }
  }
}
