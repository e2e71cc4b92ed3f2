from django.urls import path

from rooms.practice import views

urlpatterns = [
    path("m/<uuid:key>/deal/<int:number>/play/", views.start, name="start-practice"),
    path("m/<uuid:key>/outcome/", views.outcome, name="practice-outcome"),
]
