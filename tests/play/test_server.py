"""The page's server and its routes."""

import http.client
import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from commands import PATIENCE, wait_until
from plain_rules import TICTACTOE, numbers
from serving import serving

KNOBS = {"games": 300, "rate": 1, "hidden": 9, "steps": 100, "seed": 1, "seconds": 20}
TRAINING = {"method": "retrograde", **KNOBS}
WON_GAME = [0, 3, 1, 4, 2]
DRAWN_GAME = [4, 0, 8, 2, 1, 7, 3, 5, 6]


@pytest.fixture(scope="module")
def server(noughts):
    with serving(noughts) as running:
        yield running


def test_it_listens_on_loopback_only(server):
    tables = "".join(path.read_text() for path in Path("/proc/net").glob("tcp*"))
    assert re.findall(rf"(\w+):{server.port:04X} \w+:0000 0A", tables) == ["0100007F"]


def test_a_foreign_host_or_origin_is_refused(server):
    assert server.ask("/", Host=f"localhost:{server.port}")[0] == 200
    assert server.ask("/", Host=f"example.test:{server.port}")[0] == 403
    for origin in ("http://example.test", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert server.ask("/api/train", TRAINING, Origin=origin)[0] == 403


BAD_REQUESTS = [
    ("position", "{", "the JSON is damaged"),
    ("position", "[" * 4000, "deep"),
    ("position", b"\xff\xfe", "the JSON is damaged"),
    ("position", {}, '"moves" is missing'),
    ("position", {"moves": [4, 4]}, "move 2 plays cell 4, which move 1 took"),
    ("position", {"moves": [-1]}, '"moves" must hold only the numbers of moves'),
    ("position", {"moves": ["4"]}, '"moves" must hold only the numbers of moves'),
    ("position", {"game": "model.json", "moves": []}, "'model.json' is not"),
    ("position", {"game": "rules.c", "moves": []}, "'rules.c' is not"),
    ("hints", {"player": "cmd:echo 4", "moves": []}, "there is no player 'cmd:echo 4'"),
    ("hints", {"player": "model.json", "moves": []}, "there is no player 'model.json'"),
    ("hints", {"player": "given", "moves": WON_GAME}, "the game is over"),
    ("reply", {"player": "given", "moves": WON_GAME, "explore": 0}, "the game is over"),
    ("reply", {"player": "given", "moves": [], "explore": 7}, '"explore" must be a number from'),
    ("learn", {"player": "given", "moves": WON_GAME, "draw_reward": 0}, "only a TD table learns"),
    ("learn", {"player": "td", "moves": [0], "draw_reward": 0}, "the game is not over"),
    ("job", {"job": "unknown"}, "no longer has that run"),
    ("download?player=given&format=../x", None, "cannot be saved as '../x'"),
]


@pytest.mark.parametrize("path, body, cause", BAD_REQUESTS, ids=range(len(BAD_REQUESTS)))
def test_a_bad_request_gets_its_cause(server, path, body, cause):
    status, text = server.ask(f"/api/{path}", body)
    assert status == 400 and cause in json.loads(text)["error"]


@pytest.mark.parametrize(
    "change, cause",
    [
        ({"games": 10**9}, '"games" must be a number from 1 to 1000000'),
        ({"hidden": 10**6}, '"hidden" must be a number from 1 to 128'),
        ({"method": "supervised"}, "'supervised' cannot be trained here"),
        ({"explore": 0.5}, "retrograde has no setting 'explore'"),
        *[({key: "a.json"}, f"no setting '{key}'") for key in ("from", "checkpoint", "output")],
        *[
            ({"options": {key: "a.json"}}, f"no setting '{key}'")
            for key in ("from", "checkpoint", "output", "log", "plot", "rules", "hidden")
        ],
        ({"options": {"momentum": "2"}}, "momentum: '2' is not a number from 0 to 1"),
        ({"games": 1}, "cannot train a player to defend. Raise Games."),
    ],
)
def test_a_bad_setting_gets_its_cause(server, change, cause):
    status, answer = server.job("train", {**TRAINING, **change})
    assert status == 400 and cause in answer["error"]


def test_the_page_trains_as_the_command_does_with_its_further_options(server, noughts, games):
    result = server.train("retrograde", steps=20, options={"momentum": "0.5", "holdout": "0.2"})
    flags = "--recipe retrograde --steps 20 --momentum 0.5 --holdout 0.2 --seed 1"
    assert json.loads(result["text"]) == json.loads(noughts(f"train {games} {flags} -o -").stdout)
    assert "held-out positions right" in " ".join(result["notes"])


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("cut.json", '{"kind": ', "the JSON is damaged or truncated"),
        ("empty.csv", "\n", "the file is empty"),
        ("essay.csv", "Dear teacher,\nthe dog ate it.\n", "holds text, but no game or position"),
        ("connect4.csv", f"board,move\n{'.' * 38}xo..,3\n", "for tictactoe"),
    ],
)
def test_a_bad_file_gets_its_name_and_cause(server, name, text, cause):
    status, answer = server.job("open", {"name": name, "text": text})
    assert status == 400 and answer["error"].startswith(name)
    assert cause in answer["error"].removeprefix(name)
    assert not re.search("noughts[ -]", answer["error"])  # A command, or the temporary file.


