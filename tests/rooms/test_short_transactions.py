"""No transaction of any view or job grows with anyone's history, or with its input.

Every form that the site's pages lead to is sent, and every job is run, in a small world and in a large one.
A new view fails this test until a page of `World` leads to it, and a new job until `World.jobs` has it.
"""

import re
import sys
from collections import deque
from copy import deepcopy
from datetime import timedelta
from functools import partial
from unittest.mock import patch
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from django.db import transaction
from django.test import TestCase
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from django.utils import timezone

from jasssite.celery import app
from rooms.chat.posting import post
from rooms.common import batches
from rooms.common.rate_limits import limiter
from rooms.evenings.models import Evening as StoredEvening
from rooms.friends import handover
from rooms.models import Match
from rooms.ratings.pending import rate_waiting
from tests.support import ratings
from tests.support.championships import championship_of, finish, following
from tests.support.device_matches import device_match, upload_of
from tests.support.evenings import Evening, fields_of, numbered_names, page_of
from tests.support.groups import GroupDevice, person, start_match_of, the_group
from tests.support.moderation import Moderator, reported
from tests.support.people import PASSWORD, call_it_finished, guest, room_of
from tests.support.puzzles import Question
from tests.support.slates import Phone
from tests.support.transactions import transactions_made

SMALL, LARGE = 3, 9
# Less than LARGE - SMALL, so that one more statement or row for each thing is noticed.
SLACK = 4
TYPED = {
    "day": f"{timezone.now() + timedelta(days=7):%Y-%m-%d}",
    "other_points": "984",
    "username": "vreni",
    "email": "vreni@example.org",
    "points": "900",
    "points-0": "90",  # The slates have 100, and the same again is refused for a few seconds.
    "note": "Why",
}
# Django's own pages for users, groups, words and hours change one row, and the rules pages none.
NOT_CRAWLED = re.compile(
    r"^/admin/(auth|moderation|public_evenings|logout|password)|^/(de|en|fr|it|static)/|/export/|/record/"
)
READS_ONLY = {
    *(
        "app_list",
        "autocomplete",
        "jsi18n",
        "view_on_site",
        "manifest",
        "own-result",
        "practice-outcome",
        "service-worker",
        "release",
        "sitemap",
    ),
    *("device-table", "device-manifest", "device-file"),
    *(
        "offline",
        "offline-copy",
        "offline-plan",
        "offline-device-plan",
        "describe-options",
        "join",
        "room-left",
        "too-many-tabs",
    ),
    *("daily-of", "practised-mistake", "puzzle-verdict", "slate-view", "event-of-match", "event-read-list"),
    *("analysis-weis", "analysis-picture"),
    "preferences",
}
# These need a state that takes long to reach, and then change a fixed number of rows.
FIXED_IN_SIZE = {"blocked", "password-reset", "report-name", "event-consent", "group-take-over"}
JOBS_THAT_WRITE_A_ROW_AT_A_TIME = {
    "advance_tables",
    "split_deals",
    "think",
    "think_steadily",
    "review_deal",
    "appraise_position",
    "store_losses",
    "let_hard_play",
    "mail_reset_links",
}


