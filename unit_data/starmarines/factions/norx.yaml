name: The Norx
colour: "#a8501a"
emblem: horns

units:
  lineman:
    name: Lineman
    symbol: brute
    cost: 5
    size: 5
    stats: {Move: 2, Armor: 1, Tough: 3, Morale: 4, Aim: 0, Ranged: (4) 2-2, Close: 2-2,
      Special: 1 medium; ranged -1 to-hit}
    abilities: [ranged-penalty]
    slots: [medium, leader]
  linback:
    name: Linback
    symbol: assault
    cost: 6
    size: 5
    stats: {Move: 2, Armor: 2, Tough: 4, Morale: 5, Aim: 0, Ranged: (4) 2-2, Close: 2-3,
      Special: 2 close-combat; ranged -1 to-hit}
    abilities: [two-close-combat, ranged-penalty]
    slots: [leader]
  blocker:
    name: Blocker
    symbol: brute
    cost: 4
    size: 5
    stats: {Move: 2, Armor: 0, Tough: 3, Morale: 3, Aim: 0, Ranged: (3) 2-2, Close: 1-2,
      Special: "ranged 2 shots, -1 to-hit"}
    abilities: [ranged-two-shots, ranged-penalty]
    slots: [leader]
  blitzer:
    name: Blitzer
    symbol: brute
    cost: 5
    size: 5
    stats: {Move: 3, Armor: 1, Tough: 3, Morale: 4, Aim: 0, Ranged: (3) 2-2, Close: 2-2,
      Special: "ranged 2 shots, -1 to-hit"}
    abilities: [ranged-two-shots, ranged-penalty]
    slots: [leader]
  blimpy:
    name: Blimpy
    symbol: jump
    cost: 5
    size: 5
    stats: {Move: 2(4), Armor: 1, Tough: 3, Morale: 3, Aim: 0, Ranged: (3) 2-2, Close: 2-2,
      Special: "ranged 2 shots, -1 to-hit"}
    abilities: [ranged-two-shots, ranged-penalty]
    slots: [leader]
  qtrback:
    name: Qtrback
    symbol: heavy
    cost: 6
    size: 5
    stats: {Move: 1, Armor: 1, Tough: 3, Morale: 4, Aim: +1, Ranged: (8) 5-4, Close: nil, Special: 1 heavy}
    slots: [heavy, leader]
