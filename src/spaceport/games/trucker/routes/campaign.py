"""The campaign's routes."""

from typing import Final

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from spaceport.games.trucker.coach.campaign.job import Building, Job, Landmark, Region
from spaceport.games.trucker.coach.campaign.licences import LICENCES
from spaceport.games.trucker.coach.campaign.regions import ENDING, JOBS, REGIONS
from spaceport.games.trucker.coach.campaign.standing import Standing
from spaceport.games.trucker.coach.campaign.story import NAMES, Speaker, Story
from spaceport.server import messages
from spaceport.server.api.bodies import answer, body
from spaceport.server.api.dependencies import AnyPlayer, IsHost, Me, TheLobby
from spaceport.server.api.guard import caller_of
from spaceport.server.api.openapi import described
from spaceport.server.club.progress import Progress, progress_in
from spaceport.server.refusals import Refused
from spaceport.server.storage import purchases
from spaceport.server.storage.players import Player
from spaceport.server.storage.store import Store

GAME: Final = "trucker"

router = APIRouter()


class StoryLine(Struct):
    speaker: Speaker
    name: str
    text: str


class JobGoal(Struct):
    text: str
    met: bool


class JobRival(Struct):
    bot: str
    name: str


class JobSheet(Struct):
    """`x` and `y` are in hundredths of its region. `licence` is one that is still to be bought.

    `best` is null and `after` is empty until it has a star. `table` is an unfinished attempt.
    """

    id: str
    title: str
    x: int
    y: int
    landmark: Landmark
    opened_by: list[str]
    open: bool
    licence: str | None
    flights: list[str]
    mission: str | None
    rivals: list[JobRival]
    new: str
    goals: list[JobGoal]
    before: list[StoryLine]
    after: list[StoryLine]
    fee: int
    best: int | None
    attempts: int
    table: str | None


class MapRegion(Struct):
    id: str
    title: str
    jobs: list[JobSheet]


class LicenceCard(Struct):
    id: str
    title: str
    text: str
    price: int
    held: bool
    on_sale: bool


class Campaign(Struct):
    """`purse` is what is left of `earned`. `ending` is empty until the last job has a star."""

    regions: list[MapRegion]
    licences: list[LicenceCard]
    earned: int
    purse: int
    next: str | None
    ending: list[StoryLine]


class JobAttempt(messages.Request):
    job: str
    building: Building = "realtime"
    speed: messages.Speed = "normal"
    briefings: bool = False


class LicenceOrder(messages.Request):
    licence: str


@router.get("/api/campaign", **described(Campaign))
async def campaign(lobby: TheLobby, player: AnyPlayer) -> Response:
    """The jobs and licences, and how far the caller's player has come."""
    return answer(_campaign(*await _standing(lobby.store, player)))


@router.post("/api/campaign/jobs", **described(messages.SeatTokens, JobAttempt, 201))
async def fly(lobby: TheLobby, hosted: IsHost, player: Me, request: Request) -> Response:
    """Makes a table for a job that is open, if the player holds its licence."""
    asked = await body(request, JobAttempt)
    if (job := JOBS.get(asked.job)) is None:
        raise Refused(404, "The campaign has no such job.")
    standing, _ = await _standing(lobby.store, player)
    if not standing.is_open(job):
        raise Refused(409, "That job is not open yet. Earn a star in one that leads to it.")
    if needed := standing.lacks(job):
        raise Refused(409, f"That job needs a licence that you do not hold: {needed.title}.")
    seats = [messages.HUMAN, *job.rivals]
    wanted = messages.NewTable(GAME, seats, speed=asked.speed, briefings=asked.briefings)
    caller, game = caller_of(request.scope), job.deal(asked.building)
    made = await lobby.create(
        wanted, caller, game, hosted=hosted, player=player, challenge=job.name
    )
    return answer(made, 201)


@router.post("/api/campaign/licences", **described(Campaign, LicenceOrder))
async def buy(lobby: TheLobby, player: Me, request: Request) -> Response:
    """Buys a licence that an open job needs. One that is held is not paid for again."""
    if (licence := LICENCES.get((await body(request, LicenceOrder)).licence)) is None:
        raise Refused(404, "The campaign has no such licence.")
    standing, _ = await _standing(lobby.store, player)
    if licence.id not in standing.paid and not standing.on_sale(licence):
        raise Refused(409, "That licence is not on sale until an open job needs it.")
    wanted = purchases.Purchase(GAME, licence.id, licence.price)
    await lobby.store.run(lambda it: purchases.add(it, player.id, wanted, standing.earned))
    return answer(_campaign(*await _standing(lobby.store, player)))


async def _standing(store: Store, player: Player | None) -> tuple[Standing, dict[str, Progress]]:
    """With the progress by each job's id."""
    # Purchases come first, so that the earnings which paid for them are not missed.
    paid = await store.run(lambda it: purchases.prices_paid(it, player.id, GAME)) if player else {}
    begun = await progress_in(store, player.id if player else None, GAME)
    progress = {job.id: begun.get(job.name, Progress()) for job in JOBS.values()}
    best = {job: each.best for job, each in progress.items() if each.best is not None}
    return Standing(best, paid), progress


def _campaign(standing: Standing, progress: dict[str, Progress]) -> Campaign:
    regions = [
        MapRegion(it.id, it.title, [_sheet(job, it, standing, progress[job.id]) for job in it.jobs])
        for it in REGIONS
    ]
    licences = [
        LicenceCard(key, it.title, it.text, it.price, key in standing.paid, standing.on_sale(it))
        for key, it in LICENCES.items()
    ]
    upcoming = standing.next_job()
    begun = [job for job, each in progress.items() if each.table and each.best is None]
    ending = _lines(ENDING if standing.is_done(REGIONS[-1].jobs[-1]) else ())
    following = begun[-1] if begun else upcoming.id if upcoming else None
    return Campaign(regions, licences, standing.earned, standing.purse, following, ending)


def _sheet(job: Job, region: Region, standing: Standing, progress: Progress) -> JobSheet:
    needed, stars = standing.lacks(job), progress.stars or [False] * len(job.goals)
    return JobSheet(
        job.id,
        job.title,
        *job.place,
        opened_by=list(job.opened_by),
        open=standing.is_open(job),
        licence=needed.id if needed else None,
        flights=list(job.flights),
        mission=job.options.get("missions"),
        rivals=[JobRival(bot, NAMES[bot.partition("-")[2]]) for bot in job.rivals],
        new=job.new,
        goals=[JobGoal(goal.text, met) for goal, met in zip(job.goals, stars, strict=True)],
        before=_lines(job.before),
        after=_lines(job.after if standing.is_done(job) else ()),
        fee=region.fee,
        best=progress.best,
        attempts=progress.attempts,
        table=progress.table,
    )


def _lines(story: Story) -> list[StoryLine]:
    return [StoryLine(speaker, NAMES[speaker], text) for speaker, text in story]
