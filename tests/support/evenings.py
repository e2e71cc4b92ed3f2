"""An evening, run through its pages as its organiser would."""

from collections import defaultdict

from bs4 import BeautifulSoup

from bots.players import Level
from rooms.core.table import load_table
from rooms.evenings.entrants import holder_of
from rooms.evenings.models import Evening as StoredEvening
from rooms.models import Action
from rooms.play.stepping import make_due_step, make_step
from tests.support.people import Device


def numbered_names(count):
    return [f"Gast {number:03}" for number in range(1, count + 1)]


def page_of(answer):
    return BeautifulSoup(answer.content, "html.parser")


def errors(page):
    return " ".join(
        one.get_text(" ", strip=True) for one in page.select(".refusal, .error[role=alert]:not([hidden])")
    )


def fields_of(form):
    """What a browser would send for the form as it stands."""
    fields = defaultdict(list)
    for field in form.select("input[name]:not([type=radio], [type=checkbox]), input[checked]"):
        fields[field["name"]].append(field.get("value", ""))
    for option in form.select("select[name] option[selected]"):
        fields[option.parent["name"]].append(option["value"])
    return {**fields, **{area["name"]: area.text.removeprefix("\n") for area in form.select("textarea")}}


def confirm_list(device, path, page, **changes):
    return device.post(
        path, fields_of(page.select_one("[data-testid=confirm]").find_parent("form")) | changes
    )


def play(match, by_computer=lambda deal, seat, trick: False):
    """Gives each deal's points by team."""
    table = load_table(match.played_in_id)
    while not table.game.over:
        if (seat := table.game.to_act) is None:
            table = make_due_step(table, Action.By.DEALER).after
            continue
        missed = by_computer(table.deals - 1, seat, 9 - len(table.game.view(seat).hand))
        by = Action.By.NORMAL if missed else Action.By.PERSON
        table = make_step(table, table.move_of(Level.EASY), by).after
    return [line.gained for line in table.game.sheet]


class Evening:
    def __init__(self, names=8, organiser=None, **options):
        self.organiser = organiser or Device()
        names = numbered_names(names) if isinstance(names, int) else names
        answer = self.organiser.post("/e/new/", {"players": "\r\n".join(names)} | options)
        if answer.status_code == 200:
            answer = confirm_list(self.organiser, "/e/new/", page_of(answer))
        assert answer.status_code == 302, page_of(answer).select(".error")
        self.path = answer.url
        self.stored = StoredEvening.objects.get(links__key=self.path.split("/")[2])

    def page(self, path="", device=None):
        return page_of((device or self.organiser).get(self.path + path))

    def post(self, path, device=None, **fields):
        """The page that it leads to."""
        return page_of((device or self.organiser).post(self.path + path, fields, follow=True))

    def draw(self):
        return self.post("draw/", number=self.stored.drawn.count() + 1)

    def tables(self, path=""):
        forms = self.page(path).select("[data-testid=event-table]")
        return [[seat["data-player"] for seat in form.select("[data-player]")] for form in forms]

    def save(self, table, points, passe=None, **more):
        passe = self.stored.drawn.get(number=passe) if passe else self.stored.drawn.last()
        return self.post(f"result/{passe.pk}/{table}/", points=points, **more)

    def standings(self):
        rows = self.page().select("[data-testid=standings] [data-player]")
        return {row["data-player"]: float(row["data-points"]) for row in rows}

    def ranks(self):
        return [int(row["data-rank"]) for row in self.page().select("[data-testid=standings] [data-player]")]

    def table_links(self):
        return [link["href"] for link in self.page("cards/").select("[data-testid=table-link]")]

    def entrant(self, name):
        return self.stored.roster.people.get(name=name)

    def holder(self, name):
        """The player who has signed up under the name."""
        membership = holder_of(self.entrant(name)).first()
        return membership and membership.player

    def sign_up(self, name, **more):
        """The guest's device, and the page that it is shown."""
        device = Device()
        return device, self.post("sign-up/", device, name=name, **more)
