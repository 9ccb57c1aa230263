"""Saves what the editor holds, with the questions that this may need. Each function says whether it went through."""

from PySide6.QtWidgets import QWidget

from builder.gui.house_rules.pending import PendingRules
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.workflows.games.own import authoring
from builder.workflows.home import ChangedElsewhere


def save_pending(pending: PendingRules, shell: Shell, parent: QWidget) -> bool:
    house = pending.house
    with prompts.reporting(parent):
        if house.authored and not _may_rewrite(pending, parent):
            return False
        try:
            pending.save()
        except ChangedElsewhere as clash:
            question = f"{clash}\n\nSave yours over those? The other version is kept in your Sortie folder."
            if not prompts.confirm(parent, question, "Save mine"):
                return False
            pending.save(overrule=True)
        shell.reload_games()
        if house.authored:
            forms = "Saved {n} change to {game}.", "Saved {n} changes to {game}."
        else:
            forms = "{game} has {n} house rule.", "{game} has {n} house rules."
        shell.say(plural(house.rules.count, *forms, game=house.book.name))
    return not pending.modified


def adopt_house_rules(pending: PendingRules, shell: Shell, parent: QWidget) -> bool:
    with prompts.reporting(parent):
        if _may_rewrite(pending, parent):
            authoring.adopt(pending.house.rules)
            shell.reload_games()
            shell.say(f"The house rules are now part of {pending.house.book.name}.")
            return True
    return False


def _may_rewrite(pending: PendingRules, parent: QWidget) -> bool:
    book = pending.house.book
    question = (
        f"{book.name} was written by hand. Saving writes it afresh as one file, without its comments.\n\n"
        "The files as they are now are kept in your Sortie folder."
    )
    return not authoring.is_hand_written(book.id) or prompts.confirm(parent, question, "Rewrite")
