/** The ship lab: build with no clock, and see what the ship would come to. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api, causeOf } from "../../../shell/client/api";
import { isAway, useLoaded, useTitle } from "../../../shell/status/loading";
import { Failure, Loading } from "../../../shell/status/Notice";
import { fragment } from "../../../ui/router";
import { Spoken } from "../../../ui/ScreenReaderText";
import type { TruckerCatalogue } from "../generated/views";
import "../styles/trucker.css";
import { Brand } from "../../../ui/Brand";
import { Icon } from "../../../ui/Icon";
import { compact, Stage } from "../../../ui/Stage";
import { stored } from "../../../ui/stored";
import { toast } from "../../../ui/toast";
import { Defs } from "../art/Defs";
import { labPath, textInLink } from "../model/design";
import { useKeys } from "../model/hooks";
import { Action, Key } from "../parts/common";
import { Legend, Sky, Tabs } from "../parts/Frame";
import { FigureList } from "../parts/ShipStats";
import { useGrid } from "../ship/Ship";
import { SpotCheck, TileOdds, Verdict } from "./analysis";
import { BoardSettings, Hand, MapChoice } from "./controls";
import { NewShip, OpenShip, ShareShip } from "./dialogs";
import { captionOf, MAPS } from "./HeatMap";
import { DrawingBoard, withStrays } from "./LabBoard";
import { rivalsOf, studyOf, Workshop } from "./LabController";
import { Palette } from "./Palette";
import { Results } from "./TrialResults";
import "../styles/phone.css";
import "./lab.css";

const DEFS = <Defs />;
const EXAMPLE = "class: IIC";
const KEYS = Object.entries({
  Arrows: "Choose square",
  Enter: "Place or choose",
  H: "Heat map",
  Z: "Undo",
  Y: "Redo",
}).map(([key, meaning]) => [<Key key={key} name={key} spoken />, meaning] as const);
const TABS = [
  ["Box", "grid"],
  ["Odds", "eye"],
  ["Flights", "flag"],
  ["Check", "list"],
] as const;

const draft = stored("lab.draft", (found) => (typeof found === "string" ? found : ""));
const map = stored("lab.map", (found) => MAPS.find((each) => each === found) ?? "all");

const linked = () => textInLink(fragment("ship") ?? "");

/** The linked ship; else the one last worked on; else a rival, as an example. */
async function firstStudy() {
  for (const text of [linked(), draft.peek()].filter(Boolean)) {
    try {
      return await studyOf(text);
    } catch (error) {
      if (isAway(error)) throw error;
      toast(`That ship cannot be opened. ${causeOf(error)}`);
    }
  }
  return studyOf((await rivalsOf(EXAMPLE))[0] ?? EXAMPLE);
}

/** The address and the draft follow the ship, and the ship follows a new link. */
function useKeeping(shop: Workshop): void {
  useSignalEffect(() => {
    if (!shop.canUndo.value && !shop.canRedo.value) return;
    draft.value = shop.text.value;
    history.replaceState(null, "", labPath(shop.text.value));
  });
  useEffect(() => {
    const listening = new AbortController();
    const follow = () => linked() && shop.open(linked()).catch((error) => toast(causeOf(error)));
    const undo = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      shop.travel(event.shiftKey ? 1 : -1);
    };
    addEventListener("hashchange", follow, listening);
    addEventListener("keydown", undo, listening);
    return () => listening.abort();
  }, [shop]);
}

