name: Slann
colour: "#a3600f"
emblem: sun
order: 4

units:
  squad:
    name: Slann
    symbol: amphibian
    cost: 9
    size: 7
    stats: {Move: 12, Move+fire: 6, Armor: B, Armor type: Plate, Quality: "?", Marks: "?", Martial: "?",
      Gas save: "?"}
    slots: [quality, weapon, support, grenades, missiles, hth-weapon, sidearm, artillery, commander]
    defaults: {weapon: shotgun}
    rolls: {quality: [civilian, civilian, recruit, recruit, seasoned, veteran]}
    typical: {support: [0]}
    usual: {weapon: [webber, shotgun]}
    prices: {pistol: -2, assault-rifle: 2, laser-pistol: 7, laser-rifle: 7, shotgun: 0, webber: 6, bolt-pistol: 5,
      bolter: 7, heavy-assault-rifle: 1, assault-cannon: 5, heavy-laser: 2, laser-cannon: 5, flamer: 2,
      heavy-bolter: 2, bolt-cannon: 5, grenade-launcher: 1, missile-launcher: 3, fragmentation: 1, concussion: 1,
      gas: 2, artillery: 9, laser-artillery: 9}
