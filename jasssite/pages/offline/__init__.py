"""The site on a home screen, and with no line. The browser's side is in static/js/offline/."""
