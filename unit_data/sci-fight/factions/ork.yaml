name: Ork
colour: "#96301f"
emblem: axe
order: 5

units:
  squad:
    name: Ork
    symbol: brute
    cost: 14
    size: 10
    stats: {Move: 12, Move+fire: 6, Armor: A, Armor type: Flak, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: assault-rifle}
    rolls: {quality: [recruit, recruit, seasoned, seasoned, veteran, elite]}
    typical: {support: [1, 2]}
    prices: {pistol: -5, assault-rifle: 0, laser-pistol: 6, laser-rifle: 7, shotgun: -2, webber: 5, bolt-pistol: 4,
      bolter: 7, heavy-assault-rifle: 1, assault-cannon: 4, heavy-laser: 2, laser-cannon: 5, flamer: 2,
      heavy-bolter: 2, bolt-cannon: 5, grenade-launcher: 1, missile-launcher: 3, fragmentation: 1, concussion: 1,
      gas: 2, artillery: 8, laser-artillery: 8}
