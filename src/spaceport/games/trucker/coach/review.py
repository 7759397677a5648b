"""Judging a game of Trucker, in the credits that the seat can expect from the flight."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Final

from spaceport.coach.replay import Replay, Step
from spaceport.coach.review.chances import Spread
from spaceport.coach.review.shapes import Cause, Decision, Findings, Outlook, Source, Swing
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.core.view_types import LogLine
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.bots.building import threshold
from spaceport.games.trucker.bots.lookahead import flight_value, played_on, value_after
from spaceport.games.trucker.bots.time_budget import TimeBudget
from spaceport.games.trucker.coach import causes, road_reasons
from spaceport.games.trucker.coach.hints import (
    PARAMETERS,
    best_move,
    built_on,
    difference_text,
    figure_changes,
    mission_changes,
    offer_of,
    state_of,
)
from spaceport.games.trucker.components.cards import ENGINES
from spaceport.games.trucker.ships.mistakes import is_legal, mistakes
from spaceport.games.trucker.ships.strength import max_strength
from spaceport.games.trucker.state import FLIGHT, Building, State
from spaceport.games.trucker.words import count

UNIT: Final = "credits"
LUCK_NOTE: Final = (
    "What each adventure card and roll was worth, beside others that could have come. "
    "Drawing tiles is not counted, nor meeting Open Space without engines."
)
SPREAD: Final = Spread(0.7, 0.24)
NOTABLE: Final = 0.5
OTHER_DRAWS: Final = 12
_BUILDING_SHARE: Final = 0.5
"""What building adds to the doubt about a flight."""
_EVENTS_BY_IMPORTANCE: Final = (
    *("PartsLost", "LeftFlight", "Earned", "Loaded", "GoodsLost", "CrewLost"),
    *("Fought", "Moved", "Struck"),
)
_SOURCES: Final = {
    "Rewards in flight": ("rewards", 1),
    "Finishing bonuses": ("bonus", 1),
    "Best-looking ship": ("looks", 1),
    "Goods sold": ("sales", 1),
    "Luxury fares": ("fares", 1),
    "Manager's fees": ("fees", 1),
    "Titles": ("titles", 1),
    "Missions": ("mission", 1),
    "Sponsor": ("subsidy", 1),
    "Interest on loans": ("interest", -1),
    "Insurance": ("premium", -1),
    "Lost components": ("losses", -1),
    "Debts written off": ("waived", 1),
}


def outlook(game: Game) -> Outlook:
    state, decks = state_of(game), state_of(game).decks
    share = 1 + _BUILDING_SHARE * bool(state.building)
    if len(state.results) > state.round:
        share = 0
    elif state.phase == FLIGHT:
        share = len(decks.deck) / (len(decks.deck) + len(decks.turned))
    stakes = [advice.USUAL_EARNINGS[ship_class.level] ** 2 for ship_class in state.settings.flights]
    left = share * stakes[state.round] + (1 + _BUILDING_SHARE) * sum(stakes[state.round + 1 :])
    return Outlook(advice.expected_scores(state), left, 2 if state.settings.teams else game.seats)


def sources(game: Game) -> list[Source]:
    state, seats = state_of(game), range(game.seats)
    rows = [
        Source(label, [sign * sum(getattr(x[seat], name) for x in state.results) for seat in seats])
        for label, (name, sign) in _SOURCES.items()
    ]
    rest = [game.scores[seat] - sum(row.points[seat] for row in rows) for seat in seats]
    rows.append(Source("Partner's result" if game.over else "Not yet settled", rest))
    return [row for row in rows if any(row.points)] or rows[:1]


def examine(replay: Replay, seat: int, stretch: range) -> Findings:
    found, moments = Findings([], [], []), replay.moments(stretch.start)
    game, rolls = next(moments), []
    held_back: list[Cause | None] = []
    for at, after in zip(stretch, moments, strict=False):
        step, state = replay.steps[at], state_of(game)
        if step.seat == seat and not _is_taken_back(replay, at):
            known = step.before(game).imagine(seat, "review")
            for decision in _judge(known, seat, step.move, at, _stayed_sparse(replay, state, seat)):
                found.costs.append(decision.cost if decision else 0)
                found.decisions.extend(filter(None, [decision]))
        events = after.events(game.event_count)
        kinds = {event.kind() for event in events}
        own = {event.kind() for event in events if event.seat == seat}
        if state.building and "Finished" in own:
            timed_out = state.building.closed or not (step.seat == seat and "finish" in step.move)
            gaps = causes.empty_squares(state, seat, at, timed_out)
            if gaps and timed_out:  # Stopping early is weighed as a move.
                found.costs.append(gaps.cost)
            order = next(
                x.data()["order"] for x in events if (x.kind(), x.seat) == ("Finished", seat)
            )
            held_back += [gaps, causes.late_start(state, seat, at, order)]
            held_back.append(causes.lacks(state, seat, at))
        if "LeftFlight" in own and state_of(after).players[seat].out:
            held_back.append(causes.leaving(state_of(after), seat, at + 1))
        if not state.players[seat].out and kinds & {"CardTurned", "Rolled", "RoadApplied"}:
            amount = _luck(game, step, after, seat, at)
            if amount is not None and "CardTurned" in kinds:
                drawn = f"{state_of(after).card.title} was {_better_or_worse(amount)}"
                text = f"{drawn} than the average card that could have come."
                found.swings.append(_swing(replay, seat, at, at, amount, text))
            elif amount is not None:
                rolls.append((at, amount))
        game = after
    if rolls:
        at, total = max(rolls, key=lambda roll: abs(roll[1]))[0], sum(x for _, x in rolls)
        text = f"The dice fell {_better_or_worse(total)} than average rolls for this card."
        found.swings.append(_swing(replay, seat, at, rolls[0][0], total, text))
    return found._replace(causes=[each for each in held_back if each])


def shortfalls(
    replay: Replay, seat: int, at: int, best: Sequence[str], lines: list[Sequence[str]]
) -> list[float]:
    """A line's last move is the decision. Any before it work the hourglass."""
    game = replay.steps[at].before(replay.at(at)).imagine(seat, "review")
    game.copy().play(seat, best[0])
    state, legal = state_of(game), {move.text: move for move in game.legal_moves(seat)}
    if any(line[-1] not in legal for line in lines):
        raise ValueError("That move was not among the choices at that moment.")
    sparse = _stayed_sparse(replay, state, seat)
    return [_cost(state, seat, legal[line[-1]], legal[best[0]], sparse)[0] for line in lines]


