/** The list of lessons, with how far this browser has come in each. */

import { pluginOf } from "../../contract/registry";
import type { LessonInfo } from "../../generated/lessons";
import type { GameInfo } from "../../generated/server";
import { useTitle } from "../../shell/status/loading";
import { Logo } from "../../ui/Brand";
import { Icon } from "../../ui/Icon";
import { lessonPath, startPracticeGame } from "./links";
import { BEGINNING, progressIn, saveProgress } from "./progress";

const GROUPS: Record<LessonInfo["group"], string> = {
  first: "First lessons",
  further: "Further lessons",
  expansions: "Expansions",
};

const isFinished = ({ name }: LessonInfo) => progressIn(name).finished;

function isMidway({ name, steps }: LessonInfo): boolean {
  const { step } = progressIn(name);
  return step > 0 && step < steps.length - 1;
}

function Entry({ lesson, number, next }: { lesson: LessonInfo; number: number; next: boolean }) {
  const { step, finished } = progressIn(lesson.name);
  const midway = isMidway(lesson);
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

interface GroupProps {
  title: string;
  lessons: LessonInfo[];
  next: LessonInfo | undefined;
}

/** Folded, unless it holds the next lesson or one that was left midway. */
function Group({ title, lessons, next }: GroupProps) {
  if (lessons.length === 0) return null;
  return (
    <details open={lessons.some((lesson) => lesson === next || isMidway(lesson))}>
      <summary>
        <Icon name="next" />
        <b>{title}</b>
        <small>{`${lessons.filter(isFinished).length} of ${lessons.length} done`}</small>
      </summary>
      <ol>
        {lessons.map((lesson, at) => (
          <Entry key={lesson.name} lesson={lesson} number={at + 1} next={lesson === next} />
        ))}
      </ol>
    </details>
  );
}

function Course({ game, lessons }: { game: GameInfo; lessons: LessonInfo[] }) {
  const next = lessons.find((lesson) => !isFinished(lesson));
  const [first] = lessons;
  if (!first) return null;
  return (
    <section class="course" aria-label={game.title}>
      <header>
        <img src={pluginOf(game.name)?.poster.art} alt="" />
        <h2>{game.title}</h2>
      </header>
      {Object.entries(GROUPS).map(([group, title]) => (
        <Group
          key={group}
          title={title}
          lessons={lessons.filter((lesson) => lesson.group === group)}
          next={next}
        />
      ))}
      <button
        type="button"
        class={`btn ${next?.group === "first" ? "" : "gold"}`}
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
