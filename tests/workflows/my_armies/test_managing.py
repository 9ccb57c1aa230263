from builder.workflows import last_prints
from builder.workflows.armies.saving import SavedFile
from builder.workflows.my_armies import managing, places
from tests.armies import army_of


def test_a_renamed_army_keeps_its_last_print(sortie, tmp_path):
    path = SavedFile.write(places.unused_path("Raiders"), army_of("starcraft", "terran/marine")).path
    assert sortie("print", path, "-o", tmp_path / "first.pdf").status == 0
    renamed = managing.rename(path, "Wreckers").path
    assert renamed != path
    assert last_prints.last_print(renamed).title == "Terran army"
