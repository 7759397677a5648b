import { useEffect } from "preact/hooks";
import { loadPage } from "../../contract/registry";
import type { PuzzleInfo, PuzzleState, ThemeInfo } from "../../generated/puzzles";
import { api } from "../../shell/client/api";
import { useLoaded, useTitle } from "../../shell/status/loading";
import { Failure, Loading } from "../../shell/status/Notice";
import { Icon } from "../../ui/Icon";
import { AttemptScreen, BarButton } from "../attempts/AttemptScreen";
import { AttemptTable } from "../attempts/AttemptTable";
import { fetchScenes, named } from "../scenes/SceneTable";
import { GRADES, markSolved, nextIn, puzzlePath } from "./progress";

const SEATS = named("Altair", "Vega", "Rigel", "Lyra");

interface Props {
  theme: ThemeInfo;
  puzzle: PuzzleInfo;
}

async function open(game: string, id: string) {
  const place = { game, puzzle: id };
  const [catalogue, first] = await Promise.all([
    api.catalogue(game),
    fetchScenes<PuzzleState>("puzzles", place),
  ]);
  const page = await loadPage(game);
  const setting = { id, game, seat: first.seat, seats: SEATS, page, catalogue };
  return { table: new AttemptTable("puzzle", setting, "puzzles", place, first), goal: first.goal };
}

function Playing({ theme, puzzle, table, goal }: Props & Awaited<ReturnType<typeof open>>) {
  const { game, title, puzzles } = theme;
  const verdict = table.state.value?.verdict ?? "open";
  const helped = table.answerShown.value;
  useEffect(() => {
    if (verdict === "solved" && !helped) markSolved(game, puzzle.id);
  }, [verdict, helped, game, puzzle]);
  const next = nextIn(theme, puzzle);
  const headings = {
    open: title,
    solved: helped ? "That is one answer." : "Solved!",
    lost: "The chance has gone. Undo, or start again.",
  };
  const answer = () => table.follow("answer", () => table.ask("answer", { moves: [] }));
  const nudge = () => table.follow("nudge", () => table.ask("answer"));
  return (
    <AttemptScreen
      table={table}
      name="Puzzle"
      place={`Puzzle ${puzzles.indexOf(puzzle) + 1} of ${puzzles.length} · ${GRADES[puzzle.grade - 1]}`}
      heading={headings[verdict]}
      tone={({ open: undefined, solved: "good", lost: "bad" } as const)[verdict]}
      buttons={
        verdict === "solved" ? (
          <a class="btn gold" href={next ? puzzlePath(game, next) : `/puzzles/${game}`}>
            {next ? "Next puzzle" : "Choose a theme"}
            <Icon name="next" />
          </a>
        ) : (
          <>
            <BarButton table={table} label="Nudge" onPress={nudge} />
            <BarButton table={table} label="Show answer" onPress={answer} />
          </>
        )
      }
      leave={
        <a class="btn round" href={`/puzzles/${game}`} aria-label="Leave the puzzle">
          <Icon name="close" />
        </a>
      }
    >
      <p>{goal.text}</p>
      {goal.facts.length > 0 && (
        <ol class="attempt-facts">
          {goal.facts.map((fact, at) => (
            <li key={`fact ${at}`}>{fact}</li>
          ))}
        </ol>
      )}
    </AttemptScreen>
  );
}

export function Puzzle({ theme, puzzle }: Props) {
  useTitle(theme.title);
  const { value, error } = useLoaded(() => open(theme.game, puzzle.id));
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  return <Playing theme={theme} puzzle={puzzle} {...value} />;
}
