"""Keeping out other sites and, where the app is shared, anyone who lacks its key.

Any page that the user has open can send requests to loopback, or to the home network.
"""

import re
from http import HTTPStatus
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wiresolve.web.sharing import Share

LOOPBACK = "127.0.0.1"
OWN_NAMES = (LOOPBACK, "localhost")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # a shared link holds the key
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",  # so that an upgrade never mixes old scripts with new
}
# In short lines, since a phone does not wrap it.
NO_KEY = "Open the whole link that\n'wiresolve web --share' printed,\nor scan its QR code."
# Lax, or a link in a message would come without it. A phone may drop one that has no age.
COOKIE_TERMS = f"Path=/; Max-Age={30 * 24 * 3600}; HttpOnly; SameSite=Lax"


def guarded(app: ASGIApp, share: Share | None = None) -> ASGIApp:
    """A request that came by the shared address gets its sender's address as `scope["guest"]`."""

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        request, headers = HTTPConnection(scope), dict(HEADERS)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        address, port = scope["server"]
        if share and address == share.address:
            scope["guest"] = request.client.host if request.client else address
            cookie = f"wiresolve-{port}"  # all the ports of an address share their cookies
            refusal = _stranger(
                request.headers, OWN_NAMES if address == LOOPBACK else (share.name,)
            )
            if not refusal and _is_key(request.query_params.get("key", ""), share):
                headers["Set-Cookie"] = f"{cookie}={share.key}; {COOKIE_TERMS}"
            elif not refusal and not _is_key(request.cookies.get(cookie, ""), share):
                refusal = PlainTextResponse(NO_KEY, HTTPStatus.UNAUTHORIZED)
        else:
            refusal = _stranger(request.headers, OWN_NAMES)
        return await (refusal or app)(scope, receive, send_with_headers)

    return guard


def _stranger(headers: Headers, names: tuple[str, ...]) -> Response | None:
    """The refusal of a request that another site's page sent."""
    host = headers.get("host", "").lower()
    # Another name that resolves to our address would make its owner's pages our own origin.
    if re.sub(r":[0-9]*$", "", host) not in names:
        objection = f"wiresolve answers only at {' and '.join(names)}."
    elif headers.get("origin", f"http://{host}") != f"http://{host}":
        objection = "wiresolve answers only its own page."
    else:
        return None
    return PlainTextResponse(objection, HTTPStatus.FORBIDDEN)


def _is_key(offered: str, share: Share) -> bool:
    return offered.isascii() and compare_digest(offered, share.key)
