"""The cases themselves are not part of the project, so this keeps their adapter in step with the engine."""

from tests.conformance.adapter import Adapter
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars


def test_the_adapter_builds_reloads_and_reports_an_army(tmp_path):
    adapter = Adapter(d.write(tmp_path, *fen_wars.files()), "Case")
    force = adapter.act(
        {"action": "addForce", "forceEntryId": "warband", "catalogueId": fen_wars.reed_folk().get("id")}
    )
    adapter.act({"action": "selectEntry", "entryId": "reeve", **force})
    adapter.act({"action": "reload"})
    (warband,) = adapter.state()["forces"]
    assert (warband["name"], [each["name"] for each in warband["selections"]]) == ("Warband", ["Season", "Reeve"])
