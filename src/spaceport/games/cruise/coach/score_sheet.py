"""Final scoring for a game of Galactic Cruise that was played on a real table."""

from itertools import pairwise
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from spaceport.games.cruise.components.board import (
    COLUMN_VP,
    FLEET_LIMIT,
    MAX_REPUTATION,
    REPUTATION_VP,
)
from spaceport.games.cruise.rules import scoring

Count: TypeAlias = Annotated[int, Meta(ge=0, le=99)]

_ITEMS: Final = (
    ("On the track", "GC-28.8"),
    ("Leftovers", "GC-28.1"),
    ("Third meeting", "GC-28.2"),
    ("Reputation", "GC-28.3"),
    ("Segments", "GC-28.4"),
    ("Developments", "GC-28.5"),
    ("Cockpits", "GC-28.6"),
)


class SheetShip(Struct, forbid_unknown_fields=True):
    """The VP printed on its segments, and what its cockpit scores now."""

    segments: Count = 0
    cockpit: Count = 0
    launched: bool = True


class SheetPlayer(Struct, forbid_unknown_fields=True):
    """`cubes` lie in the third section or the overflow, and `earlier_cubes` in the first two.

    `columns` counts the empty columns of developments.
    """

    vp: Annotated[int, Meta(ge=0, le=999)] = 0
    food: Count = 0
    oxygen: Count = 0
    fuel: Count = 0
    money: Count = 0
    ads: Count = 0
    cards: Count = 0
    blueprints: Count = 0
    wings: Annotated[int, Meta(ge=1, le=4)] = 1
    cubes: Count = 0
    earlier_cubes: Count = 0
    reputation: Annotated[int, Meta(ge=0, le=MAX_REPUTATION)] = 0
    columns: Annotated[int, Meta(ge=0, lt=len(COLUMN_VP))] = 0
    ships: Annotated[list[SheetShip], Meta(max_length=FLEET_LIMIT + 1)] = []


class Sheet(Struct, forbid_unknown_fields=True):
    """The players in turn order."""

    players: Annotated[list[SheetPlayer], Meta(min_length=2, max_length=4)]


class ScoreItem(Struct):
    label: str
    rule: str
    points: list[int]


class Tie(Struct):
    """Two players with the same total, and what puts one ahead."""

    ahead: int
    behind: int
    by: str


class Scores(Struct):
    """`ranking` lists the players from the winner down. `leaders` have the most reputation."""

    items: list[ScoreItem]
    totals: list[int]
    ranking: list[int]
    ties: list[Tie]
    leaders: list[int]


def score(sheet: Sheet) -> Scores:
    players = sheet.players
    leaders = scoring.reputation_leaders([player.reputation for player in players])
    finals = [_final_score(player, turn in leaders) for turn, player in enumerate(players)]
    ranking_keys = [
        scoring.ranking_key_of(
            me.vp, finals[turn], me.cubes + me.earlier_cubes, me.reputation, turn
        )
        for turn, me in enumerate(players)
    ]
    columns = [(me.vp, *final.parts()) for me, final in zip(players, finals, strict=True)]
    items = [
        ScoreItem(label, rule, [column[row] for column in columns])
        for row, (label, rule) in enumerate(_ITEMS)
    ]
    ranking = sorted(range(len(players)), key=ranking_keys.__getitem__, reverse=True)
    ties = [
        Tie(ahead, behind, by)
        for ahead, behind in pairwise(ranking)
        if (by := scoring.tie_break(ranking_keys[ahead], ranking_keys[behind]))
    ]
    return Scores(
        items, [ranking_key[0] for ranking_key in ranking_keys], ranking, ties, list(leaders)
    )


def _final_score(me: SheetPlayer, leads: bool) -> scoring.FinalScore:
    pieces = me.food + me.oxygen + me.fuel + me.money + me.ads + me.cards + me.blueprints
    return scoring.FinalScore(
        leftovers=scoring.leftover_vp(pieces),
        meeting=scoring.meeting_vp(me.wings, me.cubes, leads),
        reputation=REPUTATION_VP[me.reputation],
        segments=sum(ship.segments for ship in me.ships),
        developments=COLUMN_VP[me.columns],
        cockpits=sum(scoring.final_cockpit_vp(ship.cockpit, ship.launched) for ship in me.ships),
    )
