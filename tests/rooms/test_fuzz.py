"""Nonsense in every field of every request. The requests are read off the consumers and the URL patterns."""

import inspect
import json
import logging
import re
from copy import deepcopy
from urllib.parse import quote_from_bytes

import msgpack
import pytest
from bs4 import BeautifulSoup
from django.db.backends.utils import CursorWrapper
from django.urls import URLResolver, get_resolver

from rooms.common.channel_layer import LocalChannelLayer
from rooms.common.rate_limits import Limit
from rooms.friends.regions import RoomOptionsForm
from rooms.presenters.preferences import PreferencesForm
from rooms.realtime import page_consumer
from tests.support.people import PASSWORD, Device, guest, registered, room_of
from tests.support.sockets import gather, listen_until, queue_up, start, strangers

NAN, INFINITY = float("nan"), float("inf")
TEXTS = ["", "a\x00b", "a\ud800b", "x" * 12_000, "²", "9" * 5000, "%(name)s {0} <b>"]
NUMBERS = [-1, 99_999, 2**31, 2**53 - 1, -(2**64), 10**400, 0.5, -1e308, NAN, INFINITY]
NESTED = json.loads("[" * 300 + "]" * 300)
NONSENSE = [None, True, [], ["\ud800"], NESTED, {"\x00\ud800": {}}, *TEXTS, *NUMBERS]
NO_REQUESTS = ["", "{", "null", "[]", '{"type": []}', '{"type": "\\ud800"}', "[" * 16_000, "9" * 16_000]

# A field's nonsense only gets far if the other fields make sense.
SENSIBLE = {
    "action": "HJ",
    "ground": "insult",
    "level": "easy",
    "name": "Vreni",
    "phrase": "",
    "signal": {"attempt": "a", "description": {"type": "offer", "sdp": "v=0\nm=audio 9\n"}, "candidates": []},
}
BY_TYPE = {bool: False, int: 1, str: "a"}
READ_BY_FORMS = {"options": RoomOptionsForm().fields, "prefer": PreferencesForm.base_fields}
FAREWELLS = {"leave", "cancel"}


@pytest.fixture(autouse=True)
def nothing_is_logged_or_held_back(monkeypatch, caplog):
    monkeypatch.setattr(page_consumer, "MESSAGES_AT_ONCE", 10**6)
    monkeypatch.setattr(Limit, "take", lambda limit, who: True)
    yield
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [caplog.handler.format(one) for one in faults if not one.name.startswith("django.security")]


@pytest.fixture(autouse=True)
def as_strict_as_postgresql_and_redis(monkeypatch):
    execute, deliver = CursorWrapper.execute, LocalChannelLayer._deliver

    def packed(layer, channels, message):
        deliver(layer, channels, msgpack.unpackb(msgpack.packb(message)))

    def strictly(cursor, sql, values=None):
        assert not any(isinstance(value, str) and "\x00" in value for value in values or ()), sql
        return execute(cursor, sql, values)

    monkeypatch.setattr(CursorWrapper, "execute", strictly)
    monkeypatch.setattr(LocalChannelLayer, "_deliver", packed)


@pytest.fixture
def consumers(monkeypatch):
    made, create = [], page_consumer.PageConsumer.__init__
    monkeypatch.setattr(
        page_consumer.PageConsumer, "__init__", lambda self: create(self) or made.append(self)
    )
    return made


def sensible_request(kind, handler, known):
    if model := inspect.getclosurevars(handler).nonlocals.get("fields"):
        return {
            name: known.get(name, BY_TYPE.get(field.annotation)) for name, field in model.model_fields.items()
        }
    return {name: field.initial for name, field in READ_BY_FORMS.get(kind, {}).items()}


def spoilt(request):
    """The request with one value, at any depth, missing or replaced."""
    for name, value in request.items():
        yield {other: kept for other, kept in request.items() if other != name}
        inner = spoilt(value) if isinstance(value, dict) else ()
        for nonsense in (*NONSENSE, *inner):
            yield request | {name: nonsense}


async def all_are_answered(tab, texts):
    """Requests are handled in order, so the refusal of a last one shows that the socket has survived."""
    for text in texts:
        await tab.socket.send_input({"type": "websocket.receive", "text": text})
    await tab.socket.send_input({"type": "websocket.receive", "text": " " * 20_000})
    tab.regions.pop("notice", None)
    await tab.until(lambda: "16 KB" in tab.text("notice"))
    # Daphne, unlike the stand-in, has to write it as UTF-8.
    assert not re.search("[\ud800-\udfff]", "".join(tab.received))


async def fuzz(tab, consumer, **known):
    await tab.socket.send_to(bytes_data=b"\xff")
    await all_are_answered(tab, NO_REQUESTS)
    await all_are_answered(tab, (json.dumps({"type": "beat", "token": value}) for value in NONSENSE))
    for kind, handler in consumer._requests.items():
        if kind not in FAREWELLS:
            request = sensible_request(kind, handler, SENSIBLE | known)
            if kind == "voice.signal":
                await tab.send(type="voice.join", tab="a")
            # The sensible one comes last, and undoes any nonsense that happened to mean something.
            requests = (*spoilt(request), request | {"\ud800": NONSENSE[:6]}, request)
            await all_are_answered(tab, (json.dumps(one | {"type": kind}) for one in requests))


