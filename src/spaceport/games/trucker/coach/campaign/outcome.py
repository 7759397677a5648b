"""How the player stands in a job, in the few figures that goals ask about."""

from dataclasses import dataclass

from spaceport.coach.challenges import PLAYER
from spaceport.core.game import Game
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.kinds import BROKEN
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.rules.events.flight import Fought
from spaceport.games.trucker.rules.modules.missions.module import mission_pay
from spaceport.games.trucker.state import OVER, SETTLEMENT


@dataclass(frozen=True)
class Outcome:
    """All of it is public. The figures from `out` on are of the latest flight."""

    credits: int = 0
    rivals: tuple[int, ...] = ()
    """Their credits."""
    places: tuple[int | None, ...] = ()
    """For each flight that is over, or None if the ship did not finish it."""
    lost: int = 0
    enemies: int = 0
    """Those that were defeated."""
    out: str = ""
    """Why the ship has left the flight, if it has."""
    goods: int = 0
    special_cargo: int = 0
    crew: int = 0
    aliens: int = 0
    exposed: int = 0
    mission: int = 0
    """What its terms pay."""

    @property
    def arrived(self) -> bool:
        return self.places[-1] is not None

    @property
    def lead(self) -> int:
        return self.credits - max(self.rivals)


def outcome(game: Game) -> Outcome:
    assert isinstance(game, TruckerGame)
    state = game.state
    player, results = state.players[PLAYER], [each[PLAYER] for each in state.results]
    ship, hull = player.ship, player.ship.hull
    settled = state.phase in (SETTLEMENT, OVER)
    fights = [event for event in game.events() if isinstance(event, Fought)]
    return Outcome(
        credits=player.credits,
        rivals=tuple(score for seat, score in enumerate(game.scores) if seat != PLAYER),
        places=tuple(result.place for result in results),
        lost=sum(result.lost for result in results) + (0 if settled else player.lost),
        enemies=sum(fight.seat == PLAYER and fight.result > 0 for fight in fights),
        out=player.out,
        goods=len(ship.cargo()),
        special_cargo=len(hull.by_role().special_cargo) - len(hull.with_cargo(BROKEN)),
        crew=ship.crew(),
        aliens=sum(square != OFF for square in ship.aliens),
        exposed=hull.exposed(),
        mission=results[-1].mission if settled else mission_pay(state, PLAYER),
    )
