name: The Saurs
colour: "#2c7542"
emblem: fang

units:
  lestes:
    name: Lestes
    symbol: reptile
    cost: 4
    size: 3
    stats: {Move: 2, Armor: 1, Tough: 3, Morale: 4, Aim: 0, Ranged: (3) 2-3, Close: nil, Special: 1 medium}
    slots: [medium, leader]
  sittaco:
    name: Sittaco
    symbol: reptile
    cost: 5
    size: 3
    stats: {Move: 1, Armor: 1, Tough: 3, Morale: 3, Aim: 0, Ranged: (7) 3-4, Close: nil, Special: 1 Pack}
    slots: [pack, leader]
  deino:
    name: Deino
    symbol: reptile
    cost: 5
    size: 3
    stats: {Move: 4, Armor: 1, Tough: 2, Morale: 5, Aim: +1, Ranged: nil, Close: 3-3, Special: none}
    slots: [leader]
  ptero:
    name: Ptero
    symbol: flyer
    cost: 4
    size: 3
    stats: {Move: 5, Armor: 0, Tough: 2, Morale: 4, Aim: 0, Ranged: (2) 1-2, Close: nil, Special: 1 grenade}
    slots: [grenade, leader]
  styro:
    name: Styro
    symbol: beast
    cost: 5
    size: 3
    stats: {Move: 2, Armor: 2, Tough: 4, Morale: 5, Aim: 0, Ranged: nil, Close: 4-2, Special: Horn Bombs}
    abilities: [horn-bombs]
    slots: [leader]
