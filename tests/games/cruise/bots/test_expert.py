"""The expert, and the deals in which it plays its turns on."""

import pytest

import spaceport
from bots.test_every_bot import check_legal_and_fair
from spaceport.games.cruise.bots import deals, expert
from spaceport.games.cruise.bots.deals import REPLY, Line, Stage
from spaceport.games.cruise.bots.expert import ExpertBot
from spaceport.games.cruise.bots.futures import Future
from spaceport.games.cruise.bots.planner import MediumBot
from spaceport.games.cruise.rules import scoring
from spaceport.games.cruise.rules.turns import EndTurn
from support.cruise.table import Table

EVERYTHING = {"modules": ["advancements", "accommodations"]}


@pytest.fixture
def hurried(monkeypatch):
    """The same steps, with far fewer turns compared."""
    monkeypatch.setattr(ExpertBot, "limits", REPLY)
    brief = (Stage(turns=2, deficit=6, deals=1, rounds=1),)
    monkeypatch.setattr(expert, "EFFORT", deals.Effort(brief, brief))
    monkeypatch.setattr(deals, "OUT_OF_TURN", brief)


def future_and_turn(state, seed="deal"):
    seat = state.steps[-1].seat
    searches = [ExpertBot().search(state, each, REPLY) for each in range(len(state.players))]
    return Future(state, seat, searches, seed), MediumBot().paths(state, seat)[0].moves


@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize(
    ("seats", "options", "share"), [(1, {}, 0.1), (3, EVERYTHING | {"bumps": "deferred"}, 0.016)]
)
def test_its_move_is_legal_and_owes_nothing_to_secrets(seats, options, share):
    check_legal_and_fair("cruise", seats, options, seed=1, share=share, level="expert")


@pytest.mark.parametrize("seats", [1, 3])
def test_a_round_later_every_rival_has_played_and_the_position_is_untouched(seats):
    game = spaceport.new_game("cruise", seats, 1, {"first": "0"})
    while game.state.round == 0:
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    before, (future, turn) = game.snapshot(), future_and_turn(game.state)

    later = future.after_next_turn(future.after(turn))

    assert later.steps[-1] == EndTurn(0)
    assert [player.turns for player in later.players] == [2, 1, 1][: len(later.players)]
    assert all(rival != game.state.players[1] for rival in later.players[1:])
    assert game.snapshot() == before


def test_a_reply_is_searched_once_and_then_played_again():
    future, turn = future_and_turn(Table(2).game.state)
    first = future.after_next_turn(future.after(turn))
    replies = {when: list(known) for when, known in future.replies.items()}

    again = future.after_next_turn(future.after(turn))

    assert again.players == first.players
    assert future.replies == replies != {}


def test_near_the_end_a_line_is_worth_the_final_lead():
    future, turn = future_and_turn(Table(2).last_turn().game.state)
    line = Line(future, turn)

    line.play_on(rounds=1)

    mine, theirs = (scoring.total(line.state, seat) for seat in (future.seat, 1 - future.seat))
    assert not line.state.steps
    assert line.value == pytest.approx(mine - theirs, abs=1)  # Leftovers count in thirds.


@pytest.mark.usefixtures("hurried")
def test_it_considers_borrowing_a_technology():
    table = Table(2).develop(1, "T2")

    assert "rent T2" in [path.moves[0].text for path in ExpertBot().paths(table.game.state, 0)]


def test_it_considers_a_new_offer_before_it_takes_blueprints():
    table = Table(2).give(reputation=3)
    state, search = table.game.state, ExpertBot().search(table.state, 0, ExpertBot.limits)
    taking = next(p for p in search.turns(state) if "act acquire-blueprints" in map(str, p.moves))

    (opening,) = expert._resets(state, taking)
    (path,) = expert._beginning_with(opening, state, search)

    assert [move.verb for move in opening[-6:]] == ["reset", *["scrap"] * 5]
    assert not set(path.state.players[0].blueprints) & set(state.offer)
