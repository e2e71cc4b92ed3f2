"""A first version: any legal move."""

from bots.anyhow import play

__all__ = ["play"]
