"""Saves what the editor holds, with the questions that this may need. Each function says whether it went through."""

from PySide6.QtWidgets import QWidget

from builder.gui.house_rules.draft import Draft
from builder.gui.kit import prompts
from builder.gui.shell import Shell
from builder.model.wording import plural
from builder.workflows.games import authoring
from builder.workflows.home import ChangedElsewhere


def save_draft(draft: Draft, shell: Shell, parent: QWidget) -> bool:
    house = draft.house
    with prompts.reporting(parent):
        if house.authored and not _may_rewrite(draft, parent):
            return False
        try:
            draft.save()
        except ChangedElsewhere as clash:
            question = f"{clash}\n\nSave yours over those? The other version is kept in your Sortie folder."
            if not prompts.confirm(parent, question, "Save mine"):
                return False
            draft.save(overrule=True)
        shell.reload_games()
        if house.authored:
            forms = "Saved {n} change to {game}.", "Saved {n} changes to {game}."
        else:
            forms = "{game} has {n} house rule.", "{game} has {n} house rules."
        shell.say(plural(house.rules.count, *forms, game=house.book.name))
    return not draft.modified


def adopt_house_rules(draft: Draft, shell: Shell, parent: QWidget) -> bool:
    with prompts.reporting(parent):
        if _may_rewrite(draft, parent):
            authoring.adopt(draft.house.rules)
            shell.reload_games()
            shell.say(f"The house rules are now part of {draft.house.book.name}.")
            return True
    return False


def _may_rewrite(draft: Draft, parent: QWidget) -> bool:
    book = draft.house.book
    question = (
        f"{book.name} was written by hand. Saving writes it afresh as one file, without its comments.\n\n"
        "The files as they are now are kept in your Sortie folder."
    )
    return not authoring.is_hand_written(book.id) or prompts.confirm(parent, question, "Rewrite")
