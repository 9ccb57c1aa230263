name: Terran
colour: "#24589e"
emblem: winged-star
order: 1

units:
  marine-commander:
    name: Marine Commander
    section: Barracks
    symbol: commander
    cost: 22
    stats: {ATK: +9, DEF: 16, DMG: 20, HP: 60, Combat: Both, Move: 6"}
    weapons: [gauss-rifle]
  marine:
    name: Marine
    section: Barracks
    symbol: trooper
    cost: 20
    stats: {ATK: +8, DEF: 15, DMG: 10, HP: 40, Combat: Both, Move: 6"}
    weapons: [gauss-rifle]
  firebat-commander:
    name: Firebat Commander
    section: Barracks
    symbol: flamer-commander
    cost: 23
    stats: {ATK: +9, DEF: 16, DMG: 20, HP: 50, Combat: Both, Move: 6"}
    weapons: [perdition-flame-thrower]
  firebat:
    name: Firebat
    section: Barracks
    symbol: flamer
    cost: 18
    stats: {ATK: +7, DEF: 14, DMG: 10, HP: 30, Combat: Both, Move: 6"}
    weapons: [perdition-flame-thrower]
  ghost:
    name: Ghost
    section: Barracks
    symbol: sniper
    cost: 33
    stats: {ATK: +9, DEF: 16, DMG: 20, HP: 60, Combat: Both, Move: 6"}
    weapons: [c-10-canister-rifle]
    abilities: [sensor-suit]
  vulture-hover-cycle:
    name: Vulture Hover Cycle
    section: Factory
    symbol: bike
    tag: V
    cost: 21
    stats: {ATK: +8, DEF: 14, DMG: 20, HP: 60, Combat: Both, Move: 6"}
    weapons: [anti-personnel-grenade-launcher]
    abilities: [vehicle]
  arclite-siege-tank:
    name: Arclite Siege Tank
    section: Factory
    symbol: tank
    cost: 47
    stats: {ATK: +12, DEF: 18, DMG: 30, HP: 100, Combat: Both, Move: 6"}
    weapons: [mjolnir-artillery-cannon]
    abilities: [vehicle]
  goliath-combat-walker:
    name: Goliath Combat Walker
    section: Factory
    symbol: walker
    cost: 30
    stats: {ATK: +8, DEF: 17, DMG: 20, HP: 80, Combat: Both, Move: 6"}
    weapons: [anti-armor-20mm-auto-cannon, hellfire-missile]
