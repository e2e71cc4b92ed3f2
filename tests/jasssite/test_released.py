"""What an earlier release stored opens whole. Each release adds a dump of its own to released/."""

import json
import re
import shutil

import pytest

from tests.support.released import load_dump, recording_of
from tests.support.services import Postgres
from tests.support.site import Site, migrated_database

READ_IT_ALL = """
import json
from engine.records import referee
from rooms.core.records import record_of
from rooms.models import Match, Room
from rooms.core.table import load_table

table = load_table(Room.objects.get().pk)
print(json.dumps({
    "finished": referee(record_of(Match.objects.get(finished_at__isnull=False))).score,
    "in play": [table.seq, table.game.score],
    "people": [[member.player.name, member.wins] for member in table.members.values()],
    "chat": [message.text for message in table.room.messages.all()],
}))
"""


READ_EVERY_GAME = """
import json
from engine.records import referee
from rooms.daily.models import Day
from rooms.core.records import finished_deals, record_of
from rooms.models import Room
from rooms.replay.models import Review
from rooms.replay.reviews import reviewed_deals
from engine.fairness import commitment_to
from rooms.core.table import load_table

tables = [load_table(room.pk) for room in Room.objects.filter(match__day=None)]
match = Review.objects.get().match
for table in tables:
    seed = table.room.match.seed
    proof = {"fair": {"seed": seed, "commitment": commitment_to(seed)}}
    assert referee(record_of(table.room.match) | proof) == table.game
print(json.dumps({
    "scores": {table.game.name: table.game.score for table in tables},
    "reviewed": list(reviewed_deals(match, finished_deals(match), "swiss")),
    "day": str(Day.objects.get()),
}))
"""


READ_OWN_RULES = """
import json
from engine.records import referee
from rooms.core.records import record_of
from rooms.models import Participant

part = Participant.objects.get()
verdict = referee(record_of(part.match)).verdict()
print(json.dumps({
    "result": [verdict["score"], verdict["striche"]],
    "player": [part.name, part.player.face],
    "rules": [[one.name, one.rules["factors"]] for one in part.player.rule_sets.all()],
}))
"""


READ_PAGES = """
import json
from tests.support.released import read_pages, recording_of

print(json.dumps(read_pages(recording_of(%r))))
"""


GO_ON = """
import json
from rooms.models import Match
from tests.support.evenings import play
from tests.support.released import as_when_recorded, recording_of, shown_in, visitor

recording = recording_of(%r)
ruth = visitor(recording, "ruth")
with as_when_recorded(recording):
    play(Match.objects.get(sealed=True, finished_at=None))
    answers = [ruth.post(path, fields, follow=True) for path, fields in json.loads(%r)]
    assert [answer.status_code for answer in answers] == [200] * len(answers)
    print(json.dumps([shown_in(answer) for answer in answers] + [shown_in(ruth.get(%r))]))
"""


# These two call several commands in one process, since each start takes over a second.
UPGRADE_THE_SIXTH = """
import json
from io import StringIO
from django.core.management import call_command
from tests.support.released import read_pages, recording_of

call_command("migrate", verbosity=0)
call_command("backup", %r, stdout=StringIO())
print(json.dumps(read_pages(recording_of("0.6.0"))))
"""


UPGRADE_THE_SIXTH_ON_POSTGRES_AND_EMPTY_IT = """
import json
from django.core.management import call_command
from tests.support.released import copy_to_postgres, read_pages, recording_of

copy_to_postgres()
call_command("migrate", verbosity=0)
print(json.dumps(read_pages(recording_of("0.6.0"))))
call_command("flush", interactive=False)
"""


