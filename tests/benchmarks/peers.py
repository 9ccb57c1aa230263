"""Races headless Chromium and protograf over cards with the same words, whole process each.

Chromium must be on the path. protograf needs Python 3.13: name one that has it in PROTOGRAF_PYTHON.
"""

import json
import os
import sys
from html import escape
from pathlib import Path

import pypdfium2

from builder.workflows.armies.opening import open_path
from builder.workflows.games.library import Library
from builder.workflows.home import home
from tests.benchmarks.decks import HUNDRED_POINTS, distinct_army, print_cards
from tests.benchmarks.harness import Ratio, time_processes

STYLE = """
@page { size: A4; margin: 15mm 9mm } body { margin: 0; font: 7pt sans-serif }
.sheet { display: grid; grid-template-columns: repeat(3, 63.5mm); break-after: page }
.card { box-sizing: border-box; height: 88.9mm; border: 0.5pt solid; padding: 3mm }
h1 { font-size: 10pt; margin: 0 0 2mm } p { margin: 1mm 0 }
.stats { display: flex; gap: 0.7mm } .stats b { flex: 1; border: 0.5pt solid; text-align: center; font-size: 10pt }
"""
OFFLINE = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


def measure():
    for name, army, rounds in (
        ("A 100-point army's cards", HUNDRED_POINTS, 15),
        ("1,000 distinct cards", distinct_army(1000), 3),
    ):
        cards = [
            {
                "name": card.name,
                "stats": dict(list(card.stats.items())[:5]),
                "rules": [f"{rule.name}: {rule.text}" for rule in card.rules],
            }
            for card in open_path(army, Library()).army.cards
        ]
        ours, *peers = time_processes(print_cards(army), _chromium(cards), _protograf(cards), rounds=rounds)
        for output in ("ours.pdf", "chromium.pdf", "peer.pdf"):
            _check_last_card(home() / output, cards)
        for peer, usage in zip(("Chromium", "protograf"), peers, strict=True):
            yield Ratio(f"{name}, against {peer}", ours.seconds, usage.seconds, None)


def _chromium(cards):
    def markup(card):
        stats = "".join(f"<b>{label}<br>{text}</b>" for label, text in card["stats"].items())
        rules = "".join(f"<p>{escape(rule)}</p>" for rule in card["rules"])
        return f"<div class=card><h1>{escape(card['name'])}</h1><div class=stats>{stats}</div>{rules}</div>"

    sheets = (f"<div class=sheet>{''.join(map(markup, cards[n : n + 9]))}</div>" for n in range(0, len(cards), 9))
    page = home() / "cards.html"
    page.write_text(f"<!doctype html><meta charset=utf-8><style>{STYLE}</style>{''.join(sheets)}", encoding="utf-8")
    as_root = ["--no-sandbox"] if os.getuid() == 0 else []
    output = [
        f"--user-data-dir={home() / 'chromium'}",
        "--no-pdf-header-footer",
        f"--print-to-pdf={home() / 'chromium.pdf'}",
    ]
    return ["chromium", "--headless", *OFFLINE.split(), *as_root, *output, page.as_uri()]


def _protograf(cards):
    (home() / "cards.json").write_text(json.dumps(cards))
    python = os.environ.get("PROTOGRAF_PYTHON", sys.executable)
    return [python, Path(__file__).with_name("protograf_cards.py"), home() / "cards.json", home()]


def _check_last_card(path, cards):
    """A peer that printed nothing would look very fast."""
    document = pypdfium2.PdfDocument(path)
    text = "".join(document[len(document) - 1].get_textpage().get_text_range().split())
    assert len(document) == -(-len(cards) // 9), path
    assert all("".join(words.split()) in text for words in (cards[-1]["name"], cards[-1]["rules"][-1])), path
