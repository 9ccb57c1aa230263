name: The Swarm
colour: "#8a2d66"
emblem: hive

units:
  blurunr:
    name: BluRunr
    symbol: bug
    cost: 4
    size: 5
    stats: {Move: 3, Armor: 2, Tough: 2, Morale: ~, Aim: 0, Ranged: nil, Close: 2-3, Special: all close-combat}
    abilities: [all-close-combat, fearless]
    slots: [leader]
  redrunr:
    name: RedRunr
    symbol: bug
    cost: 4
    size: 5
    stats: {Move: 3, Armor: 2, Tough: 2, Morale: ~, Aim: 0, Ranged: nil, Close: 3-2, Special: all close-combat}
    abilities: [all-close-combat, fearless]
    slots: [leader]
  dragon:
    name: Dragon
    symbol: serpent
    cost: 6
    size: 5
    stats: {Move: 2, Armor: 3, Tough: 3, Morale: ~, Aim: 0, Ranged: (2) 2-4, Close: nil, Special: none}
    abilities: [fearless]
    slots: [leader]
  racer:
    name: Racer
    symbol: crawler
    cost: 5
    size: 5
    stats: {Move: 4, Armor: 1, Tough: 2, Morale: ~, Aim: +1, Ranged: nil, Close: 2-2, Special: all close-combat}
    abilities: [all-close-combat, fearless]
    slots: [leader]
  hopper:
    name: Hopper
    symbol: flyer
    cost: 5
    size: 5
    stats: {Move: 2-4, Armor: 2, Tough: 3, Morale: ~, Aim: +1, Ranged: nil, Close: 3-3, Special: all close-combat}
    abilities: [all-close-combat, fearless]
    slots: [leader]
  spitter:
    name: Spitter
    symbol: grub
    cost: 7
    size: 5
    stats: {Move: 2, Armor: 2, Tough: 3, Morale: ~, Aim: +1, Ranged: (7) 3-3, Close: nil, Special: none}
    abilities: [fearless]
    slots: [leader]
