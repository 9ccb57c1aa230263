"""The same cards in protograf. Usage: protograf_cards.py CARDS.json FOLDER"""

import json
import sys
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, rectangle, text

source, folder = sys.argv[1:]
del sys.argv[1:]  # protograf reads the command line too
cards = json.loads(Path(source).read_text())
labels = list(cards[0]["stats"])

Create(filename="peer.pdf", margin=0.9)
Data(
    data_list=[
        ["Name", "Rules", *labels],
        *([card["name"], "\n".join(card["rules"]), *card["stats"].values()] for card in cards),
    ]
)
Deck(cards=len(cards), width=6.35, height=8.89)
Card("*", text(text=T("{{Name}}"), x=0.3, y=0.7, font_size=10, align="left"))
for place, label in enumerate(labels):
    x = 0.3 + place * 1.16
    Card("*", rectangle(x=x, y=1.1, width=1.1, height=1, label=label, label_size=7, label_my=-0.25))
    Card("*", text(text=T("{{" + label + "}}"), x=x + 0.55, y=1.95, font_size=10))
Card("*", text(text=T("{{Rules}}"), x=0.3, y=2.4, width=5.75, height=6.2, font_size=7, wrap=True, align="left"))
Save(directory=folder)
