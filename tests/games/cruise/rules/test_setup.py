"""The board and both setups (GC-1 to GC-4)."""

from collections import Counter

import pytest

import spaceport
from spaceport.core.game import Origin
from support.cruise.table import NEUTRAL, NPC

SEEDS = range(12)
TYPES = ("adventurous", "relaxing", "family")
STARRED = {"cruise-9", "cruise-13", "cruise-16"}
LINKS = ["E12", "E23", "E34", "E45", "E56", "E61"]
# The two-player map of each technology, as in the component list. Its first link is in every map.
MAPS = {
    "space-elevator": ("E12", "E56", "T3"),
    "automation-system": ("E45", "E23", "T1"),
    "targeted-advertising": ("E34", "E61", "T2"),
    "food-compressor": ("E12", "E45", "T4"),
    "synergistic-software": ("E56", "E23", "T4"),
    "flight-target-indicator": ("E23", "E61", "T1"),
    "photosynthesis-filter": ("E56", "E34", "T3"),
    "self-piloting-system": ("E61", "E12", "T2"),
}
every_table = pytest.mark.parametrize(
    ("seats", "setup"), [(seats, setup) for seats in (2, 3, 4) for setup in ("intro", "standard")]
)


def start(seats=3, setup="intro", seed=0, first="0"):
    return spaceport.new_game("cruise", seats, seed=seed, options={"setup": setup, "first": first})


def views(seats=3, setup="intro", seeds=SEEDS):
    return [start(seats, setup, seed).view(None) for seed in seeds]


def neutrals(view):
    return {
        area["id"]: area["owners"]
        for area in view["links"] + view["technologies"]
        if area["owners"]
    }


def destinations(view):
    cruises = start().spec.catalogue()["cruises"]
    return [
        stop
        for slot in view["cruises"]
        for stop in cruises[slot["cruise"]]["stops"]
        if stop in TYPES
    ]


def empty_link(game):
    return next(link["id"] for link in game.view(None)["links"] if not link["owners"])


def make_picks(game, row="oxygen"):
    (seat,) = game.to_move
    game.play(seat, f"develop {row} {empty_link(game)}")
    game.play(seat, f"take {next(filter(None, game.view(None)['offer']))}")
    return seat


@pytest.mark.rule("GC-1.1")
@pytest.mark.parametrize("seats", [5, 6])
def test_no_more_than_four_may_play(seats):
    with pytest.raises(ValueError, match="4"):
        start(seats)


@pytest.mark.rule("GC-1.3", "GC-1.7")
def test_a_cruise_lists_destinations_of_three_types_and_days_in_space_and_ends_on_earth():
    cruises = start().spec.catalogue()["cruises"]
    assert cruises["cruise-11"] == {
        "stops": ["family", "space", "relaxing", "adventurous", "earth"],
        "fuel": 5,
    }
    assert {cruise["stops"][-1] for cruise in cruises.values()} == {"earth"}
    assert {stop for cruise in cruises.values() for stop in cruise["stops"][:-1]} == {
        *TYPES,
        "space",
    }


@pytest.mark.rule("GC-1.13")
def test_a_hand_is_seen_by_its_owner_alone_and_its_size_by_all():
    game = start()
    (card,) = game.view(0)["hand"]
    for other in (1, 2, None):
        assert f"'{card}'" not in repr(game.view(other))
        assert game.view(other)["players"][0]["hand_size"] == 1


@pytest.mark.rule("GC-2.1", "GC-2.4", "GC-2.7", "GC-3.1")
def test_the_introductory_board_is_printed():
    for view in views():
        assert {each["id"]: each["actions"] for each in view["locations"]} == {
            "L1": ["build-development", "hire-expert"],
            "L2": ["purchase-supplies", "acquire-blueprints"],
            "L3": ["build-segments", "acquire-ship"],
            "L4": ["gain-resources", "refill-silo"],
            "L5": ["schedule-cruise", "advertise"],
            "L6": ["draw-agendas", "refill-agendas"],
        }
        assert [each["id"] for each in view["technologies"]] == ["T1", "T2", "T3", "T4"]
        assert [each["technology"] for each in view["technologies"]] == list(MAPS)[:4]
        assert view["expert_tile"] == "bump-funding"
        assert [goal["id"] for goal in view["goals"]] == [
            "developments",
            "icon-sets",
            "destinations-upgraded",
        ]