@pytest.mark.torch
def test_no_file_is_run_as_torchscript(noughts):
    def has_libtorch(server):
        return "libtorch" in Path(f"/proc/{server.process.pid}/maps").read_text()

    noughts("export bundled -o model.pt")
    text = Path("model.pt").read_bytes().decode(errors="replace")
    with serving(noughts) as server:
        for name in ("model.pt", "model.json", "model.pt.json", "model.csv"):
            status, answer = server.job("open", {"name": name, "text": text})
            assert status == 400 and answer["error"].startswith(name)
            status, answer = server.ask("/api/seat", {"name": name, "text": text})
            assert status == 400 and json.loads(answer)["error"].startswith(name)
        assert not has_libtorch(server)
    with serving(noughts, "model.pt") as server:
        assert has_libtorch(server)


def test_a_files_name_is_only_its_label(noughts):
    noughts("export bundled -o model.json")
    file = {"name": "cmd:touch made.json", "text": Path("model.json").read_text()}
    with serving(noughts) as server:
        assert server.result("open", file)["grade"]["verdict"] == "perfect"
    assert not Path("made.json").exists()


def test_malformed_and_oversized_requests_leave_it_running(server):
    start = f"POST /api/position HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n".encode()
    assert server.ask("/api/position", " " * 17_000)[0] == 413
    refusals = {
        bytes(range(256)) + b"\r\n": b"400",
        b"GET /" + b"a" * 10_000 + b" HTTP/1.1\r\n\r\n": b"414",
        start + b"Transfer-Encoding: chunked\r\n\r\n": b"411",
        start + b"\r\n": b"411",
    }
    for request, status in refusals.items():
        assert server.send_raw(request).split()[1] == status
    # The library may hang up on these without an answer.
    for request in [
        b"GET /" + b"a" * 100_000 + b" HTTP/1.1\r\n\r\n",
        start + b"Content-Length: 99999999999\r\n\r\n{}",
        start + b"Content-Length: -1\r\n\r\n{}",
        start + b'Content-Length: 100\r\n\r\n{"moves": []}',
        start + b"\r\n" + b" " * 1_000_000,
    ]:
        assert re.match(rb"HTTP/1.1 4|$", server.send_raw(request, then_end=True))
    assert server.json("/api/setup")["game"] == "tictactoe"


def test_tabs_that_play_at_once_each_keep_their_own_game(server):
    def play_games(player):
        for _ in range(5):
            moves, outcome = [], None
            while not outcome:
                view = server.json("/api/reply", {"player": player, "moves": moves, "explore": 0.5})
                assert view["moves"][:-1] == moves
                moves, outcome = view["moves"], view["outcome"]
                assert view["cells"] == numbers(TICTACTOE.boards_of(moves)[-1])

    with ThreadPoolExecutor(5) as pool:
        training = pool.submit(server.result, "train", TRAINING)
        list(pool.map(play_games, ["given", "given", "minimax", "minimax"]))
        assert training.result()["grade"]["positions"] == 4520


