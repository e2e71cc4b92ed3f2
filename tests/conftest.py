import os
from collections import Counter

import pytest

pytest_plugins = ["tests.support.fixtures"]

# The rules, and the rooms as far as they need no socket, browser or second process: `./run test -m quick`.
QUICK = (
    "tests/engine/",
    "tests/rooms/common/",
    "tests/rooms/core/",
    "tests/rooms/evenings/test_pasted_names.py",
    "tests/rooms/evenings/test_standings.py",
    "tests/rooms/history/",
    "tests/rooms/presenters/",
    "tests/rooms/quickmatch/test_matching.py",
    "tests/rooms/test_choices_kept.py",
    "tests/jasssite/test_translations.py",
)

# Files with few tests that take a minute or more.
LONG = (
    "tests/browser/test_friends.py",
    "tests/browser/test_online_evening.py",
    "tests/browser/test_quick_match.py",
    "tests/faults/",
    "tests/integration/test_two_daphnes.py",
    "tests/jasssite/test_released.py",
    "tests/rooms/test_short_transactions.py",
)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Gives xdist's workers the long and the large files first, so that none is left to finish alone."""
    if hasattr(config, "workerinput"):
        tests_in = Counter(item.path for item in items)
        items.sort(key=lambda item: (not item.nodeid.startswith(LONG), -tests_in[item.path], item.path))


def pytest_itemcollected(item):
    if item.nodeid.startswith(QUICK):
        item.add_marker("quick")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every browser and service, so a skip there means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI", "").lower() == "true":
        report.outcome, report.longrepr = "failed", f"A test may not skip in CI: {report.longrepr[-1]}"
    return report