@pytest.mark.rule("GC-4.2", "GC-4.3", "GC-4.4", "GC-4.6")
def test_the_standard_board_is_dealt_at_random():
    dealt = views(setup="standard", seeds=range(60))
    layouts = {
        tuple(action for at in view["locations"] for action in at["actions"]) for view in dealt
    }
    assert len(layouts) == 60 and all(len(set(layout)) == 12 for layout in layouts)
    technologies = [{each["technology"] for each in view["technologies"]} for view in dealt]
    assert all(len(four) == 4 for four in technologies) and set.union(*technologies) == set(MAPS)
    assert len({view["expert_tile"] for view in dealt}) == 6
    assert len({tuple(goal["id"] for goal in view["goals"]) for view in dealt}) == 6


@pytest.mark.rule("GC-2.8", "GC-3.2", "GC-3.9", "GC-3.10", "GC-3.17", "GC-4.1")
@every_table
def test_the_displays_are_dealt_and_the_silo_starts_at_two(seats, setup):
    dealt = views(seats, setup)
    for view in dealt:
        assert len(set(filter(None, view["agendas"]))) == 4
        assert (view["discards"], view["deck_size"]) == ([], 36 - 4 - seats)
        assert len(set(filter(None, view["offer"]))) == 5
        assert len({bay["cockpit"] for bay in view["ship_display"]} - {"cockpit-1", None}) == 4
        assert len({bay["engine"] for bay in view["ship_display"]} - {"engine-0", None}) == 4
        assert view["silo"] == {"food": 2, "oxygen": 2, "fuel": 2}
    for display in ("agendas", "offer", "ship_display"):
        assert len({repr(view[display]) for view in dealt}) == len(SEEDS)


@pytest.mark.rule("GC-2.17", "GC-3.3", "GC-3.4", "GC-3.5", "GC-4.5", "GC-4.6")
@pytest.mark.parametrize(
    ("seats", "sizes", "neutral", "level"),
    [(2, [3, 4, 3], [0, 1, 0], 1), (3, [4, 6, 5], [1, 1, 1], 0), (4, [6, 8, 6], [1, 1, 1], 0)],
)
def test_the_progress_track_and_the_goal_trackers_suit_the_player_count(
    seats, sizes, neutral, level
):
    for setup, counts in (("intro", neutral), ("standard", [0, 0, 0])):
        view = start(seats, setup).view(None)
        assert [year["size"] for year in view["progress"]] == sizes
        assert [year["cubes"] for year in view["progress"]] == [[NEUTRAL] * n for n in counts]
        assert [goal["level"] for goal in view["goals"]] == [level] * 3


@pytest.mark.rule("GC-3.6", "GC-3.7", "GC-4.4", "GC-14.11", "GC-X1")
@every_table
def test_neutral_developments_follow_the_map_of_a_spare_technology(seats, setup):
    found = set()
    for view in views(seats, setup):
        dealt = {each["technology"] for each in view["technologies"] if setup == "standard"}
        maps = [
            {2: {link, other, technology}, 3: {link, technology}, 4: {link}}[seats]
            for name, (link, other, technology) in MAPS.items()
            if name not in dealt
        ]
        assert set(neutrals(view)) in maps
        assert all(owners == [NEUTRAL] for owners in neutrals(view).values())
        invented = [each for each in view["technologies"] if each["access"] == "rent"]
        assert len(invented) == (seats < 4)
        found.add(tuple(neutrals(view)))
    assert len(found) > 1


