name: Zerg
colour: "#71307f"
emblem: talon
order: 3

units:
  drone:
    name: Drone
    section: Hatchery
    symbol: grub
    cost: 14
    stats: {ATK: +7, DEF: 13, DMG: 10, HP: 20, Combat: Melee, Move: 6"}
    abilities: [burrow]
    ruling: >-
      The book gives this model no weapon. It fights in melee, within 1".
  zergling:
    name: Zergling
    section: Hatchery
    symbol: bug
    cost: 18
    stats: {ATK: +8, DEF: 16, DMG: 20, HP: 20, Combat: Melee, Move: 6"}
    weapons: [razor-edged-forearms]
    abilities: [burrow]
  hydralisk:
    name: Hydralisk
    section: Hatchery
    symbol: serpent
    cost: 25
    stats: {ATK: +10, DEF: 17, DMG: 20, HP: 80, Combat: Melee, Move: 6"}
    weapons: [spine-projectiles]
  mutalisk:
    name: Mutalisk
    section: Lair
    symbol: flyer
    cost: 24
    stats: {ATK: +8, DEF: 18, DMG: 20, HP: 80, Combat: Both, Move: 6"}
    weapons: [glaive-wurm]
    abilities: [flight]
  queen:
    name: Queen
    section: Lair
    symbol: queen
    cost: 52
    stats: {ATK: +8, DEF: 18, DMG: 20, HP: 110, Combat: Both, Move: 6"}
    abilities: [quadruple-hit, flight]
    ruling: >-
      Which stat line is the Queen's and which the Ultralisk's is our reconstruction from the page layout: likely, not
      certain. The Queen fights at range, but the book gives her no weapon or range.
  ultralisk:
    name: Ultralisk
    section: Hive
    symbol: beast
    cost: 46
    stats: {ATK: +8, DEF: 16, DMG: 20, HP: 120, Combat: Melee, Move: 6"}
    weapons: [mandibles]
    abilities: [trample]
    ruling: >-
      Which stat line is the Queen's and which the Ultralisk's is our reconstruction from the page layout: likely, not
      certain.
