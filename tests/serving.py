"""The calculator's server, as a user starts it, and a browser for it."""

import json
import re
import shutil
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from running import start


class Server:
    def __init__(self, address):
        self.address, self.port = address, urlsplit(address).port

    def send(self, name, question=None, **headers):
        """The open connection, with no wait for the answer."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        body = question if question is None or isinstance(question, bytes) else json.dumps(question)
        headers = {"Content-Type": "application/json"} | headers
        connection.request("GET" if body is None else "POST", name, body, headers)
        return connection

    def ask(self, name, question=None, **headers):
        response = self.send(f"/api/{name}", question, **headers).getresponse()
        return response.status, json.loads(response.read())

    def at(self, *hands, **fields):
        """The address of a spot."""
        pairs = [("v", 1), *(("hand", hand) for hand in hands), *fields.items()]
        return f"{self.address}#{urlencode(pairs)}"


@contextmanager
def serving(**options):
    with start("serve", "--port", 0, "--no-browser", stderr=None, **options) as process:
        try:
            yield Server(re.search(r"http\S+", process.stdout.readline().decode())[0])
        finally:
            process.kill()


def find_chromium():
    return (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
