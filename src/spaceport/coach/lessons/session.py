"""Playing a lesson. A learner's place is a step and their moves in it, so nothing is stored."""

from collections import deque
from collections.abc import Sequence
from functools import cache

from spaceport.coach.lessons.script import LEARNER, Lesson, Play
from spaceport.core.errors import IllegalMove
from spaceport.core.game import Game


class LessonSession:
    """One step of a lesson, as far as the learner has played it.

    `scenes` are the positions that were worth a look on the way, and the last is the present one.
    """

    def __init__(self, lesson: Lesson, number: int, moves: Sequence[str] = ()) -> None:
        if not 0 <= number < len(lesson.steps):
            raise ValueError(f"This lesson has steps 0 to {len(lesson.steps) - 1}, not {number}.")
        self.lesson, self.number, self.step = lesson, number, lesson.steps[number]
        self.game = _opening(lesson, number).copy()
        self.moves: list[str] = []
        self.scenes = [self.game.copy()]
        self._cues = deque(self.step.script)
        self._play_others()
        for move in moves:
            self.play(move)

    @property
    def due(self) -> Play | None:
        """The move that the script asks of the learner now."""
        cue = self._cues[0] if self._cues and not self.step.exercise else None
        return cue if isinstance(cue, Play) else None

    @property
    def done(self) -> bool:
        exercise = self.step.exercise
        return exercise.goal(self.game) if exercise else self.step.asks and not self._cues

    def play(self, move: str) -> None:
        """Raises IllegalMove, in the engine's words if the rules are against the move."""
        self.game.copy().play(LEARNER, move)
        due, exercise = self.due, self.step.exercise
        if due and move in (due.move, *due.alike):
            move = due.move
            self._cues.popleft()
        elif not (exercise and move.split()[0] in exercise.verbs):
            raise IllegalMove(f"A real game would allow that, but {self._instead()}")
        self.game.play(LEARNER, move)
        self.moves.append(move)
        self.scenes = [self.game.copy()]
        self._play_others()

    def finish(self) -> Game:
        """Plays the learner's part of the script, from the start of the step."""
        for cue in self.step.script:
            if isinstance(cue, Play) and cue.seat == LEARNER:
                self.play(cue.move)
        return self.game

    def _instead(self) -> str:
        if self.due:
            labels = {offer["move"]: offer["label"] for offer in self.game.offers(LEARNER)}
            return f"this lesson goes another way. Next: {labels[self.due.move]}."
        if self.step.exercise:
            return "this exercise does without it."
        last = self.step is self.lesson.steps[-1]
        return "this lesson is over." if last else "the lesson has more to say first. Press Next."

    def _play_others(self) -> None:
        """A rival's run of moves makes one scene, and so does each lapse of time."""
        game, cues = self.game, self._cues
        while cues and not game.over:
            cue = cues[0]
            if cue == "tick" or not game.to_move:
                game.advance(game.deadline or 0)
                if cue == "tick":
                    cues.popleft()
            elif not isinstance(cue, Play):
                cues.popleft()
                continue
            elif cue.seat == LEARNER:
                return
            else:
                game.play(cue.seat, cue.move)
                cues.popleft()
                if cues and isinstance(cues[0], Play) and cues[0].seat == cue.seat:
                    continue
            self.scenes.append(game.copy())


def answer(lesson: Lesson, number: int, moves: Sequence[str], move: str) -> LessonSession:
    """Where a move leaves the learner, with the scenes from that move on."""
    sitting = LessonSession(lesson, number, moves)
    if not sitting.step.asks and number + 1 < len(lesson.steps):
        # Whoever already makes the next step's move has read enough.
        ahead = LessonSession(lesson, number + 1)
        if ahead.due and ahead.due.move == move and len(ahead.scenes) == 1 and not ahead.step.start:
            sitting = ahead
    sitting.play(move)
    if not sitting.done:
        return sitting
    onward = LessonSession(lesson, sitting.number + 1)
    onward.scenes = sitting.scenes + onward.scenes[0 if onward.step.start else 1 :]
    return onward


def ending(lesson: Lesson) -> Game:
    return LessonSession(lesson, len(lesson.steps) - 1).game


@cache
def _opening(lesson: Lesson, number: int) -> Game:
    start = lesson.steps[number].start
    if start or number == 0:
        return (start or lesson.start)()
    return LessonSession(lesson, number - 1).finish()
