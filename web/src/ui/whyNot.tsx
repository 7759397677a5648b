/** Answers a touch on something that cannot be used now: what is missing, and the rule. */

import { type ComponentChildren, render } from "preact";
import type { Table } from "../contract/game";
import type { Refusal } from "../generated/server";
import { Sentence } from "./Log";
import { keepBeside, showOnTop } from "./popover";
import { RuleLink } from "./RuleLink";
import { hideTip } from "./tooltip";
import "./layers.css";

const WATCHING: Refusal = { cause: "You are only watching this table.", rule: null };

let dismiss = () => {};
let asked = 0;

export async function reasonFor(table: Table, things: readonly string[]): Promise<Refusal> {
  try {
    return table.whyNot && table.seat.peek() !== null ? await table.whyNot(things) : WATCHING;
  } catch (error) {
    return { cause: error instanceof Error ? error.message : String(error), rule: null };
  }
}

/** Shows a reason beside `anchor`, below `about`, until the next touch. */
export function showWhyNot(
  table: Table,
  anchor: Element,
  { cause, rule }: Refusal,
  about?: ComponentChildren,
): void {
  dismiss();
  hideTip();
  // Everything outside an open dialog is inert.
  const home = anchor.closest("dialog") ?? document.body;
  const box = home.appendChild(document.createElement("div"));
  Object.assign(box, { className: "ui-tip ui-why-not", popover: "manual", tabIndex: -1 });
  Object.assign(box, { role: "alertdialog", ariaLabel: "Why not?" });
  box.setAttribute("aria-describedby", "ui-why-not");
  const listening = new AbortController();
  const watcher = new MutationObserver(() => anchor.isConnected || dismiss());
  const close = () => {
    listening.abort();
    watcher.disconnect();
    if (box.matches(":focus-within")) (anchor as HTMLElement).focus({ preventScroll: true });
    hideTip();
    render(null, box);
    box.remove();
    dismiss = () => {};
  };
  const openRules = (id?: string) => {
    close();
    table.openRules(id);
  };
  dismiss = close;
  render(
    <>
      {about}
      <p id="ui-why-not">
        <Sentence table={table} text={cause} />{" "}
        {rule && <RuleLink table={{ openRules }} rule={rule} />}
      </p>
    </>,
    box,
  );
  showOnTop(box);
  listening.signal.addEventListener("abort", keepBeside(anchor, box));
  const link = box.querySelector<HTMLElement>("#ui-why-not button");
  ((anchor.matches(":focus-visible") && link) || box).focus({ preventScroll: true });
  const options = { capture: true, signal: listening.signal };
  const onKey = (event: KeyboardEvent) => {
    const towardLink = event.key === (event.target === link ? "Enter" : "Tab");
    if ((link && towardLink) || event.key === "Shift") return;
    close();
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("keydown", onKey, options);
  for (const type of ["pointerdown", "wheel", "popstate"])
    addEventListener(
      type,
      ({ target }) => (target instanceof Node && box.contains(target)) || close(),
      options,
    );
  watcher.observe(document.body, { childList: true, subtree: true });
}

/** Asks the engine about `things`. An answer that comes after the next touch is dropped. */
export async function askWhyNot(
  table: Table,
  anchor: Element,
  things: readonly string[],
  about?: ComponentChildren,
): Promise<void> {
  const mine = ++asked;
  const reason = await reasonFor(table, things);
  if (mine === asked && anchor.isConnected) showWhyNot(table, anchor, reason, about);
}

addEventListener("pointerdown", () => asked++, true);
