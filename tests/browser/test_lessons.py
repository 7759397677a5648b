"""The lessons, played by touching what the spotlight points at."""

import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from spaceport.coach.lessons import every, find
from spaceport.coach.lessons.script import Group
from support.audit import SMALL_PHONE, layout_flaws
from support.browser import PATIENCE_MS
from support.shell_page import button

pytestmark = pytest.mark.browser

SHORT_PHONES = ((390, 720), (390, 664), SMALL_PHONE)
GROUPS = get_args(Group)
LEAST_SQUARE_PX = 24
MOST_TOUCHES = 14
AT_REST = """async () => {
    const look = () => ['.lesson-bar[data-busy=false] progress', '[data-pointed]'].map(
        (selector) => document.querySelector(selector));
    const limit = performance.now() + PATIENCE;
    for (let [still, before] = [0, []]; performance.now() < limit; ) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const [progress, pointed] = look();
        const now = [progress?.value, pointed];
        still = progress && now.every((each, at) => each === before[at]) ? still + 1 : 0;
        if (still === 2) return progress.value - 1;
        before = now;
    }
    throw new Error('The lesson did not come to rest.');
}""".replace("PATIENCE", str(PATIENCE_MS))
"""Counts frames and not time, so the page has had its turn however slow the machine."""
DIALOGS = {"The annual meeting": "On to year 2", "The final score": "Close"}
EXERCISE = {"Take engine": "8,8", "Take special": "8,6", "Take cargo hold": "6,8"}


@pytest.fixture
def look(faults, shot):
    def check(name, page):
        faults.extend(f"{name}: {flaw}" for flaw in layout_flaws(page))
        shot(name, page)

    return check


class Learner:
    def __init__(self, page, server, name, touch=False):
        self.page, self.lesson, self.touch = page, find(name), touch
        self.bar = page.get_by_role("region", name="Lesson")
        self.declined = []
        page.on("response", self._note)
        page.goto(f"{server.url}/learn/{self.lesson.game}/{name}")
        self.step()

    def _note(self, response):
        """Only a refusal is too short to be compressed, so the scenes need not be fetched."""
        answer = response.request.method == "POST" and response.url.endswith("/api/lessons")
        if answer and "content-encoding" not in response.headers:
            self.declined.append(response.json()["cause"])

    def step(self):
        """Its number, once the table is at rest."""
        self.number = self.page.evaluate(AT_REST)
        return self.number

    def press(self, control):
        control.tap() if self.touch else control.click()
        self.step()

    def square(self, name):
        return self.page.locator(f'.ship-area [data-square="{name}"]')

    def follow_the_arrow(self):
        self.press(self.page.locator("[data-pointed]"))

    def solve_the_exercise(self):
        for tile, square in EXERCISE.items():
            self.press(button(self.page, tile))
            self.press(self.square(square))

    def close_dialog(self, name, look):
        """It leaves the words that explain it in sight."""
        dialog = self.page.get_by_role("dialog")
        look(f"{self.lesson.name}-dialog{'-phone' * self.touch}", self.page)
        words = self.bar.bounding_box()
        assert dialog.bounding_box()["y"] >= words["y"] + words["height"]
        expect(self.bar).to_contain_text(self.lesson.steps[self.number].text)
        self.press(button(dialog, name))

    def take(self, number, look):
        step = self.lesson.steps[number]
        assert self.number == number
        if step.title in DIALOGS:
            self.close_dialog(DIALOGS[step.title], look)
        expect(self.bar.get_by_role("heading")).to_have_text(step.title)
        if step.show:
            expect(
                self.page.locator(".lesson-highlights > svg > rect:not(.dimmer)").first
            ).to_be_attached()
        if step.show and not self.touch and not step.asks:
            expect(self.page.locator(".lesson-highlights .mentioned")).to_have_count(
                len(step.show.split())
            )
        look(f"{self.lesson.name}-{number:02}{'-phone' * self.touch}", self.page)
        if step.exercise:
            self.solve_the_exercise()
        elif step.asks:
            for _ in range(MOST_TOUCHES):
                if self.number == number:
                    self.follow_the_arrow()
        elif step is not self.lesson.steps[-1]:
            self.press(button(self.bar, "Next"))

    def take_all(self, look):
        for number in range(len(self.lesson.steps)):
            self.take(number, look)
        assert self.declined == []
        expect(button(self.bar, "Play a real game")).to_be_visible()

    def take_group(self, look):
        """One page serves them all, since loading it costs as much as a short lesson."""
        game, group = self.lesson.game, self.lesson.group
        self.take_all(look)
        for lesson in lessons_of(game, group)[1:]:
            self.lesson = lesson
            self.bar.get_by_role("link", name="Next lesson").click()
            expect(self.bar).to_contain_text(self.lesson.title)
            self.step()
            self.take_all(look)


