"""Hatchling's build hook, which puts the runtime for offline play into a wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class RuntimeHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build = runpy.run_path(str(Path(self.root, "jasssite/device/build.py")))
        try:
            build["build_if_outdated"]()
        except build["BuildFailed"] as cause:
            self.app.display_warning(f"This wheel gets no new runtime for offline play: {cause}.")
