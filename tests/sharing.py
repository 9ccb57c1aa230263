"""Quick ways to read a list, and small invented rosters in the formats of other builders."""

import io
import zipfile

import pytest

from builder.model.errors import SortieError
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.library import Library
from builder.workflows.games.native_games import native_games
from tests.armies import GAMES, shipped


class Shipped(Library):
    """The shipped games, read once for all tests, and any games that a test makes up."""

    def __init__(self, *others):
        super().__init__()
        shelf = native_games(self)
        shelf._played = {game.id: game for game in (*map(shipped, GAMES), *others)}
        shelf._books = dict(shelf._played)
        shelf.folders |= dict.fromkeys(game.id for game in others)


def opened(data, answers=None, *games):
    return open_bytes(data.encode() if isinstance(data, str) else data, "list", Shipped(*games), answers)


def refusal(data):
    with pytest.raises(SortieError) as caught:
        opened(data)
    return str(caught.value)


def unit_names(data):
    return [card.unit_name for card in opened(data).army.cards]


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in members.items():
            archive.writestr(name, contents)
    return packed.getvalue()


def _profile(group, name, **stats):
    cells = "".join(f'<characteristic name="{label}">{text}</characteristic>' for label, text in stats.items())
    return f'<profile name="{name}" typeName="{group}"><characteristics>{cells}</characteristics></profile>'


def _costs(points, supply=0):
    return (
        f'<costs><cost name=" SP" typeId="s" value="{supply}.0"/><cost name="pts" typeId="p" value="{points}"/></costs>'
    )


_PIKE = _profile(
    "Weapon", "Pike", Reach="2", Hit="4+", Harm="1", Notes="Strikes first against a charge from the front."
)
_PIKEMEN = f"""<selection name="Pikeman" type="model" number="2">{_costs(20)}
  <profiles>{_profile(" Trooper", "Pikeman", Pace="4", Grit="3", Mail="5+")}</profiles>
  <selections><selection name="Pike" type="upgrade" number="2">{_costs("2.5")}<profiles>{_PIKE}</profiles></selection>
  </selections></selection>"""

MARSH_ROSTER = f"""<?xml version="1.0" encoding="UTF-8"?>
<roster name="Fen Watch" battleScribeVersion="2.03" gameSystemName="Marsh War"
  xmlns="http://www.battlescribe.net/schema/rosterSchema">
{_costs(110, 1)}<costLimits><costLimit name="pts" typeId="p" value="150"/></costLimits>
<forces><force name="Patrol" catalogueName="Reed Folk">
  <rules><rule name="Home ground"><description>Bogs are open ground.</description></rule>
    <rule name="Secret" hidden="true"/></rules>
  <selections>
    <selection name="Banner" type="upgrade" number="1">{_costs(0, -2)}
      <selections><selection name="Heron" type="upgrade" number="1"/></selections></selection>
    <selection name="Pike Band" customName="The Eels" type="unit" number="1">{_costs(5, 3)}
      <customNotes>Hold the ford.</customNotes>
      <categories><category name="Line" primary="true"/><category name="Wader" primary="false"/></categories>
      <selections>{_PIKEMEN}{_PIKEMEN}
        <selection name="Reeve" type="model" number="1">{_costs(20)}
          <profiles>{_profile(" Trooper", "Reeve", Pace="4", Grit="4", Mail="4+")}</profiles></selection>
      </selections></selection>
  </selections>
  <forces><force name="Hirelings" catalogueName="Outlanders"><selections>
    <selection name="Bog Troll" type="upgrade" number="1">{_costs(40)}<profiles>
      {_profile("Trooper", "Bog Troll", Pace="6", Grit="7", Mail="3+")}
      {_profile("Abilities", "Regrow", Text="Heals one wound at the end of a turn spent in water.")}
    </profiles></selection>
  </selections></force></forces>
</force></forces></roster>"""
