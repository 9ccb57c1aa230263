format: 1
name: StarMarines
title: "StarMarines: Based Infantry"
blurb: Hex battles where one counter is a whole team of soldiers.
credits: StarMarines and its Based Infantry supplement are by Mike Fischer, copyright 2003.
entry_noun: base
model_noun: soldier
limits: [100, 250, 500, 1000]
cost_per_model: true
cards: base-card
counters: bases

stats:
  - {label: Cost, name: Cost of one soldier, shows: cost}
  - {label: Qty, name: Soldiers in the base, shows: size}
  - {label: Move, name: "Ground move (jump or flight)"}
  - {label: Armor}
  - {label: Tough}
  - {label: Morale, name: "Morale; ~ never fails"}
  - {label: Aim}
  - {label: Ranged, name: "(range in hexes) AP-damage"}
  - {label: Close, name: AP-damage}
  - {label: Special, listed: false}

track: {label: Soldiers}

procedure:
  mechanic: attack-counts
  stats: {ranged: Ranged, close: Close, armor: Armor, toughness: Tough}
  values: {close_attacks: 1, none: nil, blast: Frag}
  note: The dice procedure is in the main StarMarines rules, not in Based Infantry, so there are no odds for this game.

rulings:
  - A base costs Cost × Qty. This is likely, not certain, so an army's settings can charge Cost once for each base instead.
  - A base has one close attack and the rest ranged. "2 close-combat" makes it two, and "nil" moves them all to the other kind.
  - '"2 shots each" and "2 attacks" double every soldier''s attack; "2 shots" and "ranged 2 shots" double the ranged ones only.'
  - The special-weapon soldier and the leader are taken from the ranged soldiers, where there are any. The leader keeps his attack; the special weapon makes one.
  - The dice procedure is not in this supplement, so Sortie counts attacks but gives no odds.

slots:
  medium:
    name: Medium weapon
    kind: typed
    hint: From your race book
    effects: {role: special}
    ruling: The supplement gives no prices or stats for special weapons. Type them in from your race book.
  heavy:
    name: Heavy weapon
    kind: typed
    hint: From your race book
    effects: {role: special}
    ruling: The supplement gives no prices or stats for special weapons. Type them in from your race book.
  pack:
    name: Pack
    kind: typed
    hint: From your race book
    effects: {role: special}
    ruling: The supplement gives no prices or stats for special weapons. Type them in from your race book.
  grenade:
    name: Grenade
    kind: typed
    hint: From your race book
    effects: {role: special}
    ruling: The supplement gives no prices or stats for special weapons. Type them in from your race book.
  robot-weapon:
    name: Robot weapon
    kind: typed
    required: true
    fills: Ranged
    hint: One kind for the whole base; the price is for all of them
    ruling: The robots attack with the weapon that you arm them with. The supplement does not list these.
  weapon-data:
    name: Weapon data
    kind: typed
    asks: [stats]
    hint: From the Pelgari Weapons-Effect Table
    ruling: Pelgari AP and damage depend on range, by a table that is not in the supplement.
  leader:
    name: Zero-level leader
    kind: typed
    asks: [price, stats]
    hint: From the main rules
    effects: {role: leader}
    ruling: The supplement gives no price for a zero-level leader. Type it in from the main rules.
  controller:
    name: Zero-level controller
    kind: typed
    asks: [price, stats]
    hint: From your race book
    effects: {role: leader}
    ruling: The N'Kakk have controllers where other armies have leaders. The supplement gives no price.

write_ins:
  leader:
    name: Leader
    section: Individuals
    symbol: commander
    ruling: Individuals follow the main rules. Type in the price and stats from your race book.
  healer:
    name: Healer
    section: Individuals
    symbol: medic
    abilities: [healer]
    ruling: Individuals follow the main rules. Type in the price and stats from your race book.
  hero:
    name: Hero
    section: Individuals
    symbol: hero
    ruling: Individuals follow the main rules. Type in the price and stats from your race book.
