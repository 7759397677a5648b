import pytest

import spaceport
from spaceport.games.trucker.box.cards import CARDS
from support.trucker.rules import (
    RUN,
    add,
    asked,
    carried,
    events,
    everyone,
    finish,
    refused,
    result,
    row,
    sketch,
    stage,
    sums,
)
from support.trucker.table import (
    aboard,
    building,
    built,
    card,
    fire,
    flying,
    hand,
    land,
    play,
    positions,
    reveal,
    seen,
    texts,
    tiles,
    under_construction,
)

SMALL = row("+ + pilot", "I")


def played(flights):
    game = building(flights)
    spaceport.play_out(game, [spaceport.bot("trucker", "random", seat) for seat in (0, 1)])
    return [flight["class"] for flight in game.statistics()["flights"]]


def read(game, seat, pile):
    game.play(seat, f"read {pile}")
    cards = game.view(seat)["yard"]["piles"][pile - 1]["cards"]
    game.play(seat, "close")
    return cards


@pytest.mark.rule("GT-24.1", "GT-24.2")
@pytest.mark.parametrize("flights", ["II", "I,III", "I,II,IIIA", "III,IIIA"])
def test_a_game_may_be_shorter_or_have_a_round_3a(flights):
    assert played(flights) == flights.split(",")
    assert building("IIIA").view(0)["board"]["bonuses"] == [12, 9, 6, 3]


@pytest.mark.rule("GT-24.3", "GT-24.4")
def test_with_more_foresight_the_cards_come_as_they_were_read():
    game = under_construction(row("engine + + pilot", "II"), foresight="on")
    first, third = read(game, 0, 1), read(game, 0, 3)
    second = read(game, 1, 2)

    finish(game)

    assert game.view(0)["flight"]["upcoming"] == [*first, *[None] * 3, *third, *[None] * 3]
    assert game.view(None)["flight"]["upcoming"] == [None] * 12
    assert list(game.state.decks.deck[:9]) == first + second + third
    imagined = [game.imagine(0, seed).state.decks.deck for seed in range(4)]
    assert {deck[:3] + deck[6:9] for deck in imagined} == {(*first, *third)}
    assert len({deck[3:6] for deck in imagined}) > 1


@pytest.mark.rule("GT-24.5", "GT-24.11")
def test_each_partner_flies_what_the_other_built_with_its_order_tile_and_losses():
    game = under_construction(*[row("pilot" + " +" * seat) for seat in range(4)], teams="on")
    game.play(0, "draw")
    game.play(0, "aside")

    finish(game)

    assert [len(tiles(game, seat)) for seat in range(4)] == [3, 4, 1, 2]
    assert (everyone(game, "order"), everyone(game, "lost")) == ([3, 4, 1, 2], [0, 0, 1, 0])
    assert everyone(game, "partner") == [2, 3, 0, 1]


@pytest.mark.rule("GT-24.5", "GT-24.11")
def test_partners_pool_their_credits_and_win_together():
    game = flying(*[row("pilot" + " cannon" * 7)] * 4, teams="on")
    reveal(game, "slavers", 1)
    play(game, 0, "accept")  # 5 credits.
    assert [player["credits"] for player in game.view(2)["players"]] == [5, None, 5, None]

    land(game)

    assert game.scores == (5 + 12 + 6 + 2 * 6, 9 + 3 + 2 * 6) * 2
    assert game.winners == (0, 2)


@pytest.mark.rule("GT-24.11")
def test_a_partners_takings_pay_for_losses_whoever_is_settled_first():
    game = flying(*[row("pilot hold3")] * 4, teams="on")
    aboard(game, 2, "4,7", goods="yyy")
    game.state.players[0].lost = 3
    for seat in (0, 2):
        play(game, seat, "give up")

    land(game)

    assert game.scores[0] == 5 - 3


@pytest.mark.rule("GT-24.6", "GT-24.11")
def test_switching_partners_swap_between_numbered_circles_and_for_the_flight():
    ships = [row("pilot" + " +" * seat, "II") for seat in range(4)]
    game = under_construction(*ships, teams="switching")
    held = hand(game, 0, "cabin", "2101")
    game.play(1, "finish 1")

    def sizes():
        return [len(tiles(game, seat)) for seat in range(4)]

    game.advance(RUN)
    game.play(0, "flip")
    assert (sizes(), everyone(game, "order")) == ([3, 4, 1, 2], [None, None, None, 1])
    assert game.view(0)["yard"]["face_up"] == [held]
    game.advance(RUN)
    game.play(3, "flip")
    assert sizes() == [3, 4, 1, 2]
    game.advance(RUN + 5000)

    assert (stage(game), sizes()) == ("flight", [1, 2, 3, 4])


@pytest.mark.rule("GT-24.7")
def test_the_learning_flight_has_no_timer_setting_aside_or_reading():
    game = building(seats=3, learning="on")
    add(game, 0, "cabin", "3010", "7,6")
    game.advance(10 * RUN)
    game.play(1, "draw")

    tries = [(0, "read 1"), (0, "flip"), (1, "aside"), (0, "finish 2")]
    assert [refused(game, seat, move) for seat, move in tries] == ["GT-24.7"] * 4
    game.play(2, "finish 1")
    assert (game.deadline, game.to_move, game.view(0)["yard"]["piles"]) == (None, (0, 1), [])


