import pytest

from spaceport.coach.hints import hint
from spaceport.games.cruise.rules.names import BLUEPRINT, CARD
from support.finished import recorded


def decisions(name, every):
    """Positions of a recorded game, each with the seat that moved there."""
    replay = recorded(name)
    for at in range(0, replay.last, every):
        step = replay.steps[at]
        if step.seat is not None:
            yield step.before(replay.at(at)), step.seat


def unseen_names(game, seat):
    state = game.state
    secrets = [me.secret_card for other, me in enumerate(state.players) if other != seat]
    cards = [card for card in (*state.deck, *secrets) if card in CARD.names]
    return [CARD.names[x] for x in cards] + [BLUEPRINT.names[x] for x in state.blueprint_tray]


@pytest.mark.parametrize(("name", "every"), [("cruise-four", 400), ("trucker-four", 170)])
def test_games_that_look_the_same_from_the_seat_get_the_same_hint(name, every):
    for game, seat in decisions(name, every):
        twin = game.imagine(seat, "another deal")
        before = game.snapshot()

        assert twin.snapshot() != before
        assert hint(twin, seat) == hint(game, seat)
        assert game.snapshot() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "every"),
    [
        ("cruise-four", 43),
        ("cruise-solo", 19),
        ("trucker-latest-models", 17),
        ("trucker-expansions", 17),
    ],
)
def test_a_hint_can_be_played_in_the_real_game_and_names_nothing_unseen(name, every):
    for game, seat in decisions(name, every):
        found = hint(game, seat)
        words = " ".join([*(step.label for step in found.steps), *found.reasons])
        assert found.steps or game.real_time
        if name.startswith("cruise"):
            named = {word for step in found.steps for word in step.move.split()}
            hidden = [x for x in unseen_names(game, seat) if x.lower().replace(" ", "-") in named]
            assert hidden + [x for x in unseen_names(game, seat) if f" {x}”" in words] == []
        else:
            assert found.reasons, found
        drawn = game.reveals
        for step in found.steps:
            if game.reveals == drawn and seat in game.to_move:
                game.play(seat, step.move)
