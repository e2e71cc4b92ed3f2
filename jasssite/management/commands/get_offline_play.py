from typing import Any

from django.core.management.base import BaseCommand, CommandError

from jasssite.device.build import BuildFailed, build_if_outdated


class Command(BaseCommand):
    help = "Fetches Pyodide and its packages, with which browsers play offline. It needs npm."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        try:
            build_if_outdated()
        except BuildFailed as cause:
            raise CommandError(f"Could not get the runtime for offline play: {cause}.") from None
        self.stdout.write("Offline play is ready.")
