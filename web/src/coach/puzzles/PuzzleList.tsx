/** The puzzles by game, theme and grade, with those that are solved. */

import { pluginOf } from "../../contract/registry";
import type { ThemeInfo } from "../../generated/puzzles";
import type { GameInfo } from "../../generated/server";
import { useTitle } from "../../shell/status/loading";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { GRADES, isSolved, nextIn, puzzlePath } from "./progress";
import "./puzzles.css";

const solvedIn = ({ game, puzzles }: ThemeInfo) =>
  puzzles.filter(({ id }) => isSolved(game, id)).length;

function Grade({ theme, grade }: { theme: ThemeInfo; grade: number }) {
  return (
    <div class="puzzle-grade">
      <h4>{GRADES[grade - 1]}</h4>
      <ol>
        {theme.puzzles.map((puzzle, at) => {
          const solved = isSolved(theme.game, puzzle.id);
          return (
            puzzle.grade === grade && (
              <li key={puzzle.id}>
                <a
                  href={puzzlePath(theme.game, puzzle)}
                  class={solved ? "solved" : ""}
                  aria-label={solved ? `Puzzle ${at + 1}, solved` : `Puzzle ${at + 1}`}
                >
                  {solved ? <Icon name="check" /> : at + 1}
                </a>
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}

function Theme({ theme }: { theme: ThemeInfo }) {
  const [next, solved, count] = [nextIn(theme), solvedIn(theme), theme.puzzles.length];
  return (
    <section class="puzzle-theme" aria-label={theme.title}>
      <header>
        <h3>{theme.title}</h3>
        <p>{theme.summary}</p>
        {next && (
          <a class="btn gold" href={puzzlePath(theme.game, next)}>
            {solved ? "Continue" : "Start"}
            <Icon name="next" />
          </a>
        )}
      </header>
      <label>
        <progress value={solved} max={count} />
        {`${solved} of ${count} solved`}
      </label>
      {GRADES.map((name, at) => (
        <Grade key={name} theme={theme} grade={at + 1} />
      ))}
    </section>
  );
}

interface Props {
  games: GameInfo[];
  themes: ThemeInfo[];
  /** A game's name, or nothing for all. */
  only: string;
}

export function PuzzleList({ games, themes, only }: Props) {
  useTitle("Puzzles");
  const withPuzzles = games.filter(({ name }) => themes.some(({ game }) => game === name));
  return (
    <div class="home">
      <header class="home-head">
        <a href="/" aria-label="Home">
          <Logo />
        </a>
        <h1>Puzzles</h1>
        <p>One position and one goal. Any way there counts.</p>
      </header>
      <main class="puzzles">
        {withPuzzles.map(({ name, title }) =>
          only && only !== name ? null : (
            <section key={name} class="puzzle-game" aria-label={title}>
              <header>
                <img src={pluginOf(name)?.poster.art} alt="" />
                <h2>{title}</h2>
              </header>
              <div>
                {themes.map(
                  (theme) => theme.game === name && <Theme key={theme.name} theme={theme} />,
                )}
              </div>
            </section>
          ),
        )}
        {only && withPuzzles.length > 1 && (
          <a class="btn solid" href="/puzzles">
            The puzzles of every game
          </a>
        )}
      </main>
    </div>
  );
}
