/** Starting a ship, opening one, and taking one away. */

import { useState } from "preact/hooks";
import { causeOf } from "../../../shell/client/api";
import { ShareLink } from "../../../shell/online/ShareLink";
import { useLoaded } from "../../../shell/status/loading";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import type { BoardView } from "../generated/views";
import { decoded, labPath } from "../model/design";
import { Grid } from "../ship/grid";
import { Miniature } from "../ship/Ship";
import { rivalsOf, studyOf, type Workshop } from "./LabController";
import { pictureOf } from "./svgExport";

const MOST_BYTES = 48 * 1024;

interface Props {
  shop: Workshop;
  onClose(): void;
}

function useOpening({ shop, onClose }: Props) {
  const [cause, setCause] = useState("");
  async function open(text: string | Promise<string>) {
    try {
      await shop.open(await text);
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
        {Object.values(props.shop.catalogue.boards).map((board) => (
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
  return decoded(new Uint8Array(await file.arrayBuffer()));
}

export function OpenShip(props: Props) {
  const { shop, onClose } = props;
  const { open, refusal } = useOpening(props);
  const [text, setText] = useState(shop.study.value.text);
  const { value: rivals = [] } = useLoaded(async () =>
    Promise.all((await rivalsOf(shop.text.value)).map((ship) => studyOf(ship))),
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

export function ShareShip({ shop, map, onClose }: Props & { map: string }) {
  const study = shop.study.value;
  const text = shop.settled.value ? study.text : shop.text.value;
  const name = `class-${shop.design.value.name}`;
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
          disabled={!shop.settled.value}
          onClick={() =>
            save(`${name}.svg`, "image/svg+xml", pictureOf(study, map, shop.trials.value))
          }
        >
          <Icon name="download" />
          Save as SVG
        </button>
      </div>
    </Dialog>
  );
}