function Lab({ shop }: { shop: Workshop }) {
  const dialog = useSignal<"new" | "open" | "share" | null>(null);
  const tab = useSignal<(typeof TABS)[number][0]>("Box");
  const study = shop.study.value;
  const grid = useGrid(withStrays(study.board, study.parts));
  useTitle("Ship lab");
  useEffect(() => shop.run(), [shop]);
  useKeeping(shop);
  useKeys({
    r: () => shop.rotate(),
    m: () => shop.lift(),
    q: () => shop.letGo(),
    escape: () => shop.letGo(),
    x: () => shop.remove(),
    delete: () => shop.remove(),
    backspace: () => shop.remove(),
    z: () => shop.travel(-1),
    y: () => shop.travel(1),
    h: () => {
      map.value = MAPS[(MAPS.indexOf(map.value) + 1) % MAPS.length] ?? "all";
    },
  });
  const show = (name: typeof dialog.value) => () => {
    if (name) shop.letGo();
    dialog.value = name;
  };
  const closing = { shop, onClose: show(null) };
  const measured = { ...study, lost: 0, loss_cost: 0, loss_limit: study.board.loss_limit };
  const totals = <FigureList player={measured} launched={false} />;
  const board = (
    <div class="field">
      <DrawingBoard shop={shop} grid={grid} map={map.value} />
    </div>
  );
  const panels = {
    Box: <Palette shop={shop} />,
    Odds: <TileOdds shop={shop} />,
    Flights: <Results shop={shop} />,
    Check: <SpotCheck shop={shop} />,
  };
  return (
    <Stage class="trucker lab" width={1440} height={860}>
      {DEFS}
      <section class="top" aria-label="Title and tools">
        <Brand game="trucker" title="Ship lab" subtitle="Galaxy Trucker, with no clock" />
        <div class="panel bar">
          <Action class="btn solid class" onPress={show("new")}>
            <span>Class {study.board.name}</span>
            <small>New</small>
            <Spoken text="ship" />
          </Action>
          {!compact.value && <BoardSettings shop={shop} />}
          <Action
            class="btn solid undo"
            label="Undo"
            blocked={shop.canUndo.value ? undefined : "Nothing to undo."}
            onPress={() => shop.travel(-1)}
          >
            <Icon name="undo" />
            <span>Undo</span>
          </Action>
          <Action
            class="btn solid redo"
            label="Redo"
            blocked={shop.canRedo.value ? undefined : "Nothing to redo."}
            onPress={() => shop.travel(1)}
          >
            <Icon name="undo" />
            <span>Redo</span>
          </Action>
        </div>
        <div class="row me">
          <Action label="Open" onPress={show("open")}>
            <Icon name="upload" />
            <span>Open</span>
          </Action>
          <Action label="Share or save" onPress={show("share")}>
            <Icon name="link" />
            <span>Share or save</span>
          </Action>
          <a class="btn solid round" href="/" aria-label="Home">
            <Icon name="home" />
          </a>
        </div>
      </section>
      {compact.value ? (
        <>
          <main>
            {totals}
            {board}
            <div class="row spread corner">
              <Verdict shop={shop} />
              <BoardSettings shop={shop} />
            </div>
            <div class="maps">
              <MapChoice map={map} />
              <small>{captionOf(map.value)}</small>
            </div>
            <Hand shop={shop} />
            <div class="sheet">{panels[tab.value]}</div>
          </main>
          <Tabs tabs={TABS} chosen={tab} />
        </>
      ) : (
        <>
          <main class="columns">
            <div class="stack">
              {panels.Box}
              {panels.Check}
            </div>
            <section class="panel arena" aria-label="Drawing board">
              <Sky />
              {totals}
              {board}
              <div class="under">
                <MapChoice map={map} />
                <Hand shop={shop} />
              </div>
            </section>
            <div class="stack findings">
              {panels.Odds}
              {panels.Flights}
            </div>
          </main>
          <footer>
            <Legend entries={KEYS} />
            {captionOf(map.value)}
          </footer>
        </>
      )}
      {dialog.value === "new" && <NewShip {...closing} />}
      {dialog.value === "open" && <OpenShip {...closing} />}
      {dialog.value === "share" && <ShareShip {...closing} map={map.value} />}
    </Stage>
  );
}

export default function LabScreen() {
  const { value, error } = useLoaded(async () => {
    const [catalogue, study] = await Promise.all([api.catalogue("trucker"), firstStudy()]);
    return new Workshop(catalogue as TruckerCatalogue, study);
  });
  if (value) return <Lab shop={value} />;
  return error ? <Failure error={error} /> : <Loading />;
}
