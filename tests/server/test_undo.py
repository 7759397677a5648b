def points(table):
    return table.state()["view"]["points"]


def test_undo_takes_back_a_move_and_its_log_while_seq_grows(table):
    before = table.state(0)["view"]
    table.play(0, "add")

    assert table.post("/undo", 0).json() == {"seq": 2}
    assert table.state(0)["view"] == before
    assert table.log() == ["The game began."]


def test_undo_stops_at_a_reveal(table):
    table.play(0, "add", "roll")
    rolled = points(table)
    table.play(0, "add")

    assert table.state(0)["undo"] == 1
    assert [table.post("/undo", 0).status_code for _ in range(2)] == [200, 409]
    assert points(table) == rolled


def test_undo_stops_at_another_seats_decision(table):
    table.play(0, "add", "end")
    assert table.post("/undo", 1).status_code == 409
    assert table.state(0)["undo"] == 2

    table.play(1, "add")
    assert table.post("/undo", 0).status_code == 409
    table.post("/undo", 1).raise_for_status()
    assert table.post("/undo", 0).status_code == 409


def test_several_moves_are_undone_at_once_or_not_at_all(table):
    table.play(0, "add", "add", "add")

    assert table.post("/undo", 0, count=4).status_code == 409
    assert table.post("/undo", 0, count=0).status_code == 400
    assert points(table) == [3, 0]
    table.post("/undo", 0, count=2).raise_for_status()
    assert points(table) == [1, 0]


def test_joined_moves_are_undone_together(table):
    table.play(0, "add", "add")
    table.play(0, "add", "add", joined=True)

    table.post("/undo", 0).raise_for_status()

    assert points(table) == [1, 0]
    assert table.log() == ["The game began.", "{0} chose add."]


def test_a_repeated_undo_takes_back_one_move(table):
    table.play(0, "add", "add")

    assert table.post("/undo", 0, id="u").json() == table.post("/undo", 0, id="u").json()
    assert points(table) == [1, 0]


def test_an_undone_move_is_not_played_again_by_a_late_copy(table):
    table.play(0, "add", id="m")
    table.post("/undo", 0)

    assert table.play(0, "add", id="m") == 1
    assert points(table) == [0, 0]


def test_the_last_move_of_a_game_cannot_be_undone_since_the_seed_is_out(toy_server):
    table = toy_server.create("toy", ["human"])
    table.play(0, "end", "end", "end")

    assert table.post("/undo", 0).json()["cause"] == "The game is over."


def test_nothing_is_undone_in_a_race(toy_server):
    table = toy_server.create("toy", ["human"], options={"mode": "race"})
    table.play(0, "take 1")

    assert "clock" in table.post("/undo", 0).json()["cause"]
