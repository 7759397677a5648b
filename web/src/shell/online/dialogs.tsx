/** The shell's entries in a table's menu, and the dialogs that they open. */

import type { Signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { GameOverActions, RecordLink, ReplayLink } from "../../ui/GameOverActions";
import { Icon } from "../../ui/Icon";
import { OptionField } from "../../ui/OptionField";
import { navigate, tablePath } from "../../ui/router";
import { givenName, MarkedName } from "../../ui/seats";
import type { DrawMenuEntry } from "../../ui/TableMenu";
import { tipsOn } from "../../ui/tipSettings";
import { toast } from "../../ui/toast";
import { signed, winnersText } from "../../ui/words";
import { AlertSettings } from "../alerts/AlertSettings";
import { api, causeOf } from "../client/api";
import { leaguePath } from "../client/club";
import { rekey, seatLink } from "../client/credentials";
import { personalLink } from "../client/player";
import type { LiveTable } from "../live/LiveTable";
import { PlayersDialog } from "./Players";
import { ProposalDialog } from "./Proposals";
import { GoalsDialog } from "./Rewards";
import { ShareLink } from "./ShareLink";
import { OrdersDialog } from "./StandingOrders";

export type OpenDialog = Signal<
  "goals" | "players" | "device" | "resign" | "orders" | "proposals" | null
>;
const ENDED = "This seat is yours alone, on the devices that you have signed in.";
const ENDED_SINCE_LINK = "The links have ended. Whoever had the seat before you still has it.";
const TIPS_OPTION = {
  label: "When something is new",
  choices: [{ value: "tips", label: "Tips", note: "" }],
};

interface Props {
  table: LiveTable;
  seat: number;
  onClose(): void;
}

export function menuEntries(table: LiveTable, opened: OpenDialog, entry: DrawMenuEntry) {
  const seat = table.seat.value;
  const { league, challenge, seats } = table.summary.value;
  const mine = seats[seat ?? -1];
  const open = (name: OpenDialog["value"]) => () => {
    opened.value = name;
  };
  return (
    <>
      {challenge && entry("star", "Goals", open("goals"))}
      {entry("person", "Players", open("players"))}
      {league &&
        seat !== null &&
        entry("cup", "League standings", () => navigate(leaguePath(league)))}
      {table.over.value && <ReplayLink table={table} />}
      {table.over.value && <RecordLink table={table} />}
      {seat !== null && !table.over.value && !mine?.resigned && (
        <>
          {table.summary.value.by_post && entry("sliders", "Standing orders", open("orders"))}
          {table.online.value && entry("clock", "Pause or change the clock", open("proposals"))}
          {entry("phone", "Play on another device", open("device"))}
          {!mine?.stand_in &&
            !challenge &&
            entry("bot", "Let a bot play for me", () =>
              table.sendInBackground({ type: "seat", seat, action: "leave" }),
            )}
          {entry("flag", "Resign", open("resign"))}
          <OptionField
            option={TIPS_OPTION}
            value={tipsOn.value ? ["tips"] : []}
            onChange={(chosen) => {
              tipsOn.value = chosen.length > 0;
            }}
          />
          <AlertSettings alone={!table.online.value} />
        </>
      )}
    </>
  );
}

/** People who share a screen take one seat each. Anyone else takes all their games along. */
export function AnotherDevice({ table, seat, onClose }: Props) {
  const shared = table.mySeats.value.length > 1;
  const endLinks = () => {
    onClose();
    rekey(table.id, seat)
      .then(() => api.summaries([table.id]))
      .then(
        ([now]) => toast(now?.seats[seat]?.link_used ? ENDED_SINCE_LINK : ENDED),
        (error) => toast(causeOf(error)),
      );
  };
  return (
    <Dialog title="Play on another device" class="online-dialog" onClose={onClose}>
      <p>
        Scan or open this link there. <b>Keep it private:</b> whoever has it plays as{" "}
        {shared ? (
          <MarkedName seat={seat} name={givenName(table, seat)} />
        ) : (
          "you, in all your games"
        )}
        .
      </p>
      <ShareLink
        path={tablePath(table.id)}
        label={shared ? "Private link to this seat" : "Your personal link"}
        secret={shared ? () => seatLink(table.id, seat) : personalLink}
        scannable
      />
      <div class="ui-actions">
        <a class="btn" href="/me">
          <Icon name="phone" />
          Your devices
        </a>
        <button type="button" class="btn" onClick={endLinks}>
          End the links to this seat
        </button>
      </div>
    </Dialog>
  );
}

function Resign({ table, seat, onClose }: Props) {
  const resign = () => {
    onClose();
    void table.sendInBackground({ type: "seat", seat, action: "resign" });
  };
  return (
    <Dialog title="Resign this game?" class="online-dialog" onClose={onClose}>
      <p>
        This cannot be taken back, and you cannot win. If others are still playing, a bot finishes
        for you.{table.summary.value.rated && " The game is rated, and you will come last."}
      </p>
      <div class="ui-actions">
        <button type="button" class="btn large gold" onClick={onClose}>
          Play on
        </button>
        <button type="button" class="btn large" onClick={resign}>
          <Icon name="flag" />
          Resign
        </button>
      </div>
    </Dialog>
  );
}

/** The result of a game that ended by resignation. The game's own view has no result then. */
function ResignationResult({ table }: { table: LiveTable }) {
  const [seen, setSeen] = useState(false);
  const { winners, scores, seats, automata } = table.summary.value;
  const names = winners.map((seat) => givenName(table, seat));
  if (seen) return null;
  return (
    <Dialog
      title={winnersText(names.length ? names : automata)}
      class="online-dialog"
      onClose={() => setSeen(true)}
    >
      <p class="ui-note">The game ended by resignation. These are the scores as they stood.</p>
      <ol class="seat-list">
        {scores.map((score, seat) => (
          <li key={`seat ${seat}`}>
            <div>
              <MarkedName seat={seat} name={givenName(table, seat)} />
            </div>
            {seats[seat]?.resigned && <span class="ui-note">Resigned</span>}
            <b>{signed(score)}</b>
          </li>
        ))}
      </ol>
      <div class="ui-actions">
        <GameOverActions table={table} />
      </div>
    </Dialog>
  );
}

export function Dialogs({ table, opened }: { table: LiveTable; opened: OpenDialog }) {
  const seat = table.seat.value;
  const onClose = () => {
    opened.value = null;
  };
  const { pause_agreed: agreedPause, proposal } = table.summary.value;
  useEffect(() => {
    if (agreedPause) opened.value ??= "proposals";
    else if (!proposal && opened.peek() === "proposals") onClose();
  }, [agreedPause, proposal?.number]);
  // A pause may last for days, so the table and the chat stay in reach, except during a race.
  if (agreedPause && table.latest.value.state.real_time) return <ProposalDialog table={table} />;
  if (opened.value === "players") return <PlayersDialog table={table} onClose={onClose} />;
  if (opened.value === "goals") return <GoalsDialog table={table} onClose={onClose} />;
  if (table.summary.value.conceded) return <ResignationResult table={table} />;
  if (opened.value === "proposals") return <ProposalDialog table={table} onClose={onClose} />;
  if (seat === null || opened.value === null) return null;
  const Chosen = { device: AnotherDevice, resign: Resign, orders: OrdersDialog }[opened.value];
  return <Chosen table={table} seat={seat} onClose={onClose} />;
}
