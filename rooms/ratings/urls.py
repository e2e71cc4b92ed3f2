from django.urls import path
from django.views.decorators.cache import never_cache

from rooms.ratings import views

urlpatterns = [path("rating/", never_cache(views.rating), name="rating")]