async def still_plays(tabs):
    await listen_until(tabs, lambda: len({tab.seq for tab in tabs}) == 1 and any(tab.legal for tab in tabs))
    await next(tab for tab in tabs if tab.legal).play()


async def test_a_solo_table_survives_nonsense(new_visitor, consumers):
    tab = await new_visitor().play_solo()
    await tab.my_turn()
    await fuzz(tab, consumers[0], seq=tab.seq)
    await still_plays([tab])


@pytest.mark.parametrize("role", ["host in the lobby", "host", "guest", "spectator"])
async def test_a_friends_table_survives_nonsense_from(role, new_visitor, consumers):
    visitors, tabs = await gather(new_visitor, 2)
    if role != "host in the lobby":
        await start(tabs)
    tabs.append(await new_visitor().open(visitors[0].path))
    who = {"guest": 1, "spectator": 2}.get(role, 0)
    # `start` would end the lobby too soon.
    if role == "host in the lobby":
        consumers[0]._requests["start"] = consumers[0]._requests.pop("start")
    # The host's sensible `remove` shows the third person out.
    target = consumers[2 if who == 0 else 0].member.pk
    await fuzz(tabs[who], consumers[who], member=target, seq=tabs[who].seq)
    await still_plays(tabs[:2])


async def test_a_public_table_survives_nonsense(new_visitor, consumers):
    _, tabs = await strangers(new_visitor)
    await fuzz(tabs[-1], consumers[-1], member=consumers[-2].member.pk, seq=tabs[-1].seq)
    await still_plays(tabs)


async def test_the_lobby_and_a_table_from_it_survive_nonsense(new_visitor, consumers):
    host = new_visitor()
    await fuzz(await host.open("/lobby/"), consumers[0])
    tab = await host.open((await host.post("/lobby/new/")).url)
    consumers[1]._requests["start"] = consumers[1]._requests.pop("start")
    await fuzz(tab, consumers[1], seq=0)
    await still_plays([tab])


async def test_the_queue_survives_nonsense(new_visitor, consumers):
    tab = await queue_up(new_visitor())
    await fuzz(tab, consumers[0])
    await tab.send(type="cancel", extra=NESTED)
    await tab.until(lambda: tab.sent_to)
    assert tab.sent_to == "/"


RAW = [b"", b"a\x00b", b"\xff\xed\xa0\x80", b"9" * 5000, "²".encode(), b"//[", b"/\r\n"]
PARAMETER = re.compile(r"<[^>]+>")
QUERY_FIELDS = ["code", "next", "page", "token", "before"]


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if not isinstance(entry, URLResolver):
            # The guide's pages are long, and take no input.
            if "page" not in entry.default_args:
                yield prefix + str(entry.pattern)
        elif entry.app_name != "admin":
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))


def encoded(fields):
    return "&".join(f"{name}={quote_from_bytes(value)}" for name, value in fields.items())


def forms_on(device, path):
    page = device.get(path)
    for form in BeautifulSoup("" if page.streaming else page.content, "html.parser").select("form"):
        fields = {
            field["name"]: (PASSWORD if field.get("type") == "password" else field.get("value", "vreni"))
            for field in form.select("[name]")
        }
        fields.pop("csrfmiddlewaretoken", None)
        actions = {form.get("action", path), *(one["formaction"] for one in form.select("[formaction]"))}
        for action in actions:
            yield (action, form.get("method", "get").upper()), fields


def test_no_address_gives_a_server_error(db):
    device = guest()
    room_of(device)
    for route in routes():
        for raw in RAW if PARAMETER.search(route) else RAW[1:4]:
            path = PARAMETER.sub(quote_from_bytes(raw), route)
            assert device.get(f"{path}?{encoded(dict.fromkeys(QUERY_FIELDS, raw))}").status_code < 500
        assert device.post(path, b"\xff", content_type="multipart/form-data").status_code < 500


@pytest.mark.parametrize("who", [Device, registered])
def test_no_form_gives_a_server_error(who, db, settings):
    settings.EMAIL_HOST, settings.JASS_SITE_URL = "localhost", "http://localhost"
    device = who()
    pages = [route for route in routes() if route.endswith("/") and not PARAMETER.search(route)]
    forms = {target: fields for path in pages for target, fields in forms_on(device, path)}
    assert ("/play/", "POST") in forms
    if who is registered:
        # The analysis board's forms are the longest, and never ask who sends them.
        forms = {target: fields for target, fields in forms.items() if not target[0].startswith("/analysis/")}
    cookies = deepcopy(device.cookies)
    # Whatever may log the visitor out comes last.
    for action, method in sorted(
        forms, key=lambda target: (bool(re.search("delete|logout", target[0])), target)
    ):
        fields = {name: value.encode() for name, value in forms[action, method].items()}
        for name in fields:
            for raw in RAW:
                data = encoded(fields | {name: raw})
                if method == "GET":
                    answer = device.get(f"{action}?{data}")
                else:
                    answer = device.post(action, data, content_type="application/x-www-form-urlencoded")
                assert answer.status_code < 500
                if who is Device:
                    device.cookies = deepcopy(cookies)
