# Own games and imported rosters: whatever arrives, in this order.
blocks:
  - {show: stats}
  - {show: picks}
  - {show: table}
  - {show: rules, blank_lines: 7}
glossary: true
