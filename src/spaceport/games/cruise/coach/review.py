"""Judging a game of Cruise, in VP of expected final lead over the rivals' mean.

A turn is cut at each draw, and each part is judged on games that the seat could have imagined at
its start. The bot finds its best moves in one of them, where it may have been lucky. So those moves
and the ones played are then compared in others.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import fmean
from typing import Final, NamedTuple

from spaceport.coach.hints.shapes import Advice
from spaceport.coach.replay import Replay
from spaceport.coach.review.chances import Spread
from spaceport.coach.review.shapes import Decision, Findings, Outlook, Source, Swing
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.evaluators import NetworkEvaluator
from spaceport.games.cruise.bots.later_turns import LATER_TURN_WEIGHT, next_turn
from spaceport.games.cruise.bots.planner import MediumBot
from spaceport.games.cruise.coach.hints import (
    advice_for,
    best_paths,
    describe_exchange,
    describe_goals,
    describe_modules,
    describe_plan,
    is_asked,
    state_of,
)
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.components.board import YEAR_SIZES
from spaceport.games.cruise.components.solo import RACHEL
from spaceport.games.cruise.rules import loop, moves, scoring
from spaceport.games.cruise.rules.names import BLUEPRINT, CARD, CRUISE, NameTable, joined
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.games.cruise.state import FINAL_TURNS, JUMPS, State
from spaceport.games.cruise.views.catalogue import catalogue

UNIT: Final = "VP"
LUCK_NOTE: Final = (
    "What each draw did to the expected lead, beside other cards and tiles that could have come."
)
SPREAD: Final = Spread(5.6, 12.4)
RACHEL_SHORTFALL: Final = {"easy": 45, "medium": 5, "hard": -35}
"""By level, the VP that she falls short of the evaluation over a whole game. Fitted to bots."""
NOTABLE: Final = 1.0
MAX_SAMPLES: Final = 4
OTHER_DRAWS: Final = 2


class _Played(NamedTuple):
    at: int
    game: Game
    move: Move
    after: State

    @property
    def draws(self) -> bool:
        return self.after.chance.count > self.game.position.chance.count


def outlook(game: Game) -> Outlook:
    state = state_of(game)
    spaces = sum(YEAR_SIZES[len(state.players)])
    empty = max(0, spaces - sum(map(len, state.cubes)))
    left = 0 if state.phase in (FINAL_TURNS, JUMPS) else (empty + 1) / (spaces + 1)
    figures = NetworkEvaluator(network.shipped()).relative_scores(state)
    if state.solo:  # The evaluation expects the same of her at every level.
        figures[RACHEL] -= RACHEL_SHORTFALL[state.solo.level] * left
    return Outlook(figures, left, len(state.players))


def sources(game: Game) -> list[Source]:
    rows = game.view(None)["score_sheet"]
    found: list[Source] = []
    for row in rows:
        if row["id"] == "bonuses":
            found += _bonuses(game, row["points"])
        elif game.over or not row["final"]:
            found.append(Source(row["label"], row["points"]))
    return found


def _bonuses(game: Game, sums: list[int]) -> list[Source]:
    """A position keeps one sum for them. The log says what it is made of."""
    lines = [line for line in game.log() if line["type"] in ("Gained", "Paid")]
    parts, rest = [], list(sums)
    for kind in catalogue()["bonus_lines"]:
        points = [0] * len(sums)
        for line in lines:
            if line["rule"] in kind["logged_as"] and (seat := line["seat"]) is not None:
                vp = line["data"]["goods"].get("vp", 0)
                points[seat] += vp if line["type"] == "Gained" else -vp
        parts.append(Source(kind["label"], points))
        rest = [left - vp for left, vp in zip(rest, points, strict=True)]
    parts.append(Source("Earlier bonuses and penalties", rest))
    return [part for part in parts if any(part.points)]


def examine(replay: Replay, seat: int, stretch: range) -> Findings:
    # Costs overlap, since a chance that is missed twice counts twice, so the score bounds them.
    score = max(0, scoring.total(state_of(replay.end), seat))
    found, moments = Findings([], [], [], limit=score), replay.moments(stretch.start)
    game, played = next(moments), []
    for at, after in zip(stretch, moments, strict=False):
        move = moves.read(replay.steps[at].move)
        assert move
        played.append(_Played(at, game, move, state_of(after)))
        game = after
    found.swings.extend(_luck(each, seat) for each in played if _is_chance(each))
    turn = [each for each in played if _is_reviewed(state_of(each.game), seat)]
    decisions = list(_judged(turn, seat))
    found.costs.extend(each.cost if each else 0 for each in decisions)
    # The later parts of a turn would repeat its moves.
    found.decisions.extend(sorted(filter(None, decisions), key=lambda each: -each.cost)[:1])
    return found


def shortfalls(
    replay: Replay, seat: int, at: int, best: Sequence[str], lines: list[Sequence[str]]
) -> list[float]:
    game = replay.at(at)
    game.copy().play(seat, best[0])
    imagined = [state_of(game.imagine(seat, sample)) for sample in range(MAX_SAMPLES)]

    @cache
    def lead(*line: str) -> float:
        known = [move for text in line if (move := moves.read(text))]
        if len(known) < len(line):
            raise ValueError("That line has a move which Galactic Cruise lacks.")
        return fmean(_lead_after(state, seat, known) for state in imagined)

    return [lead(*best) - lead(*line) for line in lines]


# Judgement.


def _is_reviewed(state: State, seat: int) -> bool:
    """In the seat's own turn, up to its end. The evaluation is too unsure of the setup."""
    own = state.turn.seat == seat and any(isinstance(step, EndTurn) for step in state.steps)
    return is_asked(state, seat) and own


