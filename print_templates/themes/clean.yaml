name: Clean
description: White space and fine lines. Light on ink.
margin: 10
title_font: ClearSans-Bold
text_font: ClearSans-Regular
bold_font: ClearSans-Bold
italic_font: ClearSans-Italic
title_size: 15
header_gap: 2.5
tag: round
stat_boxes: open
corners: 4
picture_inset: 10
colours:
  band: paper
  on_band: ink
  emblem: accent
  tint: accent 7% paper
  edge: accent 30% paper
  tag: accent
  on_tag: paper
  panel: accent 9% paper
  on_panel: accent
  back: paper
  on_back: accent
header:
  - {draw: box, fill: band}
  - {draw: box, at: bottom, inset: [0, 10, 0.1, 10], size: 1.2, fill: accent}
picture:
  - {draw: box, fill: panel}
  - {draw: rings, size: 9, stroke: accent 18% paper, line: 0.4}
back:
  - {draw: box, inset: 12, stroke: edge, line: 0.6, radius: 8}
  - {draw: ornament, stroke: edge, line: 0.6, path: O 0 0 64}
