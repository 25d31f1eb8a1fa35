"""`bl serve`: the board on this machine's loopback, where dragging a card saves the order."""

from __future__ import annotations

import json
import secrets
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .board import gather_board, write_html
from .commands import FAILURES, describe_failure, run_command
from .replies import Misuse, Refusal, Reply
from .sizes import load_json
from .store import open_backlog

HOST = "127.0.0.1"
USUAL_PORT = 8765
MOST_BYTES = 100_000


class BoardServer(ThreadingHTTPServer):
    """Only its own address leads to the board: other users and web pages reach loopback too."""

    def __init__(self, folder: str, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.folder = folder
        self.path = f"/?key={secrets.token_urlsafe()}"
        self.url = f"http://{HOST}:{self.server_port}{self.path}"


def serve(folder: str, port: int | None = None, open: bool = False, as_json: bool = False) -> Reply:
    """Print the board's address, and serve it until Ctrl+C."""
    with _listen(folder, port) as server:
        said = f"The board is at {server.url}\nDrag a card to put it in order. Ctrl+C stops."
        print(json.dumps({"board": server.url}) if as_json else said, flush=True)
        if open:
            webbrowser.open(server.url)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return Reply("Stopped.", {"stopped": True})


def _listen(folder: str, port: int | None) -> BoardServer:
    if port is None:
        with suppress(OSError):
            return BoardServer(folder, USUAL_PORT)
        port = 0
    if not 0 <= port <= 65_535:
        raise Misuse("A port is a number from 0 to 65535.")
    try:
        return BoardServer(folder, port)
    except OSError as error:
        raise Refusal(f"Port {port} cannot be used: {error.strerror}. Give another.") from error


class _Handler(BaseHTTPRequestHandler):
    server: BoardServer
    timeout = 10

    def do_GET(self) -> None:
        """Send the board as it is now."""
        if not self._admit():
            return
        try:
            with open_backlog(self.server.folder) as backlog:
                page = write_html({**gather_board(backlog), "served": True})
        except FAILURES as error:
            self._send(HTTPStatus.SERVICE_UNAVAILABLE, describe_failure(error))
        else:
            self._send(HTTPStatus.OK, page, "text/html")

    def do_POST(self) -> None:
        """Save the order of the ids in the body."""
        if not self._admit():
            return
        try:
            reply = run_command(self.server.folder, "order", ids=self._read_ids())
        except FAILURES as error:
            self._send(HTTPStatus.BAD_REQUEST, describe_failure(error))
        else:
            self._send(HTTPStatus.OK, reply.text)

    def log_message(self, format: str, *values: object) -> None:
        """Log nothing, as each address holds the key."""

    def _admit(self) -> bool:
        if secrets.compare_digest(self.path.encode(), self.server.path.encode()):
            return True
        self._send(HTTPStatus.FORBIDDEN, "Open the whole address that `bl serve` printed.")
        return False

    def _read_ids(self) -> list[object]:
        with suppress(ValueError):
            length = int(self.headers.get("Content-Length", ""))
            if 0 < length <= MOST_BYTES:
                ids = load_json(self.rfile.read(length).decode())
                if ids and isinstance(ids, list):
                    return ids
        raise Refusal(f"An order is a JSON list of ids, of at most {MOST_BYTES:,} bytes.")

    def _send(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        body = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