class World:
    """Vreni has an account, a group and two evenings. She and Sepp, a guest, have `size` of everything."""

    def __init__(self, size):
        self.size, self.moderator = size, Moderator()
        self.vreni, self.sepp = vreni, sepp = GroupDevice().found("Vreni"), GroupDevice()
        vreni.register()
        sepp.join(vreni.link, "Sepp")
        self.starts = [
            "/",
            "/club/",
            "/me/",
            "/practise/",
            "/lobby/",
            "/leaderboard/",
            "/blocked/",
            "/rating/",
            "/pair/" + "a" * 26 + "/",
            "/account/reset/",
        ]
        self._play_online()
        self._keep_slates()
        self._hold_evenings()

    def _play_online(self):
        vreni, sepp = self.vreni, self.sepp
        for _ in range(self.size):
            limiter().storage.reset()
            for device in (vreni, sepp):
                Question(device).answer()
                call_it_finished(room_of(device, kind="solo"))
            post(call_it_finished(room_of(vreni, sepp)).pk, vreni.player.pk, text="Hoi")
            room = ratings.rated_room(vreni, sepp)
            ratings.play(room, deals=1)
            post(call_it_finished(room).pk, sepp.player.pk, text="Hoi")
        rate_waiting(60)
        self.starts.append(f"/m/{room.match.key}/deal/1/")
        ratings.play(ratings.rated_room(vreni, sepp), deals=1)
        for _ in range(2):
            report = reported(room, vreni, sepp)
        self.moderator.decide(report, "warning")
        sepp.post("/understood/", {"up_to": 10**6})
        friends = room_of(sepp, started=False)
        self.public_table = guest().post("/lobby/new/", {"rated": "off", "table_language": "en"}).url
        self.starts += [f"/seat/{handover.offer(friends.members.get().pk)}/", friends.get_absolute_url()]

    def _keep_slates(self):
        vreni, sepp = self.vreni, self.sepp
        GroupDevice().join(vreni.link, "Gast")
        vreni.about("Gast", "remove/")
        vreni.link = sepp.link = the_group().get_absolute_url()
        for name in ("Anna", "Beat"):
            vreni.press("people/", name=name)
        seats = {f"seat_{at}": person(name).pk for at, name in enumerate(["Vreni", "Sepp", "Anna", "Beat"])}
        for _ in range(self.size):
            limiter().storage.reset()
            for device in (vreni, sepp):
                Phone.with_a_new_slate(device).press(points_0=100)
            phone = Phone(sepp.post(sepp.link + "slate/", {"game": "schieber", **seats}).url, sepp)
            while not phone.hook("slate-result"):
                phone.tap("weis-0-200")
        self.asker = asker = GroupDevice().join(vreni.link, "Änneli")
        asker.about("Anna", "claim/")
        asker.press("ask-for-job/")
        vreni.press("date/", day=TYPED["day"], hour="19:30", every_weeks=1)
        vreni.post(f"{vreni.link}results/{the_group().roster.results.first().pk}/leave-out/")
        start_match_of(vreni, sepp)
        Match.objects.filter(pk=the_group().room.match_id).update(
            started_at=timezone.now() - timedelta(days=2)
        )
        self.starts += [
            f"/r/{the_group().room.code}/group/",
            self.link_in(sepp, f"{sepp.link}people/{person('Sepp').pk}/", "group-own-link"),
        ]
        vreni.post(vreni.link + "slate/", {"game": "schieber", **seats})
        self.starts += [
            f"{vreni.link}people/{person(name).pk}/" for name in ("Vreni", "Sepp", "Anna", "Gast")
        ]
        self.starts += [vreni.link, phone.url, Phone.with_a_new_slate(vreni).press(points_0=100).url]

    def _hold_evenings(self):
        for venue in ("hall", "online"):
            evening = Evening(4 * self.size, self.vreni, venue=venue)
            evening.sign_up("Heidi")
            evening.post("sign-up/", self.sepp, name="Sepp")
            evening.draw()
            self.starts += [evening.path, evening.path + "cards/"]
        self.unattended = Evening(4 * self.size, self.vreni, venue="online")
        self.unattended.sign_up("Heidi")
        (deleted := Evening(4 * self.size, self.vreni, venue="online")).draw()
        deleted.post("delete/")
        ahead, held = (Evening(4 * self.size, self.vreni, passen=n, hold_back=True) for n in (3, 1))
        sheet = ahead.post("draw/", number=1, ahead="").select_one("[data-testid=player-link]")["href"]
        held.draw()
        for table in range(1, self.size + 1):
            held.save(table, 900)
        scorer = self.link_in(self.vreni, ahead.path + "options/", "scorer-link")
        self.starts += [ahead.path, held.path, urlsplit(sheet).path, scorer]
        self.evening = Evening(4 * self.size, self.vreni)
        self._hold_a_championship()
        self.starts += [
            self.evening.path,
            self.link_in(self.vreni, self.evening.path + "options/", "organiser-link"),
        ]

    def _hold_a_championship(self):
        first = finish(Evening(4 * self.size, self.vreni, passen=1))
        second = following(first, players="\n".join(["001 Gast", *numbered_names(4 * self.size)[1:]]))
        StoredEvening.objects.filter(pk=first.stored.pk).update(organiser=self.sepp.player)
        self.starts += [championship_of(finish(second)).path, second.path + "next/"]

    def link_in(self, device, path, hook):
        """The path of the link in a field of the page."""
        return urlsplit(page_of(device.get(path)).select_one(f"#{hook}, [data-testid={hook}]")["value"]).path

    def requests(self):
        """Yields a name and a function for each GET and each form, and learns the next from its answer."""
        visitors = {"owner": self.vreni, "guest": self.sepp, "stranger": GroupDevice(), "mod": self.moderator}
        for role, device in visitors.items():
            pages, seen = (
                deque((one, at) for at, one in enumerate(["/admin/"] if role == "mod" else self.starts)),
                set(),
            )
            while pages:
                path, origin = pages.popleft()
                if (route := route_of(path)) is None or NOT_CRAWLED.search(path):
                    continue
                place = (origin if route.startswith(("event", "slate", "group-person")) else 0, route)
                if place in seen or (role == "mod" and not path.startswith("/admin/")):
                    continue
                seen.add(place)
                answer = yield (role, *place, "GET"), device, path, None
                page = BeautifulSoup(
                    answer.text if "html" in answer.get("Content-Type", "") else "", "html.parser"
                )
                links = [link["href"] for link in page.select("a[href]")] + [answer.get("Location", "")]
                pages += ((urlsplit(urljoin(path, link)).path, origin) for link in links)
                for action, button, fields in self.forms_on(page, path):
                    if (form := (place[0], route_of(action), button)) not in seen:
                        seen.add(form)
                        yield (role, *form), device, action, fields
        yield from self.scripted_requests()

    def scripted_requests(self):
        """Yields a name and a function for what a script sends, or a form that needs particular input."""
        sepp, stranger, code = self.sepp, GroupDevice(), self.public_table.split("/")[2]
        question = Question(sepp)
        for path, device, fields in (
            (f"/lobby/{code}/join/", stranger, {}),
            (f"/lobby/{code}/watch/", stranger, {}),
            ("/puzzles/answer/", sepp, {"ticket": question.ticket, "action": question.puzzle.answers[0]}),
            ("/account/register/", sepp, {"username": "sepp", "password": PASSWORD, "again": PASSWORD}),
            (f"/slate/{'1' * 26}/open/", sepp, {"game": "schieber"}),
            ("/matches/owner/", stranger, {}),
            ("/matches/upload/", sepp, upload_of(sepp, device_match(rules={"target": 100 * self.size}))),
            ("/slate/free/", sepp, {"players": "Anna\nBeat\nCla"}),
            (sepp.link + "slate/free/", sepp, {"guests": 3}),
            (self.evening.path + "sign-up/", stranger, {"name": "Ueli"}),
            (f"{sepp.link}people/{person('Beat').pk}/claim/", self.asker, {}),
        ):
            yield ("scripted", 0, route_of(path), ""), device, path, fields

    def forms_on(self, page, path):
        for disabled in page.select("fieldset[disabled], input[disabled]"):
            disabled.extract()
        for form in page.select("form[method=post]"):
            form.extend(page.select(f"input[form={form['id']}]") if form.get("id") else [])
            fields = fields_of(form)
            for field in form.select("input[name], textarea[name]"):
                if field.get("type") == "password":
                    fields[field["name"]] = PASSWORD
                elif field["name"] == "players":
                    fields["players"] = "\n".join(f"Neu {one}" for one in numbered_names(4 * self.size))
                elif field.get("type") != "hidden" and fields.get(field["name"]) in ([""], ""):
                    fields[field["name"]] = TYPED.get(
                        field["name"], "Ueli" if "name" in field["name"] else ""
                    )
            outside = page.select(f"button[form={form['id']}]") if form.get("id") else []
            for button in [*form.select("button:not([type=button], [form])"), *outside] or [form]:
                action = urljoin(path, button.get("formaction") or form.get("action") or path)
                pressed = {button["name"]: button.get("value", "")} if button.get("name") else {}
                yield action, re.match(r"[a-z-]*", button.get("value", ""))[0], fields | pressed

    def jobs(self):
        later = timezone.now() + timedelta(days=4000)

        def much_later(job):
            with patch("django.utils.timezone.now", return_value=later):
                job()

        def when_due(job, **fields):
            due = {"runs_itself": True, "starts_at": timezone.now(), **fields}
            StoredEvening.objects.filter(pk=self.unattended.stored.pk).update(**due)
            job()
            assert self.unattended.stored.drawn.exists()

        return {
            "run_evenings": when_due,
            "run_public_evenings": partial(when_due, public=True),
            "clean_up": much_later,
            "forfeit_deserted_matches": much_later,
            "rate_waiting_deals": lambda job: job(),
            "open_and_close_tables": lambda job: job(),
        }


