"""The lobby, invitations, leagues and players' pages."""

import pytest
from playwright.sync_api import expect

from support.audit import PHONE, Auditor
from support.club import League, players, resign, start_game
from support.club_page import (
    accept_invitation,
    choose,
    join_league,
    make_league,
    open_league,
    region,
    sign_in,
    standings,
    start_league_game,
    table_id,
)
from support.shell_page import button, invite_friends, question
from support.shell_page import resign as resign_on_page

pytestmark = pytest.mark.browser
MARKUP = "<i>Bo</i>"


@pytest.fixture
def club(start_server):
    """A server of its own, since a listed table would show on other tests' home pages."""
    return start_server()


@pytest.fixture
def phone(new_page):
    return lambda: new_page(*PHONE, has_touch=True)


def test_a_league_goes_from_its_invitation_to_its_table(start_server, phone, faults):
    club, ann, bo = start_server(flags=["--members-only"]), phone(), phone()
    ann.goto(club.host_url)
    expect(button(ann, "Play now")).to_be_visible()
    expect(region(ann, "The club")).to_have_count(0)
    link = make_league(ann, club.url, "Winter Cup", organiser="Ann")
    join_league(bo, link, MARKUP)
    assert "invite" not in bo.url

    table = start_league_game(bo, "Ann")
    expect(bo.get_by_role("list", name="Players to invite")).to_contain_text("Invited")
    expect(bo.get_by_role("textbox", name="Invitation link")).to_have_count(0)
    assert accept_invitation(ann, club.url) == table
    resign_on_page(ann)
    expect(bo.get_by_text("Ended by resignation").first).to_be_visible()

    open_league(ann, club.url, "Winter Cup")
    assert standings(ann) == [("1", MARKUP, "1", "1", "12"), ("2", "Ann", "1", "0", "0")]
    with ann.expect_download() as download:
        ann.get_by_role("link", name="CSV").click()
    assert '2,"Ann",0,1,0' in download.value.path().read_text(encoding="utf-8-sig")
    region(ann, "Standings").get_by_role("link", name=MARKUP).click()
    expect(ann.get_by_role("img", name="went from 1500 to 1605 in 1 game")).to_be_visible()

    ann.go_back()
    button(ann, "Members").click()
    button(ann, f"Remove {MARKUP}").click()
    button(question(ann), "Remove").click()
    expect(region(ann, "Standings")).to_contain_text("Has left")
    bo.goto(link)
    expect(bo.get_by_role("heading", name="That invitation has ended")).to_be_visible()
    assert "403" in faults.pop()


def test_a_table_is_filled_from_the_lobby_and_by_invitation(club, page, phone):
    ann, bo = players(club, "Ann", "Bo")
    resign(start_game(ann, bo, game="cruise"), 0)
    friend, stranger = sign_in(phone(), bo), phone()
    invite_friends(sign_in(page, ann), club.url)
    expect(page.get_by_text("Hints are allowed.")).to_be_visible()

    button(page, "Invite Bo").press("Enter")
    friend.goto(club.url)
    button(friend, "Decline").tap()
    expect(region(friend, "The club")).to_have_count(0)

    page.get_by_label("Listed", exact=True).click()
    expect(page.get_by_label("Listed", exact=True)).to_be_checked()
    stranger.goto(club.url)
    button(region(stranger, "The club"), "Take a seat").tap()
    assert table_id(stranger) == table_id(page)
    expect(stranger.get_by_role("list", name="Seats")).to_contain_text("(you)")

    button(page, "Change").click()
    choose(page.get_by_role("dialog"), "No hints")
    button(page, "Save").click()
    expect(stranger.get_by_text("Rated", exact=True)).to_be_visible()
    expect(page.get_by_role("list", name="Players to invite")).to_contain_text("Declined")


@pytest.mark.slow
def test_the_clubs_screens_have_no_flaws(club, page, new_page, faults, shot):
    audit = Auditor(page, faults, shot)
    names = ("Ann", "Bartholomew Featherstone", "Zoë", "Dmitri", "Eun-ji", "Femi")
    ann, bo, cy, di, *_ = everyone = players(club, *names)
    league = League(*everyone, game="cruise")
    for seats in ([0, 1], [2, 0, 1], [3, 0], [0, 4], [0, 2], [2, 3], [0, 3]):
        held = league.start_game(*(everyone[seat] for seat in seats))
        resign(held, *range(1, len(held)))
    league.start_game(cy, di)
    league.open_table(bo, ann, cy, turn_seconds=86_400)
    di.create("trucker", ["human", "open", "open", "easy"], listed=True)
    sign_in(page, ann)

    for name, path, shown in [
        ("club-home", "", "Accept"),
        ("club", "club", "Take a seat"),
        ("player", f"players/{ann.id}", "Mean score"),
        ("league", league.route, "Being played"),
    ]:
        page.goto(f"{club.url}/{path}")
        expect(page.get_by_text(shown)).to_be_visible()
        audit(name, sizes=[PHONE])
    button(page, "Name and dates").click()
    audit("league-terms", sizes=[PHONE])
    page.keyboard.press("Escape")
    button(page, "Start a game").click()
    choose(page.get_by_role("dialog"), "Zoë")
    audit("league-game", sizes=[PHONE])
    button(page, "Invite them").click()
    expect(button(page, "Invite Femi")).to_be_visible()
    audit("league-waiting", sizes=[PHONE])

    newcomer = new_page()
    newcomer.goto(f"{club.url}/{league.route}#invite={league.invite}")
    expect(button(newcomer, "Join the league")).to_be_visible()
    Auditor(newcomer, faults, shot)("league-invited", sizes=[PHONE])
