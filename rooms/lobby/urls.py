from django.urls import path

from rooms.moderation.views import report_name

urlpatterns = [
    path("report/<str:token>/", report_name, name="report-name"),
]
