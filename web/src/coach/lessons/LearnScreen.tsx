/** /learn lists the lessons, /learn/GAME puts that game first, and /learn/GAME/NAME plays one. */

import type { ScreenProps } from "../../contract/plugin";
import type { LessonInfo } from "../../generated/lessons";
import { api, request } from "../../shell/client/api";
import { useLoaded } from "../../shell/status/loading";
import { Failure, Loading, NoSuchPage } from "../../shell/status/Notice";
import { Lesson } from "./Lesson";
import { LessonList } from "./LessonList";
import "./lessons.css";

export default function LearnScreen({ rest }: ScreenProps) {
  const { value, error } = useLoaded(() =>
    Promise.all([api.games(), request<LessonInfo[]>("lessons")]),
  );
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  const [games, lessons] = value;
  const [game, name] = rest.split("/");
  if (!name) {
    const chosenFirst = games.toSorted((a, b) => Number(b.name === game) - Number(a.name === game));
    return <LessonList games={chosenFirst} lessons={lessons} />;
  }
  const course = lessons.filter((lesson) => lesson.game === game);
  const at = course.findIndex((lesson) => lesson.name === name);
  const lesson = course[at];
  return lesson ? <Lesson key={name} lesson={lesson} next={course[at + 1]} /> : <NoSuchPage />;
}
