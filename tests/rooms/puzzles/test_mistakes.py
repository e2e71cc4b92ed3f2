import pytest

from bots.players import REVIEW_VERSION
from bots.puzzles import Theme
from rooms.core.records import finished_deals
from rooms.models import Action, Match, Participant
from rooms.puzzles import mistakes
from rooms.replay.models import Review
from tests.support.matches import play_on
from tests.support.people import guest, room_of
from tests.support.puzzles import Question

pytestmark = pytest.mark.django_db


@pytest.fixture
def marked():
    """A player, and each move in their first deal that had a choice, all marked as mistakes."""
    me = guest()
    room = room_of(me, kind="solo")
    Match.objects.update(seed="1" * 64)
    play_on(room, until=lambda table: table.seq > 45)
    Action.objects.exclude(by="dealer").update(by="person")
    deal, decisions = finished_deals(room.match)[0], []
    for step, (game, made) in enumerate(zip(deal.moments, deal.actions, strict=False)):
        if others := [action for action in game.legal() if action != made]:
            options = {action: [30 * (action == others[0]), 1] for action in game.legal()}
            decisions.append({"step": step, "options": options, "best": others[0], "mistake": True})
    Review.objects.create(match=room.match, deal=0, decisions=decisions, version=REVIEW_VERSION)
    own = [
        (one["best"], deal.actions[one["step"]]) for one in decisions if deal.moments[one["step"]].to_act == 0
    ]
    return me, own


def practise(device, action):
    return device.post(Question(device, "/puzzles/mistakes/").form["action"], {"action": action}, follow=True)


@pytest.mark.django_db(transaction=True)
def test_ones_own_mistakes_come_until_each_is_put_right(marked):
    me, [(first_best, first_made), *others] = marked
    assert practise(me, "X9").status_code == 400
    assert 'data-solved="false"' in practise(me, first_made).text
    for best in (*(best for best, _made in others), first_best):
        assert 'data-solved="true"' in practise(me, best).text
    assert "put them all right" in me.get("/puzzles/mistakes/").text
    assert len(me.export()["practised_mistakes"]) == 1 + len(others)


def test_mistakes_that_an_earlier_hard_marked_can_still_be_practised(marked):
    me, [(best, _made), *_others] = marked
    Review.objects.update(version=2)
    assert 'data-solved="true"' in practise(me, best).text


def test_a_mistake_is_nobody_elses_and_has_no_verdict_before_it_is_tried(marked):
    me, [(best, _made), *_others] = marked
    address = Question(me, "/puzzles/mistakes/").form["action"]
    assert me.get(address).url == guest().post(address, {"action": best}).url == "/puzzles/mistakes/"


@pytest.mark.parametrize(
    ("model", "change"),
    [(Match, {"sealed": True}), (Participant, {"hidden": True}), (Action, {"by": "clock"})],
)
def test_sealed_and_removed_matches_and_a_stand_ins_moves_are_not_offered(marked, model, change):
    model.objects.update(**change)
    assert "nothing to practise" in marked[0].get("/puzzles/mistakes/").text


def test_a_theme_offers_only_its_own_mistakes_and_is_kept_from_one_to_the_next(marked):
    me, _own = marked
    themes = {
        theme: found for theme in Theme if (found := mistakes.next_mistake(me.player, theme)) is not None
    }
    assert len(themes) > 1
    assert all(found.theme is theme for theme, found in themes.items())
    theme, found = themes.popitem()
    address = Question(me, f"/puzzles/mistakes/?theme={theme}").form["action"]
    assert address.endswith(f"/{found.step}/?theme={theme}")
    assert f'"/puzzles/mistakes/?theme={theme}"' in me.post(address, {"action": found.best}, follow=True).text
    assert "No clear mistake of this theme" in me.get("/puzzles/mistakes/?theme=finish").text