# Judgement.


def _is_taken_back(replay: Replay, at: int) -> bool:
    step = replay.steps[at]
    later = (each.move for each in replay.steps[at + 1 :] if each.seat == step.seat)
    handled = (move for move in later if move not in ("flip", "roll"))
    return step.move.startswith("place") and next(handled, "") == "lift"


def _stayed_sparse(replay: Replay, state: State, seat: int) -> bool:
    """Whether the ship of this flight launched with many gaps, so that no square was precious."""
    results = state_of(replay.end).results[state.round :]
    return bool(results) and causes.is_sparse(results[0][seat].tiles, state.players[seat].ship.hull)


def _judge(game: Game, seat: int, text: str, at: int, sparse: bool) -> Iterator[Decision | None]:
    """Nothing for a move that is not weighed, such as a draw; and None for a good one."""
    state, legal = state_of(game), game.legal_moves(seat)
    played = next(move for move in legal if move.text == text)
    if len(legal) < 2 or (state.building and played.verb not in ("place", "return", "finish")):
        return
    better = best_move(state, seat)
    if better is None:
        yield None
        return
    cost, reasons = _cost(state, seat, played, better, sparse)
    if cost <= 0:
        yield None
        return
    was, instead = (offer_of(game, seat, move)["label"] for move in (played, better))
    yield Decision(at, cost, [was], [instead], reasons, [better.text])


def _cost(
    state: State, seat: int, played: Move, better: Move, sparse: bool
) -> tuple[float, list[str]]:
    fussy = played.verb == "place" and better.verb != "place"
    # The bot would hold out for a better tile, but only because it builds faster.
    if better == played or (fussy and sparse and is_legal(built_on(state, seat, played))):
        return 0, []
    if state.building is None:
        return _flying_cost(state, seat, played, better)
    if played.verb == "finish":
        return _finishing_cost(state, state.building, seat, better)
    if not state.building.builders[seat].holding:  # Any way of building on.
        return 0, []
    return _placing_cost(state, state.building, seat, played, better)


def _flying_cost(state: State, seat: int, played: Move, better: Move) -> tuple[float, list[str]]:
    was, could = (value_after(state, seat, move) for move in (played, better))
    question = state.players[seat].steps[-1].prompt(state, seat).title
    reasons = [question if question.endswith("?") else f"{question}."]
    if moves.GIVE_UP not in (played, better) and (
        gaps := difference_text(state, seat, better, played)
    ):
        reasons.append(f"The better choice leaves {gaps}.")
    worths = f"{_rounded(could, 1)} credits from the flight, against {_rounded(was, 1)} as played"
    return could - was, [*reasons, f"It could expect about {worths}."]


