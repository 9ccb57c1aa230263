"""Factions share what has been read of a library, unless its links lead elsewhere for them."""

import pytest

from tests.engines.battlescribe import data_files as d


def faction(name, *shared):
    library = d.link("library", tag="catalogueLink", importRootEntries="true")
    return d.catalogue(name, library, *shared)


@pytest.mark.parametrize("library_has_a_spear", [True, False])
def test_a_library_s_link_leads_to_each_faction_s_own_entry(sortie, tmp_path, library_has_a_spear):
    def spear(pts):
        return d.shared(d.upgrade("Spear", d.at_least(1), pts=pts))

    guard = d.model("Guard", d.link("spear"), pts=10)
    library = d.catalogue("Library", guard, *([spear(1)] if library_has_a_spear else []), library="true")
    factions = faction("Ants"), faction("Bees", spear(5)), faction("Cicadas"), faction("Drones", spear(7))
    assert sortie("add-game", d.write(tmp_path / "data", d.system(d.force("Host")), library, *factions)).status == 0
    plain = 11 if library_has_a_spear else 10
    costs = {unit["faction"]: unit["cost"] for unit in sortie("units", "Fen Wars", "--json").json}
    assert costs == {"Ants": plain, "Bees": 15, "Cicadas": plain, "Drones": 17}
