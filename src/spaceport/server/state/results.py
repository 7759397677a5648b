"""How a game ended for each who played it. It holds no names, so a deleted player is anonymous."""

from typing import Final

from msgspec import Struct

from spaceport.coach import achievements, challenges
from spaceport.coach.achievements import Played
from spaceport.core.game import Game
from spaceport.server.club_messages import Left
from spaceport.server.messages import SeatInfo
from spaceport.server.refusals import fault
from spaceport.server.state.rated import owners_of
from spaceport.server.state.status import TableStatus

_ORDER: Final[tuple[Left | None, ...]] = (None, "away", "resigned")


class Finish(Struct, frozen=True, omit_defaults=True):
    """Those who tie share the best of their places, counted from 1."""

    place: int
    score: int
    player: str | None = None
    bot: str | None = None
    """What to call a bot or an automaton."""
    left: Left | None = None
    level: str | None = None
    """That of one of the game's own bots, or an automaton's name."""
    feats: dict[str, int] = {}
    """What the game added to each of the player's achievements."""


class Result(Struct, frozen=True):
    table: str
    game: str
    ended: int
    finishes: list[Finish]
    rated: bool = False
    listed: bool = False
    league: str | None = None
    challenge: str | None = None
    stars: list[bool] = []
    """Whether each of the challenge's goals was met."""

    def finish_of(self, player_id: str) -> Finish | None:
        return next((each for each in self.finishes if each.player == player_id), None)


def result_of(status: TableStatus, game: Game, now: int) -> Result | None:
    """None if no player sat at the table, or it was neither freshly dealt nor a challenge."""
    summary, private = status.summary, status.private
    owners = private.lineup or owners_of(private.keys)
    if (private.prepared and not summary.challenge) or not owners:
        return None
    first_seats = {owner: seat for seat, owner in sorted(owners.items(), reverse=True)}
    players = {seat: owner for owner, seat in first_seats.items()}
    bots = [seat.bot_title for seat in summary.seats]
    left = [*map(_left, summary.seats), *(None for _ in summary.automata)]
    places = _places(game, left)
    levels = [*(seat.level for seat in summary.seats), *summary.automata]
    stayed = [seat for seat in players if game.over and not left[seat]]
    met = set(filter(None, levels))
    feats = {seat: _feats(game, seat, met) for seat in stayed}
    finishes = [
        Finish(places[n], game.scores[n], players.get(n), bot, left[n], levels[n], feats.get(n, {}))
        for n, bot in enumerate([*bots, *summary.automata])
    ]
    stars = _stars(game, summary.challenge)
    terms = (summary.rated, summary.listed, summary.league, summary.challenge)
    return Result(summary.id, summary.game, now, finishes, *terms, stars)


def _feats(game: Game, seat: int, levels: set[str]) -> dict[str, int]:
    try:
        return achievements.counts(Played(game, seat, levels))
    except Exception:  # The game's last move is stored with its result, and must not fail.
        fault("A fault in an achievement")
        return {}


def _stars(game: Game, name: str | None) -> list[bool]:
    try:
        challenge = challenges.named(game.spec.name, name)
        return challenge.stars(game) if challenge else []
    except Exception:
        fault("A fault in a goal")
        return []


def _left(seat: SeatInfo) -> Left | None:
    return "resigned" if seat.resigned else "away" if seat.stand_in else None


def _places(game: Game, left: list[Left | None]) -> dict[int, int]:
    """Those who stayed come first, then those for whom a bot finished, then those who resigned."""
    places: dict[int, int] = {}
    for how in _ORDER:
        rest = [player for player, each in enumerate(left) if each == how]
        while rest:
            best = rest if how == "resigned" else _best_of(game, rest)
            places |= dict.fromkeys(best, len(places) + 1)
            rest = [player for player in rest if player not in best]
    return places


def _best_of(game: Game, players: list[int]) -> list[int]:
    """By the game's own tie-breaks; by score if it was cut short, or names no winner."""
    by_the_rules = list(game.winners_among(players)) if game.over else []
    most = max(game.scores[player] for player in players)
    return by_the_rules or [player for player in players if game.scores[player] == most]
