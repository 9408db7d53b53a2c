"""`wiresolve web`."""

from threading import Thread
from typing import Annotated

import typer

from wiresolve.common.limits import DEFAULT_TIME_LIMIT
from wiresolve_cli import flags
from wiresolve_cli.output import say, say_json

# A browser keeps what it stores by port, so a steady one finds yesterday's games again.
DEFAULT_PORT = 8473

app = flags.new_app()


@app.command()
def web(
    port: Annotated[
        int, typer.Option(metavar="N", help="The port on this computer; 0 is any free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open nothing.")
    ] = False,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="Stop any one request after this long.")
    ] = DEFAULT_TIME_LIMIT,
    as_json: flags.Json = False,
    rules_file: flags.RulesFile = None,
    settings: flags.Settings = None,
) -> None:
    """Check hands, solve logic puzzles and play both games in a browser.

    \b
    Example:
      wiresolve web --set target=15
    """
    import webbrowser

    from wiresolve.web.server import serve

    def on_ready(url: str) -> None:
        if as_json:
            say_json({"url": url})
        else:
            say(f"wiresolve is at {url}", "Press Ctrl-C to stop. Your puzzles and games are kept.")
        if not no_browser:  # in a thread, since opening a terminal's browser waits for it to end
            Thread(target=webbrowser.open, args=[url], daemon=True).start()

    rules = flags.rules_in_force(rules_file, settings)
    serve(rules, port=port, on_ready=on_ready, time_limit=time_limit)
