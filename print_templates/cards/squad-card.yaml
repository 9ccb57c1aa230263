# Sci-Fight: the squad's modifiers, then each weapon against each armor class.
blocks:
  - {show: stats, labels: [Move, Move+fire, Marks, Martial, Armor]}
  - {show: line, heading: Quality, text: "{Quality} · gas save {Gas save} · {Armor type}", blank_lines: 1}
  - {show: picks}
  - show: table
    group: Weapons
    heading: Weapons, and the target's save by armor
    labels: [SPV, Range, Half, Hit, None, A, B, C, D, Area]
    blank_lines: 4
  - {show: rules, blank_lines: 2}
omit: [Figures]
