"""What anyone may see of players: their results, figures and ratings."""

from statistics import mean
from typing import Final

import sqlalchemy as sa

from spaceport import registry
from spaceport.server.club import daily_tables, record
from spaceport.server.club.people import Names, shown_result
from spaceport.server.club.ratings import SETTLED_AFTER_GAMES, GameRatings, Ratings
from spaceport.server.club_messages import (
    Earned,
    Figures,
    PlayerPage,
    RatedPlayer,
    RatingPoint,
    Score,
)
from spaceport.server.state.results import Result
from spaceport.server.storage import results
from spaceport.server.storage.store import Store

RESULTS_AT_A_TIME: Final = 20
POINTS_CHARTED: Final = 200
SCORES_CHARTED: Final = 30
BEST_SCORES: Final = 3
PLAYERS_RANKED: Final = 100


async def player_page(
    store: Store, ratings: Ratings, player_id: str, viewer: str | None, skip: int
) -> PlayerPage:
    """`skip` leaves out so many of the latest results."""
    player = await store.players.with_id(player_id)

    def read(connection: sa.Connection) -> tuple[list[Result], list[Result], Names]:
        every = [each for each in results.of_player(connection, player.id) if not each.challenge]
        shown = every[::-1][skip : skip + RESULTS_AT_A_TIME]
        return every, shown, Names.read(connection, [player.id], shown)

    every, shown, names = await store.run(read)
    rated = {game: await ratings.of(game) for game in sorted({each.game for each in every})}
    return PlayerPage(
        player.id,
        names.person(player.id).name,
        player.created,
        viewer == player.id,
        [_figures(player.id, game, every, rated[game]) for game in rated],
        [shown_result(each, viewer, names, rated[each.game]) for each in shown],
        len(every) > skip + RESULTS_AT_A_TIME,
    )


def _figures(player_id: str, game: str, every: list[Result], ratings: GameRatings) -> Figures:
    ended = [each for each in every if each.game == game]
    played = [(each, own) for each in ended if (own := each.finish_of(player_id))]
    scores = [own.score for _, own in played]
    stayed = [Score(each.ended, own.score) for each, own in played if not own.left]
    wins = sum(len(each.finishes) > 1 and own.place == 1 and not own.left for each, own in played)
    steps = list(ratings.steps.get(player_id, {}).values())
    return Figures(
        game,
        len(played),
        wins,
        max(scores),
        round(mean(scores)),
        len(steps),
        len(steps) < SETTLED_AFTER_GAMES,
        [RatingPoint(step.at, step.rating) for step in steps[-POINTS_CHARTED:]],
        record.by_level(game, player_id, ended),
        record.next_opponent(game, player_id, ended),
        sorted(stayed, key=lambda each: -each.score)[:BEST_SCORES],
        stayed[-SCORES_CHARTED:],
    )


async def achievements(store: Store, player_id: str, viewer: str | None) -> list[Earned]:
    player = await store.players.with_id(player_id)
    every = await store.run(lambda connection: results.of_player(connection, player.id))
    own = viewer == player.id
    # An achievement can name a card of the club's deal.
    every = [each for each in every if own or not daily_tables.is_secret(each)]
    return [
        each for game in registry.names() for each in record.earned(game, player.id, every, own)
    ]


async def best_rated(store: Store, ratings: Ratings, game: str) -> list[RatedPlayer]:
    """Settled ratings come before provisional ones."""
    known = await ratings.of(game)
    players = list(known.steps)
    names = await store.run(lambda connection: Names.read(connection, players))
    rows = [
        RatedPlayer(who, known.rating(player), games, games < SETTLED_AFTER_GAMES)
        for player in players
        if (who := names.person(player)).id and (games := len(known.steps[player]))
    ]
    return sorted(rows, key=lambda row: (row.provisional, -row.rating))[:PLAYERS_RANKED]
