/** A table before its game starts: the invitation, the seats, the options and the chat. */

import { useState } from "preact/hooks";
import type { GameInfo, OptionInfo, SeatInfo, TableSummary } from "../../generated/server";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { tablePath } from "../../ui/router";
import { givenName } from "../../ui/seats";
import { listed } from "../../ui/words";
import { AlertSettings } from "../alerts/AlertSettings";
import { leaguePath } from "../client/club";
import { holdsInvitation, inviteTo } from "../client/credentials";
import { HUMAN, OPEN } from "../client/tables";
import type { LiveTable } from "../live/LiveTable";
import { LevelsNote, SeatKind } from "../setup/opponents";
import { clockLabel, planOf, type TablePlan } from "../setup/plan";
import { SetupDialog } from "../setup/SetupDialog";
import { CancelTable } from "./CancelTable";
import { Chat } from "./Chat";
import { AnotherDevice } from "./dialogs";
import { InvitePlayers, Listing } from "./FindPlayers";
import { SeatList, Spectators } from "./Players";
import { ShareLink } from "./ShareLink";

const LONGEST_VALUE = 24;

interface Props {
  table: LiveTable;
  game: GameInfo;
}

const kindsOf = (table: TableSummary) => table.seats.map(({ kind }) => kind);

function describe({ choices }: OptionInfo, value: string | string[]): string {
  const labelOf = (each: string) =>
    choices.find((choice) => choice.value === each)?.label ??
    (each.length > LONGEST_VALUE ? "a file" : each);
  return listed([value].flat().map(labelOf)) || "None";
}

function ratingOf({ rated, why_unrated, league }: TableSummary): string {
  if (rated) return league ? "Rated, and counts in its league" : "Rated";
  return `Unrated. ${why_unrated ?? ""}`;
}

