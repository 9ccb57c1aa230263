# A player's card template that uses every key.
blocks:
  - {show: stats, labels: [HP, DEF]}
  - {show: stats, labels: [ATK], small: true}
  - {show: line, heading: Hurts, text: "{DMG} a blow", blank_lines: 1}
  - show: table
    group: Weapons
    heading: Arms
    column_labels: false
    empty: Bare hands
    blank_lines: 2
  - {show: picks}
  - {show: rules, heading: Tricks, empty: No tricks, blank_lines: 3}
omit: [CST, Move, Combat]
picture: false
blank_boxes: 6
