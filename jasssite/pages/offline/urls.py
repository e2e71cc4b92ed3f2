from django.urls import path

from jasssite.pages.offline import copies, views

urlpatterns = [
    path("site.webmanifest", views.manifest, name="manifest"),
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("offline/", views.offline_page, name="offline"),
    path("offline/release.txt", views.current_release, name="release"),
    path("offline/plan.json", views.plan, name="offline-plan"),
    path("offline/device.json", views.device_plan, name="offline-device-plan"),
    path("offline/copy.txt", copies.copy_of_a_page, name="offline-copy"),
]
