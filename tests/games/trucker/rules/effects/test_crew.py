"""Crew, tokens and strengths (GT-5, GT-8, GT-10)."""

import pytest

from support.trucker.rules import (
    cargo,
    carried,
    decision_kind,
    declare,
    of_each_player,
    phase,
    row,
    ship_figure,
    sketch,
    strengths,
)
from support.trucker.table import (
    built,
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
    under_construction,
)

PLAIN = row("pilot engine")
GUNSHIP = sketch(
    "III",
    """
    5            6       7               8              9
6   cannon       cannon  .               double-cannon  .
7   battery3     pilot   purple-support  cabin          double-cannon:right
8   cannon:rear  .       .               .              .
""",
)


@pytest.mark.rule("GT-5.2", "GT-5.3", "GT-5.9", "GT-8.1", "GT-8.2")
def test_batteries_and_cabins_are_filled_and_holds_start_empty():
    game = built(row("pilot cabin battery2 battery3 hold3 special2 +"))
    assert carried(game, 0, "humans") == {"3,7": 2, "4,7": 2}
    assert carried(game, 0, "cells") == {"5,7": 2, "6,7": 3}
    assert cargo(game, 0) == ""
    bare = built(row("pilot cabin battery2 battery3 hold3 special2"))
    assert player_view(game, 0)["figures"] == player_view(bare, 0)["figures"]


@pytest.mark.rule("GT-8.9")
def test_crew_and_tokens_never_run_out():
    rows = [f"{y} " + "cabin battery3 " * 3 for y in "123456"]
    ship = sketch("IIIC", "\n".join(["1 2 3 4 5 6", *rows]))
    game = built(*[ship] * 4)
    assert [(ship_figure(game, x, "crew"), ship_figure(game, x, "cells")) for x in range(4)] == [
        (36, 54)
    ] * 4


@pytest.mark.rule("GT-5.1", "GT-5.2", "GT-5.10", "GT-8.2")
def test_an_alien_replaces_two_humans_in_a_cabin_joined_to_its_life_support():
    ship = sketch(
        "III",
        """
        5              6      7                    8
    6   .              cabin  cabin:0003           .
    7   brown-support  cabin  purple-support:0303  pilot
    """,
    )
    game = built(ship, PLAIN)
    assert move_texts(game, 0) == ["purple 6,7", "brown 6,7", "done"]
    play(game, 0, "brown 6,7")
    assert (phase(game), carried(game, 0, "alien")) == ("flight", {"6,7": "brown"})
    assert carried(game, 0, "humans") == {"6,6": 2, "7,6": 2, "8,7": 2}


@pytest.mark.rule("GT-8.3", "GT-10.8")
def test_a_ship_takes_one_alien_of_each_colour_and_each_counts_as_one_crew():
    game = built(row("cabin purple-support cabin pilot cabin brown-support"), PLAIN)
    play(game, 0, "purple 3,7")
    assert move_texts(game, 0) == ["brown 7,7", "done"]
    play(game, 0, "brown 7,7")
    assert ship_figure(game, 0, "crew") == 6


@pytest.mark.rule("GT-8.4")
def test_crews_are_chosen_in_the_order_of_the_order_tiles():
    game = under_construction(*[row("pilot cabin brown-support")] * 3)
    for seat, order in enumerate((2, 3, 1)):
        game.play(seat, f"finish {order}")
    for seat in (2, 0, 1):
        assert game.to_move == (seat,)
        play(game, seat, "done")


@pytest.mark.rule("GT-8.5", "GT-X1")
@pytest.mark.parametrize(
    ("ship_class", "starts"),
    [("I", [0, -2, -4, -6]), ("II", [0, -3, -6, -9]), ("III", [0, -4, -8, -12])],
)
def test_the_markers_start_one_more_than_the_level_apart(ship_class, starts):
    game = under_construction(*[row("pilot", ship_class)] * 4)
    for seat in range(4):
        game.play(seat, f"finish {4 - seat}")
    assert positions(game) == starts[::-1]


