name: The Pelgari
colour: "#5548a8"
emblem: eye

units:
  gunman:
    name: Gunman
    symbol: trooper
    cost: 4
    size: 3
    stats: {Move: 3, Armor: 3, Tough: 2, Morale: 3, Aim: 0, Ranged: see CLR, Close: nil, Special: 1 medium}
    slots: [medium, weapon-data, leader]
  dervish:
    name: Dervish
    symbol: blades
    cost: 5
    size: 3
    stats: {Move: 3, Armor: 3, Tough: 2, Morale: 4, Aim: +1, Ranged: nil, Close: 3-3, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [leader]
  hseeker:
    name: HSeeker
    symbol: blades
    cost: 5
    size: 3
    stats: {Move: 1, Armor: 5, Tough: 3, Morale: 5, Aim: 0, Ranged: nil, Close: see CLP, Special: none}
    slots: [weapon-data, leader]
  rrunner:
    name: RRunner
    symbol: scout
    cost: 5
    size: 3
    stats: {Move: 4, Armor: 1, Tough: 2, Morale: 4, Aim: 0, Ranged: see CLS, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [weapon-data, leader]
  falcon:
    name: Falcon
    symbol: jump
    cost: 5
    size: 3
    stats: {Move: 3(5), Armor: 1, Tough: 2, Morale: 4, Aim: 0, Ranged: see CLS, Close: nil, Special: 2 shots each}
    abilities: [two-shots-each]
    slots: [weapon-data, leader]
  tkbreak:
    name: TkBreak
    symbol: heavy
    cost: 5
    size: 3
    stats: {Move: 2, Armor: 4, Tough: 2, Morale: 4, Aim: 0, Ranged: see CL Burst, Close: nil, Special: none}
    slots: [weapon-data, leader]
  skipper:
    name: Skipper
    symbol: jump
    cost: 5
    size: 3
    stats: {Move: 3(4), Armor: 3, Tough: 2, Morale: 4, Aim: 0, Ranged: see CLR, Close: nil, Special: none}
    slots: [weapon-data, leader]
  pointer:
    name: Pointer
    symbol: sniper
    cost: 5
    size: 3
    stats: {Move: 1, Armor: 2, Tough: 2, Morale: 4, Aim: +2, Ranged: (2-12) 3-5, Close: nil, Special: none}
    slots: [leader]
