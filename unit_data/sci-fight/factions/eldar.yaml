name: Eldar
colour: "#17727a"
emblem: crescent
order: 3

units:
  squad:
    name: Eldar
    symbol: blades
    cost: 20
    size: 5
    stats: {Move: 12, Move+fire: 10, Armor: D, Armor type: Vehicle or field, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: laser-rifle}
    rolls: {quality: [seasoned, seasoned, veteran, veteran, elite, elite]}
    ruling: The book marks the Eldar's Hero column with a star but has no footnote, so a Hero needs agreement.
    prices: {pistol: -12, assault-rifle: -7, laser-pistol: 0, laser-rifle: 0, shotgun: -8, webber: -2,
      bolt-pistol: -3, bolter: 0, heavy-assault-rifle: 1, assault-cannon: 7, heavy-laser: 2, laser-cannon: 8,
      flamer: 2, heavy-bolter: 2, bolt-cannon: 8, grenade-launcher: 1, missile-launcher: 4, fragmentation: 1,
      concussion: 1, gas: 2, artillery: 16, laser-artillery: 16}
