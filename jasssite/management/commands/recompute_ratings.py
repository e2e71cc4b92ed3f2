from typing import Any

from django.core.management.base import BaseCommand

from rooms.ratings.recomputing import recompute


class Command(BaseCommand):
    help = "Work out all ratings anew from the stored deals and their pars. The site may keep running."

    def handle(self, *args: Any, **options: Any) -> None:
        done = recompute()
        self.stdout.write(f"Deals: {done.deals}. Ratings: {done.ratings}. Corrected: {done.corrected}.")
