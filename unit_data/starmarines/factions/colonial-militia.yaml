name: The Colonial Militia
colour: "#5a6b2c"
emblem: chevrons

units:
  trooper:
    name: Trooper
    symbol: trooper
    cost: 4
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 2, Morale: 3, Aim: 0, Ranged: (4) 2-2, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  ranger:
    name: Ranger
    symbol: scout
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 4, Morale: 5, Aim: 0, Ranged: (4) 2-2, Close: 3-2,
      Special: close-combat +1 to-hit}
    abilities: [close-combat-bonus]
    slots: [leader]
  seal:
    name: Seal
    symbol: assault
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 3, Morale: 5, Aim: 0, Ranged: (3) 3-1, Close: 2-3, Special: none}
    slots: [leader]
  para:
    name: Para
    symbol: jump
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 3, Morale: 5, Aim: 0, Ranged: (3) 2-2, Close: 2-3, Special: ranged 2 shots}
    abilities: [ranged-two-shots]
    slots: [leader]
  gunner:
    name: Gunner
    symbol: heavy
    cost: 5
    size: 4
    stats: {Move: 1, Armor: 2, Tough: 2, Morale: 3, Aim: +1, Ranged: (8) 5-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
