"""Making a reviewed decision again."""

from itertools import pairwise

import pytest

from spaceport.coach.replay import Replay
from spaceport.coach.review import retry, reviewer_of
from support.finished import idled, misbuilt


def costly(replay):
    reviewer, starts = reviewer_of(replay.end), [chapter.at for chapter in replay.chapters()]
    for start, end in pairwise(starts):
        decisions = reviewer.examine(replay, 0, range(start, end)).decisions
        yield from (each for each in decisions if each.cost >= reviewer.NOTABLE)


def as_far_as_it_goes(replay, at, line):
    attempt = retry.attempt(replay, 0, at)
    for move in line:
        if not attempt.ended:
            attempt.play(move)
    return attempt.moves


@pytest.mark.parametrize("title", ["cruise", "trucker"])
def test_the_better_line_is_best_and_the_one_played_costs_what_the_review_said(title):
    replay = Replay(idled(title))
    decision, record = next(costly(replay)), replay.end.record()
    own = [step.move for step in replay.steps[decision.at :] if step.seat == 0]

    best, same = (
        retry.compare(
            record, 0, decision.at, as_far_as_it_goes(replay, decision.at, x), decision.line
        )
        for x in (decision.line, own)
    )

    assert (best.verdict, best.shortfall) == ("best", 0)
    assert (same.verdict, same.gain) == ("same", 0)
    assert best.gain == same.shortfall == pytest.approx(decision.cost, abs=0.1)


def test_every_way_to_handle_a_tile_is_weighed_and_an_equally_good_one_counts():
    replay, ties = Replay(misbuilt()), 0
    record = replay.end.record()
    for decision in (each for each in costly(replay) if each.line[0].startswith("place")):
        at = decision.at
        moves = [move.text for move in replay.at(at).legal_moves(0)]

        found = {x: retry.compare(record, 0, at, [x], decision.line) for x in moves}

        assert found["return"] == found["aside"]
        assert found[replay.steps[at].move].verdict == "same"
        assert found[decision.line[0]].verdict == "best"
        ties += [each.verdict for each in found.values()].count("best") - 1
    assert ties > 0


def test_a_decision_is_not_weighed_until_it_is_whole():
    replay = Replay(idled("cruise"))
    at = next(at for at, step in enumerate(replay.steps) if step.move.startswith("place"))
    seat, move = replay.steps[at].seat, replay.steps[at].move

    with pytest.raises(ValueError, match="do not yet make the whole decision"):
        retry.compare(replay.end.record(), seat, at, [move], [move])
