format: 2
name: Club
description: Old paper, a gilded border and book type, for fantasy and history.
margin: 12.0
title_font: VollkornCaps-Bold
text_font: GentiumBookBasic-Regular
bold_font: GentiumBookBasic-Bold
italic_font: GentiumBookBasic-Italic
colours: {paper: '#f7ecd2', ink: '#7a3f0c 16% plain', muted: '#8a5a24 45% plain', gold: '#c9a24e', bronze: '#86621f',
  band: 'faction 62% #24140a', on_band: gold 18% lettering, lettering: on band, emblem: gold 60% lettering, accent: readable
    dye, dye: 'faction 70% #3a1c08', cap: band, tint: ground 45% paper, ground: on plain, edge: bronze 75% paper, tag: gold
    55% white, on_tag: '#2e1c0c', panel: gold 30% paper, on_panel: accent, back: band, on_back: emblem}
background: parchment
logo: badge.png
header_gap: 2.5
title_size: 14.0
title_align: centre
tag: round
stat_boxes: capped
corners: 1.0
picture_inset: 12.0
order: [picture, stats]
hide: [picks]
sizes: {rules: 120}
card:
- draw: box
  inset: [5.0]
  stroke: bronze
  line: 1.1
- draw: box
  inset: [7.0]
  stroke: bronze
  line: 0.3
- draw: ornament
  inset: [5.0]
  at: corners
  size: 8.0
  fill: bronze
  path: M 0 0 L 150 0 C 120 10 110 44 84 30 C 70 22 58 30 62 62 C 30 58 22 70 30 84 C 44 110 10 120 0 150 Z
- draw: ornament
  inset: [6.0]
  at: bottom
  size: 10.0
  fill: bronze
  path: M 0 -32 L 60 0 L 0 32 L -60 0 Z O 90 0 14 O -90 0 14
header:
- draw: box
  inset: [8.5, 8.5, 0.1, 8.5]
  fill: band
  stroke: bronze
  line: 0.6
- draw: box
  inset: [10.0, 10.0, 1.6, 10.0]
  stroke: gold
  line: 0.35
picture:
- {draw: box, fill: panel}
- {draw: rays, fill: gold 45% paper}
- {draw: ornament, fill: panel, path: O 0 0 54}
- {draw: box, stroke: bronze, line: 0.9, over: true}
- draw: box
  inset: [1.8]
  stroke: bronze
  line: 0.3
  over: true
- {draw: ornament, at: corners, size: 7.0, fill: bronze, path: M 0 0 L 100 0 C 50 10 10 50 0 100 Z, over: true}
back:
- {draw: box, fill: back}
- draw: lattice
  inset: [15.0]
  size: 14.0
  stroke: gold 14% back
- draw: box
  inset: [12.0]
  stroke: gold
  line: 1.2
- draw: box
  inset: [15.0]
  stroke: gold
  line: 0.4
- draw: ornament
  inset: [15.0]
  at: corners
  size: 14.0
  fill: gold
  path: M 0 0 L 150 0 C 120 10 110 44 84 30 C 70 22 58 30 62 62 C 30 58 22 70 30 84 C 44 110 10 120 0 150 Z
- {draw: ornament, fill: back, stroke: gold, line: 1.0, path: O 0 0 64}
files: {badge.png: iVBORw0KGgoAAAANSUhEUgAAABAAAAAYCAYAAADzoH0MAAAAIUlEQVR4nGNkaGj4z0ABYKJE86gBowaMGjBqwKgBg80AALx4Ai9qzVPFAAAAAElFTkSuQmCC}
