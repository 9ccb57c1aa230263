name: The Victors
colour: "#7b5a2e"
emblem: fortress

units:
  walker:
    name: Walker
    symbol: armoured
    cost: 5
    size: 4
    stats: {Move: 1, Armor: 3, Tough: 3, Morale: 4, Aim: 0, Ranged: (3) 2-4, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  thumper:
    name: Thumper
    symbol: assault
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 4, Tough: 3, Morale: 5, Aim: 0, Ranged: (2) 1-3, Close: 3-3, Special: 2 close-combat}
    abilities: [two-close-combat]
    slots: [leader]
  sledder:
    name: Sledder
    symbol: bike
    cost: 6
    size: 4
    stats: {Move: 3, Armor: 2, Tough: 3, Morale: 3, Aim: 0, Ranged: (2) 2-4, Close: 2-3, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  sapper:
    name: Sapper
    symbol: armoured
    cost: 5
    size: 4
    stats: {Move: 1, Armor: 3, Tough: 3, Morale: 5, Aim: 0, Ranged: (2) 2-3, Close: 2-3, Special: none}
    slots: [leader]
  lobber:
    name: Lobber
    symbol: heavy
    cost: 5
    size: 4
    stats: {Move: 1, Armor: 3, Tough: 2, Morale: 4, Aim: +1, Ranged: (6) 4-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
