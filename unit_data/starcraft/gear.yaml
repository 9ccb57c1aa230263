weapons:
  gauss-rifle:
    name: Gauss Rifle
    stats: {Range: 24"}
    text: Attacks the same target a second time.
    effects: {extra_attacks: 1}
  perdition-flame-thrower:
    name: Perdition Flame Thrower
    stats: {Range: 12"}
    text: When it attacks, it may also attack one other target.
    effects: {other_targets: 1}
  c-10-canister-rifle:
    name: C-10 Canister Rifle
    stats: {Range: 36"}
    text: When it attacks, it may also attack two other targets.
    effects: {other_targets: 2}
  anti-personnel-grenade-launcher:
    name: Anti-Personnel Grenade Launcher
    stats: {Range: 24"}
    text: 2 extra attacks in a turn when it does not move.
    effects: {extra_attacks_still: 2}
  mjolnir-artillery-cannon:
    name: Mjolnir Artillery Cannon
    stats: {Range: 36"}
    text: May move, attack, and then move again.
  anti-armor-20mm-auto-cannon:
    name: Anti-Armor 20MM Auto-Cannon
    stats: {Range: 24"}
    text: Its attack may be followed by one with the Hellfire Missile.
    ruling: The Goliath fires one Auto-Cannon attack and one Hellfire attack.
  hellfire-missile:
    name: Hellfire Missile
    stats: {Range: 24"}
    text: A model that it hits must save on 11+ or take double damage.
    effects: {own_attack: true, save: 11, failed_save_multiplier: 2}
    ruling: A Hellfire hit does 20, or 40 on a failed save.
  energy-blades:
    name: Energy Blades
    stats: {Range: Melee}
    text: 1 extra attack in a turn when it does not move.
    effects: {extra_attacks_still: 1}
  anti-particle-bolt-thrower:
    name: Anti-Particle Bolt Thrower
    stats: {Range: 24"}
    text: Attacks the same target a second time.
    effects: {extra_attacks: 1}
  modified-psi-blade:
    name: Modified Psi-Blade
    stats: {Range: Melee}
    text: Against Zerg, +4 ATK and +10 DMG.
    effects: {against: zerg, attack: 4, damage: 10}
  razor-edged-forearms:
    name: Razor-Edged Forearms
    stats: {Range: Melee}
    text: Attacks the same target a second time.
    effects: {extra_attacks: 1}
  spine-projectiles:
    name: Spine Projectiles
    stats: {Range: 6"}
    text: In place of attacking, every model within 6" must save on 11+ or take 30 damage.
    effects: {burst_damage: 30, save: 11}
    ruling: Spine Projectiles needs no attack roll, and hits friends too but not the Hydralisk. A save negates it.
  glaive-wurm:
    name: Glaive Wurm
    stats: {Range: 24"}
    text: Attacks the same target a second time.
    effects: {extra_attacks: 1}
  mandibles:
    name: Mandibles
    stats: {Range: Melee}
    text: When it attacks, it may also attack two other targets.
    effects: {other_targets: 2}

abilities:
  sensor-suit:
    name: Sensor Suit
    text: Cover gives it +8 DEF, not +4.
    effects: {cover_defence: 8}
  vehicle:
    name: Vehicle
    text: Moves 10", not 6".
    sets: {Move: 10"}
  burrow:
    name: Burrow
    text: Pick a spot within 12" and roll a d20. On 11+ it surfaces there, whatever lies between.
  flight:
    name: Flight
    text: Terrain never slows or blocks its move.
  quadruple-hit:
    name: Quadruple Hit
    text: 3 extra attacks in a turn when it does not move.
    effects: {extra_attacks_still: 3}
  trample:
    name: Trample
    text: Moves 8", not 6".
    sets: {Move: 8"}
