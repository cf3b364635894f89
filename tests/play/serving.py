"""A running `noughts play --web`."""

import contextlib
import http.client
import json
import re
import signal
import socket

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

    def send_raw(self, data):
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            with contextlib.suppress(OSError):
                connection.sendall(data)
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
