name: Protoss
colour: "#9a6b0a"
emblem: crystal
order: 2

units:
  zealot-leader:
    name: Zealot Leader
    section: Ground
    symbol: blades-leader
    cost: 24
    stats: {ATK: +8, DEF: 16, DMG: 20, HP: 40, Combat: Melee, Move: 6"}
    weapons: [energy-blades]
    ruling: >-
      The book's page layout is garbled here, so this model's HP is our reconstruction: likely, not certain.
  zealot:
    name: Zealot
    section: Ground
    symbol: blades
    cost: 21
    stats: {ATK: +6, DEF: 14, DMG: 10, HP: 40, Combat: Melee, Move: 6"}
    weapons: [energy-blades]
  dragoon:
    name: Dragoon
    section: Ground
    symbol: strider
    cost: 18
    stats: {ATK: +7, DEF: 15, DMG: 10, HP: 50, Combat: Both, Move: 6"}
    weapons: [anti-particle-bolt-thrower]
  dark-templar:
    name: Dark Templar
    section: Ground
    symbol: assassin
    cost: 23
    stats: {ATK: +8, DEF: 19, DMG: 20, HP: 80, Combat: Melee, Move: 6"}
    weapons: [modified-psi-blade]
    ruling: >-
      The book's page layout is garbled here, so this model's HP is our reconstruction: likely, not certain.
  reaver:
    name: Reaver
    section: Robotic
    symbol: crawler
    cost: 27
    stats: {ATK: +10, DEF: 18, DMG: 10, HP: 70, Combat: Melee, Move: 6"}
    ruling: >-
      The book gives this model no weapon. It fights in melee, within 1".
