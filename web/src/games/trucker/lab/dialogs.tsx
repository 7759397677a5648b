/** The dialogs that start, open, share and save a ship. */

import { useState } from "preact/hooks";
import { api, causeOf } from "../../../shell/client/api";
import { ShareLink } from "../../../shell/online/ShareLink";
import { useLoaded } from "../../../shell/status/loading";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { BoardView } from "../generated/views";
import { labPath } from "../model/design";
import { Grid } from "../ship/grid";
import { Miniature } from "../ship/Ship";
import { type LabController, rivalsOf, studyOf } from "./LabController";
import { shipAsSvg } from "./svgExport";

const MOST_BYTES = 48 * 1024;

interface Props {
  lab: LabController;
  onClose(): void;
}

function useOpening({ lab, onClose }: Props) {
  const [cause, setCause] = useState("");
  async function open(text: string | Promise<string>) {
    try {
      await lab.open(await text);
      onClose();
    } catch (error) {
      setCause(causeOf(error));
    }
  }
  const refusal = cause && (
    <p class="refusal" role="alert">
      {cause}
    </p>
  );
  return { open, refusal };
}

function freshText(board: BoardView): string {
  const pilot = new Grid(board).spots.find(({ mark }) => mark === "@");
  return `class: ${board.name}\n${pilot ? `${pilot.square} pilot 3333` : ""}`;
}

export function NewShip(props: Props) {
  const { open, refusal } = useOpening(props);
  return (
    <Dialog title="Start a new ship" class="lab-dialog wide" onClose={props.onClose}>
      <div class="gallery">
        {Object.values(props.lab.catalogue.boards).map((board) => (
          <button key={board.name} type="button" onClick={() => open(freshText(board))}>
            <Miniature grid={new Grid(board)} parts={[]} seat={0} />
            Class {board.name}
          </button>
        ))}
      </div>
      <p class="ui-note">Undo brings back the ship that you have now.</p>
      {refusal}
    </Dialog>
  );
}

async function textIn(file: File): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new Error(`The lab opens files of up to ${MOST_BYTES / 1024} KiB.`);
  return api.textOf(file);
}

export function OpenShip(props: Props) {
  const { lab, onClose } = props;
  const { open, refusal } = useOpening(props);
  const [text, setText] = useState(lab.study.value.text);
  const { value: rivals = [] } = useLoaded(async () =>
    Promise.all((await rivalsOf(lab.text.value)).map((ship) => studyOf(ship))),
  );
  return (
    <Dialog title="Open a ship" class="lab-dialog" onClose={onClose}>
      <label class="labelled">
        <span class="ui-heading">Paste or edit its text</span>
        <textarea
          class="ui-input"
          rows={7}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {refusal}
      <div class="ui-actions">
        <label class="btn large file">
          <Icon name="upload" />
          Choose a file
          <input
            type="file"
            class="sr-only"
            onChange={({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) void open(textIn(file));
              currentTarget.value = "";
            }}
          />
        </label>
        <button type="button" class="btn large gold" onClick={() => open(text)}>
          Open this text
        </button>
      </div>
      {rivals.length > 0 && <h3 class="ui-heading">Or one of this class's rivals</h3>}
      <div class="gallery">
        {rivals.map((rival, place) => (
          <button key={rival.text} type="button" onClick={() => open(rival.text)}>
            <Miniature grid={new Grid(rival.board)} parts={rival.parts} seat={place + 1} />
            Rival {place + 1}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function save(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function ShareShip({ lab, map, onClose }: Props & { map: string }) {
  const study = lab.study.value;
  const text = lab.studyIsCurrent.value ? study.text : lab.text.value;
  const name = `class-${lab.design.value.name}`;
  return (
    <Dialog title="Share or save" class="lab-dialog" onClose={onClose}>
      <ShareLink key={text} path={labPath(text)} label="Link to this ship" />
      <p class="ui-note">The whole ship is in the link. Nothing is stored on the server.</p>
      <div class="ui-actions">
        <button
          type="button"
          class="btn large"
          onClick={() => save(`${name}.ship`, "application/octet-stream", text)}
        >
          <Icon name="download" />
          Save as text
        </button>
        <button
          type="button"
          class="btn large"
          disabled={!lab.studyIsCurrent.value}
          onClick={() =>
            save(`${name}.svg`, "image/svg+xml", shipAsSvg(study, map, lab.trials.value))
          }
        >
          <Icon name="download" />
          Save as SVG
        </button>
      </div>
    </Dialog>
  );
}
