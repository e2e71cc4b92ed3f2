"""Packs the standard library and the wheels as bytecode, without what a table never imports.

pack.mjs runs it under Pyodide. The archives are not compressed, since the transfer is.
"""

import json
import marshal
import re
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
UNUSED = re.compile(
    r"""
    (_pyrepl|_pydatetime|_pyio|_pylong|bdb|cmd|configparser|dbm|doctest|ftplib|imaplib|mailbox|multiprocessing
    |optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|sqlite3|tarfile|tomllib|trace|unittest
    |wsgiref|xml|xmlrpc)[/.]
    |encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|punycode|raw_unicode|unicode_escape|utf_)
    |django/(conf/\w+_template|contrib/(?!__init__|staticfiles/\w+\.py)|core/(mail|management|servers)|test)
    |django/db/(backends/(mysql|oracle|postgresql|sqlite3)|migrations)
    |pydantic/(v1|mypy)
    |numpy/(_pyinstaller|conftest|core|ctypeslib|doc|f2py|fft|linalg/lapack_lite|ma|polynomial|random|testing)[/.]
    |numpy/.*(tests|_simd)[/.]
    """,
    re.VERBOSE,
)
LICENCE = re.compile(r".*\.dist-info/licenses/")
# A header with no flags, time or size: there is no source to compare it with.
BYTECODE_HEADER = MAGIC_NUMBER + bytes(12)

Files = Iterable[tuple[str, bytes]]


def pack(archive_name: str, files: Files) -> None:
    with ZipFile(WORK / "packed" / archive_name, "w") as archive:
        for name, content in files:
            if UNUSED.match(name) and not LICENCE.match(name):
                continue
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=2)
                archive.writestr(ZipInfo(f"{name}c"), BYTECODE_HEADER + marshal.dumps(code))
            elif name.endswith(".so") or LICENCE.match(name):
                archive.writestr(ZipInfo(name), content)


def standard_library() -> Iterator[tuple[str, bytes]]:
    with ZipFile(WORK / "package/python_stdlib.zip") as archive:
        yield from ((name, archive.read(name)) for name in sorted(archive.namelist()))


def installed(folders: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    for top in sorted(folders):
        for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
            name = str(path.relative_to(WORK / "wheels"))
            if (path.suffix in (".py", ".so") or LICENCE.match(name)) and path.is_file():
                yield name, path.read_bytes()


def main() -> None:
    pack("python_stdlib.zip", standard_library())
    # Python imports from an archive as it is, but machine code has to be unpacked.
    unpacked = {WORK / "wheels/pydantic_core", WORK / "wheels/numpy"}
    for folder in unpacked:
        pack(f"{folder.name}.zip", installed([folder]))
    pack("libraries.zip", installed(set((WORK / "wheels").iterdir()) - unpacked))
    info = json.loads((WORK / "package/pyodide-lock.json").read_text())["info"]
    (WORK / "packed/pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}))


if __name__ == "__main__":
    main()
