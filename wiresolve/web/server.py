"""Serving the app on loopback."""

import errno
import logging
import socket
from collections.abc import Callable

import uvicorn

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.rules.rules_file import Rules
from wiresolve.web.app import create_app

LOOPBACK = "127.0.0.1"


def serve(
    rules: Rules,
    *,
    port: int,
    on_ready: Callable[[str], object],
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> None:
    """Serve until Ctrl-C. `on_ready` gets the page's address. Port 0 is any free one."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if not self.should_exit:
                on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Hanging up abandons the calls under way, so that no search holds up the end.
            for connection in list(self.server_state.connections):
                connection.transport.abort()
            await super().shutdown(sockets)

    # It warns of a worker that ends by itself just as it is killed, which is no news to a player.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    with _listen(port) as listener:
        app = create_app(rules, time_limit=Deadline(time_limit).seconds)
        config = uvicorn.Config(app, log_level="error", ws="none", proxy_headers=False)
        Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, within("the port", port, 0, 65535)))
    except OSError as error:
        cause = (
            "is in use, perhaps by another 'wiresolve web'"
            if error.errno == errno.EADDRINUSE
            else "is not open to this user"
        )
        raise InputError(f"port {port} {cause}: choose another with --port") from None
    # Otherwise each reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
