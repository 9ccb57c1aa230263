name: The Dran Empire
colour: "#9c2b2b"
emblem: crown

units:
  footman:
    name: Footman
    symbol: armoured
    cost: 5
    size: 3
    stats: {Move: 1, Armor: 2, Tough: 3, Morale: 3, Aim: 0, Ranged: (3) 2-2, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  hackman:
    name: Hackman
    symbol: assault
    cost: 6
    size: 3
    stats: {Move: 1, Armor: 4, Tough: 3, Morale: 5, Aim: 0, Ranged: (2) 1-3, Close: 2-4, Special: 2 close-combat}
    abilities: [two-close-combat]
    slots: [leader]
  airman:
    name: Airman
    symbol: jump
    cost: 6
    size: 3
    stats: {Move: 2 (4), Armor: 1, Tough: 3, Morale: 4, Aim: -1, Ranged: (2) 2-2, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  hitman:
    name: Hitman
    symbol: heavy
    cost: 6
    size: 3
    stats: {Move: 1, Armor: 2, Tough: 3, Morale: 3, Aim: +1, Ranged: (7) 4-5, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