@pytest.mark.rule("GT-24.7")
def test_on_the_learning_flight_life_support_is_only_structure():
    game = built(row("purple-support cabin pilot", "I"), learning="on")

    assert (asked(game, 0), carried(game, 0, "humans")) == ("pause", {"6,7": 2, "7,7": 2})


@pytest.mark.rule("GT-24.8")
def test_the_learning_flight_shuffles_the_eight_marked_cards():
    marked = [card(kind) for kind in ("open-space", "stardust", "smugglers", "planets")]
    marked += [card(kind) for kind in ("abandoned-station", "meteoric-swarm", "combat-zone")]
    marked.append(card("abandoned-ship", 1, 1))
    games = [built(SMALL, learning="on", seed=seed, expansions="another") for seed in range(3)]
    decks = {game.state.decks.deck for game in games}

    assert [sorted(deck) for deck in decks] == [sorted(marked)] * 3
    assert (CARDS[marked[-1]].crew, CARDS[marked[4]].crew) == (3, 5)


@pytest.mark.rule("GT-24.8")
def test_nobody_leaves_the_learning_flight():
    game = flying(SMALL, positions=[50, 0], learning="on")
    aboard(game, 0, "7,7", humans=0)

    reveal(game, "open-space")

    assert (everyone(game, "out"), texts(game, 1)) == ([None, None], ["fly on"])
    assert refused(game, 1, "give up") == "GT-24.8"


@pytest.mark.rule("GT-24.9", "GT-24.10")
def test_a_learner_mends_for_free_and_starts_behind_the_legal_ships():
    wrong = sketch("I", "6 7\n7 engine:left pilot", legal=False)
    game = built(wrong, SMALL, wrong, SMALL, learning="on")

    for seat in (2, 0):
        play(game, seat, "remove 6,7")
    assert (positions(game), everyone(game, "lost")) == ([-4, 0, -6, -2], [0] * 4)
    fire(game, "heavy-fire", "left", *sums(7), seats=(1,))

    assert seen(game, 1)["lost"] == 1


@pytest.mark.rule("GT-24.10")
def test_the_flight_after_the_learning_flight_is_an_ordinary_one():
    game = flying(SMALL, learning="on", later="I")
    land(game)

    for seat in (0, 1):
        game.play(seat, "ready")

    assert (game.deadline, len(game.view(0)["yard"]["piles"])) == (RUN, 3)


@pytest.mark.rule("GT-26.1", "GT-26.2")
@pytest.mark.parametrize("handicap", ["guided", "insured", "sponsored"])
def test_a_handicap_refuses_the_mistakes_of_its_seat_alone(handicap):
    game = building(seats=3, handicap=["none", handicap])
    for seat in (0, 1):
        hand(game, seat, "engine", "0003")

    game.play(0, "place 7,6 0")

    assert refused(game, 1, "place 7,6 0") == "GT-4.8"
    assert [game.view(seat)["assisted"] for seat in range(3)] == [False, True, False]
    assert [x.get("handicap") for x in game.view(None)["players"]] == [None, handicap, None]


@pytest.mark.rule("GT-26.3", "LM-12.2")
def test_a_policy_is_priced_with_the_handicap_in_mind():
    game = built(sketch("IVC", "7\n9 pilot"), handicap="insured", purse=20)

    details = {offer["move"]: offer["detail"] for offer in game.offers(0)}

    assert details["insure 0"] == "You pay half for every lost component."
    # 29 lost cost 14 without a policy, and 5 + 9 with this one.
    assert details["insure 5"] == "Losses cost at most 9. It pays off beyond 29 lost."


@pytest.mark.rule("GT-26.1", "GT-26.3", "GT-26.4")
def test_the_insured_pay_half_and_the_sponsored_are_paid_by_the_level():
    handicaps = ["none", "guided", "insured", "sponsored"]
    game = flying(*[row("pilot")] * 4, handicap=handicaps, later="I")
    for player in game.state.players:
        player.lost = 14  # Class III limits the cost to 11.
    play(game, 3, "give up")

    land(game)
    assert [result(game, seat)["losses"] for seat in range(4)] == [11, 11, 5, 5]
    assert [result(game, seat).get("subsidy") for seat in range(4)] == [None, None, None, 12]
    assert game.scores[3] == 12 - 5
    for seat in range(4):
        game.play(seat, "ready")

    assert seen(game, 3)["handicap"] == "sponsored"
    assert len(events(game, "BuildingBegan")) == 2


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (3, {"teams": "on"}, "Teams need 4 seats, not 3"),
        (5, {"teams": "switching"}, "Teams need 4 seats, not 5"),
        (2, {"learning": "on", "flights": "II,I"}, "begin with Class I, not II"),
        (2, {"learning": "on", "flights": "IC"}, "begin with Class I, not IC"),
        (2, {"learning": "on", "foresight": "on", "flights": "I"}, "needs a second flight"),
        (2, {"handicap": "none,guided,none"}, "3 handicaps for 2 seats"),
        (2, {"handicap": "lots"}, "Choose from: none, guided, insured, sponsored"),
        (2, {"expansions": "third"}, "Choose from: big, another"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(seats, options, reason):
    with pytest.raises(ValueError, match=reason):
        spaceport.new_game("trucker", seats, 0, options)
