"""Throw-away PostgreSQL, Redis and nginx servers on free loopback ports.

`python -m tests.support.services ./run test` runs the tests on them.
"""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest

from jasssite.tools.loadtest import services


def installed(program, package):
    try:
        return services.find_program(program, package)
    except services.NotInstalled as error:
        pytest.skip(str(error))


class Service(services.Service):
    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        processes = [parent, *parent.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()


class Postgres(Service, services.Postgres):
    options = [*services.Postgres.options, "--fsync=off"]

    def __init__(self):
        installed("postgres", "postgresql")
        super().__init__()

    def new_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url_of(name)


class Redis(Service, services.Redis):
    def __init__(self):
        installed("redis-server", "redis-server")
        super().__init__()


class OverTls(Service):
    """Has a self-signed certificate for `localhost`."""

    def __init__(self):
        super().__init__()
        self.certificate, self.key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = "req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -addext subjectAltName=DNS:localhost"
        files = ["-out", self.certificate, "-keyout", self.key]
        subprocess.run(
            [installed("openssl", "openssl"), *request.split(), *files], check=True, capture_output=True
        )


class RedisOverTls(OverTls):
    def __init__(self):
        self.program = installed("redis-server", "redis-server")
        super().__init__()
        self.url = f"rediss://localhost:{self.port}/0"

    def command(self):
        files = ["--tls-cert-file", self.certificate, "--tls-key-file", self.key, "--tls-auth-clients", "no"]
        return [self.program, "--bind", "127.0.0.1", "--port", "0", "--tls-port", str(self.port), *files]


class Nginx(OverTls):
    location = ""

    def __init__(self):
        self.program = installed("nginx", "nginx-light")
        super().__init__()
        self.url = f"https://localhost:{self.port}"

    def command(self):
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen 127.0.0.1:{self.port} ssl;
                    ssl_certificate {self.certificate}; ssl_certificate_key {self.key};
                    location / {{ {self.location} }}
                }}
            }}""")
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


if __name__ == "__main__":
    with Postgres() as database, Redis() as broker:
        urls = {"JASS_TEST_DATABASE_URL": database.url, "JASS_TEST_REDIS_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