def _judged(turn: list[_Played], seat: int) -> Iterator[Decision | None]:
    start = 0
    for end, last in enumerate(turn, 1):
        if last.draws or last is turn[-1]:
            if any(len(each.game.legal_moves(seat)) > 1 for each in turn[start:end]):
                yield _compared(turn[start:], end - start, seat)
            start = end


def _compared(rest: list[_Played], count: int, seat: int) -> Decision | None:
    """Judges the first `count` of the turn's remaining moves."""
    first = rest[0]
    state = state_of(first.game.imagine(seat, "review"))
    paths = best_paths(state, seat)
    if not paths:
        return None
    mine = [each.move for each in rest[:count]]
    plan = describe_plan(state.without_draws(), seat, paths[0].moves).moves
    same = next((n for n, (a, b) in enumerate(zip(mine, plan, strict=False)) if a != b), None)
    if same is None:
        return None
    gaps: list[float] = []
    while len(gaps) < MAX_SAMPLES and (len(gaps) < 2 or fmean(gaps) >= NOTABLE):
        other = state_of(first.game.imagine(seat, len(gaps)))
        gaps.append(_lead_after(other, seat, plan) - _lead_after(other, seat, mine))
    cost = fmean(gaps)
    return _described(rest[same:], plan[same:], cost, seat) if cost > 0 else None


def _lead_after(state: State, seat: int, opening: Sequence[Move]) -> float:
    """The lead after these moves and the bot's best from there, with a look at the next turn."""
    turn = state.players[seat].turns
    own = [move for move in opening if move.verb != moves.END.verb]
    state = describe_plan(state.copy(), seat, own).state
    goes_on = is_asked(state, seat) and state.players[seat].turns == turn
    if goes_on and len(own) == len(opening) and (paths := best_paths(state, seat)):
        state = paths[0].state
    later = next_turn(state, seat)
    next_turns = MediumBot().paths(later, seat) if later else []
    now = _lead(state, seat)
    return now + LATER_TURN_WEIGHT * (_lead(next_turns[0].state, seat) - now) if next_turns else now


