"""The files that a table on the device runs on, each under an address that changes with its content."""

import gzip
import json
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from django.urls import reverse

from engine.game import Json
from jasssite.device.build import RUNTIME
from jasssite.device.own_code import WEIGHTS, code_archive, weights_archive

WORKER = "worker.js"
INDEX = RUNTIME / "index.json"


class File(NamedTuple):
    name: str
    folder: str
    """The part of its address that depends on the content."""
    size: int
    download: int
    """Its size as it is sent to a browser."""
    sha256: str
    content: bytes | None = None
    """None for a file of the runtime, which lies compressed on the disk."""

    @property
    def url(self) -> str:
        return reverse("device-file", args=[self.folder, self.name])

    def read(self, encodings: str) -> tuple[bytes, str | None]:
        """Returns the content and its encoding: the best of those in an Accept-Encoding header."""
        if self.content is not None:
            return self.content, None
        if "br" in encodings:
            return (RUNTIME / f"{self.name}.br").read_bytes(), "br"
        zipped = (RUNTIME / f"{self.name}.gz").read_bytes()
        return (zipped, "gzip") if "gzip" in encodings else (gzip.decompress(zipped), None)


def has_runtime() -> bool:
    """True if the site offers play on the device. It can turn true while the site runs."""
    return INDEX.exists()


def files() -> dict[str, File]:
    return {file.name: file for file in (*_runtime_files(INDEX.read_text()), *_own_files())}


def version() -> str:
    return _digest("".join(file.sha256 for file in files().values()))


def manifest() -> Json:
    listed = [
        {"url": file.url, "size": file.size, "download": file.download, "sha256": file.sha256}
        for file in files().values()
    ]
    download = sum(file.download for file in files().values())
    return {"version": version(), "download": download, "files": listed}


@lru_cache(maxsize=1)
def _runtime_files(index: str) -> list[File]:
    found = [File(name, _digest(facts["sha256"]), **facts) for name, facts in json.loads(index).items()]
    # Pyodide looks for its own files in one folder.
    together = [file for file in found if file.name.startswith(("pyodide", "python_stdlib"))]
    folder = _digest("".join(file.sha256 for file in together))
    return [file._replace(folder=folder) if file in together else file for file in found]


@cache
def _own_files() -> list[File]:
    contents = {
        WORKER: Path(__file__).with_name(WORKER).read_bytes(),
        "code.zip": code_archive(),
        WEIGHTS.name: weights_archive(),
    }
    hashes = {name: sha256(content).hexdigest() for name, content in contents.items()}
    return [
        File(name, _digest(hashes[name]), len(content), len(content), hashes[name], content)
        for name, content in contents.items()
    ]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
