name: The Zrute Alliance
colour: "#256b62"
emblem: triad

units:
  normal:
    name: Normal
    symbol: cyborg
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: (4) 2-2, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  runner:
    name: Runner
    symbol: cyborg
    cost: 5
    size: 4
    stats: {Move: 4, Armor: 2, Tough: 2, Morale: 4, Aim: 0, Ranged: (2) 2-3, Close: 2-3, Special: 2 shots}
    abilities: [two-shots]
    slots: [leader]
  bounding:
    name: Bounding
    symbol: jump
    cost: 6
    size: 4
    stats: {Move: 2 (2-3), Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: (2) 2-3, Close: 2-3, Special: 2 shots}
    abilities: [two-shots]
    slots: [leader]
  stealth:
    name: Stealth
    symbol: assassin
    cost: 6
    size: 4
    stats: {Move: 2, Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: (4) 2-2, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  melee:
    name: Melee
    symbol: assault
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 4, Tough: 2, Morale: 5, Aim: 0, Ranged: (4) 2-2, Close: 2-3,
      Special: 1 medium; 2 close-combat}
    abilities: [two-close-combat]
    slots: [medium, leader]
  drone:
    name: Drone
    symbol: assault
    cost: 5
    size: 4
    stats: {Move: 1, Armor: 4, Tough: 3, Morale: 9, Aim: 0, Ranged: (4) 2-2, Close: 2-3,
      Special: 1 medium; 2 close-combat}
    abilities: [two-close-combat]
    slots: [medium, leader]
  flying:
    name: Flying
    symbol: jump
    cost: 6
    size: 4
    stats: {Move: 2 (4), Armor: 2, Tough: 2, Morale: 4, Aim: -1, Ranged: (2) 2-3, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  airlift:
    name: Airlift
    symbol: jump
    cost: 6
    size: 4
    stats: {Move: 2 (2), Armor: 2, Tough: 2, Morale: 4, Aim: -1, Ranged: (2) 2-3, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  weapons:
    name: Weapons
    symbol: heavy
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: (8) 4-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
