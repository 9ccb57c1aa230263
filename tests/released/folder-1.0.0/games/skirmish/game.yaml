format: 1
name: Skirmish
limits: [50, 100, 200, 300]
stats:
- {label: Might}
- {label: Wounds}
track: {label: Wounds, stat: Wounds}
abilities:
  rally: {name: Rally, text: Friends reroll.}
factions:
  reds:
    name: Reds
    colour: '#24589e'
    order: 1
    units:
      grunt:
        name: Grunt
        cost: 10
        stats: {Might: +1, Wounds: 1}
      boss:
        name: Boss
        cost: 30
        symbol: commander
        stats: {Might: +3, Wounds: 3}
        abilities: [rally]
  blues:
    name: Blues
    colour: '#a32c2c'
    emblem: skull
    order: 2
    units:
      imp:
        name: Imp
        cost: 2.5
        stats: {Might: -1, Wounds: 1}