@pytest.mark.rule("GC-3.8")
@pytest.mark.parametrize(
    ("seats", "setup", "left"),
    [(2, "intro", 7), (2, "standard", 3), (3, "intro", 0), (4, "standard", 0)],
)
def test_only_two_players_keep_the_unused_technology_tiles(seats, setup, left):
    assert len(start(seats, setup).state.spare_technologies) == left


@pytest.mark.rule("GC-3.31", "GC-29.2", "GC-29.3")
@every_table
def test_npc_workers_start_clockwise_from_the_neutral_links_with_two_players_only(seats, setup):
    clockwise = dict(zip(LINKS, ["L2", "L3", "L4", "L5", "L6", "L1"], strict=True))
    for view in views(seats, setup):
        starts = [clockwise[area] for area in neutrals(view) if area in LINKS and seats == 2]
        workers = {at["id"]: at["worker"] for at in view["locations"] if at["worker"]}
        assert workers == {at: {"owner": NPC, "expert": False} for at in starts}
        assert len(view["players"]) == seats


@pytest.mark.rule("GC-3.11", "GC-22.4")
def test_three_of_the_five_guest_bonuses_are_dealt():
    dealt = [{tuple(bonus.items()) for bonus in view["guest_bonuses"].values()} for view in views()]
    assert all(len(three) == 3 for three in dealt)
    assert set.union(*dealt) == {
        ((unit, 1),) for unit in ("money", "ads", "resources", "reputation", "vp")
    }


@pytest.mark.rule("GC-2.12", "GC-3.12", "GC-3.13", "GC-4.7")
@pytest.mark.parametrize(("seats", "slots"), [(2, 4), (3, 5), (4, 6)])
def test_the_starred_cruises_open_only_the_introductory_game(seats, slots):
    intro, standard = (
        [[slot["cruise"] for slot in view["cruises"]] for view in views(seats, setup)]
        for setup in ("intro", "standard")
    )
    assert all(
        len(set(filter(None, cruises))) == len(cruises) == slots for cruises in intro + standard
    )
    assert all(set(cruises[:3]) == STARRED for cruises in intro)
    assert len({tuple(cruises[:3]) for cruises in intro}) > 1
    assert not all(set(cruises) >= STARRED for cruises in standard)
    assert any(STARRED & set(cruises) for cruises in standard)


@pytest.mark.rule("GC-2.15", "GC-3.14", "GC-3.15", "GC-3.16")
@every_table
def test_the_queue_holds_a_guest_per_destination_topped_up_with_whole_sets(seats, setup):
    for view in views(seats, setup):
        expected = destinations(view)
        while len(expected) < {2: 7, 3: 9, 4: 11}[seats]:
            expected += TYPES
        queued = Counter(guest for section in view["queue"] for guest in section)
        assert queued == Counter(expected)
        assert [len(section) for section in view["queue"]] == [
            len(expected[n::3]) for n in range(3)
        ]
        assert queued + Counter(view["guest_supply"]) == dict.fromkeys(TYPES, 12)


@pytest.mark.rule("GC-X2")
def test_seven_destinations_give_three_players_ten_guests():
    dealt = (start(seed=seed).view(None) for seed in range(500))
    wanted = {"adventurous": 2, "relaxing": 2, "family": 3}
    queue = next(view["queue"] for view in dealt if Counter(destinations(view)) == wanted)
    assert [len(section) for section in queue] == [4, 3, 3]
    assert Counter(guest for section in queue for guest in section) == {
        "adventurous": 3,
        "relaxing": 3,
        "family": 4,
    }


