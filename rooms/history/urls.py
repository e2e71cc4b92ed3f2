from django.urls import path
from django.views.decorators.cache import never_cache

from rooms.history import views

urlpatterns = [
    path("matches/", never_cache(views.my_matches), name="my-matches"),
    path("matches/<uuid:key>/own-result/", never_cache(views.own_result), name="own-result"),
    path("matches/<uuid:key>/remove/", never_cache(views.remove_match), name="remove-match"),
]
