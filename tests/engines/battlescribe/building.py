"""Builds an army through the engine's seam, by the names that the player sees."""

from builder.model.controls import Action, Aside, Count, Field, Group, Hint, Menu, OneOf, Tick


def flat(controls):
    for control in controls:
        yield control
        if isinstance(control, Group):
            yield from flat(control.controls)


def wording(control):
    return getattr(control, "text", "") or control.caption


def changed_at_random(form, chance):
    """The roster after one change; None where the form has nothing to change."""
    controls = [each for each in flat(form) if isinstance(each, Action | Count | Menu | OneOf | Tick)]
    if not controls:
        return None
    control = chance.choice(controls)
    values = {Action: [None], Tick: [True, False], Count: range(12)}.get(type(control)) or list(control.options)
    return control.change(chance.choice(values))


class Builder:
    def __init__(self, engine, faction=""):
        self.engine = engine
        self.roster = engine.new(next(each.id for each in engine.about.factions if each.name.endswith(faction)))

    @property
    def army(self):
        return self.engine.resolve(self.roster)

    @property
    def problems(self):
        return [problem.message for problem in self.army.problems]

    def offers(self, source=None):
        catalogue = self.engine.catalogue(self.roster)
        return {each.name: each for each in catalogue.offers if each.source == (source or catalogue.usual_source)}

    def add(self, *names, source=None):
        """The tag of the last."""
        for name in names:
            self.roster = self.engine.add(self.roster, self.offers(source)[name].id)
        return self.roster.entries[-1].tag if self.roster.entries else ""

    def controls(self, tag):
        """Those of an entry or a force, or with no tag of the army."""
        if not tag:
            return list(flat(self.engine.settings(self.roster)))
        return list(flat(self.engine.form(self.roster, tag) or self.engine.group_form(self.roster, tag)))

    def texts(self, tag):
        return [wording(each) for each in self.controls(tag) if wording(each)]

    def hints(self, tag):
        shown = (hint for each in self.controls(tag) for hint in (each.hints() if isinstance(each, Aside) else [each]))
        return [f"{each.caption}: {each.text}" for each in shown if isinstance(each, Hint)]

    def control(self, tag, start, nth=0):
        return [each for each in self.controls(tag) if isinstance(each, Field) and wording(each).startswith(start)][nth]

    def set(self, tag, start, value=None, nth=0):
        control = self.control(tag, start, nth)
        if isinstance(control, OneOf | Menu):
            value = next(key for key, text in control.options.items() if text.startswith(value))
        self.roster = control.change(value)

    def picks(self, tag):
        return [pick.label for pick in self.army.card(tag).picks]
