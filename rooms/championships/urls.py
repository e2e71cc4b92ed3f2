from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from rooms.championships import people
from rooms.championships.views import beginning, managing, showing
from rooms.scorebook.ranking_files import csv_response, xlsx_response

MERGE = {"operation": people.merge, "done": _("The two are one person now.")}
KEEP_APART = {"operation": people.keep_apart, "done": _("They count as two people.")}
ERASE = {"operation": people.erase, "done": _("The name is erased.")}

of_a_championship = [
    path("", showing.show_championship, name="championship"),
    path("counting/", showing.set_counting, name="championship-counting"),
    path("standings.csv", showing.standings_file, {"download": csv_response}, name="championship-csv"),
    path("standings.xlsx", showing.standings_file, {"download": xlsx_response}, name="championship-xlsx"),
    path("manage/", managing.manage, name="championship-manage"),
    path("people/<int:person_id>/", managing.person, name="championship-person"),
    path("people/<int:one>/erase/", managing.press, ERASE, name="championship-erase"),
    path("people/<int:one>/is/<int:other>/", managing.press, MERGE, name="championship-same"),
    path("people/<int:one>/is-not/<int:other>/", managing.press, KEEP_APART, name="championship-different"),
    path("evenings/<int:entry_id>/take-out/", managing.take_out, name="championship-take-out"),
    path("evenings/<int:entry_id>/take-over/", managing.take_over, name="championship-take-over"),
]

urlpatterns = [
    path("c/<key:key>/", include(of_a_championship)),
    path("e/<key:key>/next/", beginning.next_evening, name="next-event"),
    path("e/<key:key>/championship/", beginning.open_championship, name="event-championship"),
    path("g/<key:key>/evening/", beginning.group_evening, name="group-event"),
]