def test_a_port_in_use_is_named(noughts, server):
    assert "in use" in noughts.error("play random --web --port", server.port)


def test_endless_headers_are_cut_off(server):
    start = f"GET / HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n".encode()
    header = b"Filler: " + b"a" * 1000 + b"\r\n"
    assert b" 200 " in server.send_raw(start + header * 20 + b"\r\n")
    assert b" 200 " not in server.send_raw(start + header * 1000 + b"\r\n")


def test_a_crowd_can_wait_for_a_busy_server(noughts):
    with serving(noughts, "random") as server, server.paused():
        for _ in range(48):  # With a full backlog, connecting would never end.
            socket.create_connection(("127.0.0.1", server.port), PATIENCE).close()


def test_a_restarted_server_asks_for_the_file_of_a_trained_player(noughts):
    with serving(noughts, "random") as server:
        trained = server.train("retrograde", **KNOBS)
    with serving(noughts, "random") as server:
        server.train("retrograde", **KNOBS)
        status, text = server.ask("/api/hints", {"player": trained["player"]["id"], "moves": []})
        assert status == 400 and json.loads(text)["missing"]
        seated = server.json("/api/seat", {"name": "run.json", "text": trained["text"]})
        _, text = server.ask(f"/api/download?player={seated['id']}&format=json")
        assert text.decode() == trained["text"]


def test_a_lesson_leaves_the_table_as_it_was(server):
    table = "/api/download?player=td&format=json"
    _, before = server.ask(table)
    learned = server.json("/api/learn", {"player": "td", "moves": WON_GAME, "draw_reward": 0.5})
    assert learned["changed"] and learned["text"] != before.decode()
    assert server.ask(table) == (200, before)


def test_a_draw_reward_keeps_a_table_from_unlearning_its_blocks(server):
    def missed_blocks(reward):
        learned = server.train("td", games=20000, rate=0.1, explore=0.3, draw_reward=reward)
        for _ in range(2):
            lesson = {"player": learned["player"]["id"], "moves": DRAWN_GAME, "draw_reward": reward}
            learned = server.json("/api/learn", lesson)
        return learned["grade"]["missed_blocks"]

    assert missed_blocks(0.5) < missed_blocks(0)


@pytest.mark.torch
def test_playouts_get_the_grade_of_the_command(noughts, server):
    trained = server.train("playout", "othello", games=100, steps=2, hidden=16)
    Path("run.json").write_text(trained["text"])
    assert trained["grade"] == {**noughts.json("grade run.json --seed 0"), "player": "playout"}


@pytest.mark.unsanitized
def test_the_time_limit_ends_a_run(server):
    answer = server.train("imitate", games=1000, steps=10**7, seconds=1)
    assert "The Time limit ended it early." in answer["notes"]


@pytest.mark.parametrize(
    "game, player, ending, exported",
    [
        ("tictactoe", "given", "json", "bundled"),
        ("tictactoe", "heuristic", "csv", "heuristic"),
        ("tictactoe", "skill-100", "csv", "bundled@level=5"),
        ("tictactoe", "skill-20", "js", "bundled"),
        ("connect4", "skill-40", "json", "bundled"),
        ("othello", "skill-80", "html", "bundled"),
    ],
)
def test_a_download_is_what_export_writes(noughts, server, game, player, ending, exported):
    noughts(f"export {exported} --rules {game} -o file.{ending}")
    answer = server.ask(f"/api/download?game={game}&player={player}&format={ending}")
    assert answer == (200, Path(f"file.{ending}").read_bytes())


def test_every_player_in_the_menu_moves(server):
    players = [player["id"] for player in server.json("/api/setup")["players"]]
    assert len(players) == 19
    for player in players:
        request = {"player": player, "moves": DRAWN_GAME[:-1], "explore": 0}
        assert server.json("/api/reply", request)["moves"] == DRAWN_GAME


def test_hints_know_a_near_loss_on_a_large_board(server):
    view = server.json(
        "/api/hints", {"game": "connect4", "player": "skill-20", "moves": [0, 6, 0, 6, 0]}
    )
    assert [option.get("prospect") for option in view["options"]] == [None] + ["loss in 2"] * 6


