import re
from importlib import import_module

import polib
import pytest
from django.apps import apps
from django.conf import settings
from hypothesis import given
from hypothesis import settings as hypothesis
from hypothesis import strategies as st

from rooms.chat.posting import post
from rooms.common.names import ANIMALS, COMPUTER_NAMES
from rooms.moderation.disguises import WordFilter
from rooms.moderation.models import Report, Word
from rooms.moderation.words import offensive_in, unfit_in_name
from tests.support.chat import say, shows
from tests.support.moderation import Moderator
from tests.support.people import guest, registered, room_of, seats_in
from tests.support.sockets import gather, strangers


def starting_words():
    """By rule, as the migrations leave them."""
    first = import_module("rooms.moderation.migrations.0002_starting_words")
    revised = import_module("rooms.moderation.migrations.0004_compounds_and_threats")
    latin = import_module("rooms.moderation.migrations.0007_french_and_italian_words")
    rules = {
        word.strip(): scope
        for listed in (latin.ADDED, revised.ADDED, first.WORDS)
        for scope, texts in listed.items()
        for word in texts.split(",")
    } | {word: after for word, _before, after in revised.NARROWED}
    return {
        scope: [word for word in rules if rules[word] == scope] for scope in set(rules.values()) - {"threat"}
    }


STARTING = starting_words()
DISGUISED = (
    "Du ARSCHLOCH!; Ärschlöch; a r s c h; A.r.s.c.h.l.o.c.h; 4rschl0ch; Arrrrrschloooooooooch; "
    "Riesenarschloch; f*ck; f u u c k you; fu.cking; ｆｕｃｋ; 𝐟𝐮𝐜𝐤; fuсk; fu\u200bck; "
    "f\u0336u\u0336c\u0336k; sh1t; $hit; shit!; Scheiße; 1d10t; Idiot99; xX_Hure_Xx; Hure1; "
    "bloede Kuh; figg di; du Tubel; Schofseckel; fuck kurt; fickle arsch; "
    "Figgi dini Mueter; figgi di; halt's Maul; halt’s Maul; Halt d Frässe; heb d'Schnurrä; Dubel; du Depp; "
    "Obertrottel; Riesenidiot; Sautubel; Saudubel; Vollspast; Nuttensohn; Schwuchtle; Schofsecku; Tubu; "
    "Schlampä; you ass hole; this ass hole; du Hure; ihr Deppen; "
    "Drecksschlampe; Drecks-Nutte; Saunazi; Hurenneger; Drecksaumongo; Dübelarschloch; Hure, geh; you moron"
)
INNOCENT = (
    "Sau; Schellen-Sau; Bock; Stich; Buur; Nell; Ass; Asse; stechen; schmieren; Sack; Arsenal; "
    "Marsch; Barsch; ich wott s Ass hole; das Ass holen; huere guet; Figgi und Müli; Tischlampe; "
    "Scunthorpe; dick; Niger; Nigeria; who're you; it's hit; Mongolei; Nazionale; gescheit; "
    "Schiess los; Fagott; Uhren; Churer; trafficking; war schon gut; klar Schellen; "
    "ich hab nur Eichel; 1057 : 5417; 257; ***; :-); Shiitake; 👍; Привет; "
    "hure guet gspilt; hure schoen; idiotensicher; Idiotikon; Deppenapostroph; Dübel; Holzdübel; DÜBEL; "
    "Stubeli; Stubelampe; Minutte; Spastik; s passt; wenn's passt; Schelle-Ass hole; Figgi u Mühli; "
    "Herz Ass hole; hure luschtig; Moroni; Sauna; saugut; Drecksblatt; Oberholzer; s Ass hole e chli spöter"
)
SIEVE = WordFilter(**STARTING)
REFUSED = [word for scope in ("whole", "start", "end", "anywhere") for word in STARTING[scope]]


@pytest.mark.parametrize("text", DISGUISED.split("; "))
def test_a_disguise_is_seen_through(text):
    assert SIEVE.find(text)


@pytest.mark.parametrize("text", INNOCENT.split("; "))
def test_jass_words_and_innocent_ones_pass(text):
    assert not SIEVE.find(text)


def test_nothing_that_the_site_itself_says_is_caught():
    entries = [
        one for path in settings.LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.po") for one in polib.pofile(path)
    ]
    names = [f"{name} {number}" for name in (*ANIMALS, *COMPUTER_NAMES) for number in range(10, 100)]
    texts = [*names, *(text for one in entries for text in (one.msgid, one.msgstr))]
    assert [text for text in texts if SIEVE.find(text)] == []


@hypothesis(derandomize=True, deadline=None)
@given(st.sampled_from(REFUSED), st.sampled_from(["", ".", " ", "-", "_", "\u200b"]), st.data())
def test_any_listed_word_is_caught_in_any_case_stretched_and_spaced(word, gap, data):
    letters = [
        data.draw(st.sampled_from([sign, sign.upper()])) * data.draw(st.integers(1, 6))
        for sign in re.sub(" ", "", word)
    ]
    assert SIEVE.find(f"so, {gap.join(letters)} gell")


