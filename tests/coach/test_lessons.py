"""The lessons' scripts, played on the engines."""

import re

import pytest

import spaceport
from spaceport.coach.lessons import every, find
from spaceport.coach.lessons.script import LEARNER, Play
from spaceport.coach.lessons.session import LessonSession, answer, ending

every_lesson = pytest.mark.parametrize("lesson", every(), ids=lambda lesson: lesson.name)
truckers_lessons = pytest.mark.parametrize(
    "lesson", [each for each in every() if each.game == "trucker"], ids=lambda lesson: lesson.name
)


def step_of(name, title):
    lesson = find(name)
    return lesson, [step.title for step in lesson.steps].index(title)


def asked(step):
    return [cue.move for cue in step.script if isinstance(cue, Play) and cue.seat == LEARNER]


def told(name):
    """The log of a whole lesson's last scene."""
    return [line["text"] for line in ending(find(name)).log()]


def me(game):
    return game.view(LEARNER)["players"][LEARNER]


@every_lesson
def test_the_learners_moves_lead_from_each_step_to_the_next(lesson):
    for number, step in enumerate(lesson.steps):
        sitting = LessonSession(lesson, number)
        for move in asked(step):
            assert sitting.number == number
            sitting = answer(lesson, number, sitting.moves, move)
        assert sitting.number == number + step.asks

    assert not lesson.steps[-1].asks
    assert ending(lesson).over == (lesson.name == "last-year")


@every_lesson
def test_a_lesson_is_short_and_leads_to_a_real_game(lesson):
    words = [len(step.text.split()) for step in lesson.steps]

    assert max(words) <= 40
    assert lesson.minutes <= 10
    assert sum(words) <= 120 * lesson.minutes  # Half the time is left for the moves.
    assert spaceport.new_game(lesson.game, 3, 1, lesson.practice_options).to_move


@truckers_lessons
def test_no_prepared_ship_has_a_mistake(lesson):
    for number, step in enumerate(lesson.steps):
        if number == 0 or step.start:
            players = LessonSession(lesson, number).game.view(LEARNER)["players"]
            assert not any(player["mistakes"] for player in players)


@truckers_lessons
def test_a_tile_that_turns_itself_to_fit_lies_as_the_script_wants(lesson):
    for number, step in enumerate(lesson.steps):
        sitting = LessonSession(lesson, number)
        for move in asked(step):
            verb, *words = move.split()
            if verb == "place":
                aids = sitting.game.view(LEARNER)["yard"]["aids"]
                turn = next(x["fits"][0] for x in aids if x["square"] == words[0])
                assert (turn != int(words[1])) == (step.title == "Turn a tile")
            sitting.play(move)


def test_the_cruise_lessons_show_what_their_texts_promise():
    log = told("first-voyage")

    for line in (
        "{1} bumped {0} from Pavilion.",
        "{0} gained 1 money and 1 reputation for the ticket.",
        "{0} scored 2 VP for the cockpit of ship 1.",
        "{0} gained 2 money from a day in space.",
        "{0} sold an excursion to a family guest for 4 VP.",
        "{0} paid 2 money to {2} for the Glass Hall–Sunset Tower link.",
    ):
        assert line in log
    assert any(line.startswith("At the annual meeting of year 1") for line in log)


