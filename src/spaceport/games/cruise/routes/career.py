"""The career's routes."""

from functools import cache
from typing import Final

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport.games.cruise.coach.career.opening import ModuleNote, Opening, notes_on, opening
from spaceport.games.cruise.coach.career.scenario import Scenario
from spaceport.games.cruise.coach.career.scenarios import SCENARIOS, new_modules
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import AnyPlayer, IsHost, Me, TheLobby
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.club.progress import Progress, progress_in
from spaceport.server.refusals import Refused
from spaceport.server.tables.opponents import new_seat

GAME: Final = "cruise"

router = APIRouter()


class ScenarioGoal(Struct):
    text: str
    met: bool


class ScenarioRival(Struct):
    bot: str
    name: str | None


class ScenarioSheet(Struct):
    """Without `rivals` it is against Rachel. `new` has the modules that no earlier one uses.

    `best` is null until it has a star. `table` is an unfinished attempt.
    """

    id: str
    title: str
    story: str
    twist: str
    minutes: int
    rivals: list[ScenarioRival]
    new: list[ModuleNote]
    opening: Opening
    goals: list[ScenarioGoal]
    best: int | None
    attempts: int
    table: str | None


class Career(Struct):
    """`next` is the first scenario under way, or else the first without a star."""

    scenarios: list[ScenarioSheet]
    next: str | None


class ScenarioAttempt(messages.Request):
    scenario: str
    speed: messages.Speed = "normal"


@router.get("/api/career", **described(Career))
async def career(lobby: TheLobby, player: AnyPlayer) -> Response:
    """The scenarios, and how far the caller's player has come."""
    progress = await progress_in(lobby.store, player.id if player else None, GAME)
    sheets = [_sheet(each, progress.get(each.id, Progress())) for each in SCENARIOS.values()]
    due = [each for each in sheets if each.table] + [each for each in sheets if each.best is None]
    return answer(Career(sheets, due[0].id if due else None))


@router.post("/api/career", **described(messages.SeatTokens, ScenarioAttempt, 201))
async def play(lobby: TheLobby, hosted: IsHost, player: Me, request: Request) -> Response:
    """Makes a table for any scenario."""
    asked = await body(request, ScenarioAttempt)
    if (scenario := SCENARIOS.get(asked.scenario)) is None:
        raise Refused(404, "The career has no such scenario.")
    wanted = messages.NewTable(GAME, [messages.HUMAN, *scenario.rivals], speed=asked.speed)
    caller, game = caller_of(request.scope), scenario.deal()
    made = await lobby.create(
        wanted, caller, game, hosted=hosted, player=player, challenge=scenario.id
    )
    return answer(made, 201)


def _sheet(scenario: Scenario, progress: Progress) -> ScenarioSheet:
    stars = progress.stars or [False] * len(scenario.goals)
    return ScenarioSheet(
        scenario.id,
        scenario.title,
        scenario.story,
        scenario.twist,
        scenario.minutes,
        [ScenarioRival(bot, new_seat(GAME, bot).name) for bot in scenario.rivals],
        notes_on(new_modules(scenario)),
        _opening(scenario.id),
        [ScenarioGoal(goal.text, met) for goal, met in zip(scenario.goals, stars, strict=True)],
        progress.best,
        progress.attempts,
        progress.table,
    )


@cache
def _opening(scenario: str) -> Opening:
    return opening(SCENARIOS[scenario].deal())
