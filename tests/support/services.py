"""Throw-away servers on free loopback ports: PostgreSQL, Redis, and the two proxies of `deploy/`.

`python -m tests.support.services ./run test` runs the tests on the first two.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import psycopg
import pytest

from jasssite.tools.loadtest import services
from tests.support.site import ROOT


def installed(program, package):
    try:
        return services.find_program(program, package)
    except services.NotInstalled as error:
        pytest.skip(str(error))


class Service(services.Service):
    @property
    def output(self):
        return (self.folder / "log").read_text()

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

    certified = "DNS:localhost"

    def __init__(self):
        super().__init__()
        self.certificate, self.key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = f"req -x509 -nodes -newkey rsa:2048 -subj /CN=jass -addext subjectAltName={self.certified}"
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


class Proxy(OverTls):
    """Ends HTTPS before the web processes whose ports are in `upstreams` when it starts."""

    def __init__(self):
        super().__init__()
        self.url, self.upstreams = f"https://localhost:{self.port}", []


class Nginx(Proxy):
    """Runs `deploy/nginx.conf` with a name, ports and a certificate put in, as an operator does."""

    shipped_file = (ROOT / "deploy/nginx.conf").read_text()

    def __init__(self):
        self.program = installed("nginx", "nginx-light")
        super().__init__()
        self.plain_port = services.free_port()
        self.site_file = self.shipped_file

    def command(self):
        site = self.site_file
        for example, own in {
            "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{port};" for port in self.upstreams),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/jass.example.org/fullchain.pem": str(self.certificate),
            "/etc/letsencrypt/live/jass.example.org/privkey.pem": str(self.key),
            "server_name jass.example.org": "server_name localhost",
        }.items():
            assert example in site
            site = site.replace(example, own)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log log; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                {site}
            }}""")
        return [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Proxy):
    """Runs `deploy/Caddyfile`, but on loopback, and with a certificate for which it asks nobody."""

    def __init__(self):
        self.program = installed("caddy", "caddy")
        super().__init__()

    def command(self):
        caddy = [
            "env",
            f"XDG_CONFIG_HOME={self.folder}",
            f"XDG_DATA_HOME={self.folder}",
            "JASS_DOMAIN=localhost",
            "JASS_UPSTREAMS=" + " ".join(f"127.0.0.1:{port}" for port in self.upstreams),
            self.program,
        ]
        adapt = [*caddy, "adapt", "--config", ROOT / "deploy/Caddyfile"]
        configuration = json.loads(subprocess.check_output(adapt))
        (server,) = configuration["apps"]["http"]["servers"].values()
        server["listen"] = [f"127.0.0.1:{self.port}"]
        server["automatic_https"], server["tls_connection_policies"] = {"disable": True}, [{}]
        configuration["apps"]["tls"] = {
            "certificates": {"load_files": [{"certificate": str(self.certificate), "key": str(self.key)}]},
            "disable_ocsp_stapling": True,
        }
        assert configuration["admin"]["disabled"]
        (self.folder / "caddy.json").write_text(json.dumps(configuration))
        return [*caddy, "run", "--config", "caddy.json"]


if __name__ == "__main__":
    with Postgres() as database, Redis() as broker:
        urls = {"JASS_TEST_DATABASE_URL": database.url, "JASS_TEST_REDIS_URL": broker.url}
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | urls))
