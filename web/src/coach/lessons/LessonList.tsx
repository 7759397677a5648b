/** The list of lessons, with how far this browser has come in each. */

import { pluginOf } from "../../contract/registry";
import type { LessonInfo } from "../../generated/lessons";
import type { GameInfo } from "../../generated/server";
import { useTitle } from "../../shell/status/loading";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { lessonPath, startPracticeGame } from "./links";
import { BEGINNING, progressIn, saveProgress } from "./progress";

function Entry({ lesson, number, next }: { lesson: LessonInfo; number: number; next: boolean }) {
  const { step, finished } = progressIn(lesson.name);
  const midway = step > 0 && step < lesson.steps.length - 1;
  const status = finished ? "Done" : `${lesson.minutes} min`;
  return (
    <li class={`${finished ? "finished" : ""} ${next ? "next" : ""}`}>
      <a href={lessonPath(lesson)} onClick={() => midway || saveProgress(lesson.name, BEGINNING)}>
        <i aria-hidden="true">{finished ? <Icon name="check" /> : number}</i>
        <div>
          <h3>{lesson.title}</h3>
          <p>{lesson.summary}</p>
        </div>
        <small>{midway ? `Step ${step + 1} of ${lesson.steps.length}` : status}</small>
      </a>
    </li>
  );
}

function Course({ game, lessons }: { game: GameInfo; lessons: LessonInfo[] }) {
  const next = lessons.find(({ name }) => !progressIn(name).finished);
  const [first] = lessons;
  if (!first) return null;
  return (
    <section class="course" aria-label={game.title}>
      <header>
        <img src={pluginOf(game.name)?.poster.art} alt="" />
        <h2>{game.title}</h2>
      </header>
      <ol>
        {lessons.map((lesson, at) => (
          <Entry key={lesson.name} lesson={lesson} number={at + 1} next={lesson === next} />
        ))}
      </ol>
      <button
        type="button"
        class={`btn ${next ? "" : "gold"}`}
        onClick={() => startPracticeGame(first)}
      >
        <Icon name="play" />
        Play a beginner's game
      </button>
    </section>
  );
}

export function LessonList({ games, lessons }: { games: GameInfo[]; lessons: LessonInfo[] }) {
  useTitle("Learn");
  return (
    <div class="home">
      <header class="home-head">
        <a href="/" aria-label="Home">
          <Logo />
        </a>
        <h1>Learn</h1>
        <p>Short lessons at the real table. Skip what you know.</p>
      </header>
      <main class="courses">
        {games.map((game) => (
          <Course
            key={game.name}
            game={game}
            lessons={lessons.filter((lesson) => lesson.game === game.name)}
          />
        ))}
      </main>
    </div>
  );
}
