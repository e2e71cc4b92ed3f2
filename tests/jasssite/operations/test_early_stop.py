"""A signal stops the web server even before Twisted has put its own handlers in place."""

import subprocess
import sys

import pytest

SIGNALLED_WHILE_STARTING = """
import signal
import sys

import django

django.setup()
from jasssite.operations.web_server import WebServer
from twisted.internet import reactor

number = getattr(signal, sys.argv[1])
signal.signal(number, signal.default_int_handler)  # As `serve` has it while it gets ready.
reactor.addSystemEventTrigger("before", "startup", signal.raise_signal, number)
reactor.callLater(20, lambda: (print("still running"), reactor.stop()))
WebServer(None, "127.0.0.1", 0).run()
"""


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
def test_a_signal_in_the_last_moment_of_the_start_is_not_lost(name):
    command = [sys.executable, "-c", SIGNALLED_WHILE_STARTING, name]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
