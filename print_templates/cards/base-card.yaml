# StarMarines: what a base can still do at each strength.
blocks:
  - {show: stats, labels: [Move, Armor, Tough, Morale, Aim]}
  - {show: stats, labels: [Ranged, Close, Qty], small: true}
  - {show: table, group: Attacks, heading: Attacks by soldiers left, blank_lines: 3}
  - {show: line, heading: Special, text: "{Special}", blank_lines: 1}
  - {show: picks}
  - {show: rules, blank_lines: 2}
omit: [Cost]
blank_boxes: 5
