from django.urls import path

from rooms.analysis import views
from rooms.analysis.forms import RulesForm, WeisForm

urlpatterns = [
    path("analysis/", views.board, name="analysis"),
    path("analysis/rules/", views.change, {"form_class": RulesForm, "part": "rules"}, name="analysis-rules"),
    path("analysis/weis/", views.change, {"form_class": WeisForm, "part": "weis"}, name="analysis-weis"),
    path("analysis/hand.jpg", views.picture, name="analysis-picture"),
]
