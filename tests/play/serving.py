"""A running `noughts play --web`."""

import contextlib
import http.client
import json
import re
import signal
import socket
import uuid

from commands import PATIENCE


class Server:
    def __init__(self, process):
        self.process = process
        self.url = re.search(r"http://\S+", process.stdout.readline())[0]
        self.port = int(self.url.split(":")[2].strip("/"))

    @contextlib.contextmanager
    def paused(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def ask(self, path, body=None, **headers):
        with contextlib.closing(
            http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)
        ) as connection:
            text = json.dumps(body) if isinstance(body, dict) else body
            connection.request("GET" if body is None else "POST", path, text, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def json(self, path, body=None):
        status, text = self.ask(path, body)
        assert status == 200, text
        return json.loads(text)

    def job(self, route, request):
        """The status and the answer of long work, once it has ended."""
        job = {"job": uuid.uuid4().hex}
        status, text = self.ask(f"/api/{route}", {**request, **job})
        while status == 200 and "result" not in json.loads(text):
            status, text = self.ask("/api/job", job)
        return status, json.loads(text)

    def result(self, route, request):
        status, answer = self.job(route, request)
        assert status == 200, answer
        return answer["result"]

    def train(self, method, game="tictactoe", **knobs):
        """As the page's form does, with the usual value for each knob that is not given."""
        methods = self.json(f"/api/setup?game={game}")["methods"]
        usual = next(known["knobs"] for known in methods if known["id"] == method)
        return self.result("train", {"game": game, "method": method, **usual, **knobs})

    def send_raw(self, data, then_end=False):
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            with contextlib.suppress(OSError):
                connection.sendall(data)
                if then_end:  # Or the server would wait some seconds for the rest.
                    connection.shutdown(socket.SHUT_WR)
                return connection.recv(100)
        return b""


@contextlib.contextmanager
def serving(noughts, *words):
    with noughts.start("play --web --port 0 --seed 1", *words) as process:
        try:
            yield Server(process)
            assert process.poll() is None
        finally:
            process.terminate()
