"""What the shell does around a game: sharing a screen, reconnecting, rematches."""

import json

import pytest
from playwright.sync_api import expect

import spaceport
from support.server import eventually
from support.shell_page import cards_in, game_until, hand, offered, turn_ending

pytestmark = pytest.mark.browser

NAMES = ["Ada", "Bo"]


def just_bumped(game):
    bumps = [line for line in game.log(max(0, game.event_count - 2)) if "Bumped" in line["type"]]
    return bool(bumps) and bumps[0]["seat"] != game.to_move[0] and "fund money" in offered(game)


def year_ending(game):
    if not turn_ending(game):
        return False
    ended = game.copy()
    ended.play(game.to_move[0], "end")
    return any(line["type"] == "MeetingHeld" for line in ended.log(game.event_count))


def share(server, game):
    return server.seat(game, ["human", "human"], names=NAMES, speed="instant")


def take_screen(page, seat):
    page.get_by_role("button", name=f"I am {NAMES[seat]}").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_no_hand_is_in_the_page_until_its_owner_has_the_screen(page, server, sit):
    game = game_until(turn_ending)
    first = game.to_move[0]
    second = 1 - first
    hands = [hand(game, seat) for seat in (0, 1)]
    secrets = hands[0] + hands[1]
    assert all(hands)
    table = share(server, game)
    sit(table)

    expect(page.get_by_role("dialog", name=f"Pass the screen to {NAMES[first]}")).to_be_visible()
    assert cards_in(page, secrets) == []
    take_screen(page, first)
    assert cards_in(page, secrets) == hands[first]

    table.play(first, "end")
    expect(page.get_by_role("dialog", name=f"Pass the screen to {NAMES[second]}")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    assert cards_in(page, secrets) == []
    take_screen(page, second)
    assert cards_in(page, secrets) == hands[second]


def test_a_turn_ended_too_soon_is_taken_back_from_the_hand_over(page, server, sit):
    game = game_until(turn_ending)
    seat, table = game.to_move[0], share(server, game)
    sit(table)
    take_screen(page, seat)
    table.play(seat, "end")

    page.get_by_role("button", name=f"Undo for {NAMES[seat]}").click()

    expect(page.get_by_role("dialog", name=f"Pass the screen to {NAMES[seat]}")).to_be_visible()
    assert cards_in(page, hand(game, seat)) == []
    take_screen(page, seat)
    assert "end" in [offer["move"] for offer in table.state(seat)["moves"]]


def test_a_look_at_the_cards_before_a_quick_choice_passes_the_screen_first(page, server, sit):
    game = game_until(just_bumped)
    seat = game.to_move[0]
    secrets = hand(game, seat)
    sit(share(server, game))
    look = page.get_by_role("button", name="Look at my cards first")

    look.click()
    expect(page.get_by_role("dialog", name=f"Pass the screen to {NAMES[seat]}")).to_be_visible()
    assert cards_in(page, secrets) == []
    page.keyboard.press("Escape")
    look.click()
    take_screen(page, seat)

    assert secrets
    assert cards_in(page, secrets) == secrets


def test_the_hand_over_waits_until_everyone_has_seen_the_annual_meeting(page, server, sit):
    game = game_until(year_ending)
    seat, table = game.to_move[0], share(server, game)
    sit(table)
    take_screen(page, seat)

    table.play(seat, "end")

    expect(page.get_by_role("dialog", name="Annual meeting")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    take_screen(page, 1 - seat)


def test_a_quick_choice_made_while_the_server_is_away_is_played_once(page, start_server, sit):
    server, game = start_server(), game_until(just_bumped)
    bumped, table = game.to_move[0], share(server, game)
    before = table.state()["seq"]
    sit(table)
    choice = page.get_by_role("dialog", name=f"A quick choice for {NAMES[bumped]}")
    expect(choice.get_by_role("button", name="Look at my cards first")).to_be_visible()

    server.kill()
    expect(page.get_by_text("The server is away.")).to_be_visible()
    choice.get_by_role("button", name="money").click()
    server.start()

    take_screen(page, 1 - bumped)
    expect(page.get_by_text("The server is away.")).to_have_count(0)
    game.play(bumped, "fund money")
    assert table.state()["seq"] == before + 1
    assert table.state()["view"] == json.loads(json.dumps(game.view(None)))


def test_a_move_whose_answer_is_lost_is_not_played_twice(page, server, sit):
    game = game_until(just_bumped)
    table, moves = share(server, game), []
    before = table.state()["seq"]

    def lose_first_answer(socket):
        upstream = socket.connect_to_server()

        def send(text):
            if json.loads(text)["type"] == "move":
                moves.append(text)
            upstream.send(text)

        def answer(text):
            if len(moves) == 1 and not cut:
                cut.append(socket)
                socket.close()
            elif socket not in cut:
                socket.send(text)

        socket.on_message(send)
        upstream.on_message(answer)

    cut = []
    page.route_web_socket("**/socket", lose_first_answer)
    sit(table)
    page.get_by_role("dialog").get_by_role("button", name="money").click()

    take_screen(page, 1 - game.to_move[0])
    assert len(moves) == 2
    assert table.state()["seq"] == before + 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_refusal_gives_its_cause_and_opens_its_rule(page, server, sit):
    game = game_until(just_bumped)
    with pytest.raises(spaceport.IllegalMove) as refused:
        game.play(game.to_move[0], "meeting")

    def swap_move(socket):
        upstream = socket.connect_to_server()
        socket.on_message(lambda text: upstream.send(text.replace("fund money", "meeting")))

    page.route_web_socket("**/socket", swap_move)
    sit(share(server, game))
    page.get_by_role("dialog").get_by_role("button", name="money").click()

    expect(page.get_by_role("alert")).to_contain_text(refused.value.cause)
    page.get_by_role("alert").get_by_role("button", name="Read rule").click()
    expect(page.locator(f'[id="{refused.value.rule}"]')).to_be_in_viewport()


def test_the_menu_sets_the_speed_pauses_and_shows_the_log(page, server, sit):
    game = game_until(turn_ending)
    seats = ["human" if seat in game.to_move else "easy" for seat in (0, 1)]
    table = server.seat(game, seats, speed="instant")
    sit(table)
    menu = page.get_by_role("button", name="Menu")

    menu.click()
    page.get_by_role("radio", name="Slow").check()
    eventually(lambda: table.state()["table"]["speed"] == "slow")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Resume").click()
    menu.click()
    page.get_by_role("button", name="Log", exact=True).click()

    lines = page.get_by_role("dialog", name="Log").get_by_role("listitem")
    expect(lines).to_have_count(game.event_count)
    assert "{" not in "".join(lines.all_inner_texts())
    lines.first.get_by_role("button").click()
    expect(page.locator(f'[id="{game.log()[-1]["rule"]}"]')).to_be_in_viewport()


def test_the_end_shows_the_totals_and_offers_a_rematch(page, server, sit):
    game = game_until(lambda game: game.over)
    table = share(server, game)
    sit(table)
    sheet = page.get_by_role("dialog", name=f"{NAMES[game.winners[0]]} wins")

    expect(sheet.locator("tfoot td")).to_have_text([str(score) for score in game.scores])
    sheet.get_by_role("button", name="Rematch").click()

    expect(page.get_by_role("dialog", name="Pass the screen to")).to_be_visible()
    assert table.id not in page.url


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1440, 900), (1280, 720), (390, 844)])
def test_the_shells_dialogs_fit_the_screen(new_page, server, sit, shot, size):
    page = new_page(*size)
    moments = {
        "hand-over": (turn_ending, "I am"),
        "quick-choice": (just_bumped, "Look at my cards first"),
        "final-score": (lambda game: game.over, "Rematch"),
    }
    for name, (moment, button) in moments.items():
        sit(share(server, game_until(moment)), page)
        control = page.get_by_role("dialog").get_by_role("button", name=button)
        expect(control).to_be_in_viewport(ratio=1)
        shot(f"{name}-{size[0]}", page)
