"""Measures what a deck guarantees, and says so in plain words."""

from peekbox_host.check.routine import require_resolvable, review

__all__ = ["require_resolvable", "review"]
