"""The four characters, and the steady level."""

import pytest

import spaceport
from bots.test_every_bot import check_legal_and_fair
from spaceport.games.cruise.bots import characters
from spaceport.games.cruise.bots.characters import CHARACTERS, TASTES, taste_of
from spaceport.games.cruise.bots.expert import ExpertBot
from support.cruise.table import Table

LIKED = {
    "nova": lambda table: table.ship("burger-bar", "piano-lounge", launches=1),
    "orrin": lambda table: table.ship("burger-bar", "piano-lounge", "arcade"),
    "vesper": lambda table: table.give(built=[1, 0, 0]),
    "tamsin": lambda table: table.give(reputation=8),
}


@pytest.mark.parametrize("character", CHARACTERS)
def test_each_likes_its_own_thing_and_none_of_the_others(character):
    taste, plain = TASTES[character], Table().state.players[0]
    gains = {
        name: taste(add(Table()).state.players[0]) - taste(plain) for name, add in LIKED.items()
    }

    assert [name for name, gain in gains.items() if gain > 0] == [character]


@pytest.mark.parametrize("level", ["easy", "steady", "medium", "hard", "expert"])
def test_a_taste_steers_every_level(level, monkeypatch):
    monkeypatch.setitem(characters.TASTES, "nova", lambda me: 100 * len(me.blueprints))
    monkeypatch.setitem(characters.TASTES, "orrin", lambda me: -100 * len(me.blueprints))
    monkeypatch.setattr(ExpertBot, "limits", spaceport.bot("cruise", "medium").limits)
    held = []
    for character in ("nova", "orrin"):
        table, bot = (
            Table(2).begin("acquire-blueprints"),
            spaceport.bot("cruise", f"{level}-{character}"),
        )
        while table.prompt != "end-turn":
            table.play(str(bot.choose(table.game, table.seat)))
        held.append(len(table.state.players[0].blueprints))

    assert held[0] > held[1]


def test_in_the_final_turns_only_the_score_counts():
    assert taste_of("nova", Table().last_turn().state) is None


def test_the_steady_bots_move_is_legal_and_owes_nothing_to_secrets():
    options = {"modules": ["advancements"]}
    check_legal_and_fair("cruise", 2, options, seed=1, share=0.03, level="steady-vesper")
