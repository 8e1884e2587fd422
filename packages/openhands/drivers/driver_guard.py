"""Refuses Python's own connections and name look-ups beyond loopback. It is not a sandbox."""

import sys
from typing import Any

LOOPBACK = {"127.0.0.1", "::1", "localhost"}

refused: list[str] = []


def _host_of(event: str, arguments: tuple[Any, ...]) -> object:
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        address = arguments[1]
        # A Unix socket's address is a path, and stays on this machine.
        return address[0] if isinstance(address, tuple) else None
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"):
        return arguments[0]
    return None


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    host = _host_of(event, arguments)
    if host is None:
        return
    name = host.decode() if isinstance(host, bytes) else str(host)
    if name not in LOOPBACK:
        refused.append(name)
        raise PermissionError(f"recipkg-tests allows only loopback, not {name}")


sys.addaudithook(_audit)
