"""However PostgreSQL is set up, either bots move or the server says why not."""

import asyncio
import secrets
from types import SimpleNamespace

import psycopg
import pytest

from spaceport.cli import main
from spaceport.server.processes.cluster import Cluster
from spaceport.server.storage.database import open_database
from support.server import PATIENCE_SECONDS, eventually


def bots_finish(server):
    table = server.create("toy", ["easy", "easy"], speed="instant")
    return eventually(lambda: table.state()["over"])


def refusal(url, capsys):
    assert main(["serve", "--no-browser", "--port", "0", "--database", url]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


class Role:
    def __init__(self, url, connections):
        self.name, self._admin = f"club_{secrets.token_hex(4)}", url
        self.url = url.replace("postgres@", f"{self.name}@")
        self.sql(f"CREATE ROLE {self.name} LOGIN CONNECTION LIMIT {connections}")
        self.sql(f"GRANT ALL ON SCHEMA public TO {self.name}")

    def sql(self, statement):
        with psycopg.connect(self._admin, autocommit=True) as connection:
            connection.execute(statement)


def test_bots_move_when_the_url_lists_several_hosts(postgres, start_server, tmp_path):
    url = postgres.new_database().replace("?host=", f"?host={tmp_path}:5432&host=") + ":5432"

    assert bots_finish(start_server("support.with_toy", database=url))


def test_a_role_with_too_few_connections_is_refused_at_the_start(postgres, capsys):
    line = refusal(Role(postgres.new_database(), connections=2).url, capsys)

    assert "too many connections" in line and "needs three" in line


def test_connections_that_run_short_later_are_logged_and_unhealthy(postgres, start_server):
    role = Role(postgres.new_database(), connections=3)
    server = start_server("support.with_toy", database=role.url)
    assert bots_finish(server)

    role.sql(f"ALTER ROLE {role.name} CONNECTION LIMIT 2")
    role.sql(
        "SELECT pg_terminate_backend((SELECT pid FROM pg_stat_activity "
        f"WHERE usename = '{role.name}' ORDER BY backend_start DESC LIMIT 1))"
    )

    eventually(lambda: "Bots and clocks wait" in server.errors)
    health = server.http.get("/healthz")
    assert (health.status_code, "Bots and clocks wait" in health.text) == (503, True)
    role.sql(f"ALTER ROLE {role.name} CONNECTION LIMIT 3")
    assert bots_finish(server)
    assert server.http.get("/healthz").status_code == 200


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf_8_is_refused_at_the_start(postgres, capsys, encoding):
    assert f"its encoding is {encoding}" in refusal(postgres.new_database(encoding), capsys)


def test_the_clients_own_encoding_is_overridden(postgres, start_server):
    url = postgres.new_database()
    server = start_server("support.with_toy", database=url, PGCLIENTENCODING="LATIN1")

    assert server.create("toy", ["human"]).post("/chat", 0, text="\U0001f680").status_code == 200


def test_leases_need_no_selector_loop_which_windows_limits_to_512_sockets(postgres):
    class LikeWindows(asyncio.SelectorEventLoop):
        add_reader = add_writer = None

    async def leads():
        cluster, connected = Cluster(engine), asyncio.Event()
        running = asyncio.create_task(cluster.run(SimpleNamespace(connection_lost=connected.set)))
        await asyncio.wait_for(connected.wait(), PATIENCE_SECONDS)
        await cluster.claim(["0123456789abcdef"])
        running.cancel()
        return cluster.leads("0123456789abcdef")

    engine = open_database(postgres.new_database())
    engine.dispose()
    with asyncio.Runner(loop_factory=LikeWindows) as runner:
        assert runner.run(leads())
