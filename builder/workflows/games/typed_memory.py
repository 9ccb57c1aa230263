"""The prices and stats that the player has typed in before, kept in the settings."""

from builder.engines.native.roster import Choice, Entry
from builder.workflows.settings import recall, remember_latest


class TypedMemory:
    def typed_choices(self, game_id: str, slot: str) -> tuple[Choice, ...]:
        """What the player has typed into this slot before, latest first."""
        return recall(f"typed/{game_id}/{slot}", tuple[Choice, ...], ())

    def remember_choice(self, game_id: str, choice: Choice) -> None:
        remember_latest(f"typed/{game_id}/{choice.slot}", tuple[Choice, ...], choice, lambda each: each.name)

    def typed_entries(self, game_id: str, unit_id: str) -> tuple[Entry, ...]:
        """The names, prices and stats that the player has given this write-in unit before, latest first."""
        return recall(f"write_in/{game_id}/{unit_id}", tuple[Entry, ...], ())

    def remember_entry(self, game_id: str, entry: Entry) -> None:
        bare = Entry("", entry.unit, entry.name, price=entry.price, stats=entry.stats)
        remember_latest(f"write_in/{game_id}/{entry.unit}", tuple[Entry, ...], bare, lambda each: each.name)
