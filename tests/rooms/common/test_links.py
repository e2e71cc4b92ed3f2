import ifaddr
import pytest
from asgiref.sync import sync_to_async
from django.test import Client

from rooms.common.links import shareable

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "virbr0": "192.168.122.1",
    "eth0": "169.254.3.4",
    "tun0": "10.0.0.2",
    "wlan0": "10.1.1.23",
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch, settings):
    settings.JASS_PORT_ON_THE_NETWORK, addresses = 8000, dict(LAPTOP)

    def get_adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    return addresses


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::1]", "0.0.0.0", "127.0.1.1"])
def test_a_link_made_on_the_server_itself_names_its_address_on_the_wi_fi(host):
    assert shareable(f"http://{host}:8000/r/K7M4XP/") == "http://10.1.1.23:8000/r/K7M4XP/"


def test_a_name_that_has_reached_the_site_from_elsewhere_stays():
    assert shareable("http://laptop.local:8000/daily/") == "http://laptop.local:8000/daily/"


def test_a_site_that_listens_only_on_loopback_keeps_its_links(settings):
    settings.JASS_PORT_ON_THE_NETWORK = None
    assert shareable("http://127.0.0.1:8000/") == "http://127.0.0.1:8000/"


def test_with_no_network_the_link_still_works_on_this_device(adapters):
    adapters.clear()
    assert shareable("http://127.0.0.1:8000/") == "http://127.0.0.1:8000/"


def test_a_link_names_only_a_host_that_the_site_answers_to(settings):
    settings.JASS_HOSTS = ["localhost", "stube.local"]
    assert shareable("http://127.0.0.1:8000/daily/") == "http://stube.local:8000/daily/"


def test_the_sites_stated_address_comes_first(settings):
    settings.JASS_SITE_URL = "https://jass.example.org"
    assert shareable("http://127.0.0.1:8000/daily/") == "https://jass.example.org/daily/"


@pytest.mark.parametrize(
    ("stated", "site"), [("", "http://10.1.1.23:8000"), ("https://jass.example.org",) * 2]
)
def test_the_analysis_boards_link_works_elsewhere_and_keeps_its_hand(client, db, settings, stated, site):
    settings.JASS_SITE_URL = stated
    crawler = {"Host": "127.0.0.1:8000", "User-Agent": "WhatsApp/2"}
    page = client.get("/analysis/?hand=HJ,H9,HA,H6,SA,S7,D8,CK,C6", headers=crawler)
    assert f'data-shares="{site}/analysis/?hand=' in page.text


async def test_the_share_link_and_the_hand_over_work_on_another_device(new_visitor):
    host = new_visitor()
    path = (await host.post("/invite/")).url
    page = await sync_to_async(Client().get)(path, headers={"Host": "127.0.0.1:8000"})
    assert f'value="http://10.1.1.23:8000{path}"' in page.text
    tab = await host.open(path)
    await tab.send(type="handover")
    await tab.until(lambda: "http://10.1.1.23:8000/seat/" in str(tab.regions.get("handover")))
