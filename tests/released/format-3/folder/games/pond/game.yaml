format: 3
name: Pond
limits: [50, 100, 200, 300]
stats:
- {label: Move}
track: {label: Models}
slots:
  newts-thorn:
    name: Thorn
    kind: many
    options: [thorn]
    most: 1
    per_models: 5
    repeatable: true
weapons:
  reed: {name: Reed}
  thorn:
    name: Thorn
    cost: 3
    replaces: [reed]
  tongue: {name: Tongue}
factions:
  shallows:
    name: Shallows
    colour: '#24589e'
    order: 1
    units:
      newts:
        name: Newts
        cost: 20
        size: 5
        max_size: 10
        extra_model_cost: 4
        stats: {Move: 6}
        weapons: [reed]
        slots: [newts-thorn]
      toad:
        name: Toad
        cost: 25
        stats: {Move: 4}
        weapons: [tongue]
