"""What a game calls its units and models, for one and for several."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from builder.engines.native.game import Game
from builder.gui.kit import widgets
from builder.model.wording import plural_of

_NAMES = {
    "entry_noun": "One unit is called",
    "entry_plural": "Several units are called",
    "model_noun": "One model is called",
    "model_plural": "Several models are called",
}


class NounFields(QFrame):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._fields = {key: widgets.line_edit(name) for key, name in _NAMES.items()}
        for field in self._fields.values():
            field.setMaxLength(40)
            field.textEdited.connect(lambda: self.edited.emit())
        entry, entries, model, models = self._fields.values()
        caption = widgets.label("The game's own words, for one and for several", "caption")
        self.setLayout(widgets.column(caption, widgets.row(entry, entries), widgets.row(model, models), spacing=4))

    @property
    def typed(self) -> dict[str, str]:
        """By the game's keys."""
        return {key: text for key, field in self._fields.items() if (text := " ".join(field.text().split()))}

    def show_game(self, game: Game | None) -> None:
        """An empty field shows the word that is in force."""
        game = game or Game("")
        words = game.entry_noun, plural_of(game.entry_noun), game.model_noun, plural_of(game.model_noun)
        for field, word in zip(self._fields.values(), words, strict=True):
            field.setPlaceholderText(word)
