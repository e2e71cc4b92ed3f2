from django.urls import URLPattern, URLResolver, include, path
from django.utils.translation import gettext_lazy as _

from rooms.groups import claims, dates, deletion, founding, people, results, slates, succession, table
from rooms.groups.views import entering, managing, meeting, overview
from rooms.groups.views.access import button
from rooms.groups.views.free_slate import new_free_slate

SAVED = _("The changes are saved.")
REQUESTED = _("Your request is noted.")
REQUEST_DROPPED = _("The request no longer stands.")

about_a_person = [
    path("", managing.one_person, name="group-person"),
    path("comes/", meeting.answer, {"comes": True}, name="group-comes"),
    path("stays-away/", meeting.answer, {"comes": False}, name="group-stays-away"),
    path("claim/", button(claims.claim, REQUESTED), name="group-claim"),
    path(
        "is/<int:claimed_id>/",
        button(claims.grant, _("The two are one person now.")),
        name="group-grant-claim",
    ),
    path("drop-claim/", button(claims.drop_claim, REQUEST_DROPPED), name="group-drop-claim"),
    path("hand-on/", button(succession.hand_on, _("You have handed the group on.")), name="group-hand-on"),
    path("drop-request/", button(succession.drop_request, REQUEST_DROPPED), name="group-drop-request"),
    path("remove/", button(people.remove, _("That person is no longer in the group.")), name="group-remove"),
    path(
        "bring-back/",
        button(people.bring_back, _("That person is in the group again.")),
        name="group-bring-back",
    ),
    path("erase/", button(people.erase_former_member, _("The name is erased.")), name="group-erase"),
]

about_a_result = [
    path("count/", button(results.set_counting, SAVED), {"counts": True}, name="group-count"),
    path("leave-out/", button(results.set_counting, SAVED), {"counts": False}, name="group-leave-out"),
    path("discard/", button(slates.discard, _("The slate is deleted.")), name="group-discard"),
]

about_a_group: list[URLPattern | URLResolver] = [
    path("", entering.by_the_link, name="group"),
    path("date/", meeting.set_date, name="group-date"),
    path(
        "date/cancel/",
        button(dates.set_date, _("The date is removed.")),
        {"at": None},
        name="group-cancel-date",
    ),
    path("date.ics", meeting.calendar, name="group-calendar"),
    path("slate/", meeting.new_slate, name="group-slate"),
    path("slate/free/", new_free_slate, name="group-free-slate"),
    path("clear-table/", button(table.clear_table, _("The table is free again.")), name="group-clear-table"),
    path("results/", overview.all_results, name="group-results"),
    path("results/<int:result_id>/", include(about_a_result)),
    path("people/", managing.all_people, name="group-people"),
    path("people/paste/", managing.paste_people, name="group-paste-people"),
    path("people/<int:person_id>/", include(about_a_person)),
    path("renew-own-link/", managing.renew_own_link, name="group-renew-own-link"),
    path("ask-for-job/", button(succession.ask_for_job, REQUESTED), name="group-ask-for-job"),
    path("take-over/", button(succession.take_over, _("You run the group now.")), name="group-take-over"),
    path("leave/", button(people.leave, _("You have left the group."), then="new-group"), name="group-leave"),
    path("rules/", managing.rules, name="group-rules"),
    path("settings/", managing.settings, name="group-settings"),
    path("renew-link/", button(founding.renew_link, _("The group has a new link.")), name="group-renew-link"),
    path(
        "delete/",
        button(deletion.delete_group, _("The group is deleted."), then="new-group"),
        name="group-delete",
    ),
]

urlpatterns = [
    path("groups/", entering.new_group, name="new-group"),
    path("g/<key:key>/", include(about_a_group)),
    path("g/me/<key:key>/", entering.by_own_link, name="group-own-link"),
    path("r/<slug:code>/group/", entering.from_the_table, name="group-of-table"),
]
