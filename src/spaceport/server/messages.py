"""All that crosses the wire. The page's types and the OpenAPI document are made from these."""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from spaceport.core.events import LogLine
from spaceport.core.moves import Offer

HUMAN: Final = "human"
OPEN: Final = "open"
MAX_MESSAGE_BYTES: Final = 64 * 1024

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
RequestId: TypeAlias = Annotated[str, Meta(max_length=64)]
Name: TypeAlias = Annotated[str, Meta(max_length=40)]


class Request(Struct, forbid_unknown_fields=True, kw_only=True):
    """What a client sends. A misspelt field is refused rather than ignored."""


class ChoiceInfo(Struct):
    value: str
    label: str
    note: str


class OptionInfo(Struct):
    """One of `choices`; or a list of them, when `default` is a list."""

    name: str
    label: str
    choices: list[ChoiceInfo]
    default: str | list[str]


class GameInfo(Struct):
    name: str
    title: str
    seats: list[int]
    options: list[OptionInfo]
    bots: list[str]


class ReferencePage(Struct):
    name: str
    title: str
    markdown: str


class NewTable(Request):
    """Each seat is "human", "open" or a bot's level."""

    game: str
    seats: list[str]
    options: dict[str, Any] | None = None
    names: list[Name | None] = []
    speed: Speed = "normal"


class SeatTokens(Struct):
    """One secret per seat that the caller holds. `invite` claims the open seats."""

    id: str
    tokens: list[str | None]
    invite: str | None = None


class Join(Request):
    invite: str
    name: Name | None = None


class SeatInfo(Struct, frozen=True):
    """`kind` is "human", "open", or a bot's level. A claimed seat is human and `invited`."""

    kind: str
    name: str | None = None
    invited: bool = False

    @property
    def is_bot(self) -> bool:
        return self.kind not in {HUMAN, OPEN}


class TableSummary(Struct, frozen=True):
    """What anyone who knows a table's id may know. Scores are given once the game is over."""

    id: str
    game: str
    options: dict[str, str | list[str]]
    seats: list[SeatInfo]
    speed: Speed
    paused: bool = False
    waiting: bool = False
    seq: int = 0
    to_move: list[int] = []
    over: bool = False
    scores: list[int] = []
    winners: list[int] = []
    updated: int = 0


class SummaryQuery(Request):
    ids: Annotated[list[str], Meta(max_length=500)]


class SeatState(Struct):
    """One seat's side of the table. `undo` counts the steps that it can take back."""

    seat: int | None
    view: dict[str, Any]
    moves: list[Offer]
    undo: int


class TableState(SeatState):
    seq: int
    over: bool
    deadline: int | None
    table: TableSummary


class Play(Request):
    """`joined` makes the move part of the seat's previous one, so that undo takes back both."""

    move: str
    id: RequestId | None = None
    joined: bool = False


class Undo(Request):
    id: RequestId | None = None
    count: Annotated[int, Meta(ge=1)] = 1


class Settings(Request):
    paused: bool | None = None
    speed: Speed | None = None


class Stored(Struct):
    seq: int


class Refusal(Struct):
    cause: str
    rule: str | None = None


class Hello(Request, tag="hello"):
    tokens: Annotated[list[str], Meta(max_length=16)] = []


class PlayMessage(Play, tag="move", kw_only=True):
    seat: int


class UndoMessage(Undo, tag="undo", kw_only=True):
    seat: int


class SettingsMessage(Settings, tag="settings"):
    id: RequestId | None = None


class StateMessage(Struct, tag="state"):
    """The whole log is the first `log_from` lines that the client has, then `log`."""

    seq: int
    table: TableSummary
    views: list[SeatState]
    deadline: int | None
    real_time: bool
    can_pause: bool
    log_from: int
    log: list[LogLine]


class DoneMessage(Stored, tag="done"):
    id: str | None


class RefusedMessage(Refusal, tag="refused", kw_only=True):
    id: str | None
    status: int


ClientMessage: TypeAlias = Hello | PlayMessage | UndoMessage | SettingsMessage
ServerMessage: TypeAlias = StateMessage | DoneMessage | RefusedMessage
