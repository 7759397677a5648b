"""What crosses the wire about the lobby, invitations, results and leagues."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from spaceport.server.messages import NewTable, Request

Left: TypeAlias = Literal["away", "resigned"]
LeaguePhase: TypeAlias = Literal["coming", "open", "closed"]
InviteeState: TypeAlias = Literal["free", "invited", "declined"]
Id: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{16}$", max_length=16)]
Ids: TypeAlias = Annotated[list[Id], Meta(max_length=20)]
LeagueName: TypeAlias = Annotated[str, Meta(max_length=60)]


class Person(Struct):
    """A player. `id` is null for a deleted one, and for a guest or a bot."""

    id: str | None
    name: str


class TableCard(Struct):
    """An unfinished table. `id` is null unless it is listed, or the caller is `seated` there.

    `names` has null for each open seat, and `league` is a league's name.
    """

    id: str | None
    game: str
    names: list[str | None]
    waiting: bool
    rated: bool
    turn_seconds: int
    league: str | None
    seated: bool


class Invitation(Struct):
    id: str
    sender: str
    table: TableCard


class Invitee(Struct):
    """Someone who can be invited to a table, or has been."""

    id: str
    name: str
    state: InviteeState


class Invite(Request):
    players: Ids


class Placing(Struct):
    """`left` is "away" if a bot was playing the seat at the end. `change` is in the rating."""

    who: Person
    place: int
    score: int
    left: Left | None
    change: int | None


class GameResult(Struct):
    """`table` is null unless it was listed, or the caller played there. The best come first."""

    table: str | None
    game: str
    ended: int
    rated: bool
    placings: list[Placing]


class RatingPoint(Struct):
    at: int
    rating: int


class LevelRecord(Struct):
    """`ahead` counts the games that ended ahead of every bot of that level, or that automaton."""

    level: str
    played: int
    ahead: int


class Suggestion(Struct):
    level: str
    why: Literal["first", "up", "again", "down", "top"]


class Score(Struct):
    at: int
    score: int


class Earned(Struct):
    """An achievement. `at` is when `count` reached `needed`, and `table` is where."""

    game: str
    name: str
    title: str
    text: str
    disaster: bool
    count: int
    needed: int
    at: int | None
    table: str | None


class Figures(Struct):
    """A player's record at one game. `wins` are first places ahead of or level with a rival.

    `history` has the rating after each of the latest rated games. `best` and `latest` are scores
    of games that the player stayed in. Challenges count in none of these.
    """

    game: str
    played: int
    wins: int
    best_score: int
    mean_score: int
    rated: int
    provisional: bool
    history: list[RatingPoint]
    levels: list[LevelRecord]
    suggestion: Suggestion | None
    best: list[Score]
    latest: list[Score]


class PlayerPage(Struct):
    """`results` are the latest first, and `more` says that earlier ones follow."""

    id: str
    name: str
    since: int
    own: bool
    figures: list[Figures]
    results: list[GameResult]
    more: bool


class RatedPlayer(Struct):
    who: Person
    rating: int
    games: int
    provisional: bool


class LeagueTerms(Request):
    """Games can be opened from the day `starts` to the day `ends`."""

    name: LeagueName
    starts: date
    ends: date


class NewLeague(LeagueTerms):
    game: str


class LeagueSecret(Request):
    invite: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]*$", max_length=128)]


class LeagueMember(Request):
    player: Id


class LeagueTable(Request):
    """The caller takes the table's one "human" seat, and `opponents` are invited to the rest."""

    table: NewTable
    opponents: Ids


class LeagueCard(Struct):
    """`joined` says whether the caller is a member."""

    id: str
    name: str
    game: str
    starts: date
    ends: date
    phase: LeaguePhase
    organiser: Person
    members: int
    joined: bool


class Standing(Struct):
    """`member` is false for someone who has played in the league and left it."""

    place: int
    who: Person
    points: float
    played: int
    wins: int
    member: bool


class LeaguePage(Struct):
    """`you` is the caller's id. Only the organiser is given `invite`."""

    league: LeagueCard
    you: str
    invite: str | None
    standings: list[Standing]
    invitations: list[Invitation]
    tables: list[TableCard]
    results: list[GameResult]


class ClubNews(Struct):
    """What the club has for the caller, whose id is `you`. `lobby` has the listed tables."""

    you: str | None
    invitations: list[Invitation]
    lobby: list[TableCard]
    leagues: list[LeagueCard]
