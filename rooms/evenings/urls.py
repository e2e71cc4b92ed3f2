from django.urls import include, path

from rooms.evenings.online.views import back_to_the_evening, my_table
from rooms.evenings.views import organising, people, player_sheets, results, seating, showing
from rooms.evenings.views.table_slate import table_slate
from rooms.scorebook.ranking_files import csv_response, xlsx_response

of_an_evening = [
    path("", showing.show_evening, name="event"),
    path("my-table/", my_table, name="event-my-table"),
    path("projector/", showing.projector, name="event-projector"),
    path("cards/", showing.print_tables, {"what": "print_cards"}, name="event-cards"),
    path("sheets/", showing.print_tables, {"what": "print_sheets"}, name="event-sheets"),
    path("players/", player_sheets.print_sheets, name="event-players"),
    path("standings/", showing.print_standings, name="event-standings"),
    path("standings.csv", showing.standings_file, {"download": csv_response}, name="event-csv"),
    path("standings.xlsx", showing.standings_file, {"download": xlsx_response}, name="event-xlsx"),
    path("sign-up/", people.sign_up, name="event-sign-up"),
    path("me/", people.own_entry, name="event-own-entry"),
    path("people/", people.people, name="event-people"),
    path("people/<int:entrant_id>/", people.person, name="event-person"),
    path("people/<int:entrant_id>/presence/", people.set_presence, name="event-presence"),
    path("people/<int:entrant_id>/consent/", people.consent, name="event-consent"),
    path("options/", organising.options, name="event-options"),
    path("draw/", organising.draw, name="event-draw"),
    path("withdraw/", organising.withdraw, name="event-withdraw"),
    path("seats/<int:passe_id>/", seating.change_seats, name="event-seats"),
    path("reveal/", organising.reveal, name="event-reveal"),
    path("renew-link/", organising.renew_link, name="event-renew-link"),
    path("end/", organising.end, name="event-end"),
    path("delete/", organising.delete, name="event-delete"),
    path("result/<int:passe_id>/<int:number>/", results.save_result, name="event-result"),
]

urlpatterns = [
    path("e/new/", organising.new_evening, name="new-event"),
    path("e/read-list/", people.preview_list, name="event-read-list"),
    path("e/organiser/<key:key>/", organising.take_over, name="event-take-over"),
    path("e/table/<key:key>/", results.own_table, name="event-table"),
    path("e/player/<key:key>/", player_sheets.own_sheet, name="event-player"),
    path("e/scorer/<key:key>/", results.scorer, name="event-scorer"),
    path(
        "e/scorer/<key:key>/<int:passe_id>/<int:number>/",
        results.save_scorers_result,
        name="event-scorer-result",
    ),
    path("e/table/<key:key>/slate/", table_slate, name="event-table-slate"),
    path("e/<key:key>/", include(of_an_evening)),
    path("m/<uuid:key>/evening/", back_to_the_evening, name="event-of-match"),
]
