"""Serving the app on loopback and, if it is shared, at one more address."""

import errno
import logging
import socket
from collections.abc import Callable
from contextlib import ExitStack

import uvicorn

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline, within
from wiresolve.rules.rules_file import Rules
from wiresolve.web.app import create_app
from wiresolve.web.guards import LOOPBACK
from wiresolve.web.sharing import Share

SECONDS_TO_STOP = 5  # on Windows, uvicorn can wait for ever for a connection that was reset


def serve(
    rules: Rules,
    *,
    port: int,
    on_ready: Callable[[str], object],
    time_limit: float = DEFAULT_TIME_LIMIT,
    share: Share | None = None,
) -> None:
    """Serve until Ctrl-C. `on_ready` gets the page's address. Port 0 is any free one."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            if not self.should_exit:
                on_ready(url)

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            # Hanging up abandons the calls under way, so that no search holds up the end.
            for connection in list(self.server_state.connections):
                connection.transport.abort()
            await super().shutdown(sockets)

    # It warns of a worker that ends by itself just as it is killed, which is no news to a player.
    logging.getLogger("asyncio").setLevel(logging.ERROR)
    app = create_app(rules, time_limit=Deadline(time_limit).seconds, share=share)
    config = uvicorn.Config(
        app,
        log_level="error",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=SECONDS_TO_STOP,
    )
    with ExitStack() as held:
        listeners = [held.enter_context(_listen(LOOPBACK, within("the port", port, 0, 65535)))]
        port = listeners[0].getsockname()[1]
        url = f"http://{LOOPBACK}:{port}/"
        if share and share.address == LOOPBACK:
            url = share.url(port)
        elif share:
            listeners.append(held.enter_context(_listen(share.address, port)))
        Server(config).run(listeners)


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cause = "is in use, perhaps by another 'wiresolve web'"
        elif address == LOOPBACK:
            cause = "is not open to this user"
        else:
            advice = "give one of this computer's own addresses with --host"
            raise InputError(f"the app cannot be served at {address}: {advice}") from None
        raise InputError(f"port {port} {cause}: choose another with --port") from None
    # Otherwise each reply's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
