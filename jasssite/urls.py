from django.urls import include, path

from jasssite.pages import device, home, me, places, views
from jasssite.pages.learn.views import learn
from rooms.friends.policy import FriendsPolicy
from rooms.solo.policy import SoloPolicy

handler500 = "jasssite.operations.error_pages.server_error"

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.start, {"kind": SoloPolicy.kind}, name="play-solo"),
    path("invite/", home.start, {"kind": FriendsPolicy.kind}, name="invite-friends"),
    path("practise/", places.practise, name="practise"),
    path("club/", places.club, name="club"),
    path("me/", me.me, name="me"),
    path("my-rules/", home.choose_rules, name="choose-rules"),
    path("settings/", views.preferences, name="preferences"),
    path("learn/", learn, name="learn"),
    path("device/", device.table, name="device-table"),
    path("device/manifest.json", device.list_files, name="device-manifest"),
    path("device/files/<slug:digest>/<str:name>", device.file, name="device-file"),
    path("", include("jasssite.pages.offline.urls")),
    path("", include("jasssite.pages.guide.urls")),
    path("", include("rooms.urls")),
]
