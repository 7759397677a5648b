// These come first, so that the styles of every screen can override them.
import "../ui/tokens.css";
import "../ui/layers.css";
import { render } from "preact";
import { hasBegunLessons } from "../coach/lessons/progress";
import type { GamePlugin } from "../contract/plugin";
import { registerGame } from "../contract/registry";
import { keepSubscribed } from "../shell/alerts/push";
import { Home } from "../shell/home/Home";
import { followLooking } from "../shell/live/looking";
import { SignedIn } from "../shell/player/SignedIn";
import { RulesLayer } from "../shell/rules/RulesLayer";
import { NoSuchPage } from "../shell/status/Notice";
import { Layers } from "../ui/Layers";
import { followLinks, fragment, path } from "../ui/router";
import { ignoreStraySecondPresses } from "../ui/secondPress";
import { enableAudioOnGesture } from "../ui/speaker";
import { screenAt } from "./screens";
import { TableScreen } from "./TableScreen";
import { followUpdates } from "./updates";
import "../shell/shell.css";
import "../shell/online/online.css";

const PLUGINS = import.meta.glob<GamePlugin>("../games/*/plugin.ts", {
  eager: true,
  import: "default",
});

function Screen() {
  if (path.value === "/") return <Home learning={hasBegunLessons()} />;
  const id = /^\/table\/([\w-]+)\/?$/.exec(path.value)?.[1];
  if (id) return <TableScreen key={id} id={id} />;
  return screenAt(path.value) ?? <NoSuchPage />;
}

for (const plugin of Object.values(PLUGINS)) registerGame(plugin);
addEventListener("hashchange", () => {
  if (["host", "player", "club", "seat", "invite", "claim"].some(fragment)) location.reload();
});
enableAudioOnGesture();
ignoreStraySecondPresses();
followLinks();
followLooking();
followUpdates();
keepSubscribed();
render(
  <>
    <SignedIn>
      <Screen />
    </SignedIn>
    <RulesLayer />
    <Layers />
  </>,
  document.getElementById("app") as HTMLElement,
);
