"""All that crosses the wire. The page's types and the OpenAPI document are made from these."""

from typing import Annotated, Any, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from spaceport.core.view_types import LogLine, Offer

HUMAN: Final = "human"
OPEN: Final = "open"

Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
RequestId: TypeAlias = Annotated[str, Meta(max_length=64)]
Name: TypeAlias = Annotated[str, Meta(max_length=40)]
Token: TypeAlias = Annotated[str, Meta(min_length=32, max_length=128, pattern="^[A-Za-z0-9_-]*$")]
TurnSeconds: TypeAlias = Annotated[int, Meta(ge=0, le=30 * 24 * 3600)]
SeatAction: TypeAlias = Literal["rename", "leave", "return", "resign", "replace", "ready", "skip"]
Notice: TypeAlias = Literal[
    "link-made", "link-used", "link-ended", "host-link", "deleted", "proposal"
]


class Request(Struct, forbid_unknown_fields=True, kw_only=True):
    """What a client sends. A misspelt field is refused rather than ignored."""


class ServerInfo(Struct):
    """`url` is where other devices reach this server; null if they cannot."""

    url: str | None


class Address(Struct):
    """Where the server is on one of its machine's networks, which `interface` names."""

    url: str
    interface: str


class QrQuery(Request):
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class FileText(Struct):
    text: str


class ServerBox(Struct):
    """`text` is its file, and empty if there is none. With `forced`, a flag chose it."""

    text: str
    forced: bool


class ChooseBox(Request):
    text: str


class QrCode(Struct):
    """An SVG path of the dark modules, to be filled in a light square `size` units wide."""

    size: int
    path: str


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


class CharacterInfo(Struct):
    id: str
    name: str
    description: str


class GameInfo(Struct):
    """`bots` are the levels and the host's own. Any level but "random" may end in -CHARACTER."""

    name: str
    title: str
    seats: list[int]
    options: list[OptionInfo]
    bots: list[str]
    characters: list[CharacterInfo]


class ReferencePage(Struct):
    name: str
    title: str
    markdown: str


class NewTable(Request):
    """Each seat is "human", "open" or a bot, such as "hard" or "hard-nova".

    `turn_seconds` is the time for each decision; 0 for no clock. With `held`, a full table waits
    for its creator to start it. With `briefings`, real time starts when the people are ready.
    A `listed` table is shown in the lobby while it has an open seat.
    `by_post` turns standing orders on and briefings off, and leaves absent people to the clock.
    """

    game: str
    seats: list[str]
    options: dict[str, Any] | None = None
    names: list[Name | None] = []
    speed: Speed = "normal"
    turn_seconds: TurnSeconds = 0
    held: bool = False
    hints: bool = True
    briefings: bool = False
    listed: bool = False
    by_post: bool = False


class Arrange(Request):
    """Changes in the waiting room. A seat left as "human" keeps its person.

    `drop_open` takes the open seats away, and the seats after them move up.
    """

    seats: list[str] | None = None
    options: dict[str, Any] | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool | None = None
    listed: bool | None = None
    by_post: bool | None = None
    start: bool = False
    drop_open: bool = False


class SeatChange(Request):
    """`name` is for "rename". `other` is the absent seat to "replace" with a bot."""

    action: SeatAction
    name: Name | None = None
    other: int | None = None


class NewLink(Request):
    """`other` is the absent seat that the link is to give."""

    other: int


class Say(Request):
    text: Annotated[str, Meta(max_length=500)]
    id: RequestId | None = None


class ChatLine(Struct):
    """`name` is the speaker's at the time, and `at` is in milliseconds since 1970.

    With a `notice`, the text is the server's, and tells what that seat did.
    """

    seat: int
    name: str | None
    text: str
    at: int
    id: str | None
    notice: Notice | None = None


class SeatTokens(Struct):
    """One secret per seat that the caller holds. `invite` claims a seat, through a join."""

    id: str
    tokens: list[str | None]
    invite: str | None = None


class Rekey(Request):
    """A client that makes its own secret `token` still has its seat if the answer is lost."""

    token: Token | None = None


class Join(Request):
    """`token` is as for a rekeying. Sending the same one again claims no second seat.

    With `bot`, the seat is marked as a `program` for good.
    """

    invite: str
    name: Name | None = None
    token: Token | None = None
    bot: bool = False


class Imagined(Struct):
    """The record of a game that agrees with all that a seat knows at `seq`, and has no past."""

    seq: int
    record: dict[str, Any]


class SeatInfo(Struct, frozen=True):
    """`kind` is "human", "open", or a bot. A claimed seat is human and `invited`.

    `stand_in` is the level of the bot that plays a person's seat for now. `link_made` is when an
    unused link to it was made, and `link_used` when one was last used; or 0. The host's key does
    not give a seat that was `rekeyed`. A `program` is a bot that has joined as a person does.
    """

    kind: str
    name: str | None = None
    invited: bool = False
    stand_in: str | None = None
    timed_out: bool = False
    resigned: bool = False
    link_made: int = 0
    link_used: int = 0
    rekeyed: bool = False
    program: bool = False

    @property
    def is_bot(self) -> bool:
        return self.kind not in {HUMAN, OPEN}

    @property
    def bot(self) -> str | None:
        """The level of the bot that moves for this seat, if one does."""
        return self.kind if self.is_bot else self.stand_in

    @property
    def level(self) -> str | None:
        """If one of the game's own bots has the seat."""
        return self.kind.partition("-")[0] if self.is_bot and ":" not in self.kind else None

    @property
    def bot_title(self) -> str | None:
        """What lists of games call a bot. A character counts as its level."""
        if not self.is_bot:
            return "Guest's bot" if self.program else None
        return f"{self.level.title()} bot" if self.level else "Host's bot"

    @property
    def is_creator(self) -> bool:
        return self.kind == HUMAN and not self.invited


