"""Runs a script that calls serveJourneys() of browser.js."""

import json
import os
import subprocess
from contextlib import ExitStack, contextmanager

from commands import need_browser


@contextmanager
def browsing(script):
    """Each browser starts at its first use, and then serves every journey."""
    drivers = {}
    with ExitStack() as stack:

        def play(browser, scenario, url, **more):
            if browser not in drivers:
                words = [need_browser(browser), script, browser]
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
                drivers[browser] = stack.enter_context(subprocess.Popen(words, text=True, **pipes))
            order = {"scenario": scenario, "url": url, "folder": os.getcwd(), **more}
            print(json.dumps(order), file=drivers[browser].stdin, flush=True)
            answer = json.loads(drivers[browser].stdout.readline())
            assert "fault" not in answer, answer["fault"]
            return answer.get("result")

        yield play
