"""How fast a large roster from another builder prints."""

import tempfile
from pathlib import Path

from builder.printing.options import PrintOptions
from builder.workflows.armies.opening import open_path
from builder.workflows.games.library import Library
from builder.workflows.printing import job_for
from tests.benchmarks.harness import BARE_CARDS, ROOT, SORTIE, Ratio, time_processes
from tests.sharing import MARSH_ROSTER


def measure() -> list[Ratio]:
    """The public roster that makes the most cards, where such rosters lie beside the project; or an invented one."""
    with tempfile.TemporaryDirectory() as folder:
        invented, out = Path(folder, "large.ros"), Path(folder, "out.pdf")
        start, end = MARSH_ROSTER.index("<force "), MARSH_ROSTER.rindex("</forces>")
        invented.write_text(MARSH_ROSTER[:start] + MARSH_ROSTER[start:end] * 50 + MARSH_ROSTER[end:], encoding="utf-8")
        rosters = sorted(ROOT.parent.glob("shared/battlescribe/rosters/*")) or [invented]
        cards, path = max((_card_count(path), path) for path in rosters)
        ours, bare = time_processes([*SORTIE, "print", path, "--parts", "cards", "-o", out], [*BARE_CARDS, cards, out])
    return [Ratio(f"An imported roster of {cards} cards, against as many bare cards", ours.seconds, bare.seconds, 3)]


def _card_count(path):
    job = job_for(open_path(path, Library()).army, PrintOptions())
    return sum(len(faces) for _, faces in job.faces(job.design()))
