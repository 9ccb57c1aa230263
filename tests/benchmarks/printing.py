"""`sortie print`, whole process, against the bare reportlab script."""

from builder.printing.themes.files import USUAL_THEME, Themes
from builder.workflows.home import home
from tests.benchmarks.decks import HUNDRED_POINTS, distinct_army, print_cards, print_figures
from tests.benchmarks.harness import BARE_CARDS, Ratio, time_processes


def _slowest_theme(bare_script):
    deck = print_cards(distinct_army(1000))
    themed = [[*deck, "--theme", name] for name in Themes().names() if name != USUAL_THEME]
    *runs, bare = time_processes(*themed, bare_script, rounds=5)
    slowest = max(run.seconds for run in runs)
    return Ratio("1,000 distinct cards in the slowest theme, against 1,000 bare cards", slowest, bare.seconds, 2)


def measure():
    out = home() / "bare.pdf"
    army, nine = time_processes(print_cards(HUNDRED_POINTS), [*BARE_CARDS, 9, out], rounds=21)
    deck = distinct_army(1000)
    thousand, figures, bare = time_processes(print_cards(deck), print_figures(deck), [*BARE_CARDS, 1000, out], rounds=7)
    many, few = time_processes(print_cards(distinct_army(5000)), print_cards(distinct_army(500)), rounds=3)
    return [
        Ratio("A 100-point army's cards, against 9 bare cards", army.seconds, nine.seconds, 2.5),
        Ratio("1,000 distinct cards, against 1,000 bare cards", thousand.seconds, bare.seconds, 1.25),
        Ratio("Stand-up figures for 1,000 distinct models, against 1,000 bare cards", figures.seconds, bare.seconds, 2),
        _slowest_theme([*BARE_CARDS, 1000, out]),
        Ratio("Memory for 1,000 distinct cards, against the budget", thousand.megabytes, 150, 1, "MB"),
        Ratio("5,000 cards, against 500", many.seconds, few.seconds, 12),
    ]
