name: Classic
description: Bold bands in the faction's colour.
card:
  - {draw: box, at: bottom, size: 5, fill: band}
header:
  - {draw: box, fill: band}
picture:
  - {draw: box, fill: panel}
  - {draw: chevrons, fill: band}
back:
  - {draw: box, fill: back}
  - {draw: box, inset: 12, stroke: edge, line: 1, radius: 7}
