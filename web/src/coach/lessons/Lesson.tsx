import { useEffect } from "preact/hooks";
import { loadPage } from "../../contract/registry";
import type { LessonInfo } from "../../generated/lessons";
import { api } from "../../shell/client/api";
import { isServerUnreachable, useLoaded, useTitle } from "../../shell/status/loading";
import { Failure, Loading } from "../../shell/status/Notice";
import { Cues } from "../../ui/cues";
import { reservedEdges } from "../../ui/Stage";
import { LessonBar } from "./LessonBar";
import { fetchLessonState, LessonTable } from "./LessonTable";
import { BEGINNING, progressIn, saveProgress } from "./progress";
import { Spotlight } from "./Spotlight";

interface Props {
  lesson: LessonInfo;
  next: LessonInfo | undefined;
}

/** Progress saved under another version of the lesson may be invalid, and is then reset. */
async function resume({ name }: LessonInfo) {
  const { step, moves } = progressIn(name);
  try {
    return await fetchLessonState({ lesson: name, step, moves });
  } catch (error) {
    if (isServerUnreachable(error)) throw error;
    saveProgress(name, BEGINNING);
    return fetchLessonState({ lesson: name });
  }
}

function Pointer({ table }: { table: LessonTable }) {
  const state = table.state.value;
  const [step, guide] = [state && table.lesson.steps[state.step], table.page.guide];
  if (!state || !step || !guide) return null;
  const { top } = reservedEdges.value;
  return (
    <Spotlight guide={guide} show={step.show} move={state.due} dim={!step.exercise} top={top} />
  );
}

export function Lesson({ lesson, next }: Props) {
  useTitle(lesson.title);
  const { value: table, error } = useLoaded(async () => {
    const [catalogue, state] = await Promise.all([api.catalogue(lesson.game), resume(lesson)]);
    return new LessonTable(lesson, await loadPage(lesson.game), catalogue, state);
  });
  useEffect(() => () => table?.stop(), [table]);
  if (!table) return error ? <Failure error={error} /> : <Loading />;
  return (
    <>
      <LessonBar table={table} next={next} />
      <table.page.Page key={table.jumpCount.value} table={table} />
      <Cues table={table} />
      <Pointer table={table} />
    </>
  );
}
