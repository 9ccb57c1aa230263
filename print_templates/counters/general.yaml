# Own games and imported rosters.
counters:
  - title: Stand-ins
    each: model
    stand_in: true
    shape: round
    size: 25mm
    to_scale: true
    symbol: true
    lines: ["{unit}", "{role}"]
  - {title: Losses, each: damage, values: [1, 2, 5, 10, 20, 50, 100], size: 5/8in, pale: true, large: "{value}", lines: [lost]}
