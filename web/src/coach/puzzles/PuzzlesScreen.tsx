/** /puzzles lists every game's, /puzzles/GAME one game's, and /puzzles/GAME/ID plays one. */

import type { ScreenProps } from "../../contract/plugin";
import type { ThemeInfo } from "../../generated/puzzles";
import { api, request } from "../../shell/client/api";
import { useLoaded } from "../../shell/status/loading";
import { Failure, Loading, NoSuchPage } from "../../shell/status/Notice";
import { Puzzle } from "./Puzzle";
import { PuzzleList } from "./PuzzleList";

export default function PuzzlesScreen({ rest }: ScreenProps) {
  const { value, error } = useLoaded(() =>
    Promise.all([api.games(), request<ThemeInfo[]>("puzzles")]),
  );
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  const [games, themes] = value;
  const [game = "", id] = rest.split("/");
  const chosen = themes.filter((theme) => !game || theme.game === game);
  if (!id && chosen.length > 0) return <PuzzleList games={games} themes={themes} only={game} />;
  for (const theme of chosen) {
    const puzzle = theme.puzzles.find((each) => each.id === id);
    if (puzzle) return <Puzzle key={rest} theme={theme} puzzle={puzzle} />;
  }
  return <NoSuchPage />;
}
