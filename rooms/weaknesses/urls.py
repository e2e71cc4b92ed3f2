from django.urls import path
from django.views.decorators.cache import never_cache

from rooms.weaknesses import views

urlpatterns = [
    path("strengths/", never_cache(views.weaknesses), name="weaknesses"),
    path("strengths/review/", views.review_last_matches, name="review-last-matches"),
]
