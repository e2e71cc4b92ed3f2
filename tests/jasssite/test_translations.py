"""Every marked text has one translation in each language, compiled, and no catalogue keeps a dead one."""

import ast
import gettext
import re
import shutil
from collections import Counter
from contextlib import chdir

import polib
import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.core.management import call_command
from django.test import override_settings
from django.utils.translation import to_language

from jasssite.pages.guide.pages import PAGES
from tests.support.site import ROOT

[LOCALE] = settings.LOCALE_PATHS
every_language = pytest.mark.parametrize(
    "folder", sorted(path for path in LOCALE.iterdir() if path.is_dir()), ids=lambda folder: folder.name
)


def catalogue(folder):
    return polib.pofile(folder / "LC_MESSAGES/django.po")


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    return set(re.findall(r"%(?:\(\w+\))?[sd]|{\w+}", text))


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    if not shutil.which("xgettext"):
        pytest.skip("GNU gettext is not installed")
    copy = tmp_path_factory.mktemp("source")
    for folder in ("jasssite", "rooms", "templates"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("locale", "__pycache__"))
    (copy / "locale").mkdir()
    with chdir(copy), override_settings(LOCALE_PATHS=[]):
        call_command("makemessages", locale=["de"], verbosity=0)
    return polib.pofile(copy / "locale/de/LC_MESSAGES/django.po")


@every_language
def test_every_marked_text_is_translated(marked, folder):
    translated = {key(entry) for entry in catalogue(folder) if entry.translated()}
    missing = [str(entry) for entry in marked if key(entry) not in translated]
    assert not missing, "\n".join(missing)


@every_language
def test_no_translation_is_unused_or_doubled(marked, folder):
    assert list(Counter(map(key, catalogue(folder))) - Counter(map(key, marked))) == []


@every_language
def test_a_translation_keeps_its_placeholders(folder):
    for entry in catalogue(folder):
        english = placeholders(entry.msgid_plural or entry.msgid)
        *fewer, most = map(placeholders, forms(entry))
        assert most == english, entry.msgid
        # "One trick" may do without the number.
        assert all(form <= english for form in fewer), entry.msgid


@every_language
def test_a_translation_keeps_its_markup(folder):
    def tags(text):
        return Counter(re.findall(r"<[^>]+>", text))

    assert [entry.msgid for entry in catalogue(folder) if tags(forms(entry)[0]) != tags(entry.msgid)] == []


@every_language
def test_a_text_with_a_number_has_each_plural_form_of_its_language(folder):
    entries = catalogue(folder)
    count, rule = re.fullmatch(r"nplurals=(\d+); *plural=(.+?);?", entries.metadata["Plural-Forms"]).groups()
    assert set(map(gettext.c2py(rule), range(200))) <= set(range(int(count)))
    assert [entry.msgid for entry in entries if entry.msgid_plural and len(forms(entry)) != int(count)] == []


@every_language
def test_the_compiled_catalogue_is_current(folder):
    compiled, source = polib.mofile(folder / "LC_MESSAGES/django.mo"), catalogue(folder)
    assert compiled.metadata["Plural-Forms"] == source.metadata["Plural-Forms"]
    assert {key(entry): forms(entry) for entry in compiled} == {key(entry): forms(entry) for entry in source}


@every_language
def test_a_language_gives_each_rules_page_an_address_of_its_own(folder):
    addresses = settings.JASS_LANGUAGES[to_language(folder.name)].addresses
    assert addresses.keys() == {page.name for page in PAGES}
    assert len(set(addresses.values())) == len(PAGES)
    assert all(re.fullmatch(r"[a-z0-9-]+", address) for address in addresses.values())


def test_german_is_spelt_the_swiss_way():
    assert [entry.msgid for entry in catalogue(LOCALE / "de") if "ß" in "".join(forms(entry))] == []


def test_no_text_is_marked_inside_an_f_string_where_xgettext_may_miss_it():
    hidden = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for package in ("jasssite", "rooms")
        for path in (ROOT / package).rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|n?p?gettext(_lazy)?", ast.unparse(call.func))
    ]
    assert hidden == []


SAME_IN_EVERY_LANGUAGE = {"Jass", "WhatsApp"}
SHOWN_ATTRIBUTES = ("alt", "aria-label", "placeholder", "title")


def test_no_template_holds_an_unmarked_text():
    unmarked = {}
    for path in (ROOT / "templates").rglob("*.html"):
        source = re.sub(r"{% (blocktrans|comment).*?{% end\1\w* %}", "", path.read_text(), flags=re.DOTALL)
        source = re.sub(r"{% block page_class %}[\w ]+", "", source)  # A CSS class, which nobody reads.
        page = BeautifulSoup(re.sub(r"{%.*?%}|{{.*?}}|{#.*?#}", " ", source), "html.parser")
        attributes = [tag.get(name, "") for tag in page.find_all() for name in SHOWN_ATTRIBUTES]
        words = set(re.findall(r"[^\W\d]{2,}", " ".join([page.get_text(" "), *attributes])))
        if words - SAME_IN_EVERY_LANGUAGE:
            unmarked[str(path.relative_to(ROOT))] = words - SAME_IN_EVERY_LANGUAGE
    assert unmarked == {}
