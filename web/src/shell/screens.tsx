/** The screens beside the home page and the table. Each is loaded when it is first visited. */

import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useLoaded } from "./loading";
import { Failure, Loading } from "./Notice";

/** `rest` is the address after its first part: "a/b" for /learn/a/b, and "" for /learn. */
export interface ScreenProps {
  rest: string;
}

type Load = () => Promise<{ default: ComponentType<ScreenProps> }>;

/** By the first part of the address. */
const SCREENS = new Map<string, Load>([
  ["daily", () => import("../coach/daily/DailyScreen")],
  ["lab", () => import("../coach/lab/LabScreen")],
  ["score-sheet", () => import("../coach/score/ScoreScreen")],
  ["learn", () => import("../coach/lessons/LearnScreen")],
  ["replay", () => import("../coach/replay/ReplayScreen")],
]);

function OnDemand({ load, rest }: ScreenProps & { load: Load }) {
  const [fault] = useErrorBoundary((error) => console.error(error));
  const { value, error } = useLoaded(load);
  if (fault || error) return <Failure error={fault ?? error} />;
  return value ? <value.default rest={rest} /> : <Loading />;
}

export function screenAt(path: string) {
  const [first = "", ...rest] = path.split("/").filter(Boolean);
  const load = SCREENS.get(first);
  return load && <OnDemand key={first} load={load} rest={rest.join("/")} />;
}
