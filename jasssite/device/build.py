"""Fetches Pyodide with npm and its packages with uv, and packs them into `runtime/`.

It uses only the standard library, since it also runs while a wheel or the Docker image is built.
"""

import base64
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
RUNTIME = HERE / "runtime"
AS_ON_THE_SERVER = (
    *("django", "asgiref", "sqlparse", "django-template-partials"),
    *("pydantic", "pydantic-core", "annotated-types", "typing-extensions", "typing-inspection"),
)
"""The packages whose versions and hashes are taken from requirements.lock."""
STEP_TIMEOUT_SECONDS = 900


class BuildFailed(Exception):
    """Its message is one line that names the cause."""


def build_if_outdated() -> None:
    if not (CHECKOUT / "requirements.lock").exists():
        raise BuildFailed("this is no checkout, so install a wheel that was built where npm is installed")
    pins = tomllib.loads((HERE / "pins.toml").read_text())
    requirements = _requirements(pins)
    recipe = requirements + "".join(
        (HERE / name).read_text() for name in ("pins.toml", "pack.py", "pack.mjs")
    )
    stamp = hashlib.sha256(recipe.encode()).hexdigest()
    with (HERE / "pins.toml").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (RUNTIME / "stamp").exists() and (RUNTIME / "stamp").read_text() == stamp:
            return
        work = HERE / "runtime-in-the-making"
        shutil.rmtree(work, ignore_errors=True)
        try:
            (work / "packed").mkdir(parents=True)
            _fetch_pyodide(pins["pyodide"], work)
            _fetch_wheels(pins, requirements, work)
            _run(work, "node", HERE / "pack.mjs", work)
            (work / "packed/stamp").write_text(stamp)
            if RUNTIME.exists():
                RUNTIME.rename(work / "outdated")
            (work / "packed").rename(RUNTIME)
        except OSError as error:
            raise BuildFailed(str(error)) from None
        finally:
            shutil.rmtree(work, ignore_errors=True)


def _requirements(pins: dict[str, Any]) -> str:
    locked = (CHECKOUT / "requirements.lock").read_text().replace("\\\n", "")
    lines = ["numpy=={version} --hash=sha256:{sha256}".format(**pins["numpy"])]
    for name in AS_ON_THE_SERVER:
        [(pin, hashes)] = re.findall(rf"^({name}==\S+).*?(--hash.*)", locked, re.MULTILINE)
        lines.append(f"{pin} {hashes}")
    return "\n".join(lines)


def _fetch_pyodide(pin: dict[str, str], work: Path) -> None:
    _run(work, "npm", "pack", f"pyodide@{pin['version']}", "--fetch-retries=1", "--loglevel=error")
    [tarball] = work.glob("pyodide-*.tgz")
    if base64.b64encode(hashlib.sha512(tarball.read_bytes()).digest()).decode() != pin["sha512"]:
        raise BuildFailed("the Pyodide that npm fetched does not have the hash in pins.toml")
    with tarfile.open(tarball) as archive:
        archive.extractall(work, filter="data")


def _fetch_wheels(pins: dict[str, Any], requirements: str, work: Path) -> None:
    (work / "requirements.txt").write_text(requirements)
    uv = os.environ.get("UV") or shutil.which("uv") or CHECKOUT / ".tools/bin/uv"
    for_pyodide = f"--python-version={pins['python']}", f"--python-platform={pins['platform']}"
    exactly = "--require-hashes", "--no-deps", "--only-binary=:all:", "--requirements=requirements.txt"
    _run(
        work,
        uv,
        "pip",
        "install",
        "--quiet",
        f"--python={sys.executable}",
        "--target=wheels",
        *for_pyodide,
        *exactly,
    )


def _run(folder: Path, program: str | Path, *arguments: str | Path) -> None:
    name = Path(program).name
    try:
        done = subprocess.run(
            [program, *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=STEP_TIMEOUT_SECONDS,
        )
    except FileNotFoundError:
        raise BuildFailed(f"{name} is not installed") from None
    except subprocess.TimeoutExpired:
        raise BuildFailed(f"{name} did not finish in time") from None
    if done.returncode:
        raise BuildFailed(f"{name} failed ({' '.join(done.stderr.split())[:300]})")


if __name__ == "__main__":
    build_if_outdated()
