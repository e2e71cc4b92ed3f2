"""A browser that is offline must read, refuse, count and word a slate as the server does."""

import json
import random
import re
from collections import Counter

import pytest
from django.core.serializers.json import DjangoJSONEncoder

from engine.games.schieber.rules import CALLS
from engine.games.sidi import AMOUNTS
from engine.slates import COUNTERS
from rooms.common.errors import Refused
from rooms.common.regions import RenderOptions
from rooms.presenters.slate import chalked
from rooms.scorebook.models import Roster
from rooms.slates.changes import apply
from rooms.slates.commands import operation_in
from rooms.slates.display import SlateDisplay
from rooms.slates.entries import Stamp, newest
from rooms.slates.games.schieber import WEIS_POINTS
from rooms.slates.links import Access
from rooms.slates.models import Slate
from rooms.slates.offline import BLANK_KEY, for_the_browser

SLATES = {"schieber": 150, "coiffeur": 12, "differenzler": 20, "sidi": 20, "free": 20, "passe": 12}
STEPS = 30
IN_THE_BROWSER = """async (text) => {
  const { withOperation } = await import("/static/js/slates/operations.js");
  const { refusalInWords } = await import("/static/js/slates/wording.js");
  return JSON.stringify(JSON.parse(text).map(([slate, operations]) => operations.map((operation) => {
    try {
      slate = withOperation(slate, operation);
      return slate.standing;
    } catch (refusal) {
      return refusalInWords(slate, refusal);
    }
  })));
}"""


def random_rules(game, chance):
    if game == "passe":
        return {"deals": chance.randint(1, 24), "match_bonus": chance.choice([0, 1, 100])}
    if game == "sidi":
        return {"target": chance.choice([1000, 1500, 2000])}
    if game == "free":
        target = chance.choice([None, 100, 500])
        return {"sides": chance.randint(2, 8), "target": target, "lowest_wins": chance.random() < 0.5}
    if game != "schieber":
        return (
            {"rows": chance.choice([8, 10])} if game == "coiffeur" else {"deals": chance.choice([4, 8, 12])}
        )
    switches = ("weis", "undeufe_fourfold", "slalom", "match_bonus", "striche")
    modes = chance.sample(["D", "H", "S", "C", "obenabe", "undeufe", "slalom", "guschti"], 6)
    return {name: chance.random() < 0.7 for name in switches} | {
        "scoring": chance.choice(["classic", "simple"]),
        "target": chance.choice([100, 157, 301, 500, 1000, 2500]),
        "tournament": chance.choice([0, 0, 0, 0, 4, 8]),
        "factors": chance.choice([None, {mode: chance.randint(1, 10) for mode in modes}]),
    }


def random_points(chance, most=157):
    return chance.choice(["", "0", "157", "257", "158", "x", " ８０ "] + [str(chance.randint(0, most))] * 20)


def random_deal(shown, chance):
    if shown.game.name == "sidi":
        bid = chance.choice(AMOUNTS)
        fields = {"bidders": str(chance.randrange(2)), "bid": str(bid), "doubled": chance.choice(["", "1"])}
        points = chance.choice([random_points(chance), str(bid), str(bid - 1)])
        fields = {name: value for name, value in fields.items() if chance.random() < 0.95}
        return fields | {f"points-{chance.randrange(2)}": points}
    if shown.game.name == "free":
        odd = ["", "-", "+7", "\u2212 ５", "1\u2019000", "-0", "x", "1.5", "100000", "-99999", "\ufeff3"]
        sides = chance.sample(range(len(shown.names)), chance.randrange(len(shown.names) + 1))
        typed = [*odd, *map(str, range(-40, 60))]
        fields = {f"points-{side}": chance.choice(typed) for side in sides}
        return fields | ({"do": "finish"} if chance.random() < 0.2 else {})
    if shown.game.name == "differenzler":
        fields = {f"prediction-{seat}": str(chance.randint(0, 157)) for seat in range(4)}
        return fields | {f"points-{seat}": random_points(chance, 55) for seat in chance.sample(range(4), 3)}
    if chance.random() < 0.1:
        fields = {f"points-{team}": random_points(chance, 90) for team in (0, 1)}
        return fields | chance.choice([{}, {"unfinished": "on"}, {"unfinished": "on"}])
    return {f"points-{chance.randrange(2)}": random_points(chance)}


