import { useEffect } from "preact/hooks";
import { loadPage } from "../../contract/registry";
import type { LessonInfo } from "../../generated/lessons";
import { api } from "../../shell/client/api";
import { isAway, useLoaded, useTitle } from "../../shell/status/loading";
import { Failure, Loading } from "../../shell/status/Notice";
import { reserved } from "../../ui/Stage";
import { Coach } from "./LessonBar";
import { LessonTable, visit } from "./LessonTable";
import { BEGINNING, note, progressIn } from "./progress";
import { Spotlight } from "./Spotlight";

interface Props {
  lesson: LessonInfo;
  next: LessonInfo | undefined;
}

/** A place that was kept from another version of the lesson may no longer exist. */
async function resume({ name }: LessonInfo) {
  const { step, moves } = progressIn(name);
  try {
    return await visit({ lesson: name, step, moves });
  } catch (error) {
    if (isAway(error)) throw error;
    note(name, BEGINNING);
    return visit({ lesson: name });
  }
}

function Pointer({ table }: { table: LessonTable }) {
  const state = table.state.value;
  const [step, guide] = [state && table.lesson.steps[state.step], table.page.guide];
  if (!state || !step || !guide) return null;
  const { top } = reserved.value;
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
      <Coach table={table} next={next} />
      <table.page.Page key={table.leaps.value} table={table} />
      <Pointer table={table} />
    </>
  );
}