def lessons_of(game, group):
    return [each for each in every() if (each.game, each.group) == (game, group)]


def openers(games, groups=GROUPS):
    """The first lesson of each group."""
    return [lessons_of(game, group)[0].name for game in games for group in groups]


@pytest.mark.slow
@pytest.mark.parametrize("name", openers(("cruise", "trucker"), ("first", "expansions")))
def test_lessons_are_played_to_their_ends(page, server, look, name):
    """The further lessons are played only on a phone, where the arrow has more to do."""
    Learner(page, server, name).take_group(look)


@pytest.mark.slow
@pytest.mark.parametrize("name", openers(["cruise"]))
def test_on_a_phone_the_spotlight_turns_to_the_right_tab(new_page, server, look, name):
    Learner(new_page(*SMALL_PHONE, has_touch=True), server, name, touch=True).take_group(look)


@pytest.mark.slow
@pytest.mark.parametrize("name", openers(["trucker"]))
def test_on_a_short_phone_a_lesson_leaves_the_ship_room(new_page, server, look, faults, name):
    learner = Learner(new_page(*SMALL_PHONE, has_touch=True), server, name, touch=True)
    page = learner.page

    def measure(step, _):
        for width, height in SHORT_PHONES:
            page.set_viewport_size({"width": width, "height": height})
            look(f"{step}-{height}", page)
            squares = page.locator(".ship-area [data-square]")
            # The four-part ship has nine rows, where the others have five or six.
            least = LEAST_SQUARE_PX * (
                2 / 3 if learner.lesson.name in ("fleet", "extra-time") else 1
            )
            if squares.count() and (size := squares.first.bounding_box()["width"]) < least:
                faults.append(f"{step} at {width}x{height}: squares of {size:.0f} px")

    learner.take_group(measure)


@pytest.mark.slow
def test_slips_skips_and_a_reload_lose_nothing(page, server):
    learner = Learner(page, server, "first-launch")
    heading = learner.bar.get_by_role("heading")
    button(learner.bar, "Next").click()
    expect(heading).to_have_text("Place a worker")

    button(page, "Crane Quay").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Next: Place a worker at Pavilion")
    button(learner.bar, "Skip step").click()
    for _ in range(2):
        assert learner.step() == 2
        learner.follow_the_arrow()
    page.reload()

    expect(heading).to_have_text("Take blueprints")
    expect(page.locator("[data-pointed]")).to_have_accessible_name(re.compile(r"^Wave Pool:"))
    button(learner.bar, "Back").click()
    expect(heading).to_have_text("Place a worker")


@pytest.mark.slow
def test_the_way_leads_from_home_through_the_lessons_to_a_real_game(page, server, shot):
    stale = '{"torus": {"step": 1, "moves": ["roll"]}, "splice": {"step": 6, "moves": []}, "x": 3}'
    page.add_init_script(f"localStorage['spaceport.lessons'] ??= {stale!r}")
    page.goto(server.url)
    page.get_by_role("link", name="Learn Galaxy Trucker").click()
    expect(page.get_by_role("link", name="The torus")).to_contain_text("Step 2 of 7")
    expect(page.get_by_role("link", name="Connectors")).to_be_visible()
    expect(page.get_by_role("link", name="Hazards")).to_have_count(0)
    shot("syllabus")
    page.get_by_role("region", name="Galaxy Trucker").get_by_text("Further lessons").click()
    expect(page.get_by_role("link", name="Hazards")).to_be_visible()

    page.goto(f"{server.url}/learn/trucker/splice")
    page.get_by_role("link", name="Next lesson").click()
    expect(page.get_by_role("heading", name="No outside")).to_be_visible()
    page.go_back()
    button(page, "Play a real game").click()

    expect(page).to_have_url(re.compile("/table/"))
    expect(page.get_by_text("Class IC · Building")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "step", "square", "reason", "rule"),
    [
        ("connectors", 2, "9,7", "simple meets double", "GT-4.3"),
        ("splice", 1, "4,4a", "only like connectors cross the splice", "LM-3.6"),
    ],
)
def test_an_invited_mistake_is_answered_with_the_rule_being_taught(
    page, server, shot, name, step, square, reason, rule
):
    learner = Learner(page, server, name)
    for number in range(step):
        learner.take(number, shot)
    learner.follow_the_arrow()

    learner.square(square).hover()
    expect(page.locator(".ship-area")).to_contain_text(reason, ignore_case=True)
    learner.press(learner.square(square))

    expect(button(page.get_by_role("alert").filter(has_text=reason), rule)).to_be_visible()
