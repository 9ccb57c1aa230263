# Starcraft
counters:
  - {title: Stand-ins, each: entry, stand_in: true, shape: round, size: 25mm, symbol: true, lines: ["{unit}"]}
  - {title: Damage, each: damage, values: [10, 20, 50], size: 5/8in, pale: true, large: "{value}", lines: [damage]}