def route_of(path):
    try:
        return resolve(urlsplit(path).path).url_name
    except Resolver404:
        return None


def all_routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from all_routes(entry.url_patterns, path)
        elif entry.name and "page" not in entry.default_args and not NOT_CRAWLED.search(path):
            yield entry.name


def tried(work):
    """Does the work and undoes it. Gives its result, and its transactions that wrote."""
    limiter().storage.reset()
    with transaction.atomic():
        with transactions_made() as made, TestCase.captureOnCommitCallbacks(execute=True):
            result = work()
        transaction.set_rollback(True)
    return result, [one for one in made if one.writes]


def transactions_in(size):
    """The writing transactions of each request and job, in a world of that size."""
    with transaction.atomic():
        world, made, answer = World(size), {}, None
        requests = world.requests()
        while request := next_of(requests, answer):
            name, device, path, fields = request
            cookies = deepcopy(device.cookies)
            send = partial(device.get, path) if fields is None else partial(device.post, path, fields)
            if isinstance(fields, str):
                send = partial(send, content_type="application/json")
            answer, made[name] = tried(send)
            device.cookies = cookies
        for name, task in site_jobs().items():
            if name not in JOBS_THAT_WRITE_A_ROW_AT_A_TIME:
                _, made["job", 0, name, ""] = tried(partial(world.jobs()[name], task))
        transaction.set_rollback(True)
    return made


