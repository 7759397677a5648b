// Made from spaceport.server.api.coach.hints by `python -m tools.page_types`.

export interface Hint {
  steps: Advice[];
  reasons: string[];
  open_ended: boolean;
}

export interface Advice {
  move: string;
  label: string;
  minor: boolean;
}
