from django.urls import include, path

from jasssite.pages import home, views
from jasssite.pages.learn.views import learn

handler500 = "jasssite.operations.error_pages.server_error"

urlpatterns = [
    path("", home.home, name="home"),
    path("my-rules/", home.choose_rules, name="choose-rules"),
    path("settings/", views.preferences, name="preferences"),
    path("learn/", learn, name="learn"),
    path("", include("jasssite.pages.offline.urls")),
    path("", include("jasssite.pages.guide.urls")),
    path("", include("rooms.urls")),
]
