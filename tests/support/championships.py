"""A championship, run through its pages."""

from rooms.evenings.models import Evening as StoredEvening
from tests.support.evenings import Evening, errors, fields_of, page_of


class FollowingEvening(Evening):
    def __init__(self, organiser, form_path, **changes):
        self.organiser = organiser
        form = page_of(organiser.get(form_path)).select_one("[data-testid=create]").find_parent("form")
        self.sent = fields_of(form) | changes
        answer = organiser.post(form_path, self.sent)
        assert answer.status_code == 302, errors(page_of(answer))
        self.path = answer.url
        self.stored = StoredEvening.objects.get(links__key=self.path.split("/")[2])


def following(evening, **changes):
    return FollowingEvening(evening.organiser, evening.path + "next/", **changes)


def finish(evening, points=1000):
    """Plays an evening of one Passe. At table N the first team makes `points` + N."""
    evening.draw()
    passe = evening.stored.drawn.last()
    for table in passe.tables.all():
        evening.organiser.post(
            f"{evening.path}result/{passe.pk}/{table.number}/", {"points": points + table.number}
        )
    return evening


class ChampionshipPage:
    def __init__(self, device, path):
        self.device, self.path = device, path

    def page(self, path="", device=None):
        return page_of((device or self.device).get(self.path + path))

    def post(self, path, **fields):
        return page_of(self.device.post(self.path + path, fields, follow=True))

    def totals(self):
        rows = self.page().select("[data-testid=standings] [data-player]")
        return {row["data-player"]: float(row["data-points"]) for row in rows}

    def person_path(self, name):
        return self.page("manage/").select_one(f'[data-player="{name}"]')["href"].removeprefix(self.path)

    def questions(self):
        return [
            [name.text for name in form.select("bdi")]
            for form in self.page().select("[data-testid=near-miss]")
        ]

    def answer(self, hook):
        button = self.page().select_one(f"[data-testid={hook}]")
        self.device.post(button.get("formaction") or button.find_parent("form")["action"])


def championship_of(evening):
    return ChampionshipPage(
        evening.organiser, evening.page().select_one("[data-testid=championship]")["href"]
    )
