# A player's counter template that uses every key.
counters:
  - {title: Squads, each: entry, stand_in: true, shape: hex, size: 30mm, symbol: true, lines: ["{name}", "Mv {Move}"]}
  - {title: Figures, each: model, shape: round, size: 1in, leader: Boss, slots: [support], lines: ["{role}"]}
  - {title: Ammunition, each: pick, slots: [missiles], pale: true, lines: ["{pick}"]}
  - {title: Wounds, each: damage, values: [1, 3], large: "{value}", lines: [hurt]}
  - {title: Strength, each: left, large: "{value}", lines: [left]}
  - {title: Goals, each: army, copies: 2, colour: "#8c1d18", lines: [Objective]}
area_stat: Area
