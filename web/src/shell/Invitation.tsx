/** Open seats: the link that offers them, and the form that claims one. */

import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { MarkedName } from "../ui/seats";
import { api, causeOf } from "./api";
import { keep, keysOf } from "./keyring";
import type { LiveTable } from "./LiveTable";
import { HomeLink, Notice } from "./Notice";
import { tablePath } from "./router";
import { LONGEST_NAME, OPEN } from "./tables";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function WaitingRoom({ table }: { table: LiveTable }) {
  const { invite } = keysOf(table.id);
  const kinds = table.summary.value.seats.map(({ kind }) => kind);
  return (
    <Dialog title="Waiting for players" class="interruption">
      <ol class="recap">
        {table.seats.value.map(({ name }, seat) => (
          <li key={`seat ${seat}`}>
            <MarkedName seat={seat} name={kinds[seat] === OPEN ? "Open seat" : name} />
          </li>
        ))}
      </ol>
      {invite && (
        <label class="labelled">
          Whoever opens this link takes an open seat
          <input
            class="ui-input"
            readOnly
            value={`${location.origin}${tablePath(table.id)}#invite=${invite}`}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      {invite && LOOPBACK.test(location.hostname) && (
        <p class="ui-note">
          This address works on this computer only. For other devices, start Spaceport with{" "}
          <code>--host 0.0.0.0</code> and put the computer's network address in the link.
        </p>
      )}
      <div class="ui-actions">
        <HomeLink />
      </div>
    </Dialog>
  );
}

interface JoinProps {
  id: string;
  invite: string;
  onDone(): void;
}

export function JoinForm({ id, invite, onDone }: JoinProps) {
  const [name, setName] = useState("");
  const [busy, setBusy] = useState(false);
  const [cause, setCause] = useState("");
  async function join(event: Event) {
    event.preventDefault();
    setBusy(true);
    try {
      keep(await api.join(id, { invite, name: name.trim() || null }));
      onDone();
    } catch (error) {
      setCause(causeOf(error));
      setBusy(false);
    }
  }
  return (
    <Notice title="You are invited to play">
      <form onSubmit={join}>
        <label class="labelled">
          Your name
          <input
            class="ui-input"
            maxLength={LONGEST_NAME}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <p class="refusal" role="alert">
          {cause}
        </p>
        <div class="ui-actions">
          <button type="submit" class="btn large gold" disabled={busy}>
            Take a seat
          </button>
          <button type="button" class="btn large" onClick={onDone}>
            Just watch
          </button>
        </div>
      </form>
    </Notice>
  );
}
