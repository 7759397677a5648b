// Made from spaceport.server.api.coach.goals by `python -m tools.page_types`.

export interface GoalState {
  text: string;
  met: boolean;
  progress: string | null;
}

export interface Goals {
  title: string;
  twist: string;
  page: string;
  goals: GoalState[];
}
