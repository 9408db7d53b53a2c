"""Keeping other sites out. Any page that the user has open can send requests to loopback."""

from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

OWN_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # so that an upgrade never mixes old scripts with new
}


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        objection = _objection(Headers(scope=scope)) if scope["type"] == "http" else None
        respond = PlainTextResponse(objection, HTTPStatus.FORBIDDEN) if objection else app
        await respond(scope, receive, send_with_headers)

    return guard


def _objection(headers: Headers) -> str | None:
    host = headers.get("host", "").lower()
    name, _, port = host.partition(":")
    # Another name that resolves to loopback would make its owner's pages our own origin.
    if name not in OWN_NAMES or (port and not port.isdecimal()):
        return f"wiresolve answers only at {' and '.join(OWN_NAMES)}."
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return "wiresolve answers only its own page."
    return None
