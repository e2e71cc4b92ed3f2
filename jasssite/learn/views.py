from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def learn(request: HttpRequest) -> HttpResponse:
    return redirect("rules")
