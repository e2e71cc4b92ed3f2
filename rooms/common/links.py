"""Builds absolute links that work on another device, such as to a room, a seat or a replay."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

# Adapters of containers, virtual machines and VPNs, which a phone on the same Wi-Fi cannot reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lx", "cni", "podman")
_TUNNELS = ("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp")


def link_to(request: HttpRequest, path: str) -> str:
    """Returns the path as an absolute link that another device can open."""
    return shareable(request.build_absolute_uri(path))


def shareable(link: str) -> str:
    """Rewrites an absolute URL so that other devices can open it, for example by replacing 127.0.0.1."""
    parts = urlsplit(link)
    path = parts._replace(scheme="", netloc="").geturl()
    if settings.JASS_SITE_URL:
        return settings.JASS_SITE_URL + path
    port = settings.JASS_PORT_ON_THE_NETWORK
    if port and _is_local_host(parts.hostname or "") and (host := _lan_host()):
        return f"http://{host}:{port}{path}"
    return link


def _is_local_host(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host.rpartition(".")[2] == "localhost"


def _lan_host() -> str | None:
    """Returns this machine's configured host name or its best LAN address."""
    if settings.JASS_HOSTS and "*" not in settings.JASS_HOSTS:
        names = (name.removeprefix(".") for name in settings.JASS_HOSTS)
        return next((name for name in names if not _is_local_host(name.strip("[]"))), None)
    # Not cached, since a laptop moves between networks.
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS + _TUNNELS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = [
        (is_virtual, not str(address).startswith("192.168."), not address.is_private, address)
        for is_virtual, address in candidates
        if not (address.is_loopback or address.is_link_local)
    ]
    return str(min(ranked)[-1]) if ranked else None
