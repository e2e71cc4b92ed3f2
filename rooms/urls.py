from django.contrib import admin
from django.urls import include, path

from rooms import views
from rooms.daily import views as daily
from rooms.friends.views import take_over
from rooms.moderation.views import understood
from rooms.quickmatch import views as quickmatch
from rooms.replay import views as replay

urlpatterns = [
    path("play/setting/", views.describe_options, name="describe-options"),
    path("quick/rated/", quickmatch.switch_rated, name="switch-rated"),
    path("pair/", quickmatch.new_pair, name="new-pair"),
    path("pair/<key:key>/", quickmatch.join_pair, name="pair"),
    path("blocked/", quickmatch.blocked, name="blocked"),
    path("understood/", understood, name="understood"),
    path("too-many-tabs/", views.too_many_tabs, name="too-many-tabs"),
    path("join/", views.join, name="join"),
    path("r/<str:code>/", views.room, name="room"),
    path("r/<slug:code>/left/", views.left, name="room-left"),
    path("seat/<slug:token>/", take_over, name="handover"),
    path("m/<uuid:key>/", replay.overview, name="match"),
    path("m/<uuid:key>/deal/<int:number>/", replay.deal, name="replay"),
    path("m/<uuid:key>/record/", replay.record, name="record"),
    path("m/<uuid:key>/fair/", replay.fair, name="fair"),
    path("daily/", daily.daily, name="daily"),
    path("daily/<slug:day>/", daily.daily_result, name="daily-of"),
    path("", include("rooms.accounts.urls")),
    path("", include("rooms.history.urls")),
    path("", include("rooms.uploads.urls")),
    path("", include("rooms.practice.urls")),
    path("", include("rooms.privacy.urls")),
    path("", include("rooms.slates.urls")),
    path("", include("rooms.groups.urls")),
    path("", include("rooms.evenings.urls")),
    path("", include("rooms.championships.urls")),
    path("", include("rooms.ratings.urls")),
    path("", include("rooms.lobby.urls")),
    path("", include("rooms.puzzles.urls")),
    path("", include("rooms.analysis.urls")),
    path("", include("rooms.weaknesses.urls")),
    path("", include("rooms.leaderboards.urls")),
    path("admin/", admin.site.urls),
]
