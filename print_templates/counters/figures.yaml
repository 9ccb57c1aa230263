# Sci-Fight
counters:
  - title: "Base labels: move, marksmanship/martial arts, armor class"
    each: model
    stand_in: true
    shape: round
    size: 25mm
    to_scale: true
    symbol: true
    leader: ★ Leader
    slots: [support]
    lines: ["{Move} · {Marks}/{Martial} · {Armor}", "{role}"]
  - {title: Markers, each: entry, size: 5/8in, pale: true, large: "▼", lines: [Pinned]}
  - {title: Markers, each: entry, size: 5/8in, colour: "#8c1d18", large: "✕", lines: [Broken]}
  - {title: Markers, each: army, copies: 3, size: 5/8in, colour: "#5b6470", large: "☁", lines: [Smoke]}
  - {title: Markers, each: army, copies: 3, size: 5/8in, colour: "#4f6b12", large: "☣", lines: [Gas]}
area_stat: Area
