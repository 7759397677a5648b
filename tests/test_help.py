"""What a bot's author meets first, in both builds."""

import inspect
import pydoc
import re
from importlib import import_module
from importlib.metadata import version
from typing import get_type_hints

import msgspec
import pytest

import spaceport
from spaceport.games import cruise, trucker
from spaceport.games.cruise.view_types import CruiseView
from spaceport.games.trucker.view_types.game import TruckerView
from support import manual

pytestmark = pytest.mark.engine


def test_help_explains_every_public_name():
    texts = {name: getattr(spaceport, name).__doc__ or "" for name in spaceport.__all__}

    assert [name for name, text in texts.items() if len(text.split()) < 4] == []


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_help_explains_every_documented_member_of_a_game(name):
    game = spaceport.new_game(name)
    table = manual.text_of("docs/api.md").split("## A game")[1].split("\n\nAn illegal")[0]
    members = re.findall(r"`(\w+)", "".join(re.findall(r"^\|[^|]+", table, re.MULTILINE)))

    page = pydoc.render_doc(game, renderer=pydoc.plaintext)

    assert len(members) > 15
    for member in members:
        text = inspect.getdoc(getattr(spaceport.Game, member))
        assert text and inspect.getdoc(getattr(type(game), member)), member
    assert "deals the rest afresh" in page


def test_the_version_is_the_packages():
    assert spaceport.__version__ == version("spaceport-games")


@pytest.mark.parametrize(
    ("package", "other", "shape"), [(cruise, trucker, CruiseView), (trucker, cruise, TruckerView)]
)
def test_a_typed_view_is_the_view_and_has_its_type(package, other, shape):
    game = spaceport.new_game(package.__name__.rpartition(".")[2], seed=1)

    view = package.typed_view(game, 0)

    assert (
        get_type_hints(package.typed_view, {}, vars(import_module(shape.__module__)))["return"]
        is shape
    )
    assert msgspec.convert(view, shape) == game.view(0)
    with pytest.raises(ValueError, match=f"This is a game of {game.spec.title}"):
        other.typed_view(game, 0)


def test_a_printed_game_shows_the_table_and_no_secret():
    solo, yard = spaceport.new_game("cruise", 1, 1), spaceport.new_game("trucker", 2, 1)
    yard.play(0, "draw")
    yard.play(0, "place 7,6 0")
    tile = yard.view(None)["players"][0]["parts"][0]

    assert "Seat 0: VP 5," in str(solo) and "Rachel: VP" in str(solo)  # GC-3.25
    assert solo.view(0)["hand"][0] not in str(solo)
    assert re.search(rf"^6 .* {tile['kind']} .*\n +{tile['sides']}", str(yard), re.MULTILINE)
    assert "credit" not in str(yard)  # GT-1.6


@pytest.mark.parametrize("name", ["cruise-four", "trucker-expansions"])
def test_a_game_prints_at_any_moment(name):
    record = msgspec.json.decode((manual.ROOT / f"tests/recorded/{name}.json").read_bytes())
    game, pictures = spaceport.load(record | {"moves": [], "snapshot": None}), set()
    for number, entry in enumerate(record["moves"]):
        game.advance(entry["ms"]) if "ms" in entry else game.play(entry["seat"], entry["move"])
        if number % 20 == 0:
            pictures.add(str(game))

    assert len(pictures) > len(record["moves"]) / 30 and "The game is over." in str(game)


def test_a_key_is_the_same_by_any_order_of_moves_and_differs_between_positions():
    def after(*moves, seed=1):
        game = spaceport.new_game("trucker", 3, seed)
        for seat, move in moves:
            game.play(seat, move)
        return game

    first, second = (0, "finish 1"), (1, "finish 2")

    assert after(first, second).key() == after(second, first).key() != after(first).key()
    assert after(first).key() != after(first, seed=2).key()  # The piles differ,
    assert after(first).key(0) == after(first, seed=2).key(0) != after(second).key(0)  # unseen.
    assert spaceport.load(after(first).record()).key() == after(first).key()
