"""The page's server and its routes."""

import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from commands import PATIENCE
from plain_rules import TICTACTOE, numbers
from serving import serving

LESSON = {"method": "retrograde", "games": 300, "rate": 1, "hidden": 9, "seed": 1}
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
        assert server.ask("/api/train", LESSON, Origin=origin)[0] == 403


@pytest.mark.parametrize(
    "path, body",
    [
        ("position", "{"),
        ("position", "[" * 4000),
        ("position", b"\xff\xfe"),
        ("position", {"player": "given"}),
        ("position", {"player": "given", "moves": [4, 4]}),
        ("position", {"player": "given", "moves": [-1]}),
        ("position", {"player": "given", "moves": ["4"]}),
        ("position", {"player": "cmd:touch made", "moves": []}),
        ("position", {"player": "model.json", "moves": []}),
        ("reply", {"player": "given", "moves": [0, 3, 1, 4, 2], "explore": 0}),
        ("reply", {"player": "given", "moves": [], "explore": 7}),
        ("train", {**LESSON, "games": 10**9}),
        ("train", {**LESSON, "hidden": 10**6}),
        ("train", {**LESSON, "method": "supervised"}),
        ("learn", {"player": "given", "moves": [0, 3, 1, 4, 2]}),
        ("position", {"game": "model.json", "player": "given", "moves": []}),
        ("open", {"name": "model.json", "text": "PK\x03\x04"}),
        ("job", {"job": "unknown"}),
        ("download?player=given&format=../x", None),
    ],
    ids=range(19),
)
def test_a_bad_request_gets_its_cause(server, path, body):
    status, text = server.ask(f"/api/{path}", body)
    assert status == 400 and json.loads(text)["error"]


def test_malformed_and_oversized_requests_leave_it_running(server):
    start = f"POST /api/position HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n".encode()
    assert server.ask("/api/position", " " * 5000)[0] == 413
    requests = [
        bytes(range(256)),
        b"GET /" + b"a" * 100_000 + b" HTTP/1.1\r\n\r\n",
        start + b"Content-Length: 99999999999\r\n\r\n{}",
        start + b"Content-Length: -1\r\n\r\n{}",
        start + b"Transfer-Encoding: chunked\r\n\r\nffffffff\r\n{}",
        start + b"Content-Length: 100\r\n\r\n{",
        start + b"\r\n" + b" " * 1_000_000,
    ]
    with ThreadPoolExecutor(len(requests)) as pool:  # Several wait for the server to give up.
        assert not any(b" 200 " in answer for answer in pool.map(server.send_raw, requests))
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
        training = pool.submit(server.json, "/api/train", LESSON)
        list(pool.map(play_games, ["given", "given", "minimax", "minimax"]))
        assert training.result()["grade"]["positions"] == 4520


def test_a_port_in_use_is_named(noughts, server):
    assert "in use" in noughts.error("play random --web --port", server.port)


def test_the_first_keys_of_each_route_are_still_there(server):
    def keys(text):
        return set(text.split())

    setup = server.json("/api/setup")
    assert setup.keys() >= keys("game rules cell_moves move_count move_noun players explore mark")
    assert setup.keys() >= keys("starter first_cell methods most")
    assert {player["id"] for player in setup["players"]} >= keys("given random minimax q td")
    assert setup["players"][0]["id"] == "given"
    for route in ("position", "reply"):
        view = server.json(f"/api/{route}", {"player": "given", "moves": [0], "explore": 0})
        assert view.keys() >= keys("moves cells outcome line options network")
        assert view["options"][0].keys() >= keys("move cell caption shade result prospect")
        assert view["network"].keys() >= keys("cells encoding activation turned inputs hidden")
        assert view["network"].keys() >= keys("unmasked legal probabilities")
    trained = server.json("/api/train", LESSON)
    assert trained.keys() >= keys("player notes curve grade") and "<svg" in trained["curve"]

    table = "/api/download?player=td&format=json"
    before = server.ask(table)
    assert server.json("/api/learn", {"player": "td", "moves": [0, 3, 1, 4, 2]})["change"] > 0
    assert server.ask(table) != before


def test_endless_headers_are_cut_off(server):
    start = f"GET / HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n".encode()
    header = b"Filler: " + b"a" * 1000 + b"\r\n"
    assert b" 200 " in server.send_raw(start + header * 20 + b"\r\n")
    assert b" 200 " not in server.send_raw(start + header * 1000 + b"\r\n")


def test_a_crowd_can_wait_for_a_busy_server(noughts):
    with serving(noughts, "random") as server, server.paused():
        for _ in range(48):  # With a full backlog, connecting would never end.
            socket.create_connection(("127.0.0.1", server.port), PATIENCE).close()


def test_a_restarted_server_does_not_reuse_an_id(noughts):
    ids = []
    for _ in range(2):
        with serving(noughts, "random") as server:
            ids.append(server.json("/api/train", {**LESSON, "steps": 1})["player"]["id"])
            status, text = server.ask("/api/position", {"player": ids[0], "moves": []})
    assert status == 400 and json.loads(text)["missing"]


def test_a_draw_reward_keeps_a_table_from_unlearning_its_blocks(server):
    def missed_blocks(reward):
        knobs = {"games": 20000, "rate": 0.1, "explore": 0.3, "seed": 1, "draw_reward": reward}
        player = server.json("/api/train", {"method": "td", **knobs})["player"]
        for _ in range(2):
            lesson = {"player": player["id"], "moves": DRAWN_GAME, "copy": True}
            learned = server.json("/api/learn", lesson)
            player = learned["player"]
        return learned["grade"]["missed_blocks"]

    assert missed_blocks(0.5) < missed_blocks(0)


@pytest.mark.unsanitized
def test_the_time_limit_ends_a_run(server):
    long_run = {"method": "imitate", "games": 1000, "hidden": 9, "rate": 0.05, "seed": 1}
    answer = server.json("/api/train", {**long_run, "steps": 10**7, "seconds": 2})
    assert "The Time limit ended it early." in answer["notes"]


@pytest.mark.parametrize("game", ["tictactoe", "connect4"])
def test_each_level_and_network_gives_its_downloads(server, game):
    players = server.json(f"/api/setup?game={game}")["players"]
    for player in players:
        if player["group"] == "classic" and game != "tictactoe":
            continue
        path = f"/api/download?game={game}&player={player['id']}&format={player['formats'][0]}"
        status, content = server.ask(path)
        assert status == 200 and len(content) > 1000


def test_hints_know_a_near_loss_on_a_large_board(server):
    view = server.json(
        "/api/position", {"game": "connect4", "player": "level-1", "moves": [0, 6, 0, 6, 0]}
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
