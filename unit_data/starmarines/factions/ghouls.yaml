name: The Ghouls
colour: "#4a5560"
emblem: skull

units:
  hunter:
    name: Hunter
    symbol: assassin
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 3, Tough: 2, Morale: 3, Aim: 0, Ranged: (4) 2-2, Close: 3-2, Special: 1 medium}
    slots: [medium, leader]
  killer:
    name: Killer
    symbol: assassin
    cost: 6
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 2, Morale: 3, Aim: 0, Ranged: (4) 2-2, Close: 2-3, Special: none}
    slots: [leader]
  terror:
    name: Terror
    symbol: assault
    cost: 5
    size: 4
    stats: {Move: 3, Armor: 2, Tough: 2, Morale: 3, Aim: 0, Ranged: (3) 2-2, Close: 3-2, Special: 2 close-combat}
    abilities: [two-close-combat]
    slots: [leader]
  glider:
    name: Glider
    symbol: jump
    cost: 6
    size: 4
    stats: {Move: 2(4), Armor: 2, Tough: 2, Morale: 3, Aim: 0, Ranged: (3) 2-2, Close: 2-3, Special: ranged 2 shots}
    abilities: [ranged-two-shots]
    slots: [leader]
  slayer:
    name: Slayer
    symbol: heavy
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 3, Tough: 2, Morale: 3, Aim: +1, Ranged: (7) 4-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