@pytest.mark.rule("GT-5.4", "GT-10.1", "GT-10.5", "GT-10.10")
def test_simple_engines_always_count_one_and_a_double_counts_two_for_a_token():
    game = flying(row("pilot engine engine double-engine double-engine battery3"), PLAIN)
    reveal(game, "open-space")
    assert strengths(game, 0) == {2: 0, 4: 1, 6: 2}
    assert len(move_texts(game, 0)) == 3


@pytest.mark.rule("GT-10.2", "GT-10.5", "GT-10.6", "GT-X7")
@pytest.mark.parametrize(
    ("alien", "figures"), [(None, [2.5, 3.5, 4.5, 5.5]), ("purple", [4.5, 5.5, 6.5, 7.5])]
)
def test_a_cannon_that_does_not_point_forward_counts_half(alien, figures):
    game = flying(GUNSHIP, PLAIN)
    set_contents(game, 0, "8,7", alien=alien)
    reveal(game, "smugglers")
    assert strengths(game, 0) == dict(zip(figures, [0, 1, 1, 2], strict=True))


@pytest.mark.rule("GT-10.3")
def test_four_and_a_half_beats_four():
    game = flying(GUNSHIP, PLAIN)
    reveal(game, "smugglers")
    declare(game, 0, 4.5)
    assert decision_kind(game, 0) == "reward"


@pytest.mark.rule("GT-5.3", "GT-5.4", "GT-10.4")
def test_a_double_works_once_for_each_token_from_a_battery_anywhere_until_none_is_left():
    game = flying(row("double-engine pilot + + + engine battery2"), PLAIN)
    for cells, position in [(1, 3), (0, 6)]:
        reveal(game, "open-space")
        declare(game, 0, 3)
        assert (ship_figure(game, 0, "cells"), positions(game)[0]) == (cells, position)
    reveal(game, "open-space")
    assert (decision_kind(game, 0), positions(game)[0]) == ("pause", 7)


@pytest.mark.rule("GT-10.6")
def test_the_purple_alien_adds_nothing_to_no_cannon_strength():
    game = flying(row("pilot cabin purple-support double-cannon battery2"), PLAIN)
    set_contents(game, 0, "4,7", alien="purple")
    reveal(game, "smugglers")
    assert strengths(game, 0) == {0: 0, 4: 1}


@pytest.mark.rule("GT-10.7", "GT-X8")
def test_the_brown_alien_adds_two_only_to_an_engine_that_runs():
    game = flying(row("pilot cabin brown-support double-engine battery2"), PLAIN)
    set_contents(game, 0, "4,7", alien="brown")
    reveal(game, "open-space")
    assert strengths(game, 0) == {0: 0, 4: 1}


@pytest.mark.rule("GT-10.9")
def test_the_player_picks_the_battery_that_pays():
    game = flying(row("pilot battery2 battery3 double-engine"), PLAIN)
    reveal(game, "open-space")
    play(game, 0, "power 6,7")
    assert move_texts(game, 0) == ["cell 4,7", "cell 5,7"]
    play(game, 0, "cell 4,7")
    assert carried(game, 0, "cells") == {"4,7": 1, "5,7": 3}


@pytest.mark.rule("GT-10.10")
def test_two_sideways_doubles_are_not_offered_for_what_one_forward_double_gives():
    ship = row("double-cannon:left pilot double-cannon battery3 double-cannon:right")
    game = flying(ship, PLAIN)
    reveal(game, "smugglers")
    offers = [(offer["strength"], offer["cells"]) for offer in game.offers(0)]
    assert offers == [(0, 0), (1, 1), (2, 1), (3, 2), (4, 3)]


