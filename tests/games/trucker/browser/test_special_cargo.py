"""Special cargo in the browser: its tiles, the aids, and what a hit does."""

import pytest
from playwright.sync_api import expect

from support.audit import SMALL_PHONE, layout_flaws, resize
from support.trucker.rules import dice_for, sketch
from support.trucker.special_cargo import laden
from support.trucker.table import building, fire, flying, recordable, take_tile, under_construction

pytestmark = pytest.mark.browser

PHONE = {"width": 390, "height": 844, "has_touch": True, "is_mobile": True}
SHIP = sketch(
    "II",
    """
       4        5       6          7             8       9            10
    5  .        .       explosive  cannon        .       .            .
    6  .        .       battery2   +:3330        .       .            .
    7  .        fragile shield     pilot:3333    cabin   +            .
    8  artifact heavy2  engine     double-engine engine  hold2        radioactive
    """,
)


def test_a_finger_sees_what_cargo_would_do_before_placing_it(server, sit, new_page, shot):
    page, game = new_page(**PHONE), laden(under_construction(SHIP, building="turns"))
    take_tile(game, 0, "radioactive", "1100")
    sit(server.seat(recordable(game), ["human", "human"], speed="instant"), page, [0])
    words = page.get_by_role("list", name="Your ship, by column and row")
    expect(words).to_contain_text("Heavy cargo, weight 2")
    expect(words).to_contain_text("Single artifact, pointing along its column")
    expect(words).to_contain_text("Dead squares: 4,9.")

    page.locator(".ship-area [data-square='8,6']").tap()

    expect(page.locator("[data-reach=radioactive]")).to_have_count(7)
    # Over the square, beside the hand, and for a screen reader.
    expect(page.get_by_text("Costs 4 crew").filter(visible=True)).to_have_count(3)
    shot("cargo-building-phone", page)
    assert layout_flaws(page) == []
    page.locator(".ship-area [data-square='8,6']").tap()
    expect(words).to_contain_text("8,6: Radioactive cargo")
    expect(page.locator("[data-irradiated='7,7']")).to_be_visible()


@pytest.mark.parametrize(
    ("ship_class", "how"), [("IIIC", "turns"), ("IVC", "turns"), ("IVC", "realtime")]
)
def test_a_tall_ships_squares_suit_a_finger_on_a_small_phone(
    server, sit, new_page, shot, ship_class, how
):
    page, game = new_page(**PHONE), laden(building(ship_class, seats=4, building=how))
    seat = game.to_move[0]
    take_tile(game, seat, "radioactive", "1100")
    resize(page, SMALL_PHONE)
    sit(server.seat(recordable(game), ["human"] * 4), page, [seat])

    expect(page.get_by_role("button", name="Place at").first).to_be_visible()
    shot(f"cargo-{ship_class}-{how}", page)
    assert layout_flaws(page) == []


def test_a_blast_is_shown_and_breaks_fragile_cargo(server, sit, new_page, shot):
    page, game = new_page(speed="normal"), laden(flying(SHIP, building="turns"))
    fire(game, "light-fire", "front", *dice_for(6))
    sit(server.seat(recordable(game), ["human", "human"]), page, [0])
    expect(page.get_by_text("The fragile cargo at 5,7 would break.")).to_be_visible()
    shot("cargo-threatened-desk", page)
    page.evaluate(
        """() => {
            const note = (each) => document.body.classList.add(`saw-${each.dataset.effect}`);
            new MutationObserver(() => document.querySelectorAll("[data-effect]").forEach(note))
                .observe(document.body, { childList: true, subtree: true });
        }"""
    )

    page.wait_for_timeout(600)  # At this speed a new button ignores clicks for a moment.
    page.get_by_role("button", name="Take the hit").click()

    expect(page.locator("body.saw-blast.saw-breaking")).to_be_attached()
    shot("cargo-blast-desk", page)
    expect(page.locator("[data-square='5,7']")).to_have_attribute("data-tile", "broken 0330")
    expect(page.get_by_text("the explosive cargo at 6,5 blow up").first).to_be_attached()
