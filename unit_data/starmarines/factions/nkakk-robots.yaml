name: The N'Kakk Robots
colour: "#1d6f7c"
emblem: cog

units:
  pistolc:
    name: PistolC
    symbol: robot
    cost: 3
    size: 4
    stats: {Move: 2, Armor: 2, Tough: 2, Morale: ~, Aim: 0, Ranged: varies, Close: nil, Special: none}
    abilities: [fearless]
    slots: [robot-weapon, controller]
  smg-car:
    name: SMG Car
    symbol: robot
    cost: 5
    size: 4
    stats: {Move: 2(4), Armor: 2, Tough: 2, Morale: ~, Aim: 0, Ranged: varies, Close: nil, Special: 2 attacks}
    abilities: [two-attacks, fearless]
    slots: [robot-weapon, controller]
  lwepcar:
    name: LWepCar
    symbol: strider
    cost: 4
    size: 4
    stats: {Move: 3, Armor: 3, Tough: 2, Morale: ~, Aim: 0, Ranged: varies, Close: nil, Special: none}
    abilities: [fearless]
    slots: [robot-weapon, controller]
  mwepcar:
    name: MWepCar
    symbol: walker
    cost: 5
    size: 4
    stats: {Move: 2, Armor: 3, Tough: 2, Morale: ~, Aim: 0, Ranged: varies, Close: nil, Special: none}
    abilities: [fearless]
    slots: [robot-weapon, controller]
  hwepcar:
    name: HWepCar
    symbol: tank
    cost: 6
    size: 4
    stats: {Move: 1, Armor: 4, Tough: 3, Morale: ~, Aim: 0, Ranged: varies, Close: nil, Special: none}
    abilities: [fearless]
    slots: [robot-weapon, controller]