def random_fields(shown, chance):
    slate, question, roll = shown.slate, shown.standing.question, chance.random()
    offered = [offer.value for offer in shown.game.offers()]
    mode = {"mode": chance.choice([*offered, shown.game.prefilled()["mode"]])} if offered else {}
    if question and roll < 0.7:
        return {"do": f"answer {slate.entries[question.entry]['id']} {question.doubt} {chance.randrange(2)}"}
    if slate.entries and roll > (0.5 if shown.standing.finished else 0.96):
        return {"do": f"undo {newest(slate.entries)['id']}"}
    if roll < 0.03:
        return {"do": f"chooser {chance.randrange(4)}"}
    if slate.game != "schieber":
        return mode | random_deal(shown, chance)
    if roll < 0.05:
        mode = {"mode": chance.choice(list(CALLS))}
    if roll < 0.3:
        team = chance.randrange(2)
        return mode | {"do": chance.choice([f"stoeck {team}", f"weis {team} {chance.choice(WEIS_POINTS)}"])}
    return mode | random_deal(shown, chance)


def as_in_the_browser(standing):
    outcome = standing.outcome
    return {
        "score": standing.score,
        "counted": [{"deal": one.deal, "gained": one.gained} for one in standing.counted],
        "deals": standing.deals,
        "chooser": standing.chooser,
        "finished": standing.finished,
        "winners": standing.winners,
        "question": standing.question and standing.question._asdict(),
        "feats": standing.feats,
        "outcome": outcome and {"decidedBy": outcome.decided_by, "schneider": outcome.schneider},
    }


def on_the_server(game, chance):
    """Returns the slate as a browser gets it, the operations, and what each has led to."""
    slate = Slate(game=game, rules=COUNTERS[game].full_rules(random_rules(game, chance)))
    slate.key, slate.roster = BLANK_KEY, Roster(kind=Roster.Kind.SLATES)
    shown = SlateDisplay(slate, RenderOptions("en"))
    blank, operations, results = for_the_browser(shown, Access(slate, slate.key)), [], []
    for step in range(STEPS * (3 if game == "coiffeur" else 1)):
        fields, entries = random_fields(shown, chance), list(slate.entries)
        deal = shown.deals_written
        own = [entry["id"] for entry in entries]
        operations.append({"id": f"id{step}", "fields": fields | {"in-deal": deal, "own": " ".join(own)}})
        try:
            operation, *arguments = operation_in(shown.game, fields)
            apply(slate, Stamp(f"id{step}", 0, own=frozenset(own), deal=deal), operation, *arguments)
            shown = SlateDisplay(slate, RenderOptions("en"))
            results.append(as_in_the_browser(shown.standing))
        except Refused as error:
            slate.entries = entries
            results.append(str(error))
    return blank, operations, results


@pytest.fixture
def page(site, new_page):
    page = new_page(service_workers="block")
    page.goto(f"{site.url}/offline/")
    return page


@pytest.mark.parametrize("game", SLATES)
def test_random_slates_count_the_same_in_the_browser(page, game):
    slates = [on_the_server(game, random.Random(seed)) for seed in range(SLATES[game])]
    given = json.dumps([slate[:2] for slate in slates], cls=DjangoJSONEncoder)
    expected = json.loads(json.dumps([slate[2] for slate in slates]))
    for seed, found in enumerate(json.loads(page.evaluate(IN_THE_BROWSER, given))):
        assert found == expected[seed], f"seed {seed}"

    standings = [one for results in expected for one in results if isinstance(one, dict)]
    assert any(one["winners"] for one in standings)
    if game == "schieber":
        met = Counter(one["question"]["doubt"] for one in standings if one["question"])
        met.update(one["outcome"]["decidedBy"] for one in standings if one["outcome"])
        met.update(feat for one in standings for _, feat in one["feats"])
        assert set(met) == {
            *("match", "first_at_berg", "first_at_target", "stoeck", "weis", "trick"),
            *("berg", "kontermatch", "win", "schneider"),
        }


def test_the_browser_chalks_the_same_strokes(page):
    chance = random.Random(0)
    cases = [([chance.randrange(500) for _ in range(deals)], deals % 13) for deals in range(40)]
    script = """async (cases) => {
      const { chalked } = await import("/static/js/slates/chalk.js");
      return cases.map((one) => chalked(...one));
    }"""

    def numbers(chalk):
        return [int(one) for one in re.findall(r"-?\d+", chalk["strokes"] + chalk["earned"])]

    for case, found in zip(cases, page.evaluate(script, [list(case) for case in cases]), strict=True):
        assert found["rest"] == chalked(*case)["rest"]
        # The two languages round a half differently.
        assert numbers(found) == pytest.approx(numbers(chalked(*case)), abs=1)
