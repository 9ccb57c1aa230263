reference:
  - title: The round
    lines:
      - "First player: takes a turn with each model, one after another."
      - "Second player: does the same. Then a new round begins."
      - "One at a time: once you go on to the next model, the last one is done for the round."
      - "Victory: play until one army has no models left."
  - title: Movement
    lines:
      - 'Move and attack: up to 6", before or after attacking.'
      - 'Run: twice as far (12"), with no attack.'
      - 'Faster models: a Vehicle moves 10", and a model with Trample 8".'
      - "Standing still: gives a Zealot 2 attacks, the Vulture 3 and the Queen 4."
  - title: Combat
    lines:
      - 'Melee: the target must be within 1".'
      - "Ranged: the target must be in sight and within the weapon's range. A ranged weapon also works in melee."
      - "To hit: roll a d20 and add ATK. A total that reaches the target's DEF hits."
      - "Damage: each hit takes the attacker's DMG off the target's HP."
      - "Saves: only where an ability grants one. Roll a d20; 11 or more succeeds."
  - title: Cover and height
    lines:
      - "Cover: +4 DEF (+8 with a Sensor Suit). Agree what counts: walls, windows, trees, vehicles."
      - "High ground: +2 ATK with a clear view down to the target."
  - title: Casualties and morale
    lines:
      - "Casualties: remove a model when its HP reach 0. Each box on its card is 10 HP."
      - "Morale: this game has none."
  - title: Armies
    lines:
      - "Size: agree a limit, usually 50 to 100 points, or 200 to 300 for a large battle."
      - "Factions: one to an army, unless both players agree to allies."
  - title: Sortie's rulings
    lines:
      - "Natural rolls: a 1 or a 20 has no special effect."
      - "Cover and height: count for ranged attacks only."
      - "Second attacks: do not need the first to hit, and do not earn a third."
      - "Spine Projectiles: no attack roll. It hits friends too, and a save negates it."
