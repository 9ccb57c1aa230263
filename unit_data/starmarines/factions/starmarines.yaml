name: StarMarines
colour: "#1f4f94"
emblem: comet

units:
  trooper:
    name: Trooper
    symbol: trooper
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: (4) 2-2, Close: 2-3, Special: 1 medium}
    slots: [medium, leader]
  parm:
    name: PARM
    symbol: armoured
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 4, Tough: 3, Morale: 5, Aim: 0, Ranged: (2) 2-2, Close: 3-3,
      Special: 1 medium; 2 close-combat}
    abilities: [two-close-combat]
    slots: [medium, leader]
  scout:
    name: Scout
    symbol: scout
    cost: 6
    size: 4
    stats: {Move: 2, Armor: 1, Tough: 2, Morale: 4, Aim: +1, Ranged: (3) 3-1, Close: 3-2, Special: none}
    slots: [leader]
  jumptroop:
    name: JumpTroop
    symbol: jump
    cost: 6
    size: 4
    stats: {Move: 2 (4), Armor: 2, Tough: 2, Morale: 4, Aim: -1, Ranged: (3) 2-2, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  gunner:
    name: Gunner
    symbol: heavy
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 2, Tough: 2, Morale: 4, Aim: +1, Ranged: (8) 5-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