GO_ON_FROM_THE_SIXTH = """
import json
from engine.records import referee
from rooms.core.records import record_of
from rooms.core.table import load_table
from rooms.models import Player, Room
from rooms.puzzles.mistakes import next_mistake
from rooms.weaknesses.deals import reviewed_deals_of
from tests.support.championships import ChampionshipPage
from tests.support.evenings import page_of
from tests.support.matches import play_on
from tests.support.released import as_when_recorded, read_pages, recording_of, visitor
from tests.support.slates import Phone

recording = recording_of("0.6.0")
ueli, vreni, beat = (visitor(recording, name) for name in ("ueli", "vreni", "beat"))
found = {"pages": read_pages(recording)}
with as_when_recorded(recording):
    ueli.post("/e/buwrzchmnxfkt9nxn3ae4d7e3j/result/11/2/", {"points": 400, "other_points": 228})
    found["championship"] = ChampionshipPage(ueli, "/c/jeaesqqj8kfqi55a8vyc7echn4/").totals()

    ueli.post("/e/hnqf6na3j36rjukb6ywqbrf4by/people/133/presence/", {"present": "no"})
    waiting = page_of(ueli.get("/e/hnqf6na3j36rjukb6ywqbrf4by/")).select("[data-testid=waiting-list] li")
    found["waiting"] = [one.text for one in waiting]

    vreni.post("/e/afjbdya7w4maf8kf7brgyh7wb5/reveal/", {"rank": 1})
    found["season"] = list(ChampionshipPage(vreni, "/c/h7jd6ex4mznpveiu6y2q9ydu87/").totals().items())[:3]

    free = Phone("/slate/qcyxvwjy2rxb2terefi6ukfjsr/", beat).press(points_3=59)
    sidi = Phone("/slate/fq9ybmdpunrmvfxk7wpy77qxmr/", beat).press(bidders=1, bid=80, points_1=100)
    found["slates"] = [free.totals, free.text("slate-result"), sidi.totals]

    for room in Room.objects.filter(code__in=["A4RRDK", "9EAFKN"]):
        table = load_table(room.pk)
        found[table.game.name] = [table.seq, table.game.score]
        end = play_on(room).game
        assert end.over and referee(record_of(room.matches.get())) == end

    player = Player.objects.get(pk=beat.session["player"])
    found["losses"] = [round(sum(deal.by_theme.values()), 1) for deal in reviewed_deals_of(player).losses]
    found["better card"] = next_mistake(player).best
print(json.dumps(found))
"""


def output_of(site, script):
    done = site.manage("shell", "-v0", "-c", script)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def run(site, *command):
    done = site.manage(*command)
    assert done.returncode == 0, done.stderr


def read_from(version, folder, script):
    load_dump(version, folder)
    run(site := Site(folder), "migrate")
    return output_of(site, script)


# Each database since 0.4.0 grew out of the one before, so they share the secret key, sessions and links.
RECORDED = ["0.4.0", "0.5.0"]
FOURTH, SIXTH = recording_of("0.4.0"), recording_of("0.6.0")


def path_of(text):
    """The path of the first recorded page that shows the text."""
    return next(visit.split()[1] for visit, shown in FOURTH["pages"].items() if text in shown)


def comparable(pages):
    """Undoes two changes of layout. A finished evening now has its ranking first; its CSV holds the order."""
    return {
        visit: sorted(shown)
        if re.search(r"/e/\w+/$", visit)
        else [text.removesuffix(" Leaves now After this Passe") for text in shown]
        for visit, shown in pages.items()
    }


def expected_pages(version):
    """What the release showed, except that since 0.4.0 a fixed pair takes one rank: 1, 1, 2 for 1, 1, 3."""
    pages = {
        visit: [
            text.replace("You runs the group", "You run the group").replace("Replay Record", "Review Record")
            for text in shown
        ]
        for visit, shown in recording_of(version)["pages"].items()
    }
    if version != "0.4.0":
        return pages
    visit = f"ruth {path_of('Gabi Gut 1413')}standings.csv"
    heading, *rows = FOURTH["pages"][visit]
    by_pair = [f"{(int(row[0]) + 1) // 2}{row[1:]}" for row in rows]
    return pages | {visit: [heading, *by_pair]}


@pytest.mark.parametrize("version", RECORDED)
def test_a_release_shows_the_same_after_migrating_and_after_a_backup(version, tmp_path):
    old, new = (Site(tmp_path / name, SECRET_KEY=FOURTH["secret_key"]) for name in ("old", "new"))
    for site in (old, new):
        site.data_dir.mkdir()
    load_dump(version, old.data_dir)
    run(old, "migrate")
    run(old, "backup", tmp_path / "backup")
    run(new, "restore", tmp_path / "backup")
    script = READ_PAGES % version
    assert (shown := output_of(old, script)) == output_of(new, script)
    assert comparable(shown) == comparable(expected_pages(version))


@pytest.mark.parametrize("version", RECORDED)
def test_a_release_shows_the_same_on_postgres_and_goes_on_there(version, tmp_path):
    load_dump(version, tmp_path)
    group, hall, same_deals = map(path_of, ("Cla 3 3 7 0", "Franz Frei 2282", "Heiri Huber -373"))
    changes = [
        (group + "people/", {"name": "Neu"}),
        (hall + "people/", {"players": "Zora Zaugg"}),
        (hall + "draw/", {"number": 4}),
        ("/slate/", {}),
    ]
    with Postgres() as database:
        site = Site(tmp_path, DATABASE_URL=database.url, SECRET_KEY=FOURTH["secret_key"])
        run(site, "shell", "-c", "from tests.support.released import copy_to_postgres; copy_to_postgres()")
        run(site, "migrate")
        assert comparable(output_of(site, READ_PAGES % version)) == comparable(expected_pages(version))
        people, _, drawn, _, csv = output_of(
            site, GO_ON % (version, json.dumps(changes), same_deals + "standings.csv")
        )
    assert "Neu" in people
    assert "Zora Zaugg" in drawn
    assert (len(csv), csv[0][-7:]) == (9, "Passe 2")
    assert all(row.split(";")[4] for row in csv), "also at the table that finished before the upgrade"


