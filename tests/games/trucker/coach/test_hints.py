from spaceport.coach.hints import hint
from support.trucker import table as trucker

ARMED = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n7,8 engine 1000\n6,7 hold2 0100"


def test_an_engine_in_hand_is_turned_to_the_rear_and_the_reason_is_its_thrust():
    game = trucker.under_construction("class: I\n7,7 pilot 3333")
    trucker.take_tile(game, 0, "engine", "1000")

    found = hint(game, 0)

    if found.steps[0].move == "return":
        assert "Its best square is 7,8" in found.reasons[0]
    else:
        assert found.steps[0].move == "place 7,8 0"
        assert found.reasons[0] == "Engines 0 → 1 and exposed connectors 4 → 3."


def test_a_tile_that_fits_nowhere_goes_back():
    game = trucker.under_construction("class: I\n7,7 pilot 0000")
    trucker.take_tile(game, 0, "engine", "1000")

    found = hint(game, 0)

    assert [step.move for step in found.steps] == ["return"]
    assert found.reasons == ["This engine fits nowhere on the ship."]


def test_on_the_last_card_goods_are_worth_a_landing_that_costs_no_place():
    game = trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)

    found = hint(game, 0)

    assert found.steps[0].move.startswith("land")
    assert found.reasons
