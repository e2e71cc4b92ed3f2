from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class QuickMatchConfig(AppConfig):
    name = "rooms.quickmatch"
    verbose_name = _("Online")
