"""The one source of chance in the app's tests. Run as a script, this is `wiresolve` with it.

A deal, a roll or a new puzzle that is given no seed takes one from the bytes of its request, so it
does not matter which worker answers, or which tests ran before.
"""

from random import Random
from unittest.mock import patch

from wiresolve.web import calls, workers

# A call that is made again gets one more trailing space, so that a second Roll differs from the
# first. The clock stands at noon on Monday 4 January 2027, until `setClock(moment)` moves it.
IN_THE_PAGE = """{
    const count = (name) => (sessionStorage[name] = Number(sessionStorage[name] ?? 0) + 1);
    const fetchUnseeded = fetch;
    window.fetch = (url, request) =>
        fetchUnseeded(url, {...request, body: request.body + " ".repeat(count(url))});
    Math.random = () => ((count("draws") + 1000 * TAB) * Math.SQRT2) % 1;

    window.setClock = (moment) => { sessionStorage.clock = moment; };
    window.Date = class extends Date {
        static now = () => Date.parse(sessionStorage.clock ?? "2027-01-04 12:00");
        constructor(...moment) { super(...(moment.length ? moment : [Date.now()])); }
    };
}"""


def seeded_answer(screen, name, body, *context):
    with patch("wiresolve.common.seeds.SystemRandom", return_value=Random(body)):
        return calls.answer(screen, name, body, *context)


if __name__ in ("__main__", "__mp_main__"):  # the server, or a worker that it started
    workers.answer = seeded_answer
if __name__ == "__main__":
    from wiresolve_cli.__main__ import main

    main()
