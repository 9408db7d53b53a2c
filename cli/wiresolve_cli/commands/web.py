"""`wiresolve web`."""

import sys
from io import StringIO
from threading import Thread
from typing import Annotated
from urllib.parse import urlsplit

from rich.text import Text

from wiresolve.common.errors import InputError
from wiresolve.common.limits import DEFAULT_TIME_LIMIT, Deadline
from wiresolve_cli import flags
from wiresolve_cli.flags import option, switch
from wiresolve_cli.output import plain_only, say, say_json

# A browser keeps what it stores by port, so a steady one finds yesterday's games again.
PORT = 8473
SHARE_HELP = (
    "Also serve phones on your home network, by a link with a random key. "
    "It is plain HTTP, for a network that you trust."
)


def web(
    *,
    port: Annotated[int, option("N", "The port on this computer; 0 is any free one.")] = PORT,
    no_browser: Annotated[bool, switch("--no-browser", "Only print the address.")] = False,
    share: Annotated[bool, switch("--share", SHARE_HELP)] = False,
    host: Annotated[str | None, option("ADDRESS", "With --share: this computer's address.")] = None,
    time_limit: Annotated[
        float, option("SECONDS", "Stop any one request after this long.")
    ] = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
    rules: flags.RulesInForce,
) -> None:
    """Check hands, solve logic puzzles and play both games in a browser.

    \b
    Examples:
      wiresolve web --share
      wiresolve web --set target=15
    """
    import webbrowser

    from wiresolve.web.access import Share, home_addresses
    from wiresolve.web.server import serve

    Deadline(time_limit)  # which refuses a bad one now, and not at each request
    if host is not None and not share:
        raise InputError("--host is the address at which to share the app: add --share")
    addresses = [] if not share else home_addresses() if host is None else [host]
    shared = Share.at(addresses[0]) if share else None

    def on_ready(url: str) -> None:
        taken = urlsplit(url).port or port
        if as_json:
            say_json({"url": url} | ({"share_url": shared.url(taken)} if shared else {}))
        else:
            say(f"wiresolve is at {url}")
            if shared:
                _invite(shared.url(taken), addresses[1:])
            say(f"Press Ctrl-C to stop. {_what_is_kept(taken)}")
            sys.stdout.flush()
        if not no_browser:  # in a thread, since opening a terminal's browser waits for it to end
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    serve(rules, port=port, on_ready=on_ready, time_limit=time_limit, share=shared)


def _what_is_kept(port: int) -> str:
    if port == PORT:
        return "Your puzzles and games are kept."
    return f"The browser keeps puzzles and games by port: to find these again, use --port {port}."


def _invite(link: str, other_addresses: list[str]) -> None:
    say("", _qr_code(link), "", f"On a phone, scan this code or open {link}")
    if other_addresses:
        say(f"If that does not open, try --host {' or --host '.join(other_addresses)}")
    say("It is plain HTTP, for a network that you trust. Anyone there with the link can use it.")


def _qr_code(link: str) -> Text | str:
    """Its light squares are the ones drawn, so it needs a dark ground whatever the terminal's."""
    import segno

    drawn = StringIO()
    segno.make_qr(link).terminal(drawn, compact=not plain_only())
    code = drawn.getvalue().rstrip("\n")
    return code if plain_only() else Text(code, style="#ffffff on #000000")
