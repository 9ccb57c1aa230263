name: Large print
description: Everything a third larger, in strong contrast, on a large card.
card_sizes: {poker: large, tarot: 100x165, large: 128x180}
zoom: 135
title_font: ClearSans-Bold
text_font: ClearSans-Regular
bold_font: ClearSans-Bold
italic_font: ClearSans-Italic
title_size: 15
stat_boxes: capped
corners: 3
picture_inset: 9
colours:
  ink: plain
  muted: ink
  band: deep 70% black
  accent: strong 65% plain
  strong: readable faction
  cap: "#16191f"
  tint: plain 5% paper
  edge: ink
  on_tag: black
  panel: paper
  on_panel: accent
  back: band
  on_back: on_band
card:
  - {draw: box, inset: 4.5, stroke: band, line: 1.6, radius: 5}
header:
  - {draw: box, inset: [4.5, 4.5, 0.1, 4.5], fill: band, radius: 5}
  - {draw: box, at: bottom, inset: [0, 4.5, 0.1, 4.5], size: 8, fill: band}
picture:
  - {draw: ornament, at: sides, size: 30, fill: accent, path: M 0 -1.5 L 110 -1.5 L 110 1.5 L 0 1.5 Z O 116 0 7}
back:
  - {draw: box, fill: back}
  - {draw: box, inset: 10, stroke: on_back, line: 1.6, radius: 6}
