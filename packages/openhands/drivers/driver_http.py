"""Serves a driver's operations on loopback: POST /NAME takes JSON arguments and gives what it observed as JSON."""

import json
import sys
import traceback
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import driver_guard

Json = dict[str, Any]


def serve(*operations: Callable[..., object]) -> None:
    by_path = {f"/{operation.__name__}": operation for operation in operations}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.answer(200, json.dumps({"refused": driver_guard.refused}))

        def do_POST(self) -> None:
            arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            try:
                status, body = 200, json.dumps(by_path[self.path](**arguments))
            except Exception as error:
                traceback.print_exc()
                status, body = 500, f"{type(error).__name__}: {error}"
            self.answer(status, body)

        def answer(self, status: int, body: str) -> None:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, format: str, *args: Any) -> None:
            """The log is for the candidate's words."""

    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
