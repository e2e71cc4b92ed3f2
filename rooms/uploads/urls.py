from django.urls import path

from rooms.uploads import views

urlpatterns = [
    path("matches/owner/", views.owner, name="device-owner"),
    path("matches/upload/", views.upload, name="upload-match"),
]
