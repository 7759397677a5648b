import "../ui/tokens.css";
import { render } from "preact";
import { Layers } from "../ui/Layers";
import { Home } from "./home/Home";
import { hostKey } from "./keyring";
import { wakeAudioOnTouch } from "./lounge/alerts";
import { NoSuchPage } from "./Notice";
import { dropFragment, followLinks, fragment, path } from "./router";
import { RulesLayer } from "./rules/RulesLayer";
import { screenAt } from "./screens";
import { TableScreen } from "./TableScreen";
import "./shell.css";
import "./lounge/lounge.css";

function Screen() {
  if (path.value === "/") return <Home />;
  const id = /^\/table\/([\w-]+)\/?$/.exec(path.value)?.[1];
  if (id) return <TableScreen key={id} id={id} />;
  return screenAt(path.value) ?? <NoSuchPage />;
}

function takeHostKey(): boolean {
  const key = fragment("host");
  if (!key) return false;
  hostKey.value = key;
  dropFragment();
  return true;
}

takeHostKey();
addEventListener("hashchange", () => {
  if (takeHostKey() || fragment("seat") || fragment("invite")) location.reload();
});
wakeAudioOnTouch();
followLinks();
render(
  <>
    <Screen />
    <RulesLayer />
    <Layers />
  </>,
  document.getElementById("app") as HTMLElement,
);
