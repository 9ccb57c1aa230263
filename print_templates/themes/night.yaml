name: Night
description: Light type on a dark panel, for a print shop or a screen.
margin: 11
title_size: 15
stat_boxes: capped
corners: 0
picture_inset: 11
colours:
  paper: "faction 13% #0b0e14"
  ink: "faction 6% plain"
  muted: "ink 68% paper"
  glow: readable faction
  accent: "glow 66% plain"
  band: "faction 55% paper"
  cap: "faction 80% paper"
  tint: "accent 13% paper"
  edge: "glow 55% paper"
  tag: paper
  on_tag: ink
  panel: "faction 32% #05070a"
  on_panel: "accent 40% white"
  back: paper
  on_back: accent
card:
  - {draw: box, inset: 5.5, stroke: edge, line: 0.5}
  - {draw: ornament, at: corners, inset: 4.7, size: 20, fill: glow, path: M 0 0 L 110 0 L 102 8 L 26 8 L 8 26 L 8 102 L 0 110 Z}
  - {draw: ornament, at: bottom, inset: 4.7, size: 20, fill: glow, path: M -110 0 L 110 0 L 100 11 L -100 11 Z}
header:
  - {draw: box, inset: [8.5, 8.5, 1, 8.5], fill: band}
  - {draw: box, at: bottom, inset: [0, 8.5, 0.1, 8.5], size: 0.9, fill: glow}
picture:
  - {draw: box, fill: panel}
  - {draw: lattice, size: 9, stroke: "glow 16% panel", line: 0.35}
  - {draw: ornament, fill: panel, path: O 0 0 52}
  - {draw: rings, size: 16, stroke: "glow 45% panel", line: 0.5}
  - {draw: box, stroke: edge, line: 0.5, over: true}
  - {draw: ornament, at: corners, size: 8, fill: accent, over: true, path: M -6 -6 L 100 -6 L 100 10 L 10 10 L 10 100 L -6 100 Z}
back:
  - {draw: lattice, inset: 12, size: 9, stroke: "glow 14% paper", line: 0.35}
  - {draw: box, inset: 12, stroke: edge, line: 0.6}
  - {draw: ornament, at: corners, inset: 11, size: 26, fill: glow, path: M 0 0 L 110 0 L 102 8 L 26 8 L 8 26 L 8 102 L 0 110 Z}
  - {draw: ornament, fill: paper, stroke: glow, line: 1, path: O 0 0 64}
