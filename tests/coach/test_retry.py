"""Making a reviewed decision again."""

from itertools import islice, pairwise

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


def test_every_way_to_build_on_is_weighed_and_an_equally_good_one_counts():
    replay = Replay(misbuilt())
    record, (placing, finishing) = replay.end.record(), islice(costly(replay), 2)

    def weighed(decision, move):
        return retry.compare(record, 0, decision.at, [move], decision.line)

    found = {x.text: weighed(placing, x.text) for x in replay.at(placing.at).legal_moves(0)}
    assert found["return"] == found["aside"]
    assert found[replay.steps[placing.at].move].verdict == "same"
    assert found[placing.line[0]].verdict == "best"
    assert {each.verdict for each in found.values()} == {"best", "better", "same", "worse"}
    assert finishing.line != ["draw"]
    assert weighed(finishing, "draw").verdict == "best"


def test_a_decision_is_not_weighed_until_it_is_whole():
    replay = Replay(idled("cruise"))
    at = next(at for at, step in enumerate(replay.steps) if step.move.startswith("place"))
    seat, move = replay.steps[at].seat, replay.steps[at].move

    with pytest.raises(ValueError, match="do not yet make the whole decision"):
        retry.compare(replay.end.record(), seat, at, [move], [move])
