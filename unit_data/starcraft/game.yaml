format: 1
name: Starcraft
title: "Starcraft: Tactical Miniatures Combat"
blurb: Quick d20 skirmishes between Terrans, Protoss and Zerg.
credits: A free fan game by Neuicon and Sean Daniels. The Starcraft setting belongs to Blizzard Entertainment.
entry_noun: model
limits: [50, 100, 200, 300]
cards: model-card
counters: stand-ins

stats:
  - {label: CST, name: Cost, shows: cost}
  - {label: ATK, name: "Attack: added to a d20"}
  - {label: DEF, name: "Defense: the total needed to hit this model"}
  - {label: DMG, name: Damage dealt by each hit}
  - {label: HP, name: Hit points}
  - {label: Combat, name: "Melee, Range or Both", listed: false}
  - {label: Move, name: Move, listed: false}

track: {label: HP, stat: HP, step: 10}

procedure:
  mechanic: roll-against-defence
  stats: {attack: ATK, defence: DEF, damage: DMG, combat: Combat}
  values: {die: 20, melee_only: Melee}
  situations:
    Cover: {defence: 4, only: ranged, cover: true}
    High ground: {attack: 2, only: ranged}
    Standing still: {still: true, also: stationary}
    Melee: {melee: true, only: ranged, also: close combat}

rulings:
  - Going over the limit is an error unless it is within a leeway that the players set.
  - No roll hits or misses automatically. Cover and high ground apply to ranged attacks only.
  - A second attack does not need the first to hit and does not earn a third. Attacks on other targets need other models.
  - Saves and Burrow roll a d20.
  - Every HP and DMG value is a multiple of 10, so a card has one box for each 10 HP.
