# Prices that depend on the race are in its faction file. docs/rulings.md gives the method.

weapons:
  pistol:
    name: Pistol/Assault
    stats: {SPV: 1D6, Range: 12, Half: 6, Hit: 3, None: 4, A: 3, B: 2, C: 2, D: N/E, Area: 1}
  assault-rifle:
    name: Assault Rifle
    stats: {SPV: 1D6, Range: 36, Half: 18, Hit: 3, None: 5, A: 4, B: 2, C: 2, D: N/E, Area: 1}
  heavy-assault-rifle:
    name: Hvy. Assault Rifle
    stats: {SPV: 1D6, Range: 72, Half: 36, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 2, Area: 3"}
  assault-cannon:
    name: Assault Cannon
    stats: {SPV: 2D6, Range: 72, Half: 36, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 12"}
  artillery:
    name: Artillery
    stats: {SPV: 3D6, Range: Table, Half: "-", Hit: 3, None: Auto hit, A: 6, B: 6, C: 5, D: 5, Area: 12" crater}
  laser-pistol:
    name: Laser Pistol
    stats: {SPV: 1D6, Range: 48, Half: 24, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 2, Area: 1}
    effects: {kind: energy}
  laser-rifle:
    name: Laser Rifle
    stats: {SPV: 1D6, Range: 72, Half: 36, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 2, Area: 1}
    effects: {kind: energy}
  heavy-laser:
    name: Heavy Laser
    stats: {SPV: 1D6, Range: 72, Half: 36, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 3"}
    effects: {kind: energy}
  laser-cannon:
    name: Laser Cannon
    stats: {SPV: 2D6, Range: 96, Half: 48, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 12"}
    effects: {kind: energy}
  laser-artillery:
    name: Laser Artillery
    stats: {SPV: 3D6, Range: Table, Half: "-", Hit: 3, None: Auto hit, A: 6, B: 6, C: 5, D: 5, Area: 12" crater}
    text: Fired from a base in space.
    effects: {kind: energy}
  shotgun:
    name: Shotgun
    stats: {SPV: 1D6, Range: 20, Half: 10, Hit: 3, None: 4, A: 3, B: 2, C: 2, D: N/E, Area: 6" blast}
  flamer:
    name: Flamer
    stats: {SPV: 2D6, Range: 20, Half: 10, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 6" fire}
  webber:
    name: Webber
    stats: {SPV: 1D6, Range: 20, Half: 10, Hit: 2, None: 5, A: 4, B: 4, C: 3, D: 2, Area: 6" web}
  bolt-pistol:
    name: Bolt Pistol
    stats: {SPV: 1D6, Range: 36, Half: 18, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 2, Area: 1}
  bolter:
    name: Bolter
    stats: {SPV: 1D6, Range: 72, Half: 36, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 2, Area: 1}
  heavy-bolter:
    name: Heavy Bolter
    stats: {SPV: 1D6, Range: 72, Half: 36, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 3"}
  bolt-cannon:
    name: Bolt Cannon
    stats: {SPV: 2D6, Range: 96, Half: 48, Hit: 3, None: Auto hit, A: 6, B: 5, C: 4, D: 3, Area: 12"}
  grenade-launcher:
    name: Grenade Launcher
    stats: {SPV: 1D6, Range: 48, Half: 24, Hit: 2, None: "-", A: "-", B: "-", C: "-", D: "-", Area: As ammo}
    text: Land the shot, then roll the grenade for each figure in the area.
    needs: [fragmentation, concussion, smoke, gas, hallucinogenic-gas, emp, vortex]
    effects: {launches: grenades}
    ruling: A launcher first lands the shot, on one die. The ammunition's dice are then rolled, unmodified, for each figure in the area.
  missile-launcher:
    name: Missile Launcher
    stats: {SPV: 3D6, Range: 60, Half: 30, Hit: 2, None: "-", A: "-", B: "-", C: "-", D: "-", Area: As ammo}
    text: Land the shot, then roll the missile for each figure in the area.
    needs: [fragmentation-missile, concussion-missile, smoke-missile, gas-missile]
    effects: {launches: missiles}
    ruling: A launcher first lands the shot, on one die. The ammunition's dice are then rolled, unmodified, for each figure in the area.
  fragmentation:
    name: Fragmentation
    stats: {SPV: 1D6, Range: 18, Half: 9, Hit: 3, None: 4, A: 3, B: 2, C: 2, D: 2, Area: 12"}
  concussion:
    name: Concussion
    stats: {SPV: 2D6, Range: 18, Half: 9, Hit: 3, None: 5, A: 4, B: 3, C: 2, D: 2, Area: 6"}
  smoke:
    name: Smoke
    stats: {SPV: 1D6, Range: 18, Half: 9, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    cost: 1
    text: +2 to the number needed to hit through it. Drifts.
    effects: {harmless: true}
  gas:
    name: Gas
    stats: {SPV: 1D6, Range: 18, Half: 9, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    text: Kills unprotected figures that fail their gas save. Drifts.
    effects: {saved_by: quality, kind: gas}
  hallucinogenic-gas:
    name: Hallucinogenic Gas
    stats: {SPV: 1D6, Range: 18, Half: 9, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    cost: 2
    text: A figure that fails its gas save obeys the opponent, and saves again after each turn.
    effects: {saved_by: quality, kind: gas, takes_control: true}
    ruling: Hallucinogenic gas hits and is saved like ordinary gas.
  emp:
    name: EMP
    stats: {SPV: "-", Range: 18, Half: 9, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    cost: 1
    text: Energy weapons in the area need 2 more to hit. Does not drift.
    effects: {harmless: true}
    ruling: EMP and Vortex grenades use the ranges of the other grenades.
  vortex:
    name: Vortex
    stats: {SPV: "-", Range: 18, Half: 9, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 6"}
    cost: 3
    text: Figures in it make a gas save or are lost. Wanders 1d6" in a d12 direction.
    effects: {saved_by: quality, always_hits: true}
    ruling: EMP and Vortex grenades use the ranges of the other grenades.
  fragmentation-missile:
    name: Fragmentation Missile
    stats: {SPV: 2D6, Range: 60, Half: 30, Hit: 3, None: 5, A: 4, B: 3, C: 3, D: 3, Area: 12"}
    cost: 1
    needs: [missile-launcher]
    ruling: A missile rolls the dice that the book's prose gives, and its saves are the grenade's, harder by 1.
  concussion-missile:
    name: Concussion Missile
    stats: {SPV: 3D6, Range: 60, Half: 30, Hit: 3, None: 6, A: 5, B: 4, C: 3, D: 3, Area: 6"}
    cost: 1
    needs: [missile-launcher]
    ruling: A missile rolls the dice that the book's prose gives, and its saves are the grenade's, harder by 1.
  smoke-missile:
    name: Smoke Missile
    stats: {SPV: 1D6, Range: 60, Half: 30, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    cost: 1
    needs: [missile-launcher]
    text: +2 to the number needed to hit through it. Drifts.
    effects: {harmless: true}
  gas-missile:
    name: Gas Missile
    stats: {SPV: 2D6, Range: 60, Half: 30, Hit: 3, None: "-", A: "-", B: "-", C: "-", D: "-", Area: 12"}
    cost: 1
    needs: [missile-launcher]
    text: Kills unprotected figures that fail their gas save. Drifts.
    effects: {saved_by: quality, kind: gas}

abilities:
  vehicle:
    name: Vehicle
    text: Moves at half speed in rough ground.

options:
  civilian:
    name: Civilian
    sets: {Quality: Civilian, Marks: 0, Martial: 0, Gas save: none}
  recruit:
    name: Recruit
    sets: {Quality: Recruit, Marks: 0, Martial: 0, Gas save: none}
  seasoned:
    name: Seasoned
    sets: {Quality: Seasoned, Marks: 0, Martial: +1, Gas save: 6}
  veteran:
    name: Veteran
    sets: {Quality: Veteran, Marks: -1, Martial: +2, Gas save: 5+}
  elite:
    name: Elite
    sets: {Quality: Elite, Marks: -2, Martial: +3, Gas save: 4+}
  hero:
    name: Hero
    sets: {Quality: Hero, Marks: -3, Martial: +4, Gas save: 3+}
  hth-pistol:
    name: Hand gun
    cost: 1
    text: +1 in hand to hand.
    effects: {hand_to_hand: 1}
  knife:
    name: Knife or club
    cost: 1
    text: +1 in hand to hand.
    effects: {hand_to_hand: 1}
  sword:
    name: Sword or pole arm
    cost: 2
    text: +2 in hand to hand.
    effects: {hand_to_hand: 2}
  powered-weapon:
    name: Powered weapon
    cost: 3
    text: +3 in hand to hand.
    effects: {hand_to_hand: 3}
  company-commander:
    name: Company commander
    text: Squads within 12" add 2 to morale rolls. He adds 1 in hand to hand.
    effects: {role: commander, leader_hand_to_hand: 1}