def _lead(state: State, seat: int) -> float:
    figures = NetworkEvaluator(network.shipped()).relative_scores(state)
    return figures[seat] - (sum(figures) - figures[seat]) / (len(figures) - 1)


def _described(rest: list[_Played], plan: list[Move], cost: float, seat: int) -> Decision:
    before = state_of(rest[0].game.imagine(seat, "review"))
    better = describe_plan(before.without_draws(), seat, plan)
    last = rest[-1]
    ended = state_of(last.game) if last.move.verb == moves.END.verb else last.after
    reached = _lasting(before, ended, seat)
    more = [each for each in _lasting(before, better.state, seat) if each not in reached]
    clauses = {
        "The line played": [describe_exchange(before, ended, seat)],
        "The better one": [describe_exchange(before, better.state, seat), *more],
    }
    reasons = [
        f"{subject} {'. It '.join(filter(None, said))}."
        for subject, said in clauses.items()
        if any(said)
    ]
    played = [advice_for(state_of(each.game), each.move) for each in rest]
    line = [move.text for move in better.moves]
    return Decision(rest[0].at, cost, _labels(played), _labels(better.steps), reasons, line)


def _lasting(before: State, after: State, seat: int) -> list[str]:
    return [*describe_goals(before, after, seat), *describe_modules(before, after, seat)]


def _labels(path: list[Advice]) -> list[str]:
    """The first move that differs, and the later ones that are not minor."""
    return [step.label for step in path if step is path[0] or not step.minor]


# Luck.


def _is_chance(played: _Played) -> bool:
    """The last bid reveals the others, but draws nothing."""
    return played.draws and played.move.verb != moves.BID.word


def _luck(played: _Played, seat: int) -> Swing:
    before, others = state_of(played.game), []
    for n in range(OTHER_DRAWS):
        other = before.copy()
        other.chance = Chance(f"other draw {played.at} {n}")
        loop.play(other, played.move)
        others.append(_lead_after_next_turn(other, seat))
    amount = _lead_after_next_turn(played.after, seat) - fmean(others)
    return Swing(played.at + 1, amount, _drawn(before, played.after))


def _lead_after_next_turn(state: State, seat: int) -> float:
    """The seat's lead once the next to act has had the use of what was drawn."""
    state = state.copy()
    state.chance = Chance("prospect")
    if state.steps and isinstance(state.steps[-1], EndTurn):
        loop.play(state, moves.END)
    paths = MediumBot().paths(state, state.steps[-1].seat) if state.steps else []
    return _lead(paths[0].state if paths else state, seat)


def _drawn(before: State, after: State) -> str:
    def new(then: Sequence[int], now: Sequence[int]) -> list[int]:
        return [each for each in now if each not in then and each != NONE]

    def cards(state: State) -> list[int]:
        held = [card for player in state.players for card in player.hand]
        gone = state.discards if after.discards else ()  # Unless reshuffled.
        return [*state.agendas, *state.set_aside, *state.resolving, *gone, *held]

    def named(noun: str, words: NameTable, items: list[int]) -> list[str]:
        names = joined([words.names[each] for each in items])
        return [f"the {noun}{'s' * (len(items) > 1)} {names}"] if items else []

    things = named("blueprint", BLUEPRINT, new(before.offer, after.offer))
    things += named("card", CARD, new(cards(before), cards(after)))
    things += [f"a route for {CRUISE.names[x]} guests" for x in new(before.cruises, after.cruises)]
    if new(before.cockpit_bays, after.cockpit_bays):
        things.append("a new cockpit" if before.engine_bays == after.engine_bays else "a new ship")
    if before.spare_technologies != after.spare_technologies:
        things.append("the places of the NPC's new developments")
    if before.solo and after.solo and before.solo.drawn != after.solo.drawn:
        things.insert(0, "Rachel's cards")
    return f"Chance brought {joined(things) or 'a new deal'}."
