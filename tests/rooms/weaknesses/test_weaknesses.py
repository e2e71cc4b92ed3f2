import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bots.players import OLDEST_COUNTED_REVIEW, REVIEW_VERSION, REVIEWERS
from bots.review import Judgement
from bots.schieber.hard import Estimate
from rooms.common import jobs
from rooms.core.records import finished_deals
from rooms.models import Action, Match, Participant
from rooms.replay import reviews, tasks
from rooms.replay.models import Review
from rooms.weaknesses.deals import NEWEST_DEALS, reviewed_deals_of
from tests.support.matches import play_on
from tests.support.people import call_it_finished, guest, room_of

pytestmark = pytest.mark.django_db
PAGE, REVIEW = "/strengths/", "/strengths/review/"


@pytest.fixture
def queued(monkeypatch):
    """The jobs that were queued. None of them runs by itself."""
    monkeypatch.setattr(jobs, "enqueue", (queued := []).append)
    return queued


def reviewed_match(me, deals=10, theme="schmieren"):
    """A match in each of whose deals the player lost 12 points in a theme, and their neighbour 99."""
    match = call_it_finished(room_of(me, kind="solo")).match
    losses = [[1, 0, 0, "chooser", theme, 12, 2], [2, 1, 1, "defender", "counting", 99, 0]]
    Review.objects.bulk_create(
        Review(match=match, deal=deal, decisions=[], losses=losses, version=REVIEW_VERSION)
        for deal in range(deals)
    )
    return match


def played_match(me):
    room = room_of(me, kind="solo")
    play_on(room, until=lambda table: table.seq > 1 and table.game.awaits_deal)
    return call_it_finished(room).match


def earlier_review(match):
    """Stores a review with no losses, as earlier releases did. Each choice costs 30 points."""
    deal, decisions = finished_deals(match)[0], []
    for step, (game, made) in enumerate(zip(deal.moments, deal.actions, strict=False)):
        if best := next((one for one in game.legal() if one != made), None):
            options = {action: [30 * (action == best), 1] for action in game.legal()}
            decisions.append({"step": step, "options": options, "best": best, "mistake": True})
    return Review.objects.create(match=match, deal=0, decisions=decisions, version=REVIEW_VERSION)


def approve(view, made, rng):
    """A quick stand-in for Hard's `judge`."""
    return Judgement(dict.fromkeys(view.legal, Estimate(0, 1)), made, best=made, bar=12)


def test_a_visitor_is_told_what_the_page_needs(client):
    assert PAGE in client.get("/practise/").text
    page = client.post(REVIEW, follow=True).text
    assert "too-few-deals" in page
    assert "Play a match" in page
    assert "review-last-matches" not in page


def test_the_weakest_theme_leads_to_its_puzzles_and_mistakes_once_there_are_enough_deals():
    reviewed_match(me := guest())
    assert "Reviewed so far: 10 of 20" in me.get(PAGE).text
    reviewed_match(me)
    page = me.get(PAGE).text
    assert 'data-theme-name="schmieren"' in page
    assert "you 12.0, the computer Normal 2.0" in page
    assert '"/puzzles/mistakes/?theme=schmieren"' in page
    assert "too-few-deals" in guest().get(PAGE).text


def test_the_trend_runs_from_older_matches_to_newer():
    reviewed_match(me := guest(), 25, "verwerfen")
    reviewed_match(me, 25, "schmieren")
    themes = {theme: figure.trend for theme, _name, figure in me.get(PAGE).context["themes"] if figure.trend}
    assert themes == {"verwerfen": "better", "schmieren": "worse"}


def test_a_long_history_takes_no_more_queries_and_counts_only_its_newest_deals():
    reviewed_match(me := guest(), 20, "verwerfen")
    me.get(PAGE)
    with CaptureQueriesContext(connection) as short:
        me.get(PAGE)
    queries = len(short)
    for _ in range(8):
        reviewed_match(me, 30)
    with CaptureQueriesContext(connection) as long:
        page = me.get(PAGE)
    assert len(long) == queries
    assert page.context["deals"] == NEWEST_DEALS
    assert not any("verwerfen" in deal.by_theme for deal in reviewed_deals_of(me.player).losses)


def test_a_review_of_an_earlier_release_is_added_up_by_a_worker_without_reviewing_again(queued):
    review = earlier_review(played_match(me := guest()))
    assert "being added up" in me.get(PAGE).text
    me.get(PAGE)
    [job] = queued
    job()
    assert "Reviewed so far: 1 of 20" in me.get(PAGE).text
    assert Review.objects.get().decisions == review.decisions


def test_a_review_by_an_earlier_hard_counts_until_it_is_redone(queued):
    review = earlier_review(played_match(me := guest()))
    Review.objects.update(version=2)
    tasks.store_losses([review.pk])
    assert me.get(PAGE).context["deals"] == 1
    assert queued == [tasks.review_deal.s(review.pk)]


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Match, {"sealed": True}),
        (Participant, {"hidden": True}),
        (Participant, {"stints": [[500, None]]}),
        (Action, {"by": "clock"}),
        (Review, {"version": OLDEST_COUNTED_REVIEW - 1}),
    ],
)
def test_only_the_players_own_choices_in_open_matches_count(model, change):
    review = earlier_review(played_match(me := guest()))
    tasks.store_losses([review.pk])
    assert len(reviewed_deals_of(me.player).losses) == 1
    model.objects.update(**change)
    Review.objects.update(losses=None)
    tasks.store_losses([review.pk])
    assert reviewed_deals_of(me.player) == ([], [])


def test_one_tap_reviews_the_last_five_matches_and_shows_the_progress(queued, monkeypatch):
    monkeypatch.setitem(REVIEWERS, "schieber", lambda: approve)
    me = guest()
    _oldest, *last = [played_match(me).pk for _ in range(6)]
    assert "review-last-matches" in me.get(PAGE).text
    assert not queued
    page = me.post(REVIEW, follow=True).text
    assert "0 of 5" in page
    assert "review-last-matches" not in page
    assert sorted(Review.objects.values_list("match", flat=True)) == last
    jobs_to_review = [job for job in queued if job.task == tasks.review_deal.name]
    assert len(jobs_to_review) == 5
    jobs_to_review[0]()
    polled = me.get(PAGE, headers={"HX-Request": "true"})
    assert "1 of 5" in polled.text
    assert "<h1>" not in polled.text
    assert len(reviewed_deals_of(me.player).losses) == 1


def test_the_tap_keeps_to_the_limit_on_reviews(queued, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS_STARTED", reviews.Limit("one review", "1/hour"))
    me = guest()
    played_match(me), played_match(me)
    assert "too many attempts" in me.post(REVIEW, follow=True).text
    assert Review.objects.count() == 1
