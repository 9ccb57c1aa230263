name: Imperial Guard
colour: "#56682f"
emblem: laurel
order: 1

units:
  squad:
    name: Imperial Guard
    symbol: trooper
    cost: 20
    size: 10
    stats: {Move: 12, Move+fire: 6, Armor: A, Armor type: Flak, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: laser-rifle}
    rolls: {quality: [civilian, recruit, recruit, seasoned, seasoned, veteran]}
    typical: {support: [1, 2]}
    prices: {pistol: -12, assault-rifle: -7, laser-pistol: -1, laser-rifle: 0, shotgun: -8, webber: -2,
      bolt-pistol: -3, bolter: 0, heavy-assault-rifle: 1, assault-cannon: 4, heavy-laser: 1, laser-cannon: 4,
      flamer: 1, heavy-bolter: 1, bolt-cannon: 4, grenade-launcher: 1, missile-launcher: 2, fragmentation: 1,
      concussion: 1, gas: 1, artillery: 8, laser-artillery: 8}
