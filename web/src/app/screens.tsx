/** The screens beside the home page and the table. Each is loaded when it is first visited. */

import { useErrorBoundary } from "preact/hooks";
import type { LazyScreen, ScreenProps } from "../contract/plugin";
import { allPlugins } from "../contract/registry";
import { useLoaded } from "../shell/status/loading";
import { Failure, Loading } from "../shell/status/Notice";

/** By the first part of the address. The games add their own. */
const SHARED_SCREENS: Record<string, LazyScreen> = {
  club: () => import("../shell/club/ClubScreen"),
  leagues: () => import("../shell/club/LeagueScreen"),
  players: () => import("../shell/club/PlayerScreen"),
  learn: () => import("../coach/lessons/LearnScreen"),
  puzzles: () => import("../coach/puzzles/PuzzlesScreen"),
  host: () => import("../shell/host/HostScreen"),
  me: () => import("../shell/player/OwnScreen"),
  mail: () => import("../shell/alerts/MailScreen"),
  replay: () => import("../coach/replay/ReplayScreen"),
};

function OnDemand({ load, rest }: ScreenProps & { load: LazyScreen }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const { value, error } = useLoaded(load);
  if (fault || error) return <Failure error={fault ?? error} />;
  return value ? <value.default rest={rest} /> : <Loading />;
}

export function screenAt(path: string) {
  const [first = "", ...rest] = path.split("/").filter(Boolean);
  const tables = [SHARED_SCREENS, ...allPlugins().map(({ screens = {} }) => screens)];
  const load = tables.find((screens) => Object.hasOwn(screens, first))?.[first];
  return load && <OnDemand key={first} load={load} rest={rest.join("/")} />;
}
