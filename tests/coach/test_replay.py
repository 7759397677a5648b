import json

import pytest

import spaceport
from spaceport.coach.replay import Replay
from support.finished import recorded


@pytest.mark.parametrize("name", ["cruise-solo", "trucker-four"])
def test_each_move_leads_to_the_position_that_the_record_gives_up_to_that_move(name):
    replay = recorded(name)
    record = replay.end.record()
    in_record = [n for n, entry in enumerate(record["moves"], 1) if "move" in entry]
    in_replay = [n for n, step in enumerate(replay.steps, 1) if step.seat is not None]

    for length, at in list(zip(in_record, in_replay, strict=True))[:: len(in_replay) // 5]:
        so_far = spaceport.load(record | {"moves": record["moves"][:length], "snapshot": None})
        (scene,) = replay.scenes(0, at, 1)
        assert (scene.view, scene.lines) == (so_far.view(0), so_far.event_count)
    assert replay.at(replay.last).snapshot() == replay.end.snapshot()


def test_time_is_a_step_only_when_a_deadline_passes():
    game = spaceport.new_game("trucker", 2, 1)
    game.advance(1000)
    game.play(0, "draw")
    game.advance(1000)
    game.advance(game.deadline)

    replay = Replay(game)

    assert [(step.seat, step.move) for step in replay.steps] == [(0, "draw"), (None, "")]
    assert [scene.label for scene in replay.scenes(None, 0, 5)] == ["", "Draw a tile", ""]
    assert replay.at(1).deadline == replay.at(0).deadline - 1000


def test_a_seat_sees_its_own_hand_and_a_spectator_sees_none():
    replay = recorded("cruise-four")
    cards = [replay.at(0).view(seat)["hand"][0] for seat in range(4)]

    for seat, own in [*enumerate(cards), (None, None)]:
        shown = json.dumps(next(replay.scenes(seat, 0, 1)).view)
        assert [card for card in cards if f'"{card}"' in shown] == ([own] if own else [])


def test_every_turn_of_cruise_and_every_card_of_trucker_opens_a_chapter():
    cruise, trucker = recorded("cruise-four"), recorded("trucker-four")
    turns = [chapter for chapter in cruise.chapters() if chapter.seat is not None]
    titles = [chapter.title for chapter in trucker.chapters()]
    cards = trucker.end.spec.catalogue()["cards"]
    turned = [x["data"]["card"] for x in trucker.end.log() if x["type"] == "CardTurned"]

    assert len(turns) == sum(cruise.end.statistics()["turns"])
    assert all(cruise.at(turn.at).view(None)["turn"]["seat"] == turn.seat for turn in turns)
    assert list(dict.fromkeys(turn.part for turn in turns)) == ["Year 1", "Year 2", "Year 3"]
    assert [x for x in titles if x not in ("Building", "Launch", "Settlement", "Game over")] == [
        cards[card]["title"] for card in turned
    ]


@pytest.mark.parametrize("moment", [-1, 10_000])
def test_a_moment_outside_the_game_is_refused(moment):
    with pytest.raises(ValueError, match="has the moments 0 to"):
        recorded("cruise-solo").at(moment)
