/** The address of a lesson, and the practice game that follows it. */

import type { LessonInfo } from "../../generated/lessons";
import { HUMAN, startTable } from "../../shell/client/tables";

export const lessonPath = ({ game, name }: LessonInfo): string => `/learn/${game}/${name}`;

export const startPracticeGame = ({ game, practice_options: options }: LessonInfo): Promise<void> =>
  startTable({ game, seats: [HUMAN, "easy", "easy"], options });
