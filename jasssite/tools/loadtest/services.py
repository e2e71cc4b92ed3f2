"""Throw-away PostgreSQL and Redis servers on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

START_SECONDS = 60


class NotInstalled(OSError):
    pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def find_program(program: str, package: str) -> str:
    # Debian keeps PostgreSQL's servers off the PATH, in a folder for each version.
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda bin: -float(bin.parent.name))
    found = shutil.which(program, path=os.pathsep.join([*map(str, folders), os.environ["PATH"], "/usr/sbin"]))
    if not found:
        raise NotInstalled(f"{program} is not installed (Debian: apt-get install {package})")
    return found


class Service(ABC):
    """`with` starts it and removes its folder afterwards. After `stop()`, `start()` uses the same port."""

    stop_signal = signal.SIGTERM
    owner: dict[str, Any] = {}

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"jass-{type(self).__name__.lower()}-"))
        self.process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def command(self) -> list[Any]: ...

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self) -> Self:
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, **self.owner
            )
        deadline = time.monotonic() + START_SECONDS
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise OSError(f"{type(self).__name__} did not start:\n{log.read_text()}")
            time.sleep(0.05)
        return self

    def stop(self) -> None:
        if self.process is not None:
            self.process.send_signal(self.stop_signal)
            self.process.send_signal(signal.SIGCONT)
            self.process.wait(START_SECONDS)
            self.process = None

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error: object) -> None:
        self.close()


class Postgres(Service):
    """Keeps its data over a restart."""

    stop_signal = signal.SIGINT  # SIGTERM would wait for the clients to leave.
    options = ["--listen_addresses=127.0.0.1", "--unix_socket_directories="]

    def __init__(self) -> None:
        self.program = Path(find_program("postgres", "postgresql"))
        super().__init__()
        self.url = self.url_of("postgres")
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.owner = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")

    def url_of(self, database: str) -> str:
        return f"postgres://jass@127.0.0.1:{self.port}/{database}"

    def start(self) -> Self:
        if not (self.folder / "data").exists():
            options = ["--username=jass", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
            initdb = [str(self.program.with_name("initdb")), "data", *options]
            subprocess.run(initdb, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self.owner)
        return super().start()

    def command(self) -> list[Any]:
        return [self.program, "-D", "data", f"--port={self.port}", *self.options]

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    """Is empty after a restart."""

    def __init__(self) -> None:
        self.program = find_program("redis-server", "redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[Any]:
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url) as client:
                return super().answers() and bool(client.ping())
        except redis.RedisError:
            return False
