# The base of a model whose data gives none, by its symbol. In millimetres: a diameter, or a width and a depth.
usual: 25
bases:
  "32": [armoured, crawler, serpent, flyer]
  "40": [beast, queen, cannon, catapult]
  "50": [walker, strider, dragon, aeroplane, starship]
  50x25: [bike, cavalry, sailing-ship, galley, submarine]
  60x25: [warship, carrier]
  60x40: [tank, truck, stronghold]

# What one model shows, where its unit's symbol is of several.
alone: {squad: trooper}
