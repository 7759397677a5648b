/** /me: the player's name, devices, alerts and data. */

import { useState } from "preact/hooks";
import type { OwnPlayer } from "../../generated/player";
import { Avatar } from "../../ui/Avatar";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import { AlertChoices } from "../alerts/AlertChoices";
import { causeOf, request } from "../client/api";
import { playerPath } from "../client/club";
import { forgetPlayer, player, rename } from "../client/player";
import { LONGEST_NAME } from "../client/tables";
import { Frame, Panel } from "../club/Frame";
import { HomeLink, Notice } from "../status/Notice";
import { PasteLink } from "../status/PasteLink";
import { Devices, PersonalLink } from "./Devices";
import "./player.css";

function Name({ own }: { own: OwnPlayer }) {
  const [draft, setDraft] = useState(own.name ?? "");
  const [cause, setCause] = useState("");
  function save(event: Event) {
    event.preventDefault();
    setCause("");
    rename(draft).then(
      () => toast("That is your name from your next game on."),
      (error) => setCause(causeOf(error)),
    );
  }
  return (
    <Panel title="Name">
      <form class="with-button" onSubmit={save}>
        <input
          class="ui-input"
          aria-label="Your name"
          placeholder="What others call you"
          maxLength={LONGEST_NAME}
          required
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="btn solid" disabled={draft.trim() === (own.name ?? "")}>
          Save
        </button>
      </form>
      {cause && (
        <p class="refusal" role="alert">
          {cause}
        </p>
      )}
    </Panel>
  );
}

function Data() {
  const [asking, setAsking] = useState(false);
  function answer(goAhead: boolean) {
    setAsking(false);
    if (goAhead) request("me/delete", {}).then(forgetPlayer, (error) => toast(causeOf(error)));
  }
  return (
    <Panel title="Your data">
      <p class="ui-note">All that this server keeps about you is yours to take, or to delete.</p>
      <div class="club-tools">
        <a class="btn solid" href="/api/me/export" download>
          <Icon name="download" />
          Export
        </a>
        <button type="button" class="btn danger" onClick={() => setAsking(true)}>
          Delete
        </button>
      </div>
      {asking && (
        <Confirm action="Delete everything" onAnswer={answer}>
          Your name, settings, ships and own games will be deleted for good. Where others play, a
          bot takes your seat.
        </Confirm>
      )}
    </Panel>
  );
}

export default function OwnScreen() {
  const own = player.value;
  if (!own) {
    return (
      <Notice title="Nobody is signed in">
        <p>Your first game makes you a player.</p>
        <PasteLink />
        <HomeLink />
      </Notice>
    );
  }
  const actions = (
    <>
      <a class="btn large" href={playerPath(own.id)}>
        <Icon name="plot" />
        Your record
      </a>
      {own.host && (
        <a class="btn large" href="/host">
          <Icon name="sliders" />
          Host's page
        </a>
      )}
    </>
  );
  return (
    <Frame
      title={own.name ?? "You"}
      emblem={<Avatar id={own.id} name={own.name ?? ""} />}
      about={own.muted ? "The host has muted you." : "Your games follow you to every device."}
      actions={actions}
    >
      <div>
        <Name own={own} />
        <PersonalLink />
        <Devices />
      </div>
      <div>
        <Panel title="Alerts">
          <AlertChoices />
        </Panel>
        <Data />
      </div>
    </Frame>
  );
}
