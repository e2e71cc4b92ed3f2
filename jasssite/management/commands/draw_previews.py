import shutil
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from jasssite.tools.previews import PICTURES, SHEET_HEIGHT, SHEET_WIDTH, page_of, sheet_of_cards
from rooms.analysis.picture import HEIGHT, SHEET, WIDTH


class Command(BaseCommand):
    help = "Draws the pictures of link previews. Needs Chromium and Playwright."
    requires_system_checks = []

    def handle(self, **options: Any) -> None:
        try:
            from playwright.sync_api import sync_playwright
        except ImportError as error:
            raise CommandError("This needs Playwright, which is installed with the tests.") from error
        if (chromium := shutil.which("chromium")) is None:
            raise CommandError("Chromium draws the pictures, and there is no `chromium` on the PATH.")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
            for name in PICTURES:
                file = settings.ASSETS / "static" / "img" / f"{name}.jpg"
                page.set_content(page_of(name))
                page.screenshot(path=file, quality=85)
                self.stdout.write(f"Drew {file}")
            page.set_viewport_size({"width": SHEET_WIDTH, "height": SHEET_HEIGHT})
            page.set_content(sheet_of_cards())
            page.screenshot(path=SHEET, quality=85)
            self.stdout.write(f"Drew {SHEET}")