@pytest.mark.parametrize(
    ("name", "promised"),
    [
        ("first-flight", r"\{0\} gained 3 days\. .*\{1\} gained 3 days"),
        ("first-flight", r"\{1\} lost to the Smugglers.*\{0\} defeated the Smugglers"),
        ("first-flight", r"lost the purple life support at 5,7.*lost the purple alien"),
        ("first-flight", r"sold goods for 14 and owed 1"),
        ("splice", r"from the left, in row 5\. The splice had turned it\. \{0\} shot down"),
        ("splice", r"shield 2,3a and 3,3b from both"),
        ("torus", r"rolled 5 and 4.*\{0\} lost the cargo hold at 5,4"),
        ("fleet", r"\{0\} declared engine strength 1\."),
        ("hourglass", r"onto I\..*onto Start\..*\{1\} received order tile 2"),
        ("raiders", r"\{0\} earned 3 credits\. \{0\} lost 2 crew\. \{0\} lost 1 day"),
        ("raiders", r"strength 6, for 3 cells\. \{0\} held off the Slavers.*\{1\} lost 3 crew"),
        ("raiders", r"lost the double cannon.*heavy fire\. \{0\} lost the cabin.*owed 5 for"),
        ("hazards", r"Stardust\. \{1\} lost 2 days\. \{0\} lost 1 day"),
        ("hazards", r"\{0\} had the smallest crew.*\{1\} had the weakest engines.*\{1\} had the"),
        ("hazards", r"Epidemic.*\{0\} lost 2 crew.*Sabotage.*\{1\} lost the cargo hold"),
        ("hazards", r"\{0\} finished second for 3 credits and won 2 for the best-looking"),
        ("leaving", r"\{1\} had no engine.*\{2\} had no human.*Stardust.*\{3\} fell more than"),
        ("extra-time", r"rolled a 3.*rolled a 3, which opened 6,6 and 8,6"),
        ("intruders", r"bounce off.*get in at 8,9\. \{0\} lost 2 crew.*set a charge at 9,7"),
        ("other-actions", r"5 money and 1 reputation.*paid 10 money.*1 money and 1 ad from the"),
        ("free-moves", r"1 reputation for money.*Targeted Advertising.*\{0\} paid 1 ad\."),
        ("last-year", r"the goal Developments.*Year 3 is full.*\{0\} won"),
        ("small-tables", r"\{1\} drew a card.*\{1\} was sent to"),
    ],
)
def test_the_other_lessons_show_what_their_texts_promise(name, promised):
    assert re.search(promised, " ".join(told(name)))


def test_the_torus_lessons_cannon_lowers_the_premium_from_6_to_3():
    sitting = LessonSession(*step_of("torus", "Lower the premium"))

    assert me(sitting.game)["weak_spot"]["premium"] == 6
    assert me(sitting.finish())["weak_spot"]["premium"] == 3


@pytest.mark.parametrize(
    ("name", "title", "square", "rule"),
    [
        ("connectors", "One pipe never joins two", "9,7", "GT-4.3"),
        ("splice", "The splice", "4,4a", "LM-3.6"),
    ],
)
def test_the_mistake_that_a_step_invites_is_refused_by_its_rule(name, title, square, rule):
    lesson, number = step_of(name, title)
    taking = asked(lesson.steps[number])[:1]

    rules = set()
    for turn in range(4):
        with pytest.raises(spaceport.IllegalMove) as refusal:
            answer(lesson, number, taking, f"place {square} {turn}")
        rules.add(refusal.value.rule)

    assert rule in rules
    assert None not in rules


def test_a_legal_move_off_the_script_is_declined_with_the_next_one():
    with pytest.raises(spaceport.IllegalMove, match="Next: Place a worker at Pavilion"):
        answer(*step_of("first-launch", "Place a worker"), [], "place worker L1")


def test_making_the_next_move_counts_as_having_read_a_step():
    lesson, number = step_of("first-launch", "Welcome aboard")

    assert answer(lesson, number, [], "place worker L2").number == number + 2
    with pytest.raises(spaceport.IllegalMove, match="Press Next"):
        answer(lesson, number, [], "meeting")


def test_a_tile_turned_round_to_the_same_effect_is_accepted():
    lesson, number = step_of("splice", "Start anywhere")

    assert answer(lesson, number, ["fetch 1"], "place 3,4a 2").number == number + 1


def test_an_exercise_takes_any_order_but_no_other_kind_of_move():
    lesson, number = step_of("connectors", "Now you")
    moves = asked(lesson.steps[number])
    *before, last = [moves[4], "return", *moves[4:], *moves[:4]]

    assert answer(lesson, number, before, last).number == number + 1
    with pytest.raises(spaceport.IllegalMove, match="does without"):
        answer(lesson, number, [], "finish 1")


def test_each_rivals_turn_is_one_scene():
    sitting = LessonSession(*step_of("first-launch", "Your second turn"))

    assert [scene.to_move for scene in sitting.scenes] == [(1,), (2,), (0,)]