/** The game's first option, and any other that was changed. */
function OptionsSummary({ table, game }: Props) {
  const { options, turn_seconds, hints, by_post } = table.summary.value;
  const rows = game.options.flatMap((option, place) => {
    const value = options[option.name] ?? option.default;
    const shown = place === 0 || `${value}` !== `${option.default}`;
    return shown ? [[option.label, describe(option, value)]] : [];
  });
  return (
    <dl class="options-summary">
      {[
        ...(by_post ? [["Playing", "By post"]] : []),
        ...rows,
        ...(options.box ? [["Box", "Corrected by an owner"]] : []),
        ["Turn clock", clockLabel(turn_seconds)],
        ["Hints", hints ? "Allowed" : "Off"],
        ["Rating", ratingOf(table.summary.value)],
        ...(table.summary.value.listed ? [["Lobby", "Listed, so others can watch"]] : []),
      ].map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const creatorsOf = ({ seats }: TableSummary) =>
  seats.flatMap(({ kind, invited }, seat) => (kind === HUMAN && !invited ? [seat] : []));

/** The table's creator may; and so may any player while the creator is away. */
function mayStart(table: LiveTable): boolean {
  const { connected, table: summary } = table.latest.value.state;
  const away = !creatorsOf(summary).some((seat) => connected.includes(seat));
  return table.creator.value !== null || (away && table.mySeats.value.length > 0);
}

/** Open seats are dropped, so that whoever came can start. */
function Start({ table, game }: Props) {
  const kinds = kindsOf(table.summary.value);
  const seats = kinds.filter((kind) => kind !== OPEN);
  const ready = seats.length > 1 && game.seats.includes(seats.length);
  const fewer = seats.length < kinds.length;
  const start = () => table.sendInBackground({ type: "arrange", start: true, drop_open: true });
  return (
    <>
      <button type="button" class="btn large gold" disabled={fewer && !ready} onClick={start}>
        <Icon name="play" />
        {ready && fewer ? `Start with ${seats.length} players` : "Start the game"}
      </button>
      {fewer && !ready && !table.summary.value.league && (
        <p class="ui-note">Wait for a friend, or give a seat to a bot.</p>
      )}
    </>
  );
}

function LeagueInvitation({ table, league }: { table: LiveTable; league: string }) {
  const open = kindsOf(table.summary.value).includes(OPEN);
  const seated = table.mySeats.value.length > 0;
  return (
    <section class="panel">
      <h2 class="ui-heading">
        League game
        {seated && (
          <a class="btn small solid" href={leaguePath(league)}>
            <Icon name="cup" />
            Standings
          </a>
        )}
      </h2>
      <p class="ui-note">Only the league's members can sit here.</p>
      {open && seated && <InvitePlayers table={table} mayInvite={mayStart(table)} />}
      {open && table.creator.value !== null && <Listing table={table} />}
    </section>
  );
}

function Invitation({ table }: { table: LiveTable }) {
  const summary = table.summary.value;
  const open = kindsOf(summary).includes(OPEN);
  const seated = table.mySeats.value.length > 0;
  const inviting = open && seated && (mayStart(table) || holdsInvitation(summary));
  return (
    <section class="panel">
      <h2 class="ui-heading">{inviting ? "Invite friends" : "Invite spectators"}</h2>
      <p class="ui-note">
        Whoever scans or opens this link {inviting ? "takes an open seat" : "can watch"}.
        {inviting && summary.removals > 0 && " Earlier links ended when a guest was removed."}
      </p>
      <ShareLink
        key={inviting && summary.removals}
        path={tablePath(table.id)}
        label={inviting ? "Invitation link" : "Link for spectators"}
        secret={async () => (inviting ? `#invite=${await inviteTo(summary)}` : "")}
        scannable
      />
      {open && seated && <InvitePlayers table={table} mayInvite={mayStart(table)} />}
      {open && table.creator.value !== null && <Listing table={table} />}
    </section>
  );
}

function Seats({ table, game }: Props) {
  const summary = table.summary.value;
  const creating = table.creator.value !== null;
  const starting = mayStart(table);
  const [host] = creatorsOf(summary);
  const [seat] = table.mySeats.value;
  const give = (other: number, kind: string) =>
    table.sendInBackground({ type: "arrange", seats: kindsOf(summary).with(other, kind) });
  const controls = ({ kind }: SeatInfo, other: number) =>
    kind === HUMAN
      ? creating && (
          <button type="button" class="btn" onClick={() => give(other, OPEN)}>
            Remove
          </button>
        )
      : starting &&
        !summary.league && (
          <SeatKind game={game} seat={other} kind={kind} onChange={(next) => give(other, next)} />
        );
  return (
    <section class="panel waiting-seats">
      <h2 class="ui-heading">
        Seats <Spectators table={table} />
      </h2>
      <SeatList table={table} controls={controls} />
      {starting && <LevelsNote game={game} kinds={kindsOf(summary)} />}
      <footer>
        {!summary.held && <p>The game starts by itself once every seat is taken.</p>}
        {summary.held && !creating && host !== undefined && (
          <p>
            {!starting && "Waiting for "}
            <bdi>{givenName(table, host)}</bdi>{" "}
            {starting ? "is away. Wait, or start the game yourself." : "to start the game."}
          </p>
        )}
        {starting && <Start table={table} game={game} />}
        {table.creator.value !== null && <CancelTable table={table} seat={table.creator.value} />}
        {!creating && seat !== undefined && (
          <button
            type="button"
            class="btn"
            onClick={() => table.sendInBackground({ type: "seat", seat, action: "leave" })}
          >
            Give up my seat
          </button>
        )}
      </footer>
    </section>
  );
}

export function WaitingRoom({ table, game }: Props) {
  const [opened, setOpened] = useState<"options" | "device" | null>(null);
  const close = () => setOpened(null);
  const { league } = table.summary.value;
  const [seat] = table.mySeats.value;
  async function rearrange({ seats, options, turnSeconds, hints, byPost }: TablePlan) {
    // Someone may have sat down while the options were open.
    const kinds = kindsOf(table.summary.peek());
    const { ok } = await table.sendInBackground({
      type: "arrange",
      seats: seats.map(({ kind }, place) => kinds[place] ?? kind),
      options,
      turn_seconds: turnSeconds,
      hints,
      by_post: byPost,
    });
    if (ok) close();
  }
  return (
    <main class="waiting-room sunset">
      <header>
        <Logo game={game.name} />
        <div>
          <h1>Waiting room</h1>
          <p>{game.title}</p>
        </div>
        <nav>
          {seat !== undefined && (
            <button type="button" class="btn" onClick={() => setOpened("device")}>
              <Icon name="phone" />
              Another device
            </button>
          )}
          <button type="button" class="btn" onClick={() => table.openRules()}>
            <Icon name="book" />
            Rules
          </button>
          <a class="btn" href="/">
            <Icon name="home" />
            Home
          </a>
        </nav>
      </header>
      <Seats table={table} game={game} />
      {league ? <LeagueInvitation table={table} league={league} /> : <Invitation table={table} />}
      <section class="panel">
        <h2 class="ui-heading">
          Options
          {table.creator.value !== null && (
            <button type="button" class="btn small solid" onClick={() => setOpened("options")}>
              <Icon name="sliders" />
              Change
            </button>
          )}
        </h2>
        <OptionsSummary table={table} game={game} />
        {seat !== undefined && <AlertSettings />}
      </section>
      <div class="panel waiting-chat">
        <Chat table={table} />
      </div>
      {opened === "options" && (
        <SetupDialog
          game={game}
          existing={planOf(table.summary.value)}
          inLeague={league !== null}
          onDone={rearrange}
          onClose={close}
        />
      )}
      {opened === "device" && seat !== undefined && (
        <AnotherDevice table={table} seat={seat} onClose={close} />
      )}
    </main>
  );
}