@hypothesis(derandomize=True, deadline=None)
@given(
    st.sampled_from(["Drecks", "Sau", "Huren"]),
    st.sampled_from(["", "-"]),
    st.sampled_from([word for word in REFUSED if " " not in word]),
)
def test_any_listed_word_is_caught_in_a_compound(prefix, joint, word):
    assert SIEVE.find(f"so ein {prefix}{joint}{word}, gell") == f"{prefix}{joint}{word}"


@pytest.mark.parametrize(
    ("text", "minded"),
    [
        ("Grüezi, du Ärschlöch!", "Ärschlöch"),
        ("Hoiiiiiiii ﬁx \u200b so e blödi Hure gsi", "blödi Hure"),
        ("hol de Dübel, du Dubel", "Dubel"),
        ("so a r s c h so", "a r s c h"),
    ],
)
def test_the_filter_names_what_it_minds_as_it_was_typed(text, minded):
    assert SIEVE.find(text) == minded


def test_a_threat_is_sent_and_reaches_a_moderator_but_not_from_among_friends(words):
    rude, moderator = guest(), Moderator()
    post(room_of(rude).pk, rude.player.pk, text="Ich weiss, wo du wohnst")
    assert not Report.objects.exists()
    message = post(room_of(rude, kind="quick").pk, rude.player.pk, text="Ich weiss, wo du wohnst")
    report = Report.objects.get(accused=rude.player, message=message, reporter=None)
    assert "word filter as a possible threat" in moderator.get("/admin/reports/").text
    moderator.decide(report, "ban")
    assert rude.get("/quick/").status_code == 403


def test_an_upgrade_leaves_the_entries_that_moderators_have_changed(db):
    Word.objects.all().delete()
    Word.objects.create(text="moron", scope="anywhere")
    import_module("rooms.moderation.migrations.0004_compounds_and_threats").revise_words(apps, None)
    assert list(Word.objects.filter(text__in=["moron", "hure"]).values_list("scope", flat=True)) == [
        "anywhere"
    ]


def test_french_and_italian_are_added_without_undoing_a_moderators_changes(db):
    Word.objects.all().delete()
    Word.objects.create(text="merde", scope="allowed")
    import_module("rooms.moderation.migrations.0007_french_and_italian_words").add_words(apps, None)
    assert [offensive_in(text) for text in ("merde", "stronzata", "connard", "salope")] == [
        "",
        "stronzata",
        "connard",
        "",
    ]


def test_an_edit_in_the_admin_holds_at_once(words):
    moderator = Moderator()
    assert not offensive_in("Löli")
    moderator.post("/admin/moderation/word/add/", {"text": " LÖLI ", "scope": "whole"})
    assert offensive_in("du Loeli")
    assert (
        "already exists"
        in moderator.post("/admin/moderation/word/add/", {"text": "Löli", "scope": "start"}).text
    )
    assert (
        "three letters"
        in moderator.post("/admin/moderation/word/add/", {"text": ".*", "scope": "start"}).text
    )
    moderator.post(f"/admin/moderation/word/{Word.objects.get(text='löli').pk}/delete/", {"post": "yes"})
    assert not offensive_in("Löli")
    assert re.findall("Word (saved|deleted)", moderator.get("/admin/moderation/auditlogentry/").text) == [
        "deleted",
        "saved",
    ]
    Word.objects.all().delete()
    assert not offensive_in("anything")


async def test_the_filter_covers_chat_and_names_at_public_tables_only(words, new_visitor):
    visitors, tabs = await strangers(new_visitor)
    assert "“Tubel” is not allowed at public tables" in await say(tabs[0], "du Tubel")
    assert await say(tabs[0], "Sau sticht") is None
    await shows(tabs[1], "Sau sticht")
    await tabs[0].send(type="rename", name="Tubel")
    assert "“Tubel” is not allowed at public tables" in await tabs[0].refusal()
    assert "not allowed at public tables" in (await visitors[0].post("/me/", name="Tubel")).text

    (friend,), (tab,) = await gather(new_visitor, 1)
    await tab.send(type="rename", name="Tubel")
    assert await say(tab, "du Tubel") is None
    assert "not allowed at public tables" in (await friend.get("/quick/")).text
    waiting = friend.new_tab("/quick/")
    await waiting.connect()
    await waiting.until(lambda: waiting.sent_to == "/quick/")
    assert (await friend.post("/quick/", name="T.u.b.e.l")).status_code == 400
    await friend.post("/quick/", name="Vreni")
    assert "Looking for players" in (await friend.get("/quick/")).text


def test_logging_in_does_not_carry_an_offensive_name_to_a_public_table(words):
    registered().post("/me/", {"name": "Tubel"})
    device = guest()
    room = room_of(device, kind="quick")
    device.log_in()
    assert seats_in(room) == [None] * 4


def test_nobody_at_a_public_table_is_named_like_the_sites_own_labels(db):
    unfit = ["Du", " YOU ", "Computer", "Moderator", "Admin", "Adm1n", "Moderator Sepp"]
    assert [name for name in [*unfit, "Duri", "Du Pont", "Badminton"] if unfit_in_name(name)] == unfit
    device = guest()
    assert device.post("/quick/", {"name": "Admin"}).status_code == 400
    device.post("/me/", {"name": "Du"})
    assert "not allowed at public tables" in device.get("/quick/").text
