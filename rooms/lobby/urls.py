from django.urls import path

from rooms.lobby import views
from rooms.moderation.views import report_name

urlpatterns = [
    path("quick/", views.lobby_in_queue, name="quick-match"),
    path("lobby/", views.lobby, name="lobby"),
    path("lobby/new/", views.new_table, name="new-public-table"),
    path("lobby/<slug:code>/join/", views.join, name="join-public-table"),
    path("lobby/<slug:code>/watch/", views.watch, name="watch-public-table"),
    path("report/<str:token>/", report_name, name="report-name"),
]
