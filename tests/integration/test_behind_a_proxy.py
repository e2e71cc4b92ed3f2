"""Two Daphnes behind Caddy and behind nginx, each with its file from `deploy/`."""

from contextlib import closing

import pytest

from tests.faults.cluster import running_cluster
from tests.integration.people import each
from tests.support.services import Caddy, Nginx

WRONG_CODES_ALLOWED = 15


@pytest.fixture(scope="module", params=[Caddy, Nginx], ids=["caddy", "nginx"])
def deployed(request, tmp_path_factory):
    with closing(request.param()) as proxy:
        settings = {"JASS_SITE_URL": proxy.url, "JASS_PACE": "0", "JASS_METRICS_TOKEN": "for the operator"}
        with running_cluster(tmp_path_factory.mktemp("cluster"), worker=False, **settings) as cluster:
            proxy.upstreams = [daphne.port for daphne in cluster.daphnes]
            yield proxy.start(), cluster
    # Neither a fault nor advice about the proxy.
    assert [line for one in cluster.daphnes for line in one.complaints()] == []


@pytest.fixture
def proxy(deployed):
    return deployed[0]


async def test_the_home_page_comes_with_its_files_and_with_secure_cookies(proxy, people):
    visitor = people.through(proxy)
    home = await visitor.http.get("/")
    assert home.status == 200
    assert "max-age" in home.headers["Strict-Transport-Security"]
    assert home.cookies["jass_csrf"]["secure"]
    files = [
        one.get("src") or one["href"] for one in (await visitor.get("/")).select("script[src], link[href]")
    ]
    assert any(path.endswith(".js") for path in files)
    for path in files:
        async with visitor.http.get(path) as answer:
            assert (answer.status, bool(await answer.read())) == (200, True), path


async def test_a_page_is_compressed(proxy, people):
    """The site compresses the home page by itself, but not this one."""
    login = await people.through(proxy).http.get("/account/login/", headers={"Accept-Encoding": "gzip"})
    assert (login.status, login.headers["Content-Encoding"]) == (200, "gzip")


async def test_the_metrics_and_a_huge_body_stop_at_the_proxy(deployed, people):
    proxy, cluster = deployed
    operator = {"Authorization": "Bearer for the operator"}
    assert (await people.on(cluster.daphnes[0]).http.get("/metrics", headers=operator)).status == 200
    visitor = people.through(proxy)
    assert (await visitor.http.get("/metrics", headers=operator)).status == 404
    # Caddy 2.6 says 502. The site's own answer would be 403.
    assert (await visitor.http.post("/play/", data=b"x" * 1_050_000)).status in (413, 502)


async def test_wrong_codes_count_against_the_visitors_own_address_whatever_they_claim(proxy, people):
    async def guess(address, claimed):
        visitor = people.through(proxy, address, headers={"X-Forwarded-For": claimed})
        return "too many wrong codes" in (await visitor.get("/join/?code=K7M4XP")).text

    refused = [await guess("127.0.0.2", f"127.0.1.{number}") for number in range(WRONG_CODES_ALLOWED + 1)]
    assert refused == [False] * WRONG_CODES_ALLOWED + [True]
    assert not await guess("127.0.0.3", "127.0.0.2")


# It comes last, since it leaves no Daphne running.
async def test_two_friends_play_over_sockets_and_go_on_when_a_daphne_is_killed(deployed, people):
    proxy, cluster = deployed
    friends = host, guest = people.through(proxy), people.through(proxy)
    await host.get("/")
    await host.post("/invite/", scoring="classic", target="1000")
    await guest.get(host.path)
    tabs = [await friend.connect() for friend in friends]
    await tabs[0].send(type="start")

    async def play_until(step):
        async def play(tab):
            while tab.seq < step:
                await tab.until(lambda: tab.legal or tab.seq >= step)
                if tab.seq < step:
                    await tab.play()

        await each(tabs, play)

    await play_until(12)
    cluster.daphnes[0].kill()
    for friend in friends:
        await friend.get(host.path)
        assert friend.status == 200
    for tab in tabs:
        await tab.close()
    tabs = [await friend.connect() for friend in friends]
    await play_until(24)

    # With no process left, the proxy has an error to log.
    cluster.daphnes[1].kill()
    await host.get(host.path)
    assert host.status in (502, 503)
    assert host.path not in proxy.output
