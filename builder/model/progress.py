"""How a long job tells of its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how much of how much is done. It may raise, to stop the job."""