# Hard's networks have changed since, so the board works out its stored answer anew, and shows only its link.
SIXTH_PAGES = {
    visit: shown[-1:] if "/analysis/" in visit else shown for visit, shown in SIXTH["pages"].items()
}


@pytest.fixture(scope="module")
def sixth_backup(tmp_path_factory):
    """The backup of a migrated 0.6.0, whose pages show what they showed."""
    load_dump("0.6.0", folder := tmp_path_factory.mktemp("sixth"))
    site, backup = Site(folder, SECRET_KEY=SIXTH["secret_key"]), folder / "backup"
    assert output_of(site, UPGRADE_THE_SIXTH % str(backup)) == SIXTH_PAGES
    return backup


def check_that_the_sixth_release_goes_on(site):
    found = output_of(site, GO_ON_FROM_THE_SIXTH)
    assert found.pop("pages") == SIXTH_PAGES
    assert found == {
        # The first evening's second table is corrected from 330 : 298 to 400 : 228.
        "championship": {
            "Dario": 450 - 20 + 367,  # with a penalty
            "Fritz": 400 + 351,
            "Carlo": 300 + 367,  # sat out, and then at the table that kept a slate
            "Berta": 228 + 351,
            "Alma": 278 + 277,
            "Gina": 278 + 277,
            "Edith": 228 + 261,
            "Hugo": 450,
            "Ines": 400,
            "Karl": 261 + 5,  # with a bonus
        },
        "waiting": ["Vreni"],  # Gina has signed off, and Jana has her place.
        "season": [["Lina", 4], ["Pia", 8], ["Res", 12]],
        "slates": [[17, -12, 7, 41 + 59, 27], "Won by Berta! Next match", [490 + 57, 154 + 100 + 80]],
        "schmaus": [11, [52, 0]],
        "sidi": [57, [357, 0]],
        "losses": [49.1, 10.7],
        "better card": "DA",
    }


def test_the_sixth_release_migrates_restores_and_goes_on(sixth_backup, tmp_path):
    site = Site(tmp_path, SECRET_KEY=SIXTH["secret_key"])
    shutil.copy(migrated_database(), site.database)  # Or `restore` would take seconds to make the tables.
    run(site, "restore", sixth_backup)
    check_that_the_sixth_release_goes_on(site)


def test_the_sixth_release_migrates_restores_and_goes_on_on_postgres(sixth_backup, tmp_path):
    load_dump("0.6.0", tmp_path)
    with Postgres() as database:
        site = Site(tmp_path, DATABASE_URL=database.url, SECRET_KEY=SIXTH["secret_key"])
        assert output_of(site, UPGRADE_THE_SIXTH_ON_POSTGRES_AND_EMPTY_IT) == SIXTH_PAGES
        run(site, "restore", sixth_backup)
        check_that_the_sixth_release_goes_on(site)


def test_the_database_of_the_third_release_opens_whole(tmp_path):
    assert read_from("0.3.0", tmp_path, READ_OWN_RULES) == {
        "result": [[93, 104], [1, 2]],
        "player": ["Igel 33", "Uhu"],
        "rules": [["Stammtisch", {"D": 1, "H": 1, "S": 2, "C": 1}]],
    }


def test_the_database_of_the_second_release_opens_whole(tmp_path):
    assert read_from("0.2.0", tmp_path, READ_EVERY_GAME) == {
        "scores": {
            "schnellen": [14, 9, 22],
            "differenzler": [95, 63, 65, 76],
            "coiffeur": [194, 0],
            "bieter": [57, 627, 627],
            "molotow": [64, 13, 5, 25],
            "schieber": [198, 161],
        },
        "reviewed": [0],
        "day": "2026-12-31",
    }


def test_the_database_of_the_first_release_opens_whole(tmp_path):
    assert read_from("0.1.0", tmp_path, READ_IT_ALL) == {
        "finished": [1001, 688],
        "in play": [15, [60, 105]],
        "people": [["Murmeli 21", 1], ["Gämsi 34", 0]],
        "chat": ["Hoi zäme"],
    }
