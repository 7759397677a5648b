"""The shipped puzzles, the search that proves them, and their miners."""

from collections import Counter

import pytest

from spaceport import registry
from spaceport.cli import main
from spaceport.coach import puzzles
from spaceport.coach.puzzles.mining import GRADES, MOST_CHANCE, grade_of, mine
from spaceport.coach.puzzles.search import Search, TooLarge
from spaceport.coach.puzzles.session import PuzzleAttempt
from spaceport.coach.solitaire import Attempt
from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove
from support.puzzles import first_of

GAMES = ["cruise", "trucker"]
THEMES = [(game, theme.name) for game in GAMES for theme in puzzles.book_of(game).themes]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_hundred_different_puzzles_in_every_theme_and_grade(game):
    book, every = puzzles.book_of(game), puzzles.read(puzzles.book_of(game).file)
    counts = Counter((each.theme, each.grade) for each in every)

    assert len(every) >= 100
    assert min(counts[theme.name, grade] for theme in book.themes for grade in GRADES) >= 10
    assert len({each.id for each in every}) == len(every)
    assert len({each.record["seed"] for each in every}) == len(every)
    assert len({(each.theme, book.theme(each).idea(each)) for each in every}) == len(every)
    for each in every:
        assert each.chance <= MOST_CHANCE
        assert each.grade == grade_of(book.theme(each), each.chance, len(each.answer))


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_reaches_its_goal_with_its_last_move_whatever_the_seed(game):
    for puzzle in puzzles.shipped(game).values():
        attempt = PuzzleAttempt(game, puzzle.id)
        attempt.game.position.chance = Chance("another seed")
        assert attempt.goal.text
        for move in puzzle.answer:
            assert attempt.verdict() == "open", puzzle.id
            assert move in [offer["move"] for offer in attempt.game.offers(puzzle.seat)]
            attempt.play(move)
        assert attempt.game.view(puzzle.seat)
        assert attempt.verdict() == "solved", puzzle.id


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_any_play_comes_to_a_verdict_that_no_seed_changes(game, theme):
    chance = Chance(theme)
    for puzzle in [each for each in puzzles.shipped(game).values() if each.theme == theme][:8]:
        attempt, twin = PuzzleAttempt(game, puzzle.id), PuzzleAttempt(game, puzzle.id)
        twin.game.position.chance = Chance("another seed")
        while not attempt.ended:
            offers = attempt.game.offers(puzzle.seat)
            move = offers[chance.below(len(offers))]["move"]
            attempt.play(move)
            twin.play(move)
            assert attempt.game.view(puzzle.seat) == twin.game.view(puzzle.seat)
        assert attempt.verdict() == twin.verdict() != "open"
        with pytest.raises(IllegalMove, match="This attempt is over"):
            attempt.play(move)


def test_the_rolls_that_are_told_are_those_that_come():
    for puzzle in puzzles.shipped("trucker").values():
        attempt = PuzzleAttempt("trucker", puzzle.id, puzzle.answer)
        told = [fact.split()[-1] for fact in attempt.goal.facts if not fact.startswith("Pirates")]
        rolls = [line["data"] for line in attempt.game.log() if line["type"] == "Rolled"]
        assert [str(sum(roll["dice"])) for roll in rolls] == told[: len(rolls)]


def test_a_line_that_is_not_the_answer_counts():
    puzzle = first_of("trucker", "finish")
    first = PuzzleAttempt("trucker", puzzle.id, [puzzle.answer[-2]])

    way = first.way()

    assert way[0] == puzzle.answer[-2] != puzzle.answer[0]
    assert PuzzleAttempt("trucker", puzzle.id, way).verdict() == "solved"


def test_a_misplaced_tile_loses_only_once_it_is_fixed():
    puzzle = first_of("trucker", "finish")
    attempt = PuzzleAttempt("trucker", puzzle.id)
    book, tiles = attempt.book, puzzle.answer[::2]
    search = Search(0, lambda game: attempt.theme.verdict(game, 0, 0), book.tries, book.key, 9999)
    lines = [line for line in book.tries(attempt.game, 0) if len(line) == 2]
    take, place = next(x for x in lines if search.find(search.after(attempt.game, x)) is None)

    attempt.play(take)
    attempt.play(place)
    assert attempt.verdict() == "open"
    assert attempt.way()[2] == "lift"

    attempt.play(next(other for other in tiles if other != take))
    assert (attempt.verdict(), attempt.ended) == ("lost", False)
    assert attempt.way() == puzzle.answer


def test_a_search_that_runs_out_proves_nothing():
    attempt = PuzzleAttempt("cruise", first_of("cruise", "goal").id)
    book = attempt.book

    with pytest.raises(TooLarge):
        Search(attempt.seat, lambda _: "open", book.tries, book.key, 3).find(attempt.game)


def test_cruises_answers_are_among_the_lines_searched_and_hold_with_real_draws():
    for puzzle in puzzles.shipped("cruise").values():
        attempt = PuzzleAttempt("cruise", puzzle.id)
        attempt.game.state.draws_disabled = False
        for move in puzzle.answer:
            assert (move,) in attempt.book.tries(attempt.game, puzzle.seat), puzzle.id
            attempt.play(move)
        assert attempt.verdict() == "solved", puzzle.id


def is_proved(game, puzzle):
    attempt = Attempt(registry.load(puzzle.record), puzzle.seat, lambda _: False, puzzle.answer)
    verdict = puzzles.book_of(game).theme(puzzle).verdict
    return "solved" in [verdict(scene, puzzle.seat, puzzle.target) for scene in attempt.scenes]


@pytest.mark.slow
def test_cruises_miner_finds_a_puzzle():
    assert is_proved("cruise", next(mine(puzzles.book_of("cruise"), map(str, range(5)), 1)))


@pytest.mark.slow
def test_the_command_adds_proved_puzzles_to_those_in_a_file(tmp_path, capsys):
    game = "trucker"
    file, book = tmp_path / "puzzles.json.gz", puzzles.book_of(game)
    kept = next(iter(puzzles.shipped(game).values()))
    puzzles.write(file, [kept])

    assert main(["puzzles", game, str(file), "--games", "1", "--seed", "1001"]) == 0

    first, *found = puzzles.read(file)
    assert first == kept
    assert found
    assert book.themes[0].title in capsys.readouterr().out
    assert all(is_proved(game, each) for each in found)


def test_the_command_leaves_another_kind_of_file_alone(tmp_path, capsys):
    file = tmp_path / "notes.txt"
    file.write_text("Mine", encoding="utf-8")

    assert main(["puzzles", "cruise", str(file)]) == 2
    assert "is not a file of puzzles" in capsys.readouterr().err
    assert file.read_text(encoding="utf-8") == "Mine"
