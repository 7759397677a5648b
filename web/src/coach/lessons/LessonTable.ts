/** The `Table` of a lesson. The server plays the script; this keeps the place. */

import type { GamePage, Outcome } from "../../contract/game";
import type { LessonInfo, LessonPlace, LessonState } from "../../generated/lessons";
import type { Refusal } from "../../generated/server";
import { request } from "../../shell/client/api";
import { fetchScenes, named, SceneTable } from "../scenes/SceneTable";
import { saveProgress } from "./progress";

const SEATS = named("You", "Vega", "Rigel", "Lyra");
const NO_UNDO: Outcome = { ok: false, cause: "In a lesson, go back a step instead.", rule: null };

export const fetchLessonState = (place: LessonPlace) => fetchScenes<LessonState>("lessons", place);

export class LessonTable extends SceneTable<LessonState> {
  constructor(
    readonly lesson: LessonInfo,
    page: GamePage,
    catalogue: unknown,
    first: LessonState,
  ) {
    super({ id: lesson.name, game: lesson.game, seat: 0, seats: SEATS, page, catalogue }, first);
  }

  whyNot = (things: readonly string[]): Promise<Refusal> => {
    const { step, moves } = this.latest;
    return request("lessons/why-not", { lesson: this.id, step, moves, things });
  };

  undo = async () => NO_UNDO;

  /** Goes on to the next step, and shows what happens before it asks anything. */
  forward(): Promise<Outcome> {
    const step = this.latest.step + 1;
    return this.enqueue(async () => {
      const state = await fetchLessonState({ lesson: this.id, step });
      if (this.lesson.steps[step - 1]?.asks) this.jumpCount.value++;
      await this.playScenes(state);
    });
  }

  /** Goes straight to a step, without playing the scenes that lead to it. */
  jumpTo(step: number): Promise<Outcome> {
    return this.enqueue(async () => {
      this.showAtOnce(await fetchLessonState({ lesson: this.id, step }), true);
    });
  }

  protected stateAfter(move: string): Promise<LessonState> {
    const { step, moves } = this.latest;
    return fetchLessonState({ lesson: this.id, step, moves, move });
  }

  protected override reach(state: LessonState): void {
    super.reach(state);
    saveProgress(this.id, state, state.step === this.lesson.steps.length - 1);
  }
}
