import http.client
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from urllib.request import urlopen

import pytest

from jasssite.configuration import environment
from tests.support.browser import play_until, seq, start_solo
from tests.support.site import ROOT, Site


def status_for(site, host):
    connection = http.client.HTTPConnection("127.0.0.1", site.port)
    connection.request("GET", "/", headers={"Host": host})
    return connection.getresponse().status


def test_a_port_in_use_gets_one_line(site):
    result = site.manage("serve", "--port", str(site.port))
    assert result.returncode == 1
    [line] = (result.stdout + result.stderr).splitlines()
    assert f"port {site.port}: Address already in use" in line


def test_on_loopback_only_loopback_names_are_served(site):
    assert status_for(site, "localhost") == 200
    assert status_for(site, "elsewhere.example") == 400


def test_hosts_may_be_given_as_pasted_links(monkeypatch):
    monkeypatch.setenv("JASS_HOSTS", " https://Jass.example/, jass.test:8763 [::1]:80")
    assert environment.hosts("JASS_HOSTS") == ["jass.example", "jass.test", "[::1]"]


def test_a_damaged_database_is_named_and_left_as_it_is(tmp_path):
    (tmp_path / "jass.sqlite3").write_text("no database " * 100)
    site = Site(tmp_path)
    [line] = site.manage("serve", "--port", str(site.port)).stderr.splitlines()
    assert "jass.sqlite3: file is not a database" in line
    assert (tmp_path / "jass.sqlite3").read_text() == "no database " * 100


def test_the_secret_key_is_generated_and_private(site):
    key = site.data_dir / "secret-key"
    assert len(key.read_text()) >= 50
    assert key.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_opened_to_the_network_it_answers_to_any_name_and_stops_on_a_signal(tmp_path, stop):
    (tmp_path / "static").mkdir()
    (photo := tmp_path / "static/photo.txt").write_text("somebody's own")
    with Site(tmp_path, "--host", "0.0.0.0") as site:
        assert photo.exists()
        assert status_for(site, "family-laptop.local") == 200
        site.process.send_signal(stop)
        assert site.process.wait(timeout=20) == 0


def test_installed_from_a_wheel_it_plays_in_german(tmp_path, new_page):
    uv = shutil.which("uv") or pytest.skip("uv is not on the PATH, so no wheel can be built")
    packages = tmp_path / "packages"
    subprocess.run([uv, "build", "-q", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    [wheel] = tmp_path.glob("*.whl")
    install = [
        uv,
        "pip",
        "install",
        "-q",
        "--python",
        sys.executable,
        "--no-deps",
        "--target",
        packages,
        wheel,
    ]
    subprocess.run(install, check=True)
    (tmp_path / "data").mkdir()
    command = [sys.executable, str(packages / "bin" / "jass")]
    with Site(tmp_path / "data", command=command, first_start=True, PYTHONPATH=str(packages)) as site:
        page = new_page(locale="de-CH")
        start_solo(page, site, level="hard")
        play_until(page, lambda: seq(page) > 12)
        assert page.locator("#status").inner_text() == "Du bist dran"
        if shutil.which("npm"):
            assert b"code.zip" in urlopen(f"{site.url}/device/manifest.json").read()


def test_it_stops_while_requests_are_under_way(tmp_path):
    def keep_asking():
        with suppress(OSError, HTTPException):
            for _ in range(500):
                urlopen(site.url, timeout=30).read()

    with ThreadPoolExecutor(12) as crowd, Site(tmp_path) as site:
        urlopen(site.url).read()
        for _ in range(12):
            crowd.submit(keep_asking)
        urlopen(site.url).read()
    assert site.process.returncode == 0