@pytest.mark.parametrize("game, moves", [("connect4", "3,3,2"), ("othello", "19,18,17")])
def test_the_explained_value_is_the_networks(noughts, game, moves):
    with serving(noughts, "bundled", "--rules", game) as server:
        request = {"player": "given", "moves": json.loads(f"[{moves}]"), "explore": 0}
        why = server.json("/api/reply", request)["why"]
    answer = json.loads(noughts(f"infer bundled --rules {game} --json --moves", moves).stdout)
    assert why["patterns"]["value"] == pytest.approx(answer["scores"][why["move"]], abs=1e-6)
    assert all(window["change"] != 0 for window in why["patterns"]["windows"])


def test_the_menu_has_every_game_with_a_network(server):
    games = server.json("/api/setup")["games"]
    assert list(games)[3:] == ["gomoku", "hex", "ultimate", "checkers"]
    for game in list(games)[3:]:
        request = {"game": game, "player": "skill-30", "moves": [], "explore": 0}
        assert server.json("/api/reply", request)["why"]["depth"] >= 1


def test_nothing_is_compressed_for_the_same_computer(server):
    _, text = server.ask("/api/setup", **{"Accept-Encoding": "br, gzip"})
    assert json.loads(text)["game"] == "tictactoe"


def test_a_file_that_lacks_a_board_gets_no_star_and_no_command(server):
    few = {"name": "few.csv", "text": "board,move\nx........,4\n"}
    asked = {"player": server.json("/api/seat", few)["id"], "moves": [1], "explore": 0}
    assert "preferred" not in server.json("/api/hints", asked)
    error = json.loads(server.ask("/api/reply", asked)[1])["error"]
    assert "no move for this board" in error and "noughts" not in error


def test_a_file_of_another_game_points_to_the_menu(server):
    file = {"name": "four.csv", "text": f"board,move\n{'.' * 38}xo..,3\n"}
    error = server.job("open", file)[1]["error"]
    assert "Game menu" in error and "--" not in error


def test_a_game_that_teaches_a_table_nothing_makes_no_new_one(server):
    lesson, changes = {"player": "td", "moves": WON_GAME, "draw_reward": 0.5}, []
    while (learned := server.json("/api/learn", lesson))["changed"] and len(changes) < 200:
        changes.append(learned["moves_changed"])
        lesson["player"] = learned["player"]["id"]
    assert learned == {"changed": False} and changes[-1] == 0


@pytest.mark.unsanitized
def test_a_reply_does_not_wait_behind_the_hints(noughts):
    """The opponent thinks for hours on the empty board, and wins at once on the other."""
    with serving(noughts, "heuristic@time=10000", "--rules", "7x7k5") as server:
        asking = http.client.HTTPConnection("127.0.0.1", server.port)
        asking.request("POST", "/api/hints", json.dumps({"player": "given", "moves": []}))
        stat = Path(f"/proc/{server.process.pid}/stat")
        # After a second of its processor's time, the solver has given way to the opponent.
        wait_until(lambda: int(stat.read_text().split()[13]) > 100, server.process)
        request = {"player": "given", "moves": [0, 7, 1, 8, 2, 9, 3, 10], "explore": 0}
        assert server.json("/api/reply", request)["outcome"] == "first"


@pytest.mark.parametrize("text", ["4 4 3", "443", "4,4,3\n"])
def test_a_pasted_game_counts_as_the_page_does(server, text):
    assert server.json("/api/paste", {"game": "connect4", "text": text}) == {"moves": [3, 3, 2]}


def test_pasted_pgn_is_read_and_another_games_points_to_the_menu(server):
    text = '[Event "?"]\n\n1. f5 d6 2. c3 d3 3. c4 *'
    assert server.json("/api/paste", {"game": "othello", "text": text})["moves"][:2] == [37, 43]
    error = json.loads(server.ask("/api/paste", {"game": "checkers", "text": text})[1])["error"]
    assert error.startswith("the text:1: move 1") and "Game menu" in error and "--" not in error
