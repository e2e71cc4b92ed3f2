"""Two strangers talk through coturn, which runs on `deploy/turnserver.conf`."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_voice import WATCH, assert_sound_arrives
from tests.support.services import Service, installed
from tests.support.site import ROOT, Site

SECRET = "known to the site and the relay"
# As on a network that lets no UDP out.
ONLY_TCP = """RTCPeerConnection = new Proxy(RTCPeerConnection, {
    construct(type, [settings]) {
        for (const one of settings.iceServers) one.urls = one.urls.filter((url) => url.endsWith("tcp"));
        return new type(settings);
    },
})"""
ROUTE = """async () => {
    const reports = await seen.connections.find((one) => one.connectionState === "connected").getStats();
    const all = [...reports.values()];
    const pair = reports.get(all.find((one) => one.type === "transport").selectedCandidatePairId);
    return {
        candidates: [...new Set(all.map((one) => one.candidateType).filter(Boolean))],
        toTheRelay: reports.get(pair.localCandidateId).relayProtocol,
    };
}"""


class Coturn(Service):
    """The shipped file bars private networks, so the relay's own address is let through as an exception."""

    def __init__(self):
        self.program = installed("turnserver", "coturn")
        super().__init__()

    def command(self):
        return [
            self.program,
            *("-c", ROOT / "deploy/turnserver.conf"),
            *("--realm=localhost", f"--static-auth-secret={SECRET}"),
            *("--listening-ip=127.0.0.1", f"--listening-port={self.port}", "--relay-ip=127.0.0.1"),
            *("--allow-loopback-peers", "--allowed-peer-ip=127.0.0.1"),
            *("--pidfile=pid", "--db=users"),
        ]


@pytest.fixture
def site_with_relay(tmp_path):
    with Coturn() as relay:
        urls = f"turn:127.0.0.1:{relay.port},turn:127.0.0.1:{relay.port}?transport=tcp"
        with Site(tmp_path, JASS_TURN_URLS=urls, JASS_TURN_SECRET=SECRET) as site:
            yield site


def test_strangers_hear_each_other_through_the_relay_alone_over_udp_and_tcp(site_with_relay, new_page):
    pages = host, guest = [new_page(permissions=["microphone"]) for _ in range(2)]
    for page in pages:
        page.add_init_script(WATCH)
    guest.add_init_script(ONLY_TCP)
    host.goto(site_with_relay.url + "/lobby/new/")
    host.get_by_test_id("create").click()
    expect(host.locator("#voice-join")).to_be_visible()
    guest.goto(site_with_relay.url + "/lobby/")
    guest.get_by_test_id("sit-down").click()
    for page in pages:
        page.locator("#voice-join").click()

    assert_sound_arrives(host, guest)
    assert host.evaluate(ROUTE) == {"candidates": ["relay"], "toTheRelay": "udp"}
    assert guest.evaluate(ROUTE) == {"candidates": ["relay"], "toTheRelay": "tcp"}
