"""Tools for people who study these games. Each imports what it needs when it is first used."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final, Literal, SupportsIndex

from spaceport.core.game import Game
from spaceport.core.moves import Move

if TYPE_CHECKING:
    from spaceport.lab.environment import Environment
    from spaceport.lab.gym_environment import GymEnvironment
    from spaceport.lab.observing import Mask, Policy, Vector

MAX_STEPS: Final = 8000


def simulate(
    game: str,
    bots: Sequence[str | type],
    games: int = 10,
    seed: int | str = 0,
    options: Mapping[str, Any] | None = None,
    jobs: int = 1,
) -> list[dict[str, Any]]:
    """Plays as `spaceport simulate` does, and gives a row for each player of each game.

    A bot is a level, a class, or "module:Class(name=value)". `pandas.DataFrame` takes the rows.
    """
    from spaceport.lab import simulation

    return simulation.rows(game, bots, games, seed, options, jobs)


def compare(
    first: Iterable[Mapping[str, Any]], second: Iterable[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """Compares the rows of two simulations on the same seeds, game by game.

    Gives a row for each bot and figure: both means, and the second less the first as `difference`,
    with its 95% interval from `low` to `high`.
    """
    from spaceport.lab import comparison

    return comparison.compare(first, second)


def env(
    game: str,
    seats: int = 2,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    *,
    reward: Literal["win", "score"] = "win",
    max_steps: int | None = MAX_STEPS,
) -> "Environment":
    """The game as a PettingZoo environment of the AEC kind.

    The reward is 1 or -1 at the end for "win", and each change of the agent's score for "score".
    An episode is truncated after `max_steps` steps of all the agents together.
    """
    with _needing_the_extra("env"):
        from spaceport.lab.environment import Environment
    return Environment(game, seats, options, render_mode, reward, max_steps)


def gym_env(
    game: str,
    opponents: Sequence[str | type] = ("easy",),
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = None,
    *,
    reward: Literal["win", "score"] = "win",
    max_steps: int | None = MAX_STEPS,
    seat: int | None = None,
) -> "GymEnvironment":
    """The game as a Gymnasium environment for one learner, with a bot in each other seat.

    The mask is `info["action_mask"]`, or `action_masks()`. Without a `seat`, each episode draws
    one. `reward` and `max_steps` are as for `env`.
    """
    with _needing_the_extra("gym_env"):
        from spaceport.lab.gym_environment import GymEnvironment
    return GymEnvironment(game, opponents, options, render_mode, reward, max_steps, seat)


def observe(
    game: Game, seat: int, actions: Iterable[SupportsIndex] = ()
) -> tuple["Vector", "Mask"]:
    """The observation and the mask that an environment would give the seat in this game.

    `actions` are those that it has already taken towards its next move.
    """
    from spaceport.lab import observing

    return observing.observe(game, seat, actions)


def words(game: Game) -> tuple[str, ...]:
    """What each action says, in games with these seats and options."""
    from spaceport.lab import observing

    return observing.observer_of(game).words


def policy_move(game: Game, seat: int, policy: "Policy") -> Move | None:
    """Asks `policy(observation, mask)` for actions until they spell a move, and gives that.

    It gives None if the mask allows nothing. The game is left as it was.
    """
    from spaceport.lab import observing

    return observing.policy_move(game, seat, policy)


@contextmanager
def _needing_the_extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ImportError(
            f"spaceport.{name} needs: pip install 'spaceport-games[learn]'"
        ) from error
