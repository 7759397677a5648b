/** The ways into a lesson and out of it. */

import type { LessonInfo } from "../../generated/lessons";
import { HUMAN, startTable } from "../../shell/client/tables";

export const lessonPath = ({ game, name }: LessonInfo): string => `/learn/${game}/${name}`;

export const playForReal = ({ game, sequel }: LessonInfo): Promise<void> =>
  startTable({ game, seats: [HUMAN, "easy", "easy"], options: sequel });
