# What Sortie knows about tables of units in general. Words match whatever their case, spaces or punctuation.

# Headings, best first. Every other column is a stat.
headings:
  name: [Name, Unit name, Model name, Unit, Model]
  cost: [Cost, Points, Pts, Point cost, Points cost, Pts cost, Cost (pts), Cost (points), Points value, Pt, CST, Price]
  faction: [Faction, Factions, Faction name]
  abilities: [Abilities, Ability]

# A row with such a name and no abilities sums the others up.
totals: [Total, Totals, Sum, Subtotal, Grand total, Total points]

# A column of whole numbers under such a heading gives each card a row of boxes to tick.
tracks: [HP, Hit points, Wounds, Wound, W, Health, Life, Hull, Hull points]
