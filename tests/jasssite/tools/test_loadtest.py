"""`loadtest`, run as a user runs it. What it measures is for benchmarks to judge."""

import json
import subprocess

import pytest
from django.core.management import CommandError, call_command

from tests.support.site import MANAGE


def figures_of(*arguments):
    command = [*MANAGE, "loadtest", *arguments, "--json"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def test_tables_are_played_at_and_no_move_is_lost():
    figures = figures_of("--tables", "2", "--seconds", "2", "--interval", "0.1")
    assert figures["moves"] > 0
    assert figures["lost"] == 0
    assert 0 < figures["p50_ms"] <= figures["p99_ms"]
    assert "cost_vs_bare" in figures


def test_a_rush_on_quick_match_is_seated_at_full_tables():
    figures = figures_of("--queue", "13", "--seconds", "1")
    assert (figures["arrivals"], figures["unseated"]) == (12, 0)
    assert 0 < figures["p50_ms"] <= figures["p99_ms"]
    assert figures["cpu_ms_per_arrival"] > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "--tables --queue is required"),
        ("--tables 1 --queue 1", "not allowed with"),
        ("--tables 0", "--tables must be from 1"),
        ("--queue 0", "--queue must be from 1"),
        ("--queue nan", "--queue must be from 1"),
        ("--queue 100 --seconds 3600", "at most 20000"),
        ("--queue 10 --mix", "--mix goes with --tables"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("loadtest", *arguments.split())