def next_of(generator, answer):
    try:
        return generator.send(answer)
    except StopIteration:
        return None


def site_jobs():
    app.loader.import_default_modules()
    return {name.rpartition(".")[2]: task for name, task in app.tasks.items() if name.startswith("rooms.")}


def largest(transactions, route):
    """An evening writes a row for each of its people, who are limited in number, but in bulk."""
    with_rows = not re.search("event|_evenings|championship|paste-people|open_and_close_tables", route)
    return max((one.statements + with_rows * one.rows for one in transactions), default=0)


@pytest.fixture
def small_batches(monkeypatch):
    site_jobs()  # Imports their modules, whose batches would otherwise keep their size.
    monkeypatch.setattr(batches, "REST_FACTOR", 0)
    for name, module in list(sys.modules.items()):
        for constant in vars(module) if name.startswith("rooms.") else ():
            if re.fullmatch(r"(ROWS|ROOMS|TABLES|DEALS)_AT_ONCE|\w*BATCH", constant):
                monkeypatch.setattr(module, constant, 2)


def test_no_transaction_of_any_view_or_job_grows(db, small_batches):
    small, large = transactions_in(SMALL), transactions_in(LARGE)
    written = {name[2] for name, transactions in large.items() if transactions}
    sizes = {
        name: (largest(small[name], name[2]), largest(large[name], name[2]))
        for name in small
        if name in large
    }
    assert {name: pair for name, pair in sizes.items() if pair[1] > pair[0] + SLACK} == {}
    posted = {name[2] for name in large if name[3] != "GET"}
    only_opened = {name[2] for name in large} - posted
    assert (set(all_routes()) | posted) - only_opened - written == READS_ONLY | FIXED_IN_SIZE
