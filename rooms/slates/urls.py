from django.urls import path

from rooms.slates import views

urlpatterns = [
    path("slate/", views.new_slate, name="new-slate"),
    path("slate/free/", views.new_free_slate, name="new-free-slate"),
    path("slate/<key:key>/", views.slate_page, name="slate"),
    path("slate/<key:key>/open/", views.open_begun_slate, name="slate-open"),
    path("slate/<key:key>/deal/<slug:deal_id>/", views.correction, name="slate-correction"),
    path("slate/<key:key>/set-up/", views.set_up, name="slate-set-up"),
    path("slate/<key:key>/next/", views.open_next_match, name="slate-next"),
    path("slate/<key:key>/delete/", views.delete, name="slate-delete"),
    path("slate/view/<key:key>/", views.view_only, name="slate-view"),
]