def _rounded(amount: float, places: int | None = None) -> str:
    return str(round(amount, places)).replace("-", "−")


def _finishing_cost(
    state: State, building: Building, seat: int, better: Move
) -> tuple[float, list[str]]:
    if better.verb not in ("draw", "take", "fetch", "read", "place"):
        return 0, []
    now, later = (advice.ship_value(state, seat, completed=x).total for x in (False, True))
    hull, reach = (
        state.players[seat].ship.hull,
        TimeBudget(state, building, seat, PARAMETERS.tile_ms).reach,
    )
    empty = count(len(hull.board.usable) - len(hull.squares), "square")
    unit = "credit" if round(now) == 1 else "credits"
    worths = f"about {_rounded(now)} {unit} as it was, and {_rounded(later)} if completed"
    return (later - now) * reach, [f"With {empty} still empty, the ship could expect {worths}."]


def _placing_cost(
    state: State, building: Building, seat: int, played: Move, better: Move
) -> tuple[float, list[str]]:
    """Putting a tile back is worth 0, and a placement what it adds beside drawing on."""
    hull = state.players[seat].ship.hull
    enough = threshold(state, building, seat, PARAMETERS)
    ranked = advice.ranked_placements(state, seat)
    worths = {each.move: min(each.over_usual - enough, each.over_gap) for each in ranked}
    reasons = [f"In hand: {state.box.tiles[building.builders[seat].tile].kind.label}."]
    for subject, move in (("As played", played), ("The better way", better)):
        if move.verb == "place" and (changed := figure_changes(hull, built_on(state, seat, move))):
            reasons.append(f"{subject}: {changed}.")
    if played.verb == "place":
        reasons += road_reasons.of_placing(
            state, seat, built_on(state, seat, played), played.args[0]
        )
        if move.verb == "place":
            changes = mission_changes(state, seat, built_on(state, seat, move))
            reasons += [f"{subject}, for the mission: {change}." for change in changes]
    if played.verb == "place" and played not in worths:
        built = built_on(state, seat, played)
        reasons += [x.message for x in mistakes(built) if played.args[0] in x.squares][:1]
        then, now = (advice.ship_value(state, seat, x, True).total for x in (hull, built))
        worths[played] = now - then
    elif played.verb == "place" and better.verb != "place":
        reasons.append(f"The bot would keep {hull.board.names[played.args[0]]} for a better tile.")
    return worths.get(better, 0) - worths.get(played, 0), reasons


# Luck.


def _luck(before: Game, step: Step, after: Game, seat: int, at: int) -> float | None:
    """Each is played on by the autopilot, so that later choices do not count as luck."""
    others = [before.imagine(seat, f"other draw {at} {n}") for n in range(OTHER_DRAWS)]
    for other in others:
        step.take(other)
    others = [other for other in others if not _strands(before, other, seat)]
    if not others or _strands(before, after, seat):
        return None
    real, *imagined = (flight_value(played_on(state_of(x)), seat) for x in (after, *others))
    return real - fmean(imagined)


def _strands(before: Game, after: Game, seat: int) -> bool:
    """Whether Open Space has just come to a ship without engines. It was bound to."""
    was, now = state_of(before), state_of(after)
    if len(now.decks.turned) <= len(was.decks.turned):
        return False
    engineless = not max_strength(was.players[seat].ship, ENGINES)
    return engineless and now.card.kind.startswith("open-space")


def _better_or_worse(amount: float) -> str:
    return "better" if amount > 0 else "worse"


def _swing(replay: Replay, seat: int, at: int, since: int, amount: float, text: str) -> Swing:
    return Swing(at + 1, amount, f"{text} {_main_events(replay, seat, since)}".strip())


def _main_events(replay: Replay, seat: int, at: int) -> str:
    """The seat's two most important events, from that step to the end of its card."""
    own: list[LogLine] = []
    for n, line in enumerate(replay.end.log(replay.lines[at])):
        if line["type"] == "CardTurned" and n >= replay.lines[at + 1] - replay.lines[at]:
            break
        if line["seat"] == seat and line["type"] in _EVENTS_BY_IMPORTANCE:
            own.append(line)
        if line["type"] == "Settled":
            break
    most_important = sorted(
        range(len(own)), key=lambda n: _EVENTS_BY_IMPORTANCE.index(own[n]["type"])
    )[:2]
    return " ".join(own[n]["text"] for n in sorted(most_important))
