name: Space Marine
colour: "#1f4a99"
emblem: sword
order: 2

units:
  squad:
    name: Space Marine
    symbol: armoured
    cost: 29
    size: 10
    stats: {Move: 12, Move+fire: 6, Armor: C, Armor type: Powered Battle, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: bolter}
    rolls: {quality: [recruit, seasoned, seasoned, veteran, veteran, elite]}
    typical: {support: [2]}
    prices: {pistol: -17, assault-rifle: -10, laser-pistol: -1, laser-rifle: 0, shotgun: -12, webber: -4,
      bolt-pistol: -4, bolter: 0, heavy-assault-rifle: 1, assault-cannon: 5, heavy-laser: 1, laser-cannon: 5,
      flamer: 2, heavy-bolter: 1, bolt-cannon: 5, grenade-launcher: 1, missile-launcher: 3, fragmentation: 1,
      concussion: 1, gas: 2, artillery: 11, laser-artillery: 11}
