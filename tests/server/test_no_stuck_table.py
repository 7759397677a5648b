"""Whatever people have done at a table, any one of them who is still there can finish a game."""

import asyncio
from contextlib import suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from spaceport.server.messages import (
    HUMAN,
    OPEN,
    Arrange,
    Join,
    NewTable,
    Play,
    Rekey,
    SeatChange,
    Settings,
)
from spaceport.server.processes.peers import Peers
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import digest
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables import access, playing, seating, waiting_room
from spaceport.server.tables.driver import Driver
from spaceport.server.tables.lobby import Lobby
from spaceport.server.tables.watchers import Watcher

ANYONE = st.sampled_from([1, 2, 0])
OTHER_SEATS = [[OPEN, OPEN], [OPEN], [HUMAN, OPEN], [OPEN, "easy"]]


class Evening(RuleBasedStateMachine):
    def __init__(self, run, database, reached):
        super().__init__()
        self.run, self.database, self.reached = run, database, reached
        self.lobby = Lobby(Store(open_database(database)), Peers())
        self.sockets = {}
        """Each person's token, and their socket while they are connected."""

    def teardown(self):
        self.run(self.lobby.close())

    # What the page does.

    def open(self, table_id):
        self.table = self.run(self.lobby.table(table_id))
        self.sockets = dict.fromkeys(self.sockets)

    def connect(self, token):
        if not self.sockets.get(token):
            self.sockets[token] = Watcher([digest(token)], 0, 0)
            self.table.watch(self.sockets[token])

    def disconnect(self, token):
        if self.sockets[token]:
            self.table.unwatch(self.sockets[token])
            self.sockets[token] = None

    def person(self, number):
        """Somebody comes to the table: their token and their seat."""
        held = [token for token in self.sockets if digest(token) in self.table.keys]
        token = held[number % len(held)]
        self.connect(token)
        return token, self.table.seat_of(digest(token))

    def admit(self, answer):
        for token in filter(None, answer.tokens):
            self.connect(token)

    def attempt(self, request):
        with suppress(Refused):
            return self.run(request)

    # What may happen.

    @initialize(rest=st.sampled_from(OTHER_SEATS), guests=st.integers(0, 2))
    def make(self, rest, guests):
        made = self.run(self.lobby.create(NewTable("toy", [HUMAN, *rest], held=True), None))
        self.open(made.id)
        self.admit(made)
        for _ in range(guests):
            self.join(0)

    @rule(who=ANYONE)
    def join(self, who):
        invited = self.attempt(waiting_room.invite(self.table, self.person(who)[1]))
        if invited and (seated := self.attempt(access.join(self.table, Join(invited.invite)))):
            self.admit(seated)

    @rule(
        who=ANYONE, action=st.sampled_from(["leave", "return", "resign", "replace"]), other=ANYONE
    )
    def change_seat(self, who, action, other):
        seat = self.person(who)[1]
        self.attempt(seating.change_seat(self.table, seat, SeatChange(action, other=other)))

    @rule(who=ANYONE)
    def go_away(self, who):
        self.disconnect(self.person(who)[0])

    @rule(who=ANYONE, other=ANYONE, kind=st.sampled_from([OPEN, "easy"]))
    def reseat(self, who, other, kind):
        kinds = [info.kind for info in self.table.summary.seats]
        kinds[other : other + 1] = [kind]
        self.attempt(self.lobby.arrange(self.table, [self.person(who)[1]], Arrange(kinds)))

    @rule(who=ANYONE)
    def start(self, who):
        wanted = Arrange(start=True, drop_open=True)
        self.attempt(self.lobby.arrange(self.table, [self.person(who)[1]], wanted))

    @rule()
    def start_and_pause_from_a_shared_screen(self):
        self.start(0)
        everyone = range(len(self.table.summary.seats))
        self.attempt(playing.configure(self.table, everyone, Settings(paused=True)))

    @rule(who=ANYONE, other=ANYONE)
    def pass_a_link_on(self, who, other):
        if link := self.attempt(access.make_link(self.table, self.person(who)[1], other)):
            self.admit(self.run(access.join(self.table, Join(link.invite))))
            self.reached.add("link")

    @rule(who=ANYONE)
    def sign_other_devices_out(self, who):
        self.admit(self.run(access.rekey(self.table, digest(self.person(who)[0]), Rekey())))

    @rule()
    def restart(self):
        self.run(self.lobby.close())
        self.lobby = Lobby(Store(open_database(self.database)), Peers())
        self.open(self.table.id)

    # What must hold.

    @invariant()
    def every_person_has_a_token_and_no_other_seat_has(self):
        people = {seat for seat, info in enumerate(self.table.summary.seats) if info.kind == HUMAN}
        assert {self.table.keys.get(digest(token)) for token in self.sockets} - {None} == people

    @rule(who=ANYONE, stayers=st.sets(ANYONE, max_size=1), asker=ANYONE)
    def those_present_finish_and_anyone_asks_for_a_rematch(self, who, stayers, asker):
        """Nothing that they ask for may be refused. Whoever asked does not come to the rematch."""
        present = dict(self.person(each) for each in (who, *stayers))
        for token in [token for token in self.sockets if token not in present]:
            self.disconnect(token)
        table = self.table
        if table.summary.waiting:
            creators = [seat for seat in present.values() if table.summary.seats[seat].is_creator]
            starter = (creators or list(present.values()))[:1]
            self.run(self.lobby.arrange(table, starter, Arrange(start=True, drop_open=True)))
            self.reached.add("started by its creator" if creators else "started by a guest")
        seats = [table.seat_of(digest(token)) for token in present]
        if table.summary.paused:
            self.run(playing.configure(table, seats[:1], Settings(paused=False)))
            self.reached.add("pause")
        while not table.summary.over:
            self.run(take_a_turn(table, seats))
        self.run(self.lobby.rematch(table, [self.person(asker)[1]], None))
        self.open(table.summary.rematch)


async def take_a_turn(table, present):
    if not table.summary.to_move:
        await playing.reach_deadline(table, table.history.seq)
        return
    [seat] = table.summary.to_move
    if table.summary.seats[seat].bot:
        await playing.move_for_bot(table, seat, "end", None)
    elif seat in present:
        await playing.move(table, seat, Play("end"))
    else:
        await seating.change_seat(table, present[0], SeatChange("replace", other=seat))


def test_those_present_can_always_finish(tmp_path, toy, monkeypatch):
    # The test moves for the bots, so that nothing happens between its steps.
    monkeypatch.setattr(Driver, "wake", lambda _: None)
    reached, database = set(), str(tmp_path / "tables.db")
    quick = settings(max_examples=30, stateful_step_count=20, suppress_health_check=HealthCheck)
    with asyncio.Runner() as runner:
        run_state_machine_as_test(lambda: Evening(runner.run, database, reached), settings=quick)

    assert reached == {"link", "pause", "started by its creator", "started by a guest"}
