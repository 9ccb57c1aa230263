# Starcraft: the fields of the book's Model Card, in its order.
blocks:
  - {show: stats, labels: [CST, ATK, DEF, DMG, HP]}
  - {show: rules, heading: Special Abilities, empty: None, blank_lines: 5}
  - {show: line, heading: "Melee, Range or Both", text: "{Combat}", blank_lines: 1}
  - show: table
    group: Weapons
    heading: Weapon and Range
    column_labels: false
    empty: None given in the book
    blank_lines: 2
omit: [Move] # 6" for all, but for the abilities that say otherwise
cost_stat: CST
blank_boxes: 12
