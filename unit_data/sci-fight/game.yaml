format: 1
name: Sci-Fight
title: Sci-Fight 3.75
blurb: Squads, heavy weapons and a handful of d6.
credits: Sci-Fight 3.75 is by Lion's Den Publications, 2003. The points are Sortie's own and unofficial.
entry_noun: squad
model_noun: figure
limits: [100, 200, 300, 500]
measures: [points, entries, models]
unofficial_points: true
resizable: true
cards: squad-card
counters: figures

stats:
  - {label: Figures, shows: size}
  - {label: Move, name: Move in inches}
  - {label: Move+fire, name: Move in a turn when it also fires}
  - {label: Armor, name: Armor class}
  - {label: Armor type, listed: false}
  - {label: Quality, listed: false}
  - {label: Marks, name: Marksmanship, listed: false}
  - {label: Martial, name: Martial arts, listed: false}
  - {label: Gas save, name: Save against gas and vortex, listed: false}

track: {label: Figures}

procedure:
  mechanic: hit-and-save
  stats: {armor: Armor, marksmanship: Marks, martial_arts: Martial, quality_save: Gas save}
  values:
    die: 6
    weapon_dice: SPV
    weapon_hit: Hit
    weapon_half_range: Half
    weapon_area: Area
    no_save: Auto hit
    no_effect: N/E
    saves_as: E=D
    hand_to_hand: Hand to hand, HTH, Melee, Close combat
    morale: 4
    morale_beyond_percent: 50
    scatter_step: 12
    scatter_directions: 12
  situations:
    Long range: {to_hit: 1, long_range: true, also: "beyond half range, over half range, range"}
    Soft cover: {to_hit: 1, group: cover, also: cover}
    Hard cover: {to_hit: 2, group: cover}
    Smoke: {to_hit: 2, group: cover}
    Pinned: {to_hit: 1, pinned: true}
    Inside an EMP: {to_hit: 2, only: energy, also: EMP}
    Leader: {to_hit: -1, leader: true}
    Target is the leader: {target_leader: true}
    Target has no armor: {armor: None, also: "no armor, unarmored"}
    Protected from gas: {immune: true, only: gas}
    Commander within 12": {morale: 2, commander: true, also: near commander}
    Leader lost: {morale: -1, leader_lost: true, also: "leader dead, leader killed"}

rulings:
  - The book has no points. Ours are unofficial; an army may be limited by squads or figures instead.
  - The book's organisation is only typical, so departing from it is a warning. A resized squad is priced in proportion.
  - SPV is the number of to-hit dice, each judged alone. The armor columns are the target's save on a d6. "Auto hit" allows no save, "N/E" has no effect, and one failed save removes a figure.
  - To-hit modifiers change the number needed; morale modifiers change the die. The leader's -1 is outside the marksmanship cap. Soft cover, hard cover and smoke do not add up.
  - No roll hits or misses automatically, so a shot that needs 7 cannot hit and one that needs 1 cannot miss.
  - Each firing figure picks a different target figure. An area weapon or thrown grenade rolls its dice for each figure in the area. The leader falls last unless he is the target.
  - A squad that an area weapon hits is pinned until the end of its own turn.
  - In hand to hand the higher total wins and the loser dies. A tie kills nobody.
  - Morale starts when more than half of a squad is lost, and is rolled at the end of that turn and of each player's turn after.
  - Areas are diameters in inches, and "1" is one figure.
  - Vehicles move 24", or half in rough ground, and save as class D. The book has no vehicle profiles, so the player adds their own.

slots:
  quality:
    name: Quality
    kind: roll
    required: true
    options: [civilian, recruit, seasoned, veteran, elite, hero]
    ruling: Quality is rolled once for each squad and costs nothing. No race can roll a Hero.
  weapon:
    name: Standard weapon
    carried_by: rest
    options: [pistol, assault-rifle, laser-pistol, laser-rifle, shotgun, webber, bolt-pistol, bolter]
    ruling: The book names a weapon for the Slann alone. The other races' defaults are ours.
  support:
    name: Support weapons
    kind: many
    carried_by: one
    options: [heavy-assault-rifle, assault-cannon, heavy-laser, laser-cannon, flamer, heavy-bolter, bolt-cannon,
      grenade-launcher, missile-launcher]
    ruling: Support weapons are the heavy weapons, the cannon, the flamer and the launchers.
  grenades:
    name: Grenades
    kind: many
    options: [fragmentation, concussion, smoke, gas, hallucinogenic-gas, emp, vortex]
    effects: {thrown: true}
  missiles:
    name: Missiles
    kind: many
    options: [fragmentation-missile, concussion-missile, smoke-missile, gas-missile]
    effects: {launched_only: true}
  hth-weapon:
    name: Hand-to-hand weapon
    carried_by: all
    options: [knife, sword, powered-weapon]
  sidearm:
    name: Sidearm
    carried_by: all
    options: [hth-pistol]
  artillery:
    name: Artillery
    options: [artillery, laser-artillery]
    ruling: Artillery is a separate choice that reaches the whole table. No figure carries it.
  commander:
    name: Company commander
    options: [company-commander]
    army_max: 1
    ruling: One squad's leader may be the company commander, at no cost.
  crew:
    name: Crew quality
    options: [civilian, recruit, seasoned, veteran, elite, hero]
    ruling: The book gives a vehicle no crew. The players agree on its quality, which is not rolled and costs nothing.
  mounted:
    name: Mounted weapons
    kind: many
    repeatable: true
    options: [heavy-assault-rifle, assault-cannon, heavy-laser, laser-cannon, flamer, heavy-bolter, bolt-cannon,
      grenade-launcher, missile-launcher, assault-rifle, laser-rifle, bolter, webber, artillery]
    ruling: A vehicle mounts whichever of the book's weapons the players agree on, and its typed price pays for them and their ammunition.

write_ins:
  vehicle:
    name: Vehicle
    section: Vehicles
    symbol: tank
    stats: {Move: 24, Armor: D, Armor type: Vehicle or field}
    abilities: [vehicle]
    slots: [crew, mounted, grenades, missiles]
    prices: {smoke: 0, hallucinogenic-gas: 0, emp: 0, vortex: 0, fragmentation-missile: 0, concussion-missile: 0,
      smoke-missile: 0, gas-missile: 0}
    ruling: The book has no vehicle profiles. Agree a price and type it in.
