import threading

from builder.advice import kits
from builder.gui.jobs.worker import Worker
from tests.gui.driver import click, find


def test_cancelling_finish_my_army_stops_the_search(app, show, qtbot, monkeypatch):
    show("starcraft", "terran/marine")
    begun, cancelled, weighed, usual = threading.Event(), threading.Event(), [], kits.kits_of

    def kits_of(unit, *rest, **more):
        weighed.append(unit.id)
        begun.set()
        cancelled.wait(20)
        return usual(unit, *rest, **more)

    def cancel(dialog):
        assert begun.wait(20)
        click(find(dialog, "Cancel"))
        cancelled.set()

    monkeypatch.setattr(kits, "kits_of", kits_of)
    app.answering(lambda: app.menu("Finish my army"), cancel)
    next_job = Worker(app.window)
    with qtbot.waitSignal(next_job.finished):
        next_job.start(lambda _: None)
    assert len(set(weighed)) == 1
