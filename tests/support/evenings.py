"""An evening, run through its pages as its organiser would."""

from bs4 import BeautifulSoup

from rooms.events.models import Event
from tests.support.people import Device


def numbered_names(count):
    return [f"Gast {number:03}" for number in range(1, count + 1)]


def page_of(answer):
    return BeautifulSoup(answer.content, "html.parser")


class Evening:
    def __init__(self, names=8, organiser=None, **options):
        self.organiser = organiser or Device()
        names = numbered_names(names) if isinstance(names, int) else names
        answer = self.organiser.post("/e/new/", {"players": "\r\n".join(names)} | options)
        assert answer.status_code == 302, page_of(answer).select(".error")
        self.path = answer.url
        self.event = Event.objects.get(key=self.path.split("/")[2])

    def page(self, path="", device=None):
        return page_of((device or self.organiser).get(self.path + path))

    def post(self, path, device=None, **fields):
        """The page that it leads to."""
        return page_of((device or self.organiser).post(self.path + path, fields, follow=True))

    def draw(self):
        return self.post("draw/", number=self.event.drawn.count() + 1)

    def tables(self, path=""):
        forms = self.page(path).select("[data-testid=event-table]")
        return [[seat["data-player"] for seat in form.select("[data-player]")] for form in forms]

    def save(self, table, points, passe=None, **more):
        passe = self.event.drawn.get(number=passe) if passe else self.event.drawn.last()
        return self.post(f"result/{passe.pk}/{table}/", points=points, **more)

    def standings(self):
        rows = self.page().select("[data-testid=standings] [data-player]")
        return {row["data-player"]: float(row["data-points"]) for row in rows}

    def table_links(self):
        return [link["href"] for link in self.page("cards/").select("[data-testid=table-link]")]

    def entrant(self, name):
        return self.event.entrants.get(name=name)

    def sign_up(self, name, **more):
        """The guest's device, and the page that it is shown."""
        device = Device()
        return device, self.post("sign-up/", device, name=name, **more)
