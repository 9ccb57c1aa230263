name: Borg
colour: "#3b4550"
emblem: circuit
order: 6

units:
  squad:
    name: Borg
    symbol: cyborg
    cost: 20
    size: 5
    stats: {Move: 12, Move+fire: 6, Armor: E, Armor type: Powered, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: laser-rifle}
    rolls: {quality: [seasoned, seasoned, veteran, veteran, elite, elite]}
    typical: {support: [1]}
    ruling: Class E has no column in the weapon table, so it saves as class D.
    prices: {pistol: -12, assault-rifle: -7, laser-pistol: 0, laser-rifle: 0, shotgun: -8, webber: -2,
      bolt-pistol: -3, bolter: 0, heavy-assault-rifle: 1, assault-cannon: 7, heavy-laser: 2, laser-cannon: 8,
      flamer: 2, heavy-bolter: 2, bolt-cannon: 8, grenade-launcher: 1, missile-launcher: 4, fragmentation: 1,
      concussion: 1, gas: 2, artillery: 16, laser-artillery: 16}
