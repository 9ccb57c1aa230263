format: 1
name: Pond
limits: [50, 100, 200, 300]
stats:
- {label: Move}
- {label: Hits}
factions:
  shallows:
    name: Shallows
    colour: '#24589e'
    order: 1
    units:
      newt:
        name: Newt
        cost: 10
        stats: {Move: 6, Hits: 1}
      toad:
        name: Toad
        cost: 25
        stats: {Move: 4, Hits: 3}