class NewProposal(Request):
    """Give one of the two."""

    paused: bool | None = None
    turn_seconds: TurnSeconds | None = None


class Proposal(Struct, frozen=True):
    """What `seat` has proposed. It is carried out once nobody is `unanswered`."""

    number: int
    seat: int
    unanswered: list[int]
    paused: bool | None
    turn_seconds: int | None


class ProposalAnswer(Request):
    """`number` is the proposal's."""

    number: int
    accept: bool


class StandingOrders(Struct):
    options: list[OptionInfo]
    orders: dict[str, str]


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
    automata: list[str] = []
    """Players that the rules run. They follow the seats in scores and in the log."""
    held: bool = False
    turn_seconds: int = 0
    conceded: bool = False
    """Over through resignations, before the game itself ended."""
    imported: bool = False
    rematch: str | None = None
    hints: bool = True
    missing: str | None = None
    """What of the game's past cannot be replayed, and why."""
    briefings: bool = False
    unready: list[int] = []
    """The people whom a briefing waits for. While there are any, the table stands still."""
    removals: int = 0
    """How often someone was removed from the waiting room. Each time, all invitations end."""
    listed: bool = False
    league: str | None = None
    rated: bool = False
    """While the table waits, whether its game would be. Nothing changes it after the start."""
    why_unrated: str | None = None
    by_order: list[int] = []
    """Those of `to_move` for whom a standing order is about to move."""
    by_post: bool = False
    proposal: Proposal | None = None
    pause_agreed: bool = False
    """The pause came of a proposal, so it takes another to end it."""
    only_bots_race: bool = False
    """The people have done their part in real time, so any of them may skip the wait."""
    skipping: bool = False
    challenge: str | None = None
    """The name of the job, scenario or daily that is played here."""
    clocks: list[int | None] = []
    """Only in lists of tables, and while a clock runs: the milliseconds left to each seat."""

    @property
    def awaited(self) -> list[int]:
        """The people whose turn it really is: no bot or standing order will move for them."""
        asked = [] if self.paused else self.unready or self.to_move
        return [seat for seat in asked if not self.moves_itself(seat)]

    def moves_itself(self, seat: int) -> bool:
        return self.seats[seat].bot is not None or seat in self.by_order

    @property
    def resigned(self) -> list[int]:
        return [seat for seat, info in enumerate(self.seats) if info.resigned]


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
    """`joined` makes the move part of the seat's previous one, so that undo takes back both.

    `seq` is that of the state on which it was chosen.
    """

    move: str
    id: RequestId | None = None
    joined: bool = False
    seq: int | None = None


class Undo(Request):
    id: RequestId | None = None
    count: Annotated[int, Meta(ge=1)] = 1
    seq: int | None = None


class Settings(Request):
    paused: bool | None = None
    speed: Speed | None = None


class Stored(Struct):
    seq: int


class Refusal(Struct):
    cause: str
    rule: str | None = None


class Hello(Request, tag="hello"):
    """`resume` is from the client's last state. `changes` asks for only those after the first.

    A player is not alerted while one of their sockets at the table is `looking`.
    """

    tokens: Annotated[list[str], Meta(max_length=16)] = []
    resume: Annotated[str, Meta(max_length=64)] = ""
    changes: bool = False
    looking: bool = True


class PlayMessage(Play, tag="move", kw_only=True):
    seat: int


class UndoMessage(Undo, tag="undo", kw_only=True):
    seat: int


class SettingsMessage(Settings, tag="settings"):
    id: RequestId | None = None


class ArrangeMessage(Arrange, tag="arrange"):
    id: RequestId | None = None


class SeatMessage(SeatChange, tag="seat", kw_only=True):
    seat: int
    id: RequestId | None = None


class ChatMessage(Say, tag="chat", kw_only=True):
    seat: int


class RematchMessage(Request, tag="rematch"):
    id: RequestId | None = None


class LookingMessage(Request, tag="looking"):
    looking: bool
    id: RequestId | None = None


class PingMessage(Request, tag="ping"):
    id: RequestId | None = None


class StateMessage(Struct, tag="state"):
    """The whole log is the first `log_from` lines that the client has, then `log`; chat likewise.

    `clocks` has the milliseconds left on each seat's turn clock, or null where none runs. In a
    briefing it has the count, for each seat that is not ready. So it has for a proposal to resume.
    """

    seq: int
    table: TableSummary
    views: list[SeatState]
    deadline: int | None
    real_time: bool
    can_pause: bool
    log_from: int
    log: list[LogLine]
    chat_from: int = 0
    chat: list[ChatLine] = []
    connected: list[int] = []
    spectators: int = 0
    clocks: list[int | None] = []
    resume: str = ""


class DoneMessage(Stored, tag="done"):
    id: str | None


class ChangesMessage(Struct, tag="changes", omit_defaults=True):
    """How the next state differs from this socket's last, and a `done` that would follow it.

    `[value]` replaces a value. An object holds the changes of some entries, by key or index.
    """

    seq: int
    changes: Any
    done: DoneMessage | None = None


class RefusedMessage(Refusal, tag="refused", kw_only=True):
    id: str | None
    status: int


ClientMessage: TypeAlias = (
    Hello
    | PlayMessage
    | UndoMessage
    | SettingsMessage
    | ArrangeMessage
    | SeatMessage
    | ChatMessage
    | RematchMessage
    | LookingMessage
    | PingMessage
)
ServerMessage: TypeAlias = StateMessage | ChangesMessage | DoneMessage | RefusedMessage
