"""Getting and serving the files that a table on the device runs on."""

import json
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from random import Random
from zipfile import ZipFile

import brotli
import pytest
from django.core.management import load_command_class

from bots.schieber.hard import play_without_search
from engine.games import new_game
from engine.records import advance
from jasssite.device import build, files
from jasssite.device.own_code import code_archive, weights_archive
from jasssite.pages.device import _setup
from tests.support.device import need_runtime, seeded_match

# Plays a match's first deal on the archive's code, with no numba and none of the server's packages.
ON_THE_DEVICE = """
import json, sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "channels", "celery", "redis", "segno", "jasssite"]))
from rooms.device.startup import connect
setup, matches = json.load(sys.stdin)
answer, logs = connect(json.dumps(setup), lambda: None), []
ask = lambda **request: json.loads(answer(json.dumps(request)))
for match in matches:
    last = ask(type="open", match=match)
    while len(match["log"]) < 38:
        if last["due_in"] is None:
            hint = json.loads(ask(type="hint")["messages"][0])
            last = ask(type="act", action=hint["action"], seq=hint["seq"])
        else:
            last = ask(type="due")
        match = last["match"]
    logs.append([logged["step"] for logged in match["log"]])
print(json.dumps(logs))
"""


@pytest.fixture
def runtime():
    need_runtime()


def test_each_listed_file_is_served_for_good_and_only_the_worker_may_compile(runtime, client):
    manifest = client.get("/device/manifest.json").json()
    assert manifest["download"] < 11_500_000  # The table's scripts, styles and decks come on top.
    for listed in manifest["files"]:
        answer = client.get(listed["url"], headers={"Accept-Encoding": "gzip, br"})
        content = brotli.decompress(answer.content) if answer.get("Content-Encoding") else answer.content
        assert (len(content), len(answer.content)) == (listed["size"], listed["download"])
        assert sha256(content).hexdigest() == listed["sha256"]
        assert "immutable" in answer["Cache-Control"]
        assert ("wasm" in answer["Content-Security-Policy"]) == listed["url"].endswith("/worker.js")
    assert client.get("/device/files/0123/worker.js").status_code == 404


def test_the_page_names_its_files_and_makes_no_guest(runtime, client):
    page, manifest = client.get("/device/?game=molotow"), client.get("/device/manifest.json").json()
    assert all(listed["url"] in page.text for listed in manifest["files"])
    assert "wasm" not in page["Content-Security-Policy"]
    assert not any("session" in name for name in page.cookies)


def test_the_archive_is_enough_and_without_numba_hard_chooses_the_same(runtime, tmp_path):
    assert code_archive() == code_archive()
    ZipFile(BytesIO(code_archive())).extractall(tmp_path)
    (tmp_path / "bots/schieber/hard/weights.npz").write_bytes(weights_archive())
    plain = seeded_match("schieber") | {"levels": [[0, ["hard"] * 4]]}
    turning = seeded_match("schieber", {"slalom": True}) | {"levels": plain["levels"]}
    start = new_game("schieber", turning["rules"])
    dealt = start.shuffle(Random(1))
    call = next(call.action for call in start.rules.calls if call.turning)
    turning["log"] = [{"step": step, "by": "person", "at": 1} for step in (dealt, call)]
    given = json.dumps([_setup() | {"cookies": {}}, [plain, turning]])
    done = subprocess.run(
        [sys.executable, "-c", ON_THE_DEVICE],
        input=given,
        cwd=tmp_path,
        env={},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    for match, steps in zip((plain, turning), json.loads(done.stdout), strict=True):
        game = new_game("schieber", match["rules"])
        for at, step in enumerate(steps):
            if isinstance(step, str) and at >= len(match["log"]):
                assert step == play_without_search(game.view(game.to_act), Random())
            game = advance(game, step)


@pytest.fixture
def bare_checkout(tmp_path, monkeypatch):
    """It has no runtime, and of all programs only those that a test puts into it."""
    for name in ("pins.toml", "pack.py", "pack.mjs"):
        shutil.copy(build.HERE / name, tmp_path)
    monkeypatch.setattr(build, "HERE", tmp_path)
    monkeypatch.setattr(build, "RUNTIME", tmp_path / "runtime")
    monkeypatch.setattr(files, "INDEX", tmp_path / "runtime/index.json")
    monkeypatch.setitem(os.environ, "PATH", str(tmp_path))
    return tmp_path


def test_without_npm_serve_says_in_one_line_how_to_get_it(bare_checkout, capsys, client):
    load_command_class("jasssite", "serve").prepare_offline_play(fetch=True)
    [line] = capsys.readouterr().out.splitlines()
    assert "npm is not installed" in line
    assert "./run get_offline_play" in line
    assert client.get("/device/").status_code == client.get("/device/manifest.json").status_code == 404


def test_a_pyodide_with_another_hash_is_refused(bare_checkout):
    (bare_checkout / "npm").write_text("#!/bin/sh\necho other > pyodide-1.tgz")
    (bare_checkout / "npm").chmod(0o755)
    with pytest.raises(build.BuildFailed, match="does not have the hash"):
        build.build_if_outdated()
    assert not list(bare_checkout.glob("runtime*"))
