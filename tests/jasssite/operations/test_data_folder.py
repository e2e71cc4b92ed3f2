"""What `serve` keeps in its folder is private, survives a kill, and is used by one site at a time."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from jasssite.tools.loadtest.services import free_port
from tests.faults.cluster import wait_until
from tests.support.site import ROOT, Site

KILLED_BEFORE_NOTING_A_MIGRATION = """
import os, signal
from django.core.management import call_command
from django.db.migrations.recorder import MigrationRecorder
note = MigrationRecorder.record_applied
def note_or_die(recorder, app, name):
    if app == "rooms":
        os.kill(os.getpid(), signal.SIGKILL)
    note(recorder, app, name)
MigrationRecorder.record_applied = note_or_die
from %s.management.commands.migrate import Command
call_command(Command(), verbosity=0)
"""


def kill_during_migration(site, command_of):
    killed = site.manage("shell", "--no-imports", "-c", KILLED_BEFORE_NOTING_A_MIGRATION % command_of)
    assert killed.returncode == -signal.SIGKILL, killed.stderr


def test_a_second_serve_on_the_same_folder_is_refused(site):
    second = site.manage("serve", "--port", str(free_port()))
    assert second.returncode == 1
    [line] = (second.stdout + second.stderr).splitlines()
    assert f"{site.data_dir} is in use by another `serve`" in line


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_migration_that_was_killed_runs_again(tmp_path, database, request):
    on_postgres = database == "postgresql"
    url = request.getfixturevalue("postgres").url if on_postgres else ""
    site = Site(tmp_path, DATABASE_URL=url, SECRET_KEY="any")
    kill_during_migration(site, "jasssite")
    again = site.manage("migrate")
    assert again.returncode == 0, again.stderr


def test_a_folder_that_an_earlier_version_left_open_and_half_migrated_starts_and_is_private(tmp_path):
    tmp_path.chmod(0o755)
    site = Site(tmp_path)
    kill_during_migration(site, "django.core")
    for file in tmp_path.glob("jass.sqlite3*"):
        file.chmod(0o644)
    with site, closing(sqlite3.connect(tmp_path / "jass.sqlite3")) as reader:
        assert reader.execute("SELECT count(*) FROM rooms_room").fetchone() == (0,)
        assert [file.stat().st_mode & 0o777 for file in tmp_path.glob("jass.sqlite3*")] == [0o600] * 3


def test_a_new_database_is_private_under_any_umask(tmp_path):
    before = os.umask(0)
    try:
        assert Site(tmp_path).manage("migrate").returncode == 0
    finally:
        os.umask(before)
    assert (tmp_path / "jass.sqlite3").stat().st_mode & 0o777 == 0o600


def test_what_is_deleted_leaves_the_files_of_a_running_site(site):
    make_and_delete = "from django.contrib.auth.models import User; User.objects.create(email='%s').delete()"
    address = "gone@example.org"

    def is_gone():
        # By another process, since closing a file here would drop the reader's locks on it.
        return subprocess.call(["grep", "-q", address, *site.data_dir.glob("jass.sqlite3*")]) == 1

    # SQLite empties the log by itself only when the last connection closes, as under a site it never does.
    with closing(sqlite3.connect(site.data_dir / "jass.sqlite3")) as reader:
        reader.execute("SELECT * FROM auth_user").fetchall()
        assert site.manage("shell", "--no-imports", "-c", make_and_delete % address).returncode == 0
        wait_until(is_gone, 20, "the address to go")


@pytest.mark.parametrize(
    "name", ["move.backup", "data/jass.sqlite3", "data/jass.sqlite3-wal", "data/secret-key"]
)
def test_git_ignores_backups_and_data_inside_the_checkout(name, tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    (tmp_path / ".gitignore").write_text((ROOT / ".gitignore").read_text())
    assert subprocess.call(["git", "check-ignore", "-q", name], cwd=tmp_path) == 0
