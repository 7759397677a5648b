"""Puzzles, from their list to the next one."""

import pytest
from playwright.sync_api import expect

from spaceport.coach import puzzles
from spaceport.coach.puzzles.session import PuzzleAttempt
from support.audit import SMALL_PHONE, flaws
from support.puzzles import first_of
from support.shell_page import button

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def at_rest(page):
    bar = page.locator(".attempt-bar[data-busy=false]")
    bar.wait_for()
    return bar


def test_a_ship_is_finished_by_touch_after_a_slip_and_a_nudge(new_page, server, shot):
    page, puzzle = new_page(*SMALL_PHONE, has_touch=True), first_of("trucker", "finish")
    page.goto(f"{server.url}/puzzles/trucker")
    theme = page.get_by_role("region", name="Finish this ship")
    expect(theme).to_contain_text("0 of 42 solved")
    assert flaws(page) == []
    theme.get_by_role("link", name="Start").tap()
    heading = at_rest(page).get_by_role("heading")
    shot("puzzle-phone", page)
    assert flaws(page) == []

    button(page, "Finish").tap()
    page.locator("button.order").first.tap()
    expect(heading).to_contain_text("The chance has gone")
    button(at_rest(page), "Undo").tap()
    expect(heading).to_have_text("Finish this ship")

    for move in puzzle.answer:
        button(at_rest(page), "Nudge").tap()
        expect(at_rest(page)).to_have_attribute("data-due", move)
        if move.startswith("take"):
            page.locator(f'[data-pointed][data-tile="{move.split()[1]}"]').tap()
        else:
            button(page, "Place here").tap()
        expect(heading).not_to_contain_text("Nudge")
    expect(heading).to_have_text("Solved!")
    shot("puzzle-solved-phone", page)

    page.get_by_role("link", name="Next puzzle").tap()
    expect(at_rest(page)).to_contain_text("Puzzle 2 of 42")
    page.get_by_role("link", name="Leave the puzzle").tap()
    page.reload()
    expect(theme.get_by_role("link", name="Puzzle 1, solved")).to_be_visible()


def test_the_player_chooses_even_the_battery_that_pays(page, server):
    every = puzzles.shipped("trucker").values()
    paying = (each for each in every if any(move.startswith("cell") for move in each.answer))
    puzzle = min(paying, key=lambda each: (each.theme != "batteries", len(each.answer)))
    page.goto(f"{server.url}/puzzles/trucker/{puzzle.id}")

    button(at_rest(page), "Show answer").click()
    for number, move in enumerate(puzzle.answer, 1):
        expect(at_rest(page)).to_have_attribute("data-due", move)
        page.locator("[data-pointed]").click()
        expect(at_rest(page).get_by_role("heading")).not_to_contain_text(f"Answer, {number} of")

    expect(at_rest(page)).to_contain_text("That is one answer")


def test_an_answer_is_followed_by_keys_and_solves_nothing(page, server, shot):
    puzzle = first_of("cruise", "launch")
    page.goto(f"{server.url}/puzzles/cruise/{puzzle.id}")
    expect(at_rest(page)).to_contain_text(PuzzleAttempt("cruise", puzzle.id).goal.text)

    button(at_rest(page), "Show answer").press("Enter")
    for move in puzzle.answer:
        expect(at_rest(page)).to_have_attribute("data-due", move)
        expect(button(page, "Play it")).to_be_focused()
        page.keyboard.press("Space")
    expect(at_rest(page)).to_contain_text("That is one answer")
    expect(page.get_by_role("link", name="Next puzzle")).to_be_focused()
    shot("puzzle-answered")
    assert flaws(page) == []

    page.get_by_role("link", name="Leave the puzzle").click()
    expect(page.get_by_role("region", name="Launch this turn")).to_contain_text("0 of")
