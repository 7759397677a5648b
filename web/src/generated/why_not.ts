// Made from spaceport.server.api.coach.why_not by `python -m tools.page_types`.

export interface Question {
  things: string[];
}

export interface LessonQuestion {
  things: string[];
  lesson: string;
  step?: number;
  moves?: string[];
}
