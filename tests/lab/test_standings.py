import pytest

from spaceport.lab.estimates import samples
from spaceport.lab.standings import standings


def game(bots, scores, winners, **more):
    return {"bots": list(bots), "scores": scores, "winners": winners, **more}


def sample(*values):
    return samples(("all", value) for value in values)["all"]


# Newcombe's examples for Wilson's interval (Statistics in Medicine, 1998).
@pytest.mark.parametrize(
    ("wins", "count", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_a_win_rate_has_wilsons_interval(wins, count, interval):
    found = sample(*[1] * wins, *[0] * (count - wins))

    assert found.rate_interval == pytest.approx(interval, abs=1e-4)


def test_a_mean_has_the_normal_interval():
    assert sample(1, 1, 1, 5).mean_interval == pytest.approx((2 - 1.96, 2 + 1.96), abs=1e-3)
    assert sample(7).mean_interval == (7, 7)


def test_a_shared_win_is_split_and_an_automaton_wins_when_no_seat_does():
    table = standings(
        [
            game("ab", [5, 5], [0, 1]),
            game("ba", [1, 4], [1]),
            game("a", [2, 9], [], automata=["Rachel"]),
            game("ab", [0, 0], []),
        ]
    )

    found = {name: (it.wins.count, it.wins.total, it.scores.total) for name, it in table.items()}
    assert found == {"a": (4, 1.5, 11), "b": (3, 0.5, 6), "Rachel": (1, 1, 9)}


def test_ratings_follow_places_even_below_first():
    table = standings([game("cab", [1, 9, 5], [1])] * 20)

    assert table["a"].rating.mu > table["b"].rating.mu > table["c"].rating.mu
    assert table["a"].rating.sigma < 25 / 3


def test_a_tie_break_counts_and_a_bot_in_two_seats_takes_their_mean_place():
    tied = standings([game("ab", [5, 5], [1])])
    around = standings([game("aba", [9, 5, 1], [0])])

    assert tied["b"].rating.mu > tied["a"].rating.mu
    assert around["a"].rating.mu == pytest.approx(around["b"].rating.mu)