@pytest.mark.rule(
    "GC-2.18",
    "GC-2.19",
    "GC-3.18",
    "GC-3.19",
    "GC-3.20",
    "GC-3.22",
    "GC-3.23",
    "GC-3.25",
    "GC-3.26",
)
@every_table
def test_what_each_player_starts_with(seats, setup):
    view = start(seats, setup).view(None)
    for me in view["players"]:
        assert (me["money"], me["ads"], me["vp"], me["hand_size"], me["wings"]) == (10, 2, 5, 1, 1)
        assert [(row["resource"], row["amount"], row["built"]) for row in me["storage"]] == [
            ("food", 1, 0),
            ("oxygen", 1, 0),
            ("fuel", 1, 0),
        ]
        assert (me["idle_workers"], me["idle_experts"]) == (2, 0)
        assert [expert["hired"] for expert in me["experts"]] == [False, False]
        assert Counter((token["id"].split("-")[0], token["state"]) for token in me["tower"]) == {
            ("brown", "ready"): 4,
            ("gray", "ready"): 4,
        }
        (ship,) = me["ships"]
        assert (ship["cockpit"], ship["engine"], ship["segments"], ship["launches"]) == (
            "cockpit-1",
            "engine-0",
            [],
            0,
        )
    assert all(goal["claimed"] == [] for goal in view["goals"])
    assert all(slot["consultant"] is None for slot in view["cruises"])


@pytest.mark.rule("GC-3.21")
def test_the_first_player_is_drawn_at_random_unless_named():
    assert {start(4, seed=seed, first="random").view(None)["first"] for seed in range(40)} == {
        0,
        1,
        2,
        3,
    }
    assert {start(4, seed=seed, first="2").view(None)["first"] for seed in SEEDS} == {2}


@pytest.mark.rule("GC-3.24", "GC-3.27")
def test_reputation_goes_by_turn_order_and_the_picks_against_it():
    game = start(4, first="2")
    assert [me["reputation"] for me in game.view(None)["players"]] == [2, 3, 0, 1]
    assert [make_picks(game) for _ in range(4)] == [1, 0, 3, 2]
    assert game.to_move == (2,) and game.view(None)["prompt"]["kind"] == "main"


@pytest.mark.rule("GC-3.28", "GC-5.8")
def test_the_first_development_goes_on_an_empty_link_and_no_free_move_is_allowed():
    game = start()
    empty = [link for link in LINKS if link not in neutrals(game.view(None))]
    assert set(map(str, game.legal_moves(2))) == {
        f"develop {row} {link}" for row in ("food", "oxygen", "fuel") for link in empty
    }
    make_picks(game)
    with pytest.raises(spaceport.IllegalMove, match=r"empty link.*GC-3\.28"):
        game.play(1, f"develop food {empty[0]}")


@pytest.mark.rule("GC-3.29", "GC-3.30")
def test_the_offer_is_refilled_only_after_the_last_pick():
    game = start()
    offer = game.view(None)["offer"]
    make_picks(game)
    make_picks(game)
    assert game.view(None)["offer"] == [None, None, *offer[2:]]
    make_picks(game)
    view = game.view(None)
    assert view["offer"][:2] == offer[3:] and all(view["offer"])
    assert [me["blueprints"] for me in view["players"]] == [[offer[2]], [offer[1]], [offer[0]]]


@pytest.mark.rule("GC-3.28", "GC-X3")
def test_the_second_players_starting_position():
    game = start()
    for _ in range(3):
        make_picks(game, "oxygen")
    me = game.view(None)["players"][1]
    assert (me["money"], me["ads"], me["hand_size"], len(me["blueprints"])) == (10, 2, 1, 1)
    assert (me["vp"], me["reputation"]) == (5, 2)
    assert [(row["amount"], 3 - row["built"]) for row in me["storage"]] == [(1, 3), (1, 2), (1, 3)]


def test_a_position_must_be_of_this_game_and_for_these_seats():
    game = spaceport.new_game("cruise", 3, 1)
    with pytest.raises(ValueError, match="another number of players"):
        game.spec.create(Origin(2, "1", game.origin.options, (), game.state))
    with pytest.raises(ValueError, match="not a position of this game"):
        game.spec.saves.decode(game.spec.saves.encode(game.state.players[0]))