@pytest.mark.rule("GT-13.7", "GT-16.8")
def test_the_loser_of_crew_chooses_among_humans_and_aliens():
    game = flying(row("pilot cabin cabin brown-support"), row("pilot" + " cannon" * 6))
    set_contents(game, 0, "5,7", alien="brown")
    reveal(game, "slavers")
    assert move_texts(game, 0) == ["dismiss 3,7", "dismiss 4,7", "dismiss 5,7"]
    play(game, 0, "dismiss 5,7", "dismiss 3,7", "dismiss 4,7")
    assert (carried(game, 0, "humans"), carried(game, 0, "alien")) == ({"3,7": 1, "4,7": 1}, {})
    assert decision_kind(game, 0) == "pause"


@pytest.mark.rule("GT-13.7")
def test_a_player_with_too_few_crew_loses_them_all():
    game = flying(PLAIN, row("pilot" + " cannon" * 6))
    reveal(game, "slavers")
    assert (ship_figure(game, 0, "crew"), of_each_player(game, "out")) == (0, ["no-humans", None])


@pytest.mark.rule("GT-19.2", "GT-19.3", "GT-19.4", "GT-X16")
def test_an_epidemic_takes_one_figure_from_each_occupied_cabin_joined_to_another():
    ship = sketch(
        "III",
        """
        4      5              6      7  8      9
    6   .      brown-support  .      .  .      .
    7   pilot  cabin          cabin  +  cabin  cabin
    """,
    )
    game = flying(ship, PLAIN)
    set_contents(game, 0, "5,7", alien="brown")
    set_contents(game, 0, "6,7", humans=1)
    set_contents(game, 0, "9,7", humans=0)
    reveal(game, "epidemic", 2)
    assert (carried(game, 0, "humans"), carried(game, 0, "alien")) == ({"4,7": 1, "8,7": 2}, {})


@pytest.mark.rule("GT-19.2", "GT-19.3")
def test_an_epidemic_needs_a_joint_and_takes_one_figure_however_many_there_are():
    ship = sketch(
        "III",
        """
        5      6      7      8
    7   cabin  pilot  cabin  cabin:0030
    8   .      .      +      +
    """,
    )
    game = flying(ship, PLAIN)
    reveal(game, "epidemic", 2)
    assert carried(game, 0, "humans") == {"5,7": 1, "6,7": 1, "7,7": 1, "8,7": 2}


@pytest.mark.rule("GT-10.9")
@pytest.mark.parametrize(("spare", "question"), [(1, "pause"), (2, "cell")])
def test_nobody_is_asked_which_battery_pays_when_every_token_goes(spare, question):
    game = flying(row("pilot battery2 battery2 double-engine double-engine"), PLAIN)
    set_contents(game, 0, "4,7", cells=1)
    set_contents(game, 0, "5,7", cells=spare)
    reveal(game, "open-space")
    play(game, 0, "power 6,7 7,7")
    assert decision_kind(game, 0) == question


@pytest.mark.rule("GT-13.7")
@pytest.mark.parametrize(("humans", "out"), [(1, "no-humans"), (2, None)])
def test_nobody_is_asked_who_leaves_when_the_whole_crew_does(humans, out):
    game = flying(row("pilot cabin"), row("pilot" + " cannon" * 6))
    set_contents(game, 0, "4,7", humans=humans)
    reveal(game, "slavers")  # The loser gives up 3 crew.
    assert (player_view(game, 0)["out"], decision_kind(game, 0) == "lose-crew") == (out, not out)


@pytest.mark.rule("GT-10.2", "GT-10.4")
@pytest.mark.parametrize(
    "cells",
    [
        "double-cannon:left double-cannon pilot battery2",
        "battery2 double-cannon double-cannon:right",
    ],
)
def test_the_most_that_one_token_gives_comes_from_the_strongest_double(cells):
    game = flying(row(cells), PLAIN)
    [battery] = carried(game, 0, "cells")
    set_contents(game, 0, battery, cells=1)
    assert ship_figure(game, 0, "cannons") == [0, 2]
