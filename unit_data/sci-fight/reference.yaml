reference:
  - title: Turn and movement
    lines:
      - "The turn: movement and fire alternate."
      - 'Figures: move 12", or 6" if they also fire (Eldar 10"). Terrain can halve this.'
      - 'Vehicles: move 24", or half in rough ground.'
  - title: Shooting and cover
    lines:
      - "To hit: roll the weapon's SPV dice. Each that reaches Hit is a hit."
      - "Harder by 1: beyond half range; soft cover; the firer is pinned in a blast area."
      - "Harder by 2: hard cover or smoke; an energy weapon inside an EMP."
      - "Easier: by 1, 2 or 3 for a Veteran, Elite or Hero, and by 1 more for a leader."
  - title: Casualties
    lines:
      - "Saves: for each hit, roll a d6. It must reach the number under the target's armor class, or the figure is lost."
      - "Auto hit, N/E: no save at all; no effect at all. Class E saves as D (our ruling)."
  - title: Hand to hand
    lines:
      - "Fight: each rolls a d6. The lower total dies; a tie kills nobody (our ruling)."
      - "Add: martial arts; pistol +1; knife or club +1, sword or pole +2, powered weapon +3; commander +1."
  - title: Grenades and missiles
    lines:
      - "Launchers: roll to land the shot, then roll the ammunition's dice for each figure in the area."
      - 'A miss: scatters 1d6" for each 12" of flight or part of it, in a d12 clock direction.'
      - "Gas, vortex: saved by quality alone. Seasoned 6, Veteran 5+, Elite 4+, Hero 3+."
      - 'Drift: smoke and gas go with the wind. A vortex wanders 1d6" in a d12 direction.'
  - title: Morale
    lines:
      - "When: at the end of every turn, once a squad has lost more than half its figures."
      - 'Roll: 4+ on a d6; +2 within 12" of the company commander, -1 if the leader is dead.'
      - "Broken: no moving or firing until it passes. Its leader may still act while he stays with it."
  - title: Weapons
    weapons: [pistol, assault-rifle, heavy-assault-rifle, assault-cannon, artillery, laser-pistol, laser-rifle,
      heavy-laser, laser-cannon, laser-artillery, shotgun, flamer, webber, bolt-pistol, bolter, heavy-bolter,
      bolt-cannon, fragmentation, concussion, smoke, gas, grenade-launcher, missile-launcher]
